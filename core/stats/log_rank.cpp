#include "core/stats/log_rank.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/stats/risk_sets.h"
#include "core/stats/spectrum.h"

namespace immunoslide {

std::optional<LogRank> logRank(std::span<const Observation> observations, std::span<const int> groups,
                               std::span<const int> strata) {
    const std::vector<Exit> exits = latestFirst(observations, strata);
    if (allTied(exits)) {
        return std::nullopt;
    }
    const auto count = static_cast<std::size_t>(std::ranges::max(groups)) + 1;
    std::vector<double> excessEvents(count);
    std::vector<double> covariance(count * count);
    for (const std::span<const Exit> stratum : byStratum(exits)) {
        std::vector<double> atRisk(count);
        double allAtRisk = 0;
        double events = 0;
        const auto join = [&](const Exit& exit) {
            const auto group = static_cast<std::size_t>(groups[exit.patient]);
            ++atRisk[group];
            ++allAtRisk;
            excessEvents[group] += exit.event ? 1 : 0;
            events += exit.event ? 1 : 0;
        };
        sweepRiskSets(stratum, join, [&] {
            const double weight = events * (allAtRisk - events) / std::max(1.0, allAtRisk - 1) / allAtRisk / allAtRisk;
            for (std::size_t row = 0; row < count; ++row) {
                excessEvents[row] -= events * atRisk[row] / allAtRisk;
                for (std::size_t column = 0; column <= row; ++column) {
                    covariance[row * count + column] +=
                        weight * atRisk[row] * ((row == column ? allAtRisk : 0) - atRisk[column]);
                }
            }
            events = 0;
        });
    }

    // The covariance is singular. Its rank leaves out one group, and any that was never at risk at an event.
    const std::vector<EigenPair> axes = spectrumOf(covariance, count);
    double chiSquared = 0;
    int degreesOfFreedom = 0;
    for (const EigenPair& axis : axes) {
        if (axis.value > 1e-11 * axes.back().value) {
            chiSquared += std::pow(dotProduct(axis.direction, excessEvents), 2) / axis.value;
            ++degreesOfFreedom;
        }
    }
    return degreesOfFreedom == 0 ? std::nullopt : std::optional(chiSquaredTest(chiSquared, degreesOfFreedom));
}

}  // namespace immunoslide
