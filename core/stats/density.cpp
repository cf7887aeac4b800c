#include "core/stats/density.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/stats/ranking.h"

namespace immunoslide {

Distribution distributionOf(std::vector<double> values) {
    std::ranges::sort(values);
    Distribution distribution{.lowerQuartile = percentile(values, 0.25),
                              .median = percentile(values, 0.5),
                              .upperQuartile = percentile(values, 0.75)};
    const auto count = static_cast<double>(values.size());
    const double bandwidth = values.front() < values.back() ? standardDeviation(values) * std::pow(count, -0.2) : 0;
    constexpr int steps = 100;
    for (int step = 0; bandwidth > 0 && step <= steps; ++step) {
        const double at = std::lerp(values.front(), values.back(), static_cast<double>(step) / steps);
        // Values further off add less than a double can hold.
        const double reach = 8.5 * bandwidth;
        double sum = 0;
        for (auto value = std::ranges::lower_bound(values, at - reach); value != values.end() && *value < at + reach;
             ++value) {
            const double distance = (*value - at) / bandwidth;
            sum += std::exp(-distance * distance / 2);
        }
        distribution.density.push_back(
            {.value = at, .density = sum / (count * bandwidth * std::sqrt(2 * std::numbers::pi))});
    }
    distribution.values = std::move(values);
    return distribution;
}

}  // namespace immunoslide
