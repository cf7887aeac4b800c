#pragma once

#include <span>
#include <vector>

#include "core/stats/survival_data.h"

namespace immunoslide {

/// The counts of each group at one event time. They are whole numbers, kept as doubles for the arithmetic on them.
struct RiskSet {
    double time = 0;
    std::vector<double> atRisk;
    std::vector<double> events;
};

/// One for each distinct event time, ascending. A patient censored at that time is at risk.
/// Throws InputError for a time that is negative or not finite.
[[nodiscard]] std::vector<RiskSet> riskSets(std::span<const SurvivalGroup> groups);

}  // namespace immunoslide
