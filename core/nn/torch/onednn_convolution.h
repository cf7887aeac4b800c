#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "core/nn/torch/fused_convolution.h"

namespace immunoslide {

/// oneDNN's fused kernels, reached through LibTorch's dispatcher, with the weights packed ahead.
class OneDnnConvolution final : public FusedConvolution {
public:
    explicit OneDnnConvolution(FoldedConvolution convolution, std::int64_t groups = 1);

    [[nodiscard]] at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const override;

    /// Whether this CPU computes bf16 natively; oneDNN would also emulate it, more slowly than fp32.
    [[nodiscard]] static bool hasNativeBfloat16();

private:
    [[nodiscard]] at::Tensor packedFor(at::IntArrayRef inputShape) const;

    FoldedConvolution folded_;
    std::int64_t groups_;
    mutable std::mutex mutex_;
    mutable std::map<std::vector<std::int64_t>, at::Tensor> byShape_;
    mutable std::map<std::string, at::Tensor> byLayout_;
};

}  // namespace immunoslide
