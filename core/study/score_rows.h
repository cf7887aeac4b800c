#pragma once

// Internal to this folder: corrected scores, and the outlines that results rest on. Call these inside a transaction.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/study/study_contents.h"
#include "core/tps/tps_scorer.h"

namespace immunoslide {

class StudyDatabase;

/// Digests of one slide's Tumor, Control and Exclude shapes. No shapes give an empty one.
struct OutlineDigests {
    /// Grows with every edit of any shape.
    std::int64_t edits = 0;
    std::map<std::string, std::string> byRater;
    /// Of all that the consensus depends on.
    std::string everyone;
    bool hasTumor = false;

    /// Of the outlines that a run by the rater with this key would get.
    [[nodiscard]] const std::string& forRater(const std::string& key) const;
};

/// What is too slow to work out again for each call. It never holds anything that is not committed.
struct ScoreCache {
    std::map<std::int64_t, CorrectedScore> scores;
    std::map<SlideId, OutlineDigests> outlines;
    std::string scoredResult;
    std::optional<TpsScorer> scorer;
};

/// Throws InputError if there is no such result.
[[nodiscard]] std::vector<Layer> readLayers(StudyDatabase& database, const std::string& resultId);

/// Oldest first.
[[nodiscard]] std::vector<CorrectedScore> readCorrectedScores(StudyDatabase& database);

/// Notes which outlines a result that was just stored rests on.
void recordOutlines(StudyDatabase& database, SlideId slide, const Result& result);
/// For an upgrade: results that had no outlines stay current until their slide's outlines next change.
void recordOutlinesOfOlderResults(StudyDatabase& database);
/// The ids of the results whose outlines have changed.
[[nodiscard]] std::vector<std::string> resultsWithChangedOutlines(StudyDatabase& database);

}  // namespace immunoslide
