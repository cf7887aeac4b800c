#pragma once

#include <optional>
#include <span>
#include <vector>

namespace immunoslide {

// These throw std::invalid_argument for a value that is not finite.

/// The chance that a positive outscores a negative, with ties counting half. Nothing unless there are both.
[[nodiscard]] std::optional<double> areaUnderRoc(std::span<const double> scores, const std::vector<bool>& positive);

/// With linear interpolation. `fraction` is from 0 to 1, and `values` is not empty.
[[nodiscard]] double percentile(std::vector<double> values, double fraction);

/// `values` is not empty.
[[nodiscard]] double mean(std::span<const double> values);

/// With n - 1 as the divisor. There are at least two values.
[[nodiscard]] double standardDeviation(std::span<const double> values);

/// From 1, with ties sharing their mean.
[[nodiscard]] std::vector<double> meanRanks(std::span<const double> values);

}  // namespace immunoslide
