#pragma once

#include <cmath>
#include <numbers>

namespace immunoslide {

/// The standard normal quantile for two-sided 95% intervals.
inline constexpr double z95 = 1.959963984540054;

/// With its 95% interval. All three are finite.
struct Estimate {
    double value = 0;
    double lower = 0;
    double upper = 0;
};

[[nodiscard]] inline Estimate normalEstimate(double value, double standardError) {
    return {.value = value, .lower = value - z95 * standardError, .upper = value + z95 * standardError};
}

/// Of a standard normal statistic.
[[nodiscard]] inline double twoSidedP(double z) {
    return std::erfc(std::abs(z) / std::numbers::sqrt2);
}

struct ChiSquaredTest {
    double chiSquared = 0;
    int degreesOfFreedom = 0;
    double p = 1;
};

/// `degreesOfFreedom` is at least 1.
[[nodiscard]] ChiSquaredTest chiSquaredTest(double chiSquared, int degreesOfFreedom);

}  // namespace immunoslide
