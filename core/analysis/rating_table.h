#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analysis_table.h"
#include "core/analysis/rating.h"

namespace immunoslide {

/// A reader or a model.
struct Scorer {
    std::string name;
    bool isModel = false;
    bool demoModel = false;
    /// One for each case. Nothing if there is no score, or the case was not evaluable.
    std::vector<std::optional<Rating>> ratings;
    /// For a study's model, one for each case: it was trained on this patient.
    std::vector<bool> seenInTraining;
    /// How many of a study's reads were made with other scores in view.
    std::size_t unblindedReads = 0;
    /// A column of a study's table, which may as well be an age; or a model's reviewed scores, which beside its raw
    /// ones would count it twice.
    bool onlyIfNamed = false;
    /// To print wherever it is compared.
    std::vector<std::string> cautions;
};

/// One row for each case. A plain value.
struct RatingTable {
    /// The study's title, or the file's name.
    std::string source;
    bool synthetic = false;
    std::vector<std::string> ids;
    /// Their names differ.
    std::vector<Scorer> scorers;
    /// A file with nothing but 0 and 1. Above a cut-off of 1, these can only mean negative and positive.
    bool zerosAndOnes = false;
};

[[nodiscard]] bool hasOnlyZerosAndOnes(const std::vector<Scorer>& scorers);

/// The locked reads of each reader, the clinical table's PD-L1 and other columns, and every TPS model: raw and, if
/// any slide is corrected or signed, also reviewed. It may have none. Throws InputError if the study is blinded.
[[nodiscard]] RatingTable ratingTableOf(const StudyContents& contents);

}  // namespace immunoslide
