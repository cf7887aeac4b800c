#pragma once

// Internal to this folder.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/survival_request.h"

namespace immunoslide {

/// Indices into a table's patients.
using PatientRows = std::vector<std::size_t>;

/// A variable as a request uses it: each patient's level or number, or why they have none.
struct Factor {
    std::string label;
    std::vector<std::string> levels;
    /// What the levels start with, and users may leave out: "TPS ".
    std::string prefix;
    /// For each of the table's patients: an index into `levels` or, below 0, -1 less an index into `gaps`.
    std::vector<int> codes;
    /// In words that follow a count.
    std::vector<std::string> gaps;
    /// For a slope, which has the one level "per unit": one for each patient.
    std::vector<double> numbers;
    /// Nothing means the first level that has patients.
    std::optional<std::size_t> reference;
    /// The levels are there even with nobody in them.
    bool fixedLevels = false;
    /// The levels go from low to high.
    bool ordered = false;

    [[nodiscard]] bool has(std::size_t row) const { return codes[row] >= 0; }
    [[nodiscard]] std::size_t level(std::size_t row) const { return static_cast<std::size_t>(codes[row]); }
    [[nodiscard]] const std::string& gap(std::size_t row) const {
        return gaps[static_cast<std::size_t>(-1 - codes[row])];
    }
    [[nodiscard]] std::vector<int> codesOf(const PatientRows& rows) const;
    /// Of the patients in `rows`, for each level.
    [[nodiscard]] std::vector<std::size_t> sizes(const PatientRows& rows) const;
    [[nodiscard]] std::size_t referenceAmong(const PatientRows& rows) const;

    /// Forgives letter case, blanks and ">=" for "≥". Throws InputError, which starts with `what` and lists the levels.
    [[nodiscard]] std::size_t levelNamed(std::string_view name, std::string_view what) const;
    /// Drops the levels that nobody in `rows` has, unless they are fixed. Throws InputError past `maxGroups`.
    void keepLevelsOf(const PatientRows& rows);
};

[[nodiscard]] bool hasVariable(const AnalysisTable& table, std::string_view name);
/// The marker that a variable comes from, or null.
[[nodiscard]] const Marker* markerBehind(const AnalysisTable& table, std::string_view name);

/// Makes the factors of one request. Each call throws InputError for a variable that cannot be used so.
struct Factors {
    const AnalysisTable& table;
    std::optional<double> aipcoCutoff;
    /// Whose median is meant.
    const PatientRows& selected;

    [[nodiscard]] Factor groups(const Variable& variable) const;
    /// A slope if the variable is a number that is not to be split, and else its groups.
    [[nodiscard]] Factor term(const Variable& variable) const;
    /// A level for each combination that a selected patient has. With no variables, the one level "All".
    [[nodiscard]] Factor crossed(std::span<const Variable> variables) const;
};

}  // namespace immunoslide
