#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/study/study_contents.h"
#include "core/tps/corrections.h"

namespace immunoslide {

class StudyDatabase;

/// Corrected and signed TPS scores. A handle that lasts as long as its Study, with the same rules for threads and
/// failures. It works the figures out itself, from the stored maps. A blinded rater is refused everything.
class ScoreStore {
public:
    explicit ScoreStore(StudyDatabase& database) : database_(&database) {}

    /// Replaces the actor's corrections to a TPS result; empty ones go back to the raw figures. On disk when this
    /// returns. A signed score stays as it is, and still counts. Refused for a failed result.
    CorrectedScore correct(const std::string& resultId, const Corrections& corrections);

    /// Freezes the figures that follow from `corrections`, under the actor's name. Refused if they need review, or the
    /// result is stale or failed. If the slide has a signed score this amends it, which needs Corrections::note as the
    /// reason; the earlier signature is kept.
    CorrectedScore sign(const std::string& resultId, const Corrections& corrections);

private:
    StudyDatabase* database_;
};

enum class ScoreStage : std::uint8_t { Raw, Corrected, Signed };

/// "raw", "corrected" or "signed".
[[nodiscard]] std::string_view nameOf(ScoreStage stage);

/// One slide's TPS at each stage. The pointers point into the contents.
struct SlideScores {
    /// As newestResults or resultsOf chooses it. Null only if a model was named that has not run on the slide.
    const Result* raw = nullptr;
    /// The newest corrections to `raw`, signed or not: where a review carries on. Null if there are none.
    const CorrectedScore* corrected = nullptr;
    /// The newest signature, whichever result and model it is of. Null if there is none.
    const CorrectedScore* signedScore = nullptr;
    /// The figures that count are out of date. Signed ones never are.
    bool stale = false;

    /// Of the figures that count in statistics, tables and reports: signed, else corrected, else raw.
    [[nodiscard]] ScoreStage stage() const;
    [[nodiscard]] const Result& counting() const;
};

/// For each slide that has a TPS result. With `model`, `raw` and `corrected` are only that model's.
[[nodiscard]] std::map<SlideId, SlideScores> tpsScores(const StudyContents& contents,
                                                       const StudyModel* model = nullptr);

/// Null if the study has none.
[[nodiscard]] const Result* findResult(const StudyContents& contents, std::string_view id);

/// Counting cells, as a model with an empty folder: for planScoring, resultsOf and AnalysisSpec::model. Storing a
/// cell count adds it to the study's models, so that it can be pinned by its hash.
[[nodiscard]] StudyModel cellCountModel(const Assay& assay);

}  // namespace immunoslide
