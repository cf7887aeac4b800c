#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/stats/cox.h"
#include "core/stats/kaplan_meier.h"
#include "core/stats/log_rank.h"

namespace immunoslide {

struct GroupSurvival {
    std::string name;
    SurvivalCurve curve;
    /// Against the reference group. Nothing for that group, or if it is not estimable.
    std::optional<HazardRatio> hazardRatio;
};

struct SurvivalComparison {
    /// In the order given.
    std::vector<GroupSurvival> groups;
    /// An index into `groups`.
    std::size_t reference = 0;
    std::optional<LogRank> logRank;
};

/// `reference` names a group; empty means the first. Throws InputError if there is no such group.
[[nodiscard]] SurvivalComparison compareSurvival(std::span<const SurvivalGroup> groups, std::string_view reference);

}  // namespace immunoslide
