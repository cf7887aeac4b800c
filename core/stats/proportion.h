#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/stats/estimate.h"

namespace immunoslide {

struct Proportion {
    std::size_t count = 0;
    std::size_t total = 0;

    /// From 0 to 1. Nothing if the total is 0.
    [[nodiscard]] std::optional<double> share() const;
    /// The share with its exact (Clopper-Pearson) interval.
    [[nodiscard]] std::optional<Estimate> estimate() const;
};

struct ProportionTest {
    double p = 1;
    /// False where there are too many tables to count, and Pearson's chi-squared test stands in.
    bool exact = true;
};

/// Fisher's two-sided test that the groups have one rate. Nothing unless two have members. Two are always exact.
[[nodiscard]] std::optional<ProportionTest> fisherTest(std::span<const Proportion> groups);

}  // namespace immunoslide
