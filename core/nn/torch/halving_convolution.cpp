#include "core/nn/torch/halving_convolution.h"

#include <algorithm>

#include <ATen/ATen.h>
#include <ATen/ceil_div.h>
#include <torch/csrc/autograd/custom_function.h>

#include "core/nn/torch/halving_pass.h"

namespace immunoslide {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr auto pixelMajor = at::MemoryFormat::ChannelsLast;

/// The one with the least work.
winograd::Tiling tilingOf(const at::Tensor& coarse, const at::Tensor& weight, std::int64_t padding) {
    const auto withSide = [&](std::int64_t side) {
        return winograd::Tiling{.side = side,
                                .across = at::ceil_div<std::int64_t>(coarse.size(3), side),
                                .down = at::ceil_div<std::int64_t>(coarse.size(2), side),
                                .padding = padding};
    };
    // Transforming the weights costs about as much as this many tiles.
    constexpr std::int64_t weightTiles = 32;
    const auto work = [&](int side) {
        return (coarse.size(0) * withSide(side).across * withSide(side).down + weightTiles) * (side + 1) * (side + 1);
    };
    return withSide(weight.size(1) == 3 ? winograd::plainTile : std::ranges::min(winograd::tileSides, {}, work));
}

/// Halves, or with a `cropped` of 0 or more doubles.
struct WinogradFunction : torch::autograd::Function<WinogradFunction> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& input, const at::Tensor& weight,
                              const std::optional<at::Tensor>& bias, std::int64_t cropped,
                              const c10::intrusive_ptr<WeightPoints>& points) {
        const at::Tensor source = input.contiguous(pixelMajor);
        const bool halves = cropped < 0;
        const auto side = [&](int axis) {
            return halves ? source.size(axis) / 2 - 1 : 2 * (source.size(axis) + 1 - cropped);
        };
        at::Tensor output =
            at::empty({source.size(0), weight.size(halves ? 0 : 1), side(2), side(3)}, source.options(), pixelMajor);
        HalvingPass pass{.tiling = tilingOf(halves ? output : source, weight, halves ? 0 : cropped),
                         .weight = weight,
                         .weightPoints = points,
                         .bias = bias.value_or(at::Tensor())};
        (halves ? pass.fine : pass.coarse) = source;
        (halves ? pass.newCoarse : pass.newFine) = output;
        pass.run();
        context->save_for_backward({source, weight, bias ? output : at::Tensor()});
        context->saved_data["cropped"] = cropped;
        context->saved_data["points"] = c10::IValue::make_capsule(points);
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& source = saved[0];
        const at::Tensor& weight = saved[1];
        const at::Tensor gradient = gradients[0].contiguous(pixelMajor);
        const std::int64_t cropped = context->saved_data["cropped"].toInt();
        const bool halves = cropped < 0;
        HalvingPass pass{
            .tiling = tilingOf(halves ? gradient : source, weight, halves ? 0 : cropped),
            .weight = weight,
            .weightPoints = c10::static_intrusive_pointer_cast<WeightPoints>(context->saved_data["points"].toCapsule()),
            .gate = saved[2]};
        variable_list results(5);
        (halves ? pass.coarse : pass.fine) = gradient;
        if (context->needs_input_grad(0)) {
            results[0] = (halves ? pass.newFine : pass.newCoarse) = at::empty_like(source);
        }
        if (context->needs_input_grad(1)) {
            (halves ? pass.fine : pass.coarse) = source;
            results[1] = pass.newWeight = at::empty(weight.sizes());
        }
        if (pass.gate.defined() && context->needs_input_grad(2)) {
            results[2] = pass.newBias = at::zeros({weight.size(0)});
        }
        pass.run();
        return results;
    }
};

bool suitsWinograd(const at::Tensor& weight, std::int64_t coarsePixels) {
    // Fewer pixels do not repay transforming the weights.
    return coarsePixels >= 100 && weight.is_cpu() && winograd::supported() &&
           weight.size(0) % winograd::productColumns == 0 &&
           (weight.size(1) == 3 || weight.size(1) % winograd::productColumns == 0);
}

}  // namespace

at::Tensor halvingConvolution(const at::Tensor& input, const HalvingWeight& weight, const at::Tensor& bias) {
    if (suitsWinograd(weight.values, input.size(0) * (input.size(2) / 2 - 1) * (input.size(3) / 2 - 1))) {
        return WinogradFunction::apply(input, weight.values, bias.defined() ? std::optional(bias) : std::nullopt, -1,
                                       weight.points);
    }
    at::Tensor output = at::conv2d(input, weight.values, bias, 2);
    return bias.defined() ? output.relu_() : output;
}

at::Tensor doublingConvolution(const at::Tensor& input, const HalvingWeight& weight, std::int64_t cropped) {
    return suitsWinograd(weight.values, input.numel() / input.size(1))
               ? WinogradFunction::apply(input, weight.values, std::optional<at::Tensor>(), cropped, weight.points)
               : at::conv_transpose2d(input, weight.values, {}, 2, cropped);
}

}  // namespace immunoslide
