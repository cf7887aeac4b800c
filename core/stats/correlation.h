#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/stats/estimate.h"

namespace immunoslide {

// The two spans have the same length. Nothing stands for "undefined": too few pairs, or a denominator of zero.

[[nodiscard]] std::optional<double> pearson(std::span<const double> x, std::span<const double> y);

/// Lin's concordance correlation, with 1/n moments.
[[nodiscard]] std::optional<double> linConcordance(std::span<const double> x, std::span<const double> y);

[[nodiscard]] std::optional<double> meanAbsoluteError(std::span<const double> x, std::span<const double> y);

struct Spearman {
    double rho = 0;
    /// Two-sided: exact up to 9 pairs, and else from the t distribution.
    double p = 1;
    std::size_t pairs = 0;
};

/// Ties share their mean rank. It takes three pairs.
[[nodiscard]] std::optional<Spearman> spearman(std::span<const double> x, std::span<const double> y);

struct BlandAltman {
    /// The mean of other minus reference, with its t interval.
    Estimate bias;
    /// The bias less and plus 1.96 standard deviations.
    double lowerLimit = 0;
    double upperLimit = 0;
};

[[nodiscard]] std::optional<BlandAltman> blandAltman(std::span<const double> reference, std::span<const double> other);

}  // namespace immunoslide
