#pragma once

// Internal to this folder, so that Boost's distributions are compiled once.

namespace immunoslide {

[[nodiscard]] double studentTwoSidedP(double t, double degreesOfFreedom);
/// The quantile for two-sided 95% intervals.
[[nodiscard]] double student95(double degreesOfFreedom);
[[nodiscard]] double betaQuantile(double alpha, double beta, double probability);

}  // namespace immunoslide
