#pragma once

#include <optional>
#include <span>

#include "core/stats/survival_data.h"

namespace immunoslide {

using LogRank = ChiSquaredTest;

/// The variance form of the test. Nothing unless two groups are at risk together at some event.
[[nodiscard]] std::optional<LogRank> logRank(std::span<const SurvivalGroup> groups);

}  // namespace immunoslide
