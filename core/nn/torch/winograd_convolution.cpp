#include "core/nn/torch/winograd_convolution.h"

#include <algorithm>

#include <ATen/ATen.h>
#include <ATen/ceil_div.h>

namespace immunoslide {
namespace {

using winograd::pointCount;

/// An even kernel of stride 2 is one of half the side on squares of four pixels.
at::Tensor onSquares(const at::Tensor& weight) {
    const std::int64_t half = weight.size(2) / 2;
    return weight.reshape({weight.size(0), weight.size(1), half, 2, half, 2}).permute({0, 3, 5, 1, 2, 4}).flatten(1, 3);
}

/// G ⊗ G: the share that each tap of a kernel has in each point.
at::Tensor sharesOfTaps(std::int64_t side) {
    // The powers of 0, ±1 and ±2, scaled. The last point is infinity, which sees only the highest power.
    const at::Tensor finite =
        at::tensor({6., 0., 0., 0., -4., -4., -4., -4., -4., 4., -4., 4., 1., 2., 4., 8., 1., -2., 4., -8.});
    const at::Tensor alongAxis =
        at::cat({finite.view({5, 4}).slice(1, 0, side) / 24, at::eye(side, at::kDouble).slice(0, side - 1)});
    return at::kron(alongAxis, alongAxis).to(at::kFloat);
}

/// G w Gᵀ, as the weights of a 1×1 convolution with one group for each point.
FoldedConvolution transformedWeights(const at::Tensor& weight) {
    const at::Tensor points = sharesOfTaps(weight.size(2)).mm(weight.flatten(0, 1).flatten(1).t());
    return {.weight = points.view({pointCount * weight.size(0), weight.size(1), 1, 1}), .relu = false};
}

winograd::Images imagesOf(const at::Tensor& tensor) {
    return {.values = tensor.data_ptr<float>(),
            .height = tensor.size(2),
            .width = tensor.size(3),
            .channels = tensor.size(1)};
}

}  // namespace

bool winograd::supported() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return true;
#endif
}

WinogradConvolution::WinogradConvolution(const FoldedConvolution& convolution, bool integers)
    : bias_(convolution.bias.contiguous()), stride_(convolution.stride) {
    const at::Tensor weight = stride_ == 2 ? onSquares(convolution.weight) : convolution.weight;
    const std::int64_t depth = weight.size(1);
    if (integers && IntegerFilters::suit(bias_.size(0), depth) && depth % integer::depthMultiple == 0) {
        integers_.emplace(weight.flatten(2), sharesOfTaps(weight.size(2)));
    } else {
        floats_.emplace(transformedWeights(weight), pointCount);
    }
}

WinogradConvolution::Products WinogradConvolution::ofFloats(const winograd::Images& input,
                                                            const winograd::Tiling& tiling, std::int64_t chunk) const {
    const at::Tensor points = at::zeros({1, 1, chunk, pointCount * input.channels * stride_ * stride_});
    return [=, &floats = floats_.value()](std::int64_t first, std::int64_t last) {
        winograd::transformInput(input, tiling, first, last, points.data_ptr<float>());
        return floats.run(points.permute({0, 3, 1, 2}), {}).contiguous(at::MemoryFormat::ChannelsLast);
    };
}

WinogradConvolution::Products WinogradConvolution::ofIntegers(const winograd::Images& input,
                                                              const winograd::Tiling& tiling,
                                                              std::int64_t chunk) const {
    const IntegerFilters& filters = integers_.value();
    const std::int64_t depth = filters.group(0).depth;
    const at::Tensor points = at::empty({pointCount, depth});
    // The odd row spreads a tile's points over the cache's sets.
    const at::Tensor rounded = at::empty({pointCount, chunk + 1, filters.rowStride()}, at::kShort);
    const at::Tensor units = at::empty({pointCount, chunk});
    at::Tensor products = at::empty({chunk, pointCount, bias_.size(0)});
    return [=, &filters]([[maybe_unused]] std::int64_t first, [[maybe_unused]] std::int64_t last) {
#ifdef __x86_64__
        auto* const values = rounded.data_ptr<std::int16_t>();
        for (std::int64_t row = 0; row < last - first; ++row) {
            winograd::transformInput(input, tiling, first + row, first + row + 1, points.data_ptr<float>());
            integer::round(points.const_data_ptr<float>(), pointCount, depth,
                           {.values = values + row * rounded.stride(1),
                            .stride = rounded.stride(0),
                            .units = units.data_ptr<float>() + row,
                            .unitStride = chunk});
        }
        for (std::int64_t point = 0; point < pointCount; ++point) {
            integer::multiply({.values = values + point * rounded.stride(0),
                               .stride = rounded.stride(1),
                               .units = units.data_ptr<float>() + point * chunk},
                              last - first, filters.group(point),
                              products.data_ptr<float>() + point * products.stride(1), products.stride(0));
        }
#endif
        return products;
    };
}

bool WinogradConvolution::suits(const FoldedConvolution& convolution) {
    const at::Tensor& weight = convolution.weight;
    const std::array shape{weight.size(2), weight.size(3), convolution.stride, convolution.padding};
    using Shape = decltype(shape);
    return winograd::supported() && weight.scalar_type() == at::kFloat &&
           (shape == Shape{3, 3, 1, 1} || shape == Shape{4, 4, 2, 0}) && convolution.relu &&
           weight.size(0) % winograd::channelMultiple == 0 && weight.size(1) % winograd::channelMultiple == 0;
}

at::Tensor WinogradConvolution::run(const at::Tensor& input, const at::Tensor& residual) const {
    constexpr auto channelsLast = at::MemoryFormat::ChannelsLast;
    const at::Tensor source = input.contiguous(channelsLast);
    const at::Tensor added = residual.defined() ? residual.contiguous(channelsLast) : residual;
    const bool strided = stride_ == 2;
    const auto outputSide = [&](int axis) { return strided ? source.size(axis) / 2 - 1 : source.size(axis); };
    at::Tensor output =
        at::empty({source.size(0), bias_.size(0), outputSide(2), outputSide(3)}, source.options(), channelsLast);

    const std::int64_t side = strided ? 5 : 4;
    const winograd::Tiling tiling{.side = side,
                                  .across = at::ceil_div<std::int64_t>(output.size(3), side),
                                  .down = at::ceil_div<std::int64_t>(output.size(2), side),
                                  .padding = strided ? 0 : 1,
                                  .stride = stride_};
    const std::int64_t tiles = source.size(0) * tiling.down * tiling.across;
    // Enough tiles to repay reading the weights, and few enough that their points stay in the cache.
    const std::int64_t mostTiles = integers_ && source.size(1) * stride_ * stride_ < 256 ? 24 : 96;
    // Equal chunks in a few sizes, because oneDNN prepares kernels and weights for each size.
    const std::int64_t step = integers_ ? integer::rowMultiple : 4;
    const std::int64_t chunk =
        step * at::ceil_div<std::int64_t>(tiles, step * at::ceil_div<std::int64_t>(tiles, mostTiles));
    const Products productsOf =
        integers_ ? ofIntegers(imagesOf(source), tiling, chunk) : ofFloats(imagesOf(source), tiling, chunk);
    for (std::int64_t first = 0; first < tiles; first += chunk) {
        const std::int64_t last = std::min(tiles, first + chunk);
        const at::Tensor products = productsOf(first, last);
        winograd::transformOutput(products.const_data_ptr<float>(), tiling, first, last, bias_.const_data_ptr<float>(),
                                  added.defined() ? added.const_data_ptr<float>() : nullptr, imagesOf(output));
    }
    return output;
}

WinogradStem::WinogradStem(const FoldedConvolution& convolution)
    : unpooled_(convolution),
      weight_(transformedWeights(onSquares(at::constant_pad_nd(convolution.weight, {1, 0, 1, 0})))
                  .weight.view({pointCount, -1, winograd::stemBlock, winograd::stemChannels})
                  .permute({1, 0, 3, 2})
                  .contiguous()),
      bias_(convolution.bias.contiguous()) {}

bool WinogradStem::suits(const FoldedConvolution& convolution) {
    const at::Tensor& weight = convolution.weight;
    return winograd::supported() && weight.scalar_type() == at::kFloat && weight.sizes().equals({64, 3, 7, 7}) &&
           convolution.stride == 2 && convolution.padding == 3 && convolution.relu;
}

at::Tensor WinogradStem::runAndPool(const at::Tensor& input) const {
    constexpr auto channelsLast = at::MemoryFormat::ChannelsLast;
    const at::Tensor source = input.contiguous(channelsLast);
    at::Tensor output = at::empty({source.size(0), bias_.size(0), at::ceil_div<std::int64_t>(source.size(2), 4),
                                   at::ceil_div<std::int64_t>(source.size(3), 4)},
                                  source.options(), channelsLast);
    for (std::int64_t image = 0; image < source.size(0); ++image) {
        winograd::stem(imagesOf(source.narrow(0, image, 1)), weight_.const_data_ptr<float>(),
                       bias_.const_data_ptr<float>(), imagesOf(output.narrow(0, image, 1).zero_()));
    }
    return output;
}

}  // namespace immunoslide
