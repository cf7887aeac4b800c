#pragma once

// Internal to this folder.

#include <cstddef>
#include <span>
#include <vector>

#include "core/stats/survival_data.h"

namespace immunoslide {

/// A patient leaving the risk set.
struct Exit {
    double time = 0;
    /// An index into the observations.
    std::size_t patient = 0;
    int stratum = 0;
    bool event = false;
};

/// By stratum, then from the latest time to the earliest, with censorings before the events of their time. So all
/// who are at risk for an event come before it or share its time. `strata` is empty, or has one for each patient.
/// Throws InputError for a time that is negative or not finite.
[[nodiscard]] std::vector<Exit> latestFirst(std::span<const Observation> observations,
                                            std::span<const int> strata = {});

[[nodiscard]] std::vector<std::span<const Exit>> byStratum(std::span<const Exit> exits);

/// Everyone has the same time, so that nobody outlived anybody.
[[nodiscard]] bool allTied(std::span<const Exit> exits);

/// Goes through one stratum's exits: `join(exit)` for each, and `atEvents()` once the risk set of an event time is
/// whole.
template <typename Join, typename AtEvents>
void sweepRiskSets(std::span<const Exit> exits, Join join, AtEvents atEvents) {
    for (std::size_t index = 0; index < exits.size(); ++index) {
        join(exits[index]);
        if (exits[index].event && (index + 1 == exits.size() || exits[index + 1].time != exits[index].time)) {
            atEvents();
        }
    }
}

}  // namespace immunoslide
