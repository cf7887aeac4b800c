#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analysis_table.h"

namespace immunoslide {

/// A score in percent, or all that a category such as "<1" or "1-49" says of it: it lies from `low` to `high`.
struct Rating {
    double low = 0;
    double high = 0;
    /// A bare "positive" or "negative", which holds at whatever cut-off is asked for.
    std::optional<bool> call;

    [[nodiscard]] bool isNumber() const { return !call && low == high; }
};

/// A reader or a model.
struct Scorer {
    std::string name;
    bool isModel = false;
    bool demoModel = false;
    /// One for each case. Nothing if there is no score, or the case was not evaluable.
    std::vector<std::optional<Rating>> ratings;
    /// For a study's model, one for each case: it was trained on this patient.
    std::vector<bool> seenInTraining;
};

/// One row for each case. A plain value.
struct RatingTable {
    /// The study's title, or the file's name.
    std::string source;
    bool synthetic = false;
    std::vector<std::string> ids;
    /// Readers first. Their names differ.
    std::vector<Scorer> scorers;
};

/// The locked reads of each reader, the clinical table's PD-L1, and every TPS model. It may have no scorers.
[[nodiscard]] RatingTable ratingTableOf(const StudyContents& contents);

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
