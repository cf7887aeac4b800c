#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/study/study_contents.h"

namespace immunoslide {

class StudyDatabase;

/// The Tumor, Control and Exclude shapes that steer an analysis of one slide: the actor's own if they drew any,
/// and otherwise the other raters' consensus.
struct SlideOutlines {
    bool hasTumor = false;
    /// Changes whenever anyone's shapes of those classes do, and only then can a result go stale. Empty if there are
    /// none.
    std::string revision;
};

/// A slide with shapes to train on.
struct OutlinedSlide {
    SlideId slide = 0;
    std::vector<std::string> raters;
    /// Those that the method learns from, in their standard order.
    std::vector<std::string> classes;
};

enum class TrainingRole : std::uint8_t { Train, Validation, Unlabelled };

struct TrainingSlide {
    SlideId slide = 0;
    TrainingRole role = TrainingRole::Train;
};

/// Hands a study's shapes to jobs, which never open the study. A handle that lasts as long as its Study, with the same
/// rules for threads and failures. A blinded rater is refused everything.
class OutlineStore {
public:
    explicit OutlineStore(StudyDatabase& database) : database_(&database) {}

    [[nodiscard]] SlideOutlines of(SlideId slide) const;

    /// The input for a run of `method` on each slide, with its outlines as a file in `folder`, which must last until
    /// the job ends. `regions` is empty for a slide with none. Call it for every run: it is how the study learns which
    /// outlines the coming result rests on.
    [[nodiscard]] std::vector<SlideInput> inputsFor(const std::vector<SlideId>& slides, Method method,
                                                    const Path& folder);

    /// For Method::Tps or Method::Tumor, by ascending id.
    [[nodiscard]] std::vector<OutlinedSlide> outlinedSlides(Method method) const;

    /// Writes `folder`/training.csv, with the columns patient, slide, role, annotations, rater and mpp, and beside it
    /// one annotation file for each slide and rater who drew `method`'s classes; an adjudicated slide gets one, of its
    /// consensus. A slide with no patient is its own. The same shapes give the same bytes. Returns the table's path.
    [[nodiscard]] Path writeTrainingTable(const std::vector<TrainingSlide>& slides, const Path& folder,
                                          Method method = Method::Tps) const;

private:
    StudyDatabase* database_;
};

/// What Study::contents() puts in Result::regionsHash once a new run would get other outlines, which isStale heeds.
inline constexpr std::string_view changedOutlines = "changed";

/// Tells this cause of staleness from a changed pixel size.
[[nodiscard]] inline bool outlinesChanged(const Result& result) {
    return result.regionsHash == changedOutlines;
}

}  // namespace immunoslide
