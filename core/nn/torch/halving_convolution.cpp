#include "core/nn/torch/halving_convolution.h"

#include <algorithm>

#include <ATen/ATen.h>
#include <ATen/Parallel.h>
#include <ATen/ceil_div.h>
#include <torch/csrc/autograd/custom_function.h>

#include "core/nn/torch/halving_transforms.h"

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

/// `result` = or += `left` × `right`, for each index of their first two axes. The last axis of those two is contiguous.
/// `right` is [.., .., panel, row, column].
void multiplyEach(const at::Tensor& left, const at::Tensor& right, const at::Tensor& result, bool adds = false) {
    const std::int64_t groups = result.size(1);
    at::parallel_for(0, result.size(0) * groups, 1, [&](std::int64_t from, std::int64_t to) {
        for (std::int64_t index = from; index < to; ++index) {
            const auto start = [&](const at::Tensor& matrices) {
                return matrices.data_ptr<float>() + index / groups * matrices.stride(0) +
                       index % groups % matrices.size(1) * matrices.stride(1);
            };
            winograd::multiply({.rows = result.size(2),
                                .depth = left.size(3),
                                .columns = result.size(3),
                                .left = start(left),
                                .leftRowStride = left.stride(2),
                                .leftDepthStride = left.stride(3),
                                .right = start(right),
                                .rightStride = right.stride(3),
                                .rightPanelStride = right.stride(2),
                                .result = start(result),
                                .resultStride = result.stride(2),
                                .adds = adds});
        }
    });
}

/// A view of matrices, as multiplyEach takes its `right`.
at::Tensor inPanels(const at::Tensor& matrices) {
    return matrices.unflatten(3, {-1, winograd::productColumns}).transpose(2, 3);
}

winograd::Kernels kernelsOf(const at::Tensor& weight) {
    return {.values = weight.data_ptr<float>(), .coarseChannels = weight.size(0), .fineChannels = weight.size(1)};
}

at::Tensor atPoints(const at::Tensor& weight, std::int64_t side, winograd::Towards towards) {
    const bool toCoarse = towards == winograd::Towards::Coarse;
    if (side == winograd::plainTile) {
        const at::Tensor matrix = weight.permute({0, 2, 3, 1}).reshape({1, 1, weight.size(0), -1});
        return inPanels(toCoarse ? matrix.transpose(2, 3) : matrix).contiguous();
    }
    const std::int64_t rows = toCoarse ? 4 * weight.size(1) : weight.size(0);
    at::Tensor points = at::empty({(side + 1) * (side + 1), 1, weight.numel() / 4 / rows / winograd::productColumns,
                                   rows, winograd::productColumns});
    winograd::kernelsToPoints(kernelsOf(weight.contiguous()), side, towards, points.data_ptr<float>());
    return points;
}

/// [point, 1, tile, channel], with strides that spread it over the cache's sets.
at::Tensor newPoints(std::int64_t points, std::int64_t tiles, std::int64_t channels) {
    const std::int64_t tileStride = channels > 64 ? channels + 16 : channels;
    return at::empty_strided({points, 1, tiles, channels}, {tiles * tileStride + 80, 1, tileStride, 1}, at::kFloat);
}

/// Any of the products between fine images, coarse images and the weight. What is undefined is left out.
struct Pass {
    winograd::Tiling tiling;
    at::Tensor weight;
    at::Tensor bias;
    at::Tensor fine;
    at::Tensor coarse;
    /// The output of the ReLU that `coarse` is a gradient behind.
    at::Tensor gate;

    /// From `fine` and the weight.
    at::Tensor newCoarse;
    /// From `coarse` and the weight. A pass does not make both.
    at::Tensor newFine;
    /// From `fine` and `coarse`.
    at::Tensor newWeight;
    /// The sum of `coarse` is added to it.
    at::Tensor newBias;

    void run() const {
        const bool plain = tiling.side == winograd::plainTile;
        const std::int64_t points = plain ? 1 : (tiling.side + 1) * (tiling.side + 1);
        const std::int64_t squareChannels = (plain ? 16 : 4) * weight.size(1);
        const std::int64_t images = (fine.defined() ? fine : coarse).size(0);
        const std::int64_t tiles = tiling.across * tiling.down;
        // Enough tiles to repay reading the weights, and few enough that their points stay in the cache.
        const std::int64_t most = std::max<std::int64_t>(at::ceil_div<std::int64_t>(144, tiles), at::get_num_threads());
        const std::int64_t chunk = at::ceil_div<std::int64_t>(images, at::ceil_div<std::int64_t>(images, most));
        // Plain tiles have one point, so their images are what the threads share.
        const std::int64_t groups = plain ? chunk : 1;

        Buffers all{.fine = newPoints(points, chunk * tiles, squareChannels),
                    .coarse = newPoints(points, chunk * tiles, weight.size(0))};
        if (newCoarse.defined() || newFine.defined()) {
            using enum winograd::Towards;
            all.weight = atPoints(weight, tiling.side, newCoarse.defined() ? Coarse : Fine);
        }
        if (newWeight.defined()) {
            all.weightGradient = at::empty({points, groups, squareChannels, weight.size(0)});
        }
        for (std::int64_t first = 0; first < images; first += chunk) {
            Buffers part = all;
            part.fine = all.fine.slice(2, 0, (images - first) * tiles);
            part.coarse = all.coarse.slice(2, 0, (images - first) * tiles);
            runChunk(first, part);
        }
        if (newWeight.defined() && plain) {
            newWeight.copy_(all.weightGradient.sum(1).view({4, 4, weight.size(1), -1}).permute({3, 2, 0, 1}));
        } else if (newWeight.defined()) {
            winograd::pointsToKernels(all.weightGradient.const_data_ptr<float>(), tiling.side, kernelsOf(newWeight));
        }
    }

    /// All at the points.
    struct Buffers {
        at::Tensor fine;
        at::Tensor coarse;
        at::Tensor weight;
        at::Tensor weightGradient;
    };

    void runChunk(std::int64_t first, const Buffers& buffers) const {
        const bool plain = tiling.side == winograd::plainTile;
        const std::int64_t tiles = tiling.across * tiling.down;
        const std::int64_t images = buffers.fine.size(2) / tiles;
        const auto each = [&](const at::Tensor& batch, const at::Tensor& points, const auto& work) {
            at::parallel_for(0, batch.defined() ? images : 0, 1, [&](std::int64_t from, std::int64_t to) {
                for (std::int64_t index = from; index < to; ++index) {
                    const std::int64_t start = (first + index) * batch.stride(0);
                    work(winograd::Images{batch.data_ptr<float>() + start, batch.size(2), batch.size(3), batch.size(1)},
                         winograd::Points{points.data_ptr<float>() + index * tiles * points.stride(2), points.stride(0),
                                          points.stride(2)},
                         start);
                }
            });
        };
        const auto grouped = [&](const at::Tensor& points) {
            return plain ? points.squeeze(1).unflatten(1, {images, tiles}) : points;
        };
        each(fine, buffers.fine, [&](auto image, auto points, auto) { winograd::fineToPoints(image, tiling, points); });
        each(coarse, buffers.coarse, [&](auto image, auto points, std::int64_t start) {
            winograd::coarseToPoints(image, gate.defined() ? gate.const_data_ptr<float>() + start : nullptr, tiling,
                                     points);
        });
        if (newBias.defined()) {
            // The point whose nodes are both 1 is its tile's sum.
            newBias.add_(buffers.coarse[plain ? 0 : tiling.side + 2][0].sum(0));
        }
        if (newWeight.defined()) {
            multiplyEach(grouped(buffers.fine).transpose(2, 3), inPanels(grouped(buffers.coarse)),
                         buffers.weightGradient.slice(1, 0, images), first > 0);
        }
        if (newCoarse.defined()) {
            multiplyEach(grouped(buffers.fine), buffers.weight, grouped(buffers.coarse));
            each(newCoarse, buffers.coarse, [&](auto image, auto points, auto) {
                winograd::pointsToCoarse(points, tiling, bias.defined() ? bias.const_data_ptr<float>() : nullptr,
                                         image);
            });
        } else if (newFine.defined()) {
            multiplyEach(grouped(buffers.coarse), buffers.weight, grouped(buffers.fine));
            each(newFine, buffers.fine, [&](auto image, auto points, auto) {
                std::fill_n(image.values, image.height * image.width * image.channels, 0.0F);
                winograd::pointsToFine(points, tiling, image);
            });
        }
    }
};

/// Halves, or with a `cropped` of 0 or more doubles.
struct WinogradFunction : torch::autograd::Function<WinogradFunction> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& input, const at::Tensor& weight,
                              const std::optional<at::Tensor>& bias, std::int64_t cropped) {
        const at::Tensor source = input.contiguous(pixelMajor);
        const bool halves = cropped < 0;
        const auto side = [&](int axis) {
            return halves ? source.size(axis) / 2 - 1 : 2 * (source.size(axis) + 1 - cropped);
        };
        at::Tensor output =
            at::empty({source.size(0), weight.size(halves ? 0 : 1), side(2), side(3)}, source.options(), pixelMajor);
        Pass pass{.tiling = tilingOf(halves ? output : source, weight, halves ? 0 : cropped),
                  .weight = weight,
                  .bias = bias.value_or(at::Tensor())};
        (halves ? pass.fine : pass.coarse) = source;
        (halves ? pass.newCoarse : pass.newFine) = output;
        pass.run();
        context->save_for_backward({source, weight, bias ? output : at::Tensor()});
        context->saved_data["cropped"] = cropped;
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& source = saved[0];
        const at::Tensor& weight = saved[1];
        const at::Tensor gradient = gradients[0].contiguous(pixelMajor);
        const std::int64_t cropped = context->saved_data["cropped"].toInt();
        const bool halves = cropped < 0;
        Pass pass{.tiling = tilingOf(halves ? gradient : source, weight, halves ? 0 : cropped),
                  .weight = weight,
                  .gate = saved[2]};
        variable_list results(4);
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

at::Tensor halvingConvolution(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias) {
    if (suitsWinograd(weight, input.size(0) * (input.size(2) / 2 - 1) * (input.size(3) / 2 - 1))) {
        return WinogradFunction::apply(input, weight, bias.defined() ? std::optional(bias) : std::nullopt, -1);
    }
    at::Tensor output = at::conv2d(input, weight, bias, 2);
    return bias.defined() ? output.relu_() : output;
}

at::Tensor doublingConvolution(const at::Tensor& input, const at::Tensor& weight, std::int64_t cropped) {
    return suitsWinograd(weight, input.numel() / input.size(1))
               ? WinogradFunction::apply(input, weight, std::optional<at::Tensor>(), cropped)
               : at::conv_transpose2d(input, weight, {}, 2, cropped);
}

}  // namespace immunoslide
