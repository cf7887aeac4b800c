#include "core/nn/torch/integer_convolution.h"

#include <ATen/ATen.h>

#include "core/nn/torch/integer_products.h"

namespace immunoslide {
namespace {

using integer::outputMultiple;

integer::Batch batchOf(const at::Tensor& tensor) {
    return {.values = tensor.data_ptr<float>(),
            .images = tensor.size(0),
            .height = tensor.size(2),
            .width = tensor.size(3),
            .channels = tensor.size(1)};
}

}  // namespace

IntegerConvolution::IntegerConvolution(const FoldedConvolution& convolution)
    : folded_(convolution), side_(convolution.weight.size(2)), channels_(convolution.weight.size(1)) {
    const at::Tensor filters = convolution.weight.permute({0, 2, 3, 1}).flatten(1);
    units_ = at::maximum(filters.abs().amax(1) / integer::largest, filters.norm(2, 1) / integer::longest) + 1e-20;
    const at::Tensor rounded = (filters / units_.unsqueeze(1)).round_().to(at::kShort);
    folded_.weight = at::constant_pad_nd(rounded, {0, -filters.size(1) & (integer::depthMultiple - 1)})
                         .reshape({filters.size(0) / outputMultiple, outputMultiple, -1, 2})
                         .transpose(1, 2)
                         .contiguous();
    folded_.bias = folded_.bias.contiguous();
}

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
    // In a smaller window, rounding takes longer than the products save. Past the upper limit, the rounding errors
    // themselves could lengthen a window beyond what 32 bits hold.
    const std::int64_t depth = convolution.weight[0].numel();
    return convolution.weight.size(0) % outputMultiple == 0 && depth >= 64 && depth <= 1 << 16;
}

at::Tensor IntegerConvolution::run(const at::Tensor& input, const at::Tensor& residual) const {
    constexpr auto channelsLast = at::MemoryFormat::ChannelsLast;
    const at::Tensor source = input.contiguous(channelsLast);
    const auto outputSide = [&](int axis) {
        const std::int64_t reach = source.size(axis) + 2 * folded_.padding - side_;
        TORCH_CHECK(reach >= 0 && source.size(1) == channels_, "the input does not fit the convolution");
        return reach / folded_.stride + 1;
    };
    const std::array shape{source.size(0), units_.size(0), outputSide(2), outputSide(3)};
    at::Tensor output =
        residual.defined() ? residual.contiguous(channelsLast) : at::empty(shape, source.options(), channelsLast);
    const std::int64_t depth = 2 * folded_.weight.size(1);
    const at::Tensor panel = at::zeros({integer::panelRows + 2, depth}, at::kShort);
#ifdef __x86_64__
    integer::convolve(batchOf(source),
                      {.weights = folded_.weight.const_data_ptr<std::int16_t>(),
                       .units = units_.const_data_ptr<float>(),
                       .bias = folded_.bias.const_data_ptr<float>(),
                       .outputs = units_.size(0),
                       .depth = depth,
                       .side = side_,
                       .stride = folded_.stride,
                       .padding = folded_.padding,
                       .relu = folded_.relu},
                      residual.defined() ? output.const_data_ptr<float>() : nullptr, batchOf(output),
                      panel.data_ptr<std::int16_t>());
#endif
    return output;
}

}  // namespace immunoslide
