#include "core/nn/torch/winograd_convolution.h"

#include <algorithm>

#include <ATen/ATen.h>

#include "core/nn/torch/winograd_transforms.h"

namespace immunoslide {
namespace {

using winograd::pointCount;
using winograd::tileSide;

/// G w Gᵀ, as the weights of a 1×1 convolution with one group for each point.
FoldedConvolution transformedWeights(const at::Tensor& weight) {
    const at::Tensor g = at::tensor({6., 0., 0., -4., -4., -4., -4., 4., -4., 1., 2., 4., 1., -2., 4., 0., 0., 24.})
                             .view({6, 3})
                             .div(24);
    const at::Tensor points = at::kron(g, g).to(at::kFloat).mm(weight.reshape({-1, 9}).t());
    return {.weight = points.view({pointCount * weight.size(0), weight.size(1), 1, 1}), .relu = false};
}

std::int64_t divideUp(std::int64_t count, std::int64_t size) {
    return (count + size - 1) / size;
}

winograd::Images imagesOf(const at::Tensor& tensor) {
    return {.values = tensor.data_ptr<float>(),
            .height = tensor.size(2),
            .width = tensor.size(3),
            .channels = tensor.size(1)};
}

}  // namespace

WinogradConvolution::WinogradConvolution(const FoldedConvolution& convolution)
    : products_(transformedWeights(convolution.weight), pointCount), bias_(convolution.bias.contiguous()) {}

bool WinogradConvolution::suits(const FoldedConvolution& convolution) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) {
        return false;
    }
#endif
    const at::Tensor& weight = convolution.weight;
    return weight.scalar_type() == at::kFloat && weight.size(2) == 3 && weight.size(3) == 3 && convolution.relu &&
           convolution.stride == 1 && convolution.padding == 1 && weight.size(0) % winograd::channelMultiple == 0 &&
           weight.size(1) % winograd::channelMultiple == 0;
}

at::Tensor WinogradConvolution::run(const at::Tensor& input, const at::Tensor& residual) const {
    constexpr auto channelsLast = at::MemoryFormat::ChannelsLast;
    const at::Tensor source = input.contiguous(channelsLast);
    const at::Tensor added = residual.defined() ? residual.contiguous(channelsLast) : residual;
    at::Tensor output =
        at::empty({source.size(0), bias_.size(0), source.size(2), source.size(3)}, source.options(), channelsLast);

    const std::int64_t tiles = source.size(0) * divideUp(source.size(2), tileSide) * divideUp(source.size(3), tileSide);
    // Enough tiles to repay reading the weights, and few enough that their points stay in the cache.
    constexpr std::int64_t mostTiles = 96;
    // Equal chunks in a few sizes, because kernels and weights are prepared for each size.
    const std::int64_t chunk = 4 * divideUp(tiles, 4 * divideUp(tiles, mostTiles));
    const at::Tensor points = at::zeros({1, 1, chunk, pointCount * source.size(1)}, source.options());
    for (std::int64_t first = 0; first < tiles; first += chunk) {
        const std::int64_t last = std::min(tiles, first + chunk);
        winograd::transformInput(imagesOf(source), first, last, points.data_ptr<float>());
        const at::Tensor products = products_.run(points.permute({0, 3, 1, 2}), {}).contiguous(channelsLast);
        winograd::transformOutput(products.const_data_ptr<float>(), first, last, bias_.const_data_ptr<float>(),
                                  added.defined() ? added.const_data_ptr<float>() : nullptr, imagesOf(output));
    }
    return output;
}

}  // namespace immunoslide
