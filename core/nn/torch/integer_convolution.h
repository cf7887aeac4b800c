#pragma once

#include "core/nn/torch/fused_convolution.h"
#include "core/nn/torch/integer_filters.h"

namespace immunoslide {

/// A convolution of fp32 values whose products are 16-bit integers, of which AVX2 does 1.5 times as many as of floats.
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
    IntegerFilters filters_;
    integer::Windows windows_;
    std::int64_t channels_;
    at::Tensor bias_;
    bool relu_;
};

}  // namespace immunoslide
