#include "core/stats/risk_sets.h"

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"

namespace immunoslide {

std::vector<Exit> latestFirst(std::span<const Observation> observations, std::span<const int> strata) {
    std::vector<Exit> exits;
    exits.reserve(observations.size());
    for (const auto& [time, event] : observations) {
        if (!std::isfinite(time) || time < 0) {
            throw InputError("{} is not a possible survival time", time);
        }
        const std::size_t patient = exits.size();
        exits.push_back(
            {.time = time, .patient = patient, .stratum = strata.empty() ? 0 : strata[patient], .event = event});
    }
    const auto before = [](const Exit& first, const Exit& second) {
        return first.stratum != second.stratum ? first.stratum < second.stratum
                                               : isLater({first.time, first.event}, {second.time, second.event});
    };
    if (!std::ranges::is_sorted(exits, before)) {
        std::ranges::sort(exits, before);
    }
    return exits;
}

std::vector<std::span<const Exit>> byStratum(std::span<const Exit> exits) {
    std::vector<std::span<const Exit>> strata;
    for (auto begin = exits.begin(); begin != exits.end();) {
        const auto end = std::ranges::upper_bound(begin, exits.end(), begin->stratum, {}, &Exit::stratum);
        strata.emplace_back(begin, end);
        begin = end;
    }
    return strata;
}

bool allTied(std::span<const Exit> exits) {
    return std::ranges::all_of(exits, [&](const Exit& exit) { return exit.time == exits.front().time; });
}

}  // namespace immunoslide
