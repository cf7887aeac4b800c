#pragma once

#include <optional>
#include <span>

#include "core/stats/survival_data.h"

namespace immunoslide {

using LogRank = ChiSquaredTest;

/// The variance form of the test. `groups` numbers each patient's group from 0; `strata` is empty, or has one for each
/// patient. Nothing unless two groups are at risk together at some event, or if all times are tied.
[[nodiscard]] std::optional<LogRank> logRank(std::span<const Observation> observations, std::span<const int> groups,
                                             std::span<const int> strata = {});

}  // namespace immunoslide
