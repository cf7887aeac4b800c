#pragma once

#include <functional>
#include <optional>

#include "core/nn/torch/integer_filters.h"
#include "core/nn/torch/onednn_convolution.h"
#include "core/nn/torch/winograd_transforms.h"

namespace immunoslide {

/// A padded 3×3 convolution in a quarter of the multiplications, or an unpadded 4×4 one of stride 2 in 36%. It is what
/// speeds up fp32, where oneDNN's direct kernels already run at the CPU's limit. The products themselves are one
/// grouped 1×1 convolution in oneDNN, or with `integers` those of an IntegerConvolution.
class WinogradConvolution final : public FusedConvolution {
public:
    WinogradConvolution(const FoldedConvolution& convolution, bool integers);

    [[nodiscard]] static bool suits(const FoldedConvolution& convolution);
    [[nodiscard]] at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const override;

private:
    /// Gives [tile, point, output] for the tiles from `first` up to `last`.
    using Products = std::function<at::Tensor(std::int64_t first, std::int64_t last)>;
    [[nodiscard]] Products ofFloats(const winograd::Images& input, const winograd::Tiling& tiling,
                                    std::int64_t chunk) const;
    [[nodiscard]] Products ofIntegers(const winograd::Images& input, const winograd::Tiling& tiling,
                                      std::int64_t chunk) const;

    std::optional<OneDnnConvolution> floats_;
    std::optional<IntegerFilters> integers_;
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
