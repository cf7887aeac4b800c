#pragma once

#include <optional>
#include <span>

#include "core/stats/survival_data.h"

namespace immunoslide {

struct LogRank {
    double chiSquared = 0;
    int degreesOfFreedom = 0;
    double p = 1;
};

/// The variance form of the test. Nothing unless two groups are at risk together at some event.
[[nodiscard]] std::optional<LogRank> logRank(std::span<const SurvivalGroup> groups);

}  // namespace immunoslide
