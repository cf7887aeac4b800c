#pragma once

#include "core/spec/json.h"
#include "core/study/cohort_analysis.h"
#include "core/table/survival_table.h"

namespace immunoslide {

/// An empty `reference` means the first group.
[[nodiscard]] Json survivalOutput(const SurvivalTable& table, const std::string& reference);
[[nodiscard]] Json survivalOutput(const CohortAnalysis& analysis);

}  // namespace immunoslide
