#include "core/stats/risk_sets.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/errors.h"

namespace immunoslide {

std::vector<RiskSet> riskSets(std::span<const SurvivalGroup> groups) {
    struct Exit {
        Observation observation;
        std::size_t group;
    };
    std::vector<Exit> exits;
    std::vector<double> atRisk(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const Observation& observation : groups[group].observations) {
            if (!std::isfinite(observation.time) || observation.time < 0) {
                throw InputError("{} is not a possible survival time", observation.time);
            }
            exits.push_back({.observation = observation, .group = group});
            ++atRisk[group];
        }
    }
    // Events come before the censorings of the same time, which are still at risk for them.
    std::ranges::sort(exits, {},
                      [](const Exit& exit) { return std::pair(exit.observation.time, !exit.observation.event); });

    std::vector<RiskSet> sets;
    for (const auto& [observation, group] : exits) {
        if (observation.event) {
            if (sets.empty() || sets.back().time != observation.time) {
                sets.push_back(
                    {.time = observation.time, .atRisk = atRisk, .events = std::vector<double>(groups.size())});
            }
            ++sets.back().events[group];
        }
        --atRisk[group];
    }
    return sets;
}

}  // namespace immunoslide
