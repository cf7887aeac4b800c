#include "core/nn/torch/integer_convolution.h"

#include <ATen/ATen.h>

namespace immunoslide {
namespace {

[[maybe_unused]] integer::Batch batchOf(const at::Tensor& tensor) {
    return {.values = tensor.data_ptr<float>(),
            .images = tensor.size(0),
            .height = tensor.size(2),
            .width = tensor.size(3),
            .channels = tensor.size(1)};
}

}  // namespace

IntegerConvolution::IntegerConvolution(const FoldedConvolution& convolution)
    : filters_(convolution.weight.permute({0, 2, 3, 1}).flatten(1),
               convolution.weight.size(0) % integer::sparseWidth == 0 ? integer::sparseWidth : integer::outputMultiple),
      windows_{.side = convolution.weight.size(2), .stride = convolution.stride, .padding = convolution.padding},
      channels_(convolution.weight.size(1)),
      bias_(convolution.bias.contiguous()),
      relu_(convolution.relu) {}

bool IntegerConvolution::isFaster() {
#ifdef __x86_64__
    // AVX-512's floats are quicker still, and these processors multiply integers at half the rate of later ones.
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && !__builtin_cpu_supports("avx512f") &&
           !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h") && !__builtin_cpu_is("haswell") &&
           !__builtin_cpu_is("broadwell");
#else
    return false;
#endif
}

bool IntegerConvolution::suits(const FoldedConvolution& convolution) {
    return IntegerFilters::suit(convolution.weight.size(0), convolution.weight[0].numel());
}

at::Tensor IntegerConvolution::run(const at::Tensor& input, const at::Tensor& residual) const {
    constexpr auto channelsLast = at::MemoryFormat::ChannelsLast;
    const at::Tensor source = input.contiguous(channelsLast);
    const auto outputSide = [&](int axis) {
        const std::int64_t reach = source.size(axis) + 2 * windows_.padding - windows_.side;
        TORCH_CHECK(reach >= 0 && source.size(1) == channels_, "the input does not fit the convolution");
        return reach / windows_.stride + 1;
    };
    const std::array shape{source.size(0), bias_.size(0), outputSide(2), outputSide(3)};
    at::Tensor output =
        residual.defined() ? residual.contiguous(channelsLast) : at::empty(shape, source.options(), channelsLast);
    integer::Filters filters = filters_.group(0);
    filters.bias = bias_.const_data_ptr<float>();
    filters.relu = relu_;
    const at::Tensor rounded = at::empty({integer::panelRows, filters_.rowStride()}, at::kShort);
    [[maybe_unused]] std::array<float, integer::panelRows> units{};
    std::vector<float> spare(4 * static_cast<std::size_t>(filters.depth));
    std::vector<std::uint64_t> flags(
        static_cast<std::size_t>(integer::panelRows * (filters.depth / integer::flaggedDepth + 1)));
#ifdef __x86_64__
    integer::convolve(batchOf(source), windows_, filters, residual.defined() ? output.const_data_ptr<float>() : nullptr,
                      batchOf(output),
                      {.values = rounded.data_ptr<std::int16_t>(),
                       .stride = rounded.stride(0),
                       .units = units.data(),
                       .flags = flags.data()},
                      spare.data());
#endif
    return output;
}

}  // namespace immunoslide
