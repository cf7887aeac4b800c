#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/stats/proportion.h"

namespace immunoslide {

/// How two scorers call the same cases.
struct CallCounts {
    std::size_t bothNegative = 0;
    std::size_t onlyOtherPositive = 0;
    std::size_t onlyReferencePositive = 0;
    std::size_t bothPositive = 0;

    void add(bool reference, bool other) {
        ++(reference ? (other ? bothPositive : onlyReferencePositive) : (other ? onlyOtherPositive : bothNegative));
    }
    [[nodiscard]] std::size_t total() const {
        return bothNegative + onlyOtherPositive + onlyReferencePositive + bothPositive;
    }
    /// Overall, negative and positive percent agreement.
    [[nodiscard]] Proportion opa() const { return {.count = bothNegative + bothPositive, .total = total()}; }
    [[nodiscard]] Proportion npa() const { return {.count = bothNegative, .total = bothNegative + onlyOtherPositive}; }
    [[nodiscard]] Proportion ppa() const {
        return {.count = bothPositive, .total = bothPositive + onlyReferencePositive};
    }
    /// With the other scorer as the reference.
    [[nodiscard]] CallCounts swapped() const {
        return {bothNegative, onlyReferencePositive, onlyOtherPositive, bothPositive};
    }
};

/// With the large-sample interval of Fleiss, Cohen and Everitt. Nothing if every call is the same.
[[nodiscard]] std::optional<Estimate> cohenKappa(const CallCounts& counts);

/// `positives` has, for each case, how many of the `raters` called it positive. Nothing if every call is the same.
[[nodiscard]] std::optional<double> fleissKappa(std::span<const std::size_t> positives, std::size_t raters);

}  // namespace immunoslide
