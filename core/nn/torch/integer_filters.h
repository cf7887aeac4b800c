#pragma once

#include <ATen/core/Tensor.h>

#include "core/nn/torch/integer_products.h"

namespace immunoslide {

/// Filters, rounded and packed for `integer::multiply`.
class IntegerFilters {
public:
    /// `filters` is [output, depth], and `width` is that of `integer::Filters`.
    IntegerFilters(const at::Tensor& filters, std::int64_t width);
    /// A group of filters for each row of `shares`, which weighs the taps of [output, depth, tap].
    IntegerFilters(const at::Tensor& taps, const at::Tensor& shares, std::int64_t width = integer::outputMultiple);

    [[nodiscard]] static bool suit(std::int64_t outputs, std::int64_t depth);
    /// With no bias and no ReLU.
    [[nodiscard]] integer::Filters group(std::int64_t index) const;
    /// Between the rows of a panel. A power of two would put them all in the same few sets of the cache.
    [[nodiscard]] std::int64_t rowStride() const { return depth_ + 32; }

private:
    std::int64_t outputs_;
    std::int64_t depth_;
    std::int64_t width_;
    at::Tensor units_;
    at::Tensor weights_;
};

}  // namespace immunoslide
