#pragma once

// Internal to this folder.

#include <cstddef>
#include <span>
#include <vector>

#include "core/stats/risk_sets.h"

namespace immunoslide {

/// Efron's log partial likelihood and its derivatives.
struct Likelihood {
    std::vector<double> coefficients;
    double value = 0;
    std::vector<double> gradient;
    /// The lower triangle, row by row.
    std::vector<double> information;
};

/// `design` has a row of terms for each of `exits`, in their order.
[[nodiscard]] Likelihood likelihoodAt(std::vector<double> coefficients, std::span<const Exit> exits,
                                      std::span<const double> design);

}  // namespace immunoslide
