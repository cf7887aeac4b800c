#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/spec/job_spec.h"
#include "core/study/review_records.h"
#include "core/table/cohort_table.h"
#include "core/table/covariate.h"

namespace immunoslide {

struct StudySlide {
    SlideId id = 0;
    /// Absolute. The file may have gone.
    Path path;
    std::string fingerprint;
    /// Empty if it has none.
    std::string patient;
    /// "H&E", "IHC" (for PD-L1), another as typed, or empty if unknown.
    std::string stain;
    /// What analysis uses: the user's pixel size, or else the mean of the file's two axes.
    std::optional<MicronsPerPixel> mpp;
    std::optional<MicronsPerPixel> userMpp;
    bool synthetic = false;
    /// What to call it on screen and in output: the file's name, or the alias in a blinded round.
    std::string name;

    [[nodiscard]] SlideInput input() const { return {.path = path, .mpp = userMpp}; }
};

/// A slide that a table names, and whose file has not been found yet.
struct AwaitedSlide {
    /// As the table has it.
    std::string name;
    std::string patient;
    std::string stain;
    std::optional<MicronsPerPixel> mpp;
};

/// What a study keeps of a model's card, so that its results can be analysed even if the folder has gone.
struct StudyModel {
    ModelIdentity identity;
    Method task = Method::Tumor;
    /// Absolute.
    Path folder;
    std::string stain;
    double cutoff = 0;
    bool allTissue = false;
    /// Fingerprints.
    std::vector<std::string> trainingSlides;
};

/// A pathologist's corrections to one TPS result, which itself never changes.
struct CorrectedScore {
    SlideId slide = 0;
    std::string resultId;
    std::string rater;
    /// ISO 8601, UTC.
    std::string time;
    /// JSON text of what was marked, excluded and reclassified.
    std::string corrections;
    /// The result with the figures that follow from them.
    Result result;
    /// Never changed afterwards; a later signature may supersede it.
    bool isSigned = false;
};

struct StudyResult {
    SlideId slide = 0;
    /// Its `slide` is where the slide is now.
    Result result;
};

/// A study at one moment, without its layers. A plain value, which any thread may keep.
struct StudyContents {
    /// Absolute.
    Path file;
    std::string title;
    /// The demo study. Say so wherever it appears.
    bool synthetic = false;
    /// By ascending id, which is the order they were added in. For a blinded rater, in the round's order.
    std::vector<StudySlide> slides;
    /// In the order they were added in.
    std::vector<Patient> patients;
    /// Newest last.
    std::vector<StudyModel> models;
    /// Newest last.
    std::vector<StudyResult> results;
    /// Newest last.
    std::vector<CorrectedScore> correctedScores;
    /// Each has one value for each of `patients`, in the same order.
    std::vector<Covariate> covariates;
    /// Differs between two snapshots of a study whenever their patients or covariates were changed in between.
    std::int64_t patientRevision = 0;
    /// Every change will be refused.
    bool readOnly = false;
    std::vector<AwaitedSlide> awaitedSlides;

    /// Whose work a change is.
    std::string rater;
    /// The rater is reading a blinded round, so this holds only what they may see.
    bool blinded = false;
    bool readersPackage = false;
    std::vector<Round> rounds;
    std::vector<Read> reads;
};

// The pointers that these return are null for "none", and point into `contents`.

[[nodiscard]] const StudySlide* findSlide(const StudyContents& contents, SlideId id);
[[nodiscard]] const StudySlide* findSlide(const StudyContents& contents, std::string_view fingerprint);
[[nodiscard]] const StudyModel* findModel(const StudyContents& contents, std::string_view hash);
/// In any letter case.
[[nodiscard]] const Covariate* findCovariate(const StudyContents& contents, std::string_view name);
[[nodiscard]] const StudyModel* newestModel(const StudyContents& contents, Method task);

/// The newest result of each slide and method, whatever its model. A failed or stale one never hides one that applies.
[[nodiscard]] std::map<std::pair<SlideId, Method>, const Result*> newestResults(const StudyContents& contents);

/// The slide's pixel size is no longer the one that the result was computed with.
[[nodiscard]] bool isStale(const Result& result, const StudySlide& slide);

/// The slide has the model's stain, or its stain is unknown.
[[nodiscard]] bool suits(const StudySlide& slide, const StudyModel& model);

/// The same choice as newestResults, among the runs of `model` with its own settings.
[[nodiscard]] std::map<SlideId, const Result*> resultsOf(const StudyContents& contents, const StudyModel& model);

/// Empty members select everyone. If all are, slides with no patient are selected too.
struct CohortFilter {
    std::string trial;
    std::string arm;
    std::optional<Role> role;

    [[nodiscard]] bool selects(const Patient& patient) const;
    bool operator==(const CohortFilter&) const = default;
};

/// The selected slides, as one model sees them.
struct ScoringPlan {
    /// Those that it has not run on, failed on, or left a stale result for. They point into the contents.
    std::vector<const StudySlide*> needing;
    std::size_t finished = 0;
    std::size_t otherStain = 0;
};

[[nodiscard]] ScoringPlan planScoring(const StudyContents& contents, const StudyModel& model,
                                      const CohortFilter& filter = {});

/// The slides of the whole study that `model` has yet to score.
[[nodiscard]] std::vector<SlideInput> slidesNeeding(const StudyContents& contents, const StudyModel& model);

/// Throws InputError if these are a blinded rater's contents, for work that would tell more than they hold.
void requireSighted(const StudyContents& contents);

}  // namespace immunoslide
