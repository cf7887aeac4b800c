#pragma once

// Internal to this folder.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/factor.h"
#include "core/analysis/rating.h"

namespace immunoslide {

/// A variable before it is grouped: each patient's code is an index into `values` or `texts`, or a gap.
struct VariableSource {
    Factor factor;
    /// Empty for a marker.
    std::span<const std::string> texts;
    /// Nothing for a text that is no number or range.
    std::vector<std::optional<Rating>> values;
    bool numeric = false;
};

/// Throws InputError, which lists the table's variables, if there is none of that name.
[[nodiscard]] VariableSource sourceOf(const AnalysisTable& table, std::string_view name);

/// AIPCO status, TPS category or PD-L1 category.
[[nodiscard]] bool isCategory(const AnalysisTable& table, std::string_view name);

}  // namespace immunoslide
