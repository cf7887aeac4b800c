#pragma once

#include "core/nn/torch/fused_convolution.h"

namespace immunoslide {

/// A convolution of fp32 values whose products are 16-bit integers, of which AVX2 does 1.6 times as many as of floats.
/// Each window and each filter is scaled by its own values, so nothing is calibrated and a batch's other images do not
/// matter. oneDNN has no such kernel, and its 8-bit one is too coarse.
class IntegerConvolution final : public FusedConvolution {
public:
    explicit IntegerConvolution(const FoldedConvolution& convolution);

    /// Whether this processor gains by it.
    [[nodiscard]] static bool isFaster();
    [[nodiscard]] static bool suits(const FoldedConvolution& convolution);
    [[nodiscard]] at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const override;

private:
    /// Its weight is rounded and packed.
    FoldedConvolution folded_;
    at::Tensor units_;
    std::int64_t side_;
    std::int64_t channels_;
};

}  // namespace immunoslide
