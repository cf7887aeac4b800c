#pragma once

#include <cstdint>
#include <memory>

#include <ATen/core/Tensor.h>

namespace immunoslide {

/// A convolution whose batch norm is folded into `weight` and `bias`.
struct FoldedConvolution {
    at::Tensor weight;
    at::Tensor bias;
    std::int64_t stride = 1;
    std::int64_t padding = 0;
    bool relu = true;
};

/// Convolution, optional residual sum and ReLU in one pass over channels-last memory. Thread-safe.
class FusedConvolution {
public:
    virtual ~FusedConvolution() = default;
    /// `residual` may be undefined. If not, it may be overwritten, and the convolution must have a ReLU.
    [[nodiscard]] virtual at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const = 0;
    /// Followed by a padded 3×3 max pooling of stride 2, as a ResNet starts.
    [[nodiscard]] virtual at::Tensor runAndPool(const at::Tensor& input) const;
};

/// The type of a network's values when its products have the type `products`: int16 products are of fp32 values.
[[nodiscard]] inline at::ScalarType valueType(at::ScalarType products) {
    return products == at::kShort ? at::kFloat : products;
}

/// The fastest implementation for the device and the type of the products, from fp32 weights on the CPU.
[[nodiscard]] std::unique_ptr<FusedConvolution> fuse(FoldedConvolution convolution, at::Device device,
                                                     at::ScalarType products);

}  // namespace immunoslide
