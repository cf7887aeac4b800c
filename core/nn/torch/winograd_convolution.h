#pragma once

#include "core/nn/torch/onednn_convolution.h"

namespace immunoslide {

/// A padded 3×3 convolution in a quarter of the multiplications, or an unpadded 4×4 one of stride 2 in 36%. It is what
/// speeds up fp32, where oneDNN's direct kernels already run at the CPU's limit. The products themselves are one
/// grouped 1×1 convolution in oneDNN.
class WinogradConvolution final : public FusedConvolution {
public:
    explicit WinogradConvolution(const FoldedConvolution& convolution);

    [[nodiscard]] static bool suits(const FoldedConvolution& convolution);
    [[nodiscard]] at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const override;

private:
    OneDnnConvolution products_;
    at::Tensor bias_;
    std::int64_t stride_;
};

/// A ResNet's first convolution. With its pooling it takes a third of the multiplications, and the unpooled map, which
/// is the network's largest, never leaves the cache.
class WinogradStem final : public FusedConvolution {
public:
    explicit WinogradStem(const FoldedConvolution& convolution);

    [[nodiscard]] static bool suits(const FoldedConvolution& convolution);
    [[nodiscard]] at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const override {
        return unpooled_.run(input, residual);
    }
    [[nodiscard]] at::Tensor runAndPool(const at::Tensor& input) const override;

private:
    OneDnnConvolution unpooled_;
    at::Tensor weight_;
    at::Tensor bias_;
};

}  // namespace immunoslide
