#pragma once

#include <vector>

namespace immunoslide {

struct DensityPoint {
    double value = 0;
    double density = 0;
};

/// What a violin plot shows of a sample.
struct Distribution {
    /// Ascending.
    std::vector<double> values;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    /// A Gaussian kernel estimate with Scott's bandwidth, at even steps from the least value to the greatest. Empty
    /// if all values are the same.
    std::vector<DensityPoint> density;
};

/// `values` is not empty.
[[nodiscard]] Distribution distributionOf(std::vector<double> values);

}  // namespace immunoslide
