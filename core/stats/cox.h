#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/stats/survival_data.h"

namespace immunoslide {

/// With its 95% Wald interval and Wald test.
struct HazardRatio {
    double ratio = 1;
    double lower = 1;
    double upper = 1;
    double p = 1;
};

/// Each group's hazard against that of `groups[reference]`, from one Cox model with Efron's handling of ties.
/// Nothing for the reference itself, and for a group that is not estimable: the data would send its ratio to 0 or
/// infinity, as when it has no events.
[[nodiscard]] std::vector<std::optional<HazardRatio>> coxHazardRatios(std::span<const SurvivalGroup> groups,
                                                                      std::size_t reference);

}  // namespace immunoslide
