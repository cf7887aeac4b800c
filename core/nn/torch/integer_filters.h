#pragma once

#include <ATen/core/Tensor.h>

#include "core/nn/torch/integer_products.h"

namespace immunoslide {

/// Filters, rounded and packed for `integer::multiply`.
class IntegerFilters {
public:
    /// `filters` is [output, depth], and holds `groups` equal sets of outputs.
    explicit IntegerFilters(const at::Tensor& filters, std::int64_t groups = 1);

    [[nodiscard]] static bool suit(std::int64_t outputs, std::int64_t depth);
    /// With no bias and no ReLU.
    [[nodiscard]] integer::Filters group(std::int64_t index) const;
    /// Between the rows of a panel. A power of two would put them all in the same few sets of the cache.
    [[nodiscard]] std::int64_t rowStride() const { return depth_ + 32; }

private:
    std::int64_t outputs_;
    std::int64_t depth_;
    at::Tensor units_;
    at::Tensor weights_;
};

}  // namespace immunoslide
