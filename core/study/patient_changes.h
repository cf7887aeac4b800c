#pragma once

// Internal to this folder.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/study/study_contents.h"

namespace immunoslide {

/// Compares a table's patients with a study's. Both must outlive it.
class PatientChanges {
public:
    PatientChanges(const StudyContents& contents, const Cohort& cohort);

    struct Change {
        /// Among the study's patients. Nothing for a new one.
        std::optional<std::size_t> known;
        /// The study's values, with those that the table states in their place.
        Patient merged;
        bool changesAnything = false;
        bool otherTrial = false;
        /// "arm from A to B", for each value that is lost.
        std::vector<std::string> replaced;
    };

    /// For one of the table's patients.
    [[nodiscard]] Change of(std::size_t patient) const;

private:
    const StudyContents& contents_;
    const Cohort& cohort_;
    std::unordered_map<std::string_view, std::size_t> indexOfId_;
    /// For each of the table's covariates, the study's, or null.
    std::vector<const Covariate*> knownCovariates_;
};

}  // namespace immunoslide
