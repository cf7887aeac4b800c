#pragma once

#include <string>
#include <vector>

#include "core/analysis/rating_table.h"
#include "core/analysis/survival_request.h"

namespace immunoslide {

struct SurvivalColumns {
    std::string time;
    std::string status;
    /// The status that means an event or, if `valueMeansCensored`, that there was none.
    std::string value;
    bool valueMeansCensored = false;
    /// What to call the times' unit. They are not converted.
    std::string unit;
    /// Empty means that patients are named by their line.
    std::string id;
    std::string response;
    /// The values of `response` that mean a responder. Empty means that they are RECIST's.
    std::vector<std::string> responders;
    std::string pdl1;
    /// To be read for SurvivalRequest::score.
    std::string score;
    /// Of a workbook. Empty means the one that has the columns.
    std::string sheet;
};

/// With the columns that `request` names. Throws InputError, also if the stated value cannot tell events from
/// censoring, or no row has both a time and a status.
[[nodiscard]] AnalysisTable readAnalysisTable(const Path& path, const SurvivalColumns& columns,
                                              const SurvivalRequest& request);

struct RatingColumns {
    /// One for each scorer.
    std::vector<std::string> scorers;
    /// Those of them that are models.
    std::vector<std::string> models;
    /// Empty means that cases are named by their line.
    std::string id;
    /// Of a workbook. Empty means the one that has the columns.
    std::string sheet;
};

/// Throws InputError.
[[nodiscard]] RatingTable readRatingTable(const Path& path, const RatingColumns& columns);

}  // namespace immunoslide
