#pragma once

#include <mutex>

#include "core/nn/torch/fused_convolution.h"

namespace immunoslide {

/// oneDNN's fused kernels, reached through LibTorch's dispatcher, with the weights packed once.
class OneDnnConvolution final : public FusedConvolution {
public:
    explicit OneDnnConvolution(FoldedConvolution convolution, std::int64_t groups = 1);

    [[nodiscard]] at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const override;

    /// Whether this CPU computes bf16 natively; oneDNN would also emulate it, more slowly than fp32.
    [[nodiscard]] static bool hasNativeBfloat16();

private:
    mutable FoldedConvolution folded_;
    mutable std::once_flag packed_;
    std::int64_t groups_;
};

}  // namespace immunoslide
