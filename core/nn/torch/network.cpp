#include "core/nn/torch/network.h"

#include <algorithm>
#include <atomic>
#include <ranges>
#include <utility>

#include <ATen/Parallel.h>

#include "core/base/errors.h"
#include "core/nn/torch/halving_convolution.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

using torch::nn::Conv2dOptions;

Conv2dOptions padded(int inputs, int outputs, int kernel, int stride = 1) {
    return Conv2dOptions(inputs, outputs, kernel).stride(stride).padding(kernel / 2);
}

}  // namespace

Network::Network(const NetworkSpec& spec, const Weights& weights, Missing missing)
    : architecture_(architectureNamed(spec.architecture)), missing_(missing) {
    using enum Architecture::Family;
    if (architecture_.family == VisionTransformer || (spec.classCount > 0 && architecture_.tileCells <= 1)) {
        throw InputError("the network \"{}\" cannot classify regions densely", spec.architecture);
    }
    switch (architecture_.family) {
        case UnpaddedVgg:
            buildVgg();
            break;
        case Vgg16:
            buildVgg16();
            break;
        case Inception:
            buildInception();
            break;
        default:
            buildResNet();
    }
    if (spec.classCount > 0) {
        cells_ =
            register_module("cells", torch::nn::Conv2d(architecture_.featureCount, spec.classCount, isVgg() ? 2 : 1));
    }
    eval();
    loadWeights(weights);
}

torch::nn::Conv2d Network::newConvolution(const Conv2dOptions& options) const {
    if (missing_ == Missing::Random) {
        return torch::nn::Conv2d(options);
    }
    // LibTorch cannot be kept from drawing random weights, which takes longer than loading the real ones.
    torch::nn::Conv2d layer(Conv2dOptions(options).in_channels(1));
    layer->options.in_channels(options.in_channels());
    layer->weight.set_data(at::empty(layer->weight.expand({-1, options.in_channels(), -1, -1}).sizes()));
    return layer;
}

// A module's name may not hold dots, so slashes stand for them until `state`.
Network::Unit* Network::addUnit(const std::string& convolutionName, const std::string& normName, Conv2dOptions options,
                                bool relu) {
    return &units_.emplace_back(register_module(convolutionName, newConvolution(options.bias(false))),
                                register_module(normName, torch::nn::BatchNorm2d(options.out_channels())), relu,
                                nullptr);
}

void Network::addBiasedUnit(const std::string& name, const Conv2dOptions& options) {
    units_.emplace_back(register_module(name, newConvolution(options)), nullptr, true, nullptr);
}

void Network::buildResNet() {
    const bool bottleneck = architecture_.family == Architecture::Family::BottleneckResNet;
    int channels = 64;
    addUnit("conv1", "bn1", padded(3, channels, 7, 2));
    for (std::size_t stage = 0; stage < architecture_.stages.size(); ++stage) {
        const int width = 64 << stage;
        const int outputs = bottleneck ? 4 * width : width;
        for (int index = 0; index < architecture_.stages[stage]; ++index) {
            const std::string prefix = std::format("layer{}/{}/", stage + 1, index);
            const int stride = stage > 0 && index == 0 ? 2 : 1;
            const std::vector<Conv2dOptions> layers =
                bottleneck ? std::vector{padded(channels, width, 1), padded(width, width, 3, stride),
                                         padded(width, outputs, 1)}
                           : std::vector{padded(channels, width, 3, stride), padded(width, outputs, 3)};
            ResidualBlock& block = blocks_.emplace_back();
            for (const Conv2dOptions& layer : layers) {
                const std::size_t number = block.path.size() + 1;
                block.path.push_back(
                    addUnit(std::format("{}conv{}", prefix, number), std::format("{}bn{}", prefix, number), layer));
            }
            if (stride != 1 || channels != outputs) {
                block.shortcut = addUnit(prefix + "downsample/0", prefix + "downsample/1",
                                         padded(channels, outputs, 1, stride), /*relu=*/false);
            }
            channels = outputs;
        }
    }
}

// Without padding, one pass over a large tile gives exactly what a 128 px sliding window would.
void Network::buildVgg() {
    int channels = 3;
    for (const int outputs : architecture_.stages) {
        const std::size_t number = units_.size() + 1;
        const Conv2dOptions options = Conv2dOptions(channels, outputs, 4).stride(2);
        if (architecture_.batchNorm) {
            addUnit(std::format("conv{}", number), std::format("bn{}", number), options);
        } else {
            addBiasedUnit(std::format("conv{}", number), options);
        }
        channels = outputs;
    }
}

void Network::buildVgg16() {
    int channels = 3;
    // Its layers are numbered with the ReLUs and poolings between them.
    int number = 0;
    for (std::size_t stage = 0; stage < architecture_.stages.size(); ++stage, ++number) {
        const int outputs = std::min(512, 64 << stage);
        for (int layer = 0; layer < architecture_.stages[stage]; ++layer, number += 2) {
            addBiasedUnit(std::format("features/{}", number), padded(std::exchange(channels, outputs), outputs, 3));
        }
        units_.back().endsStage = true;
    }
    if (const int wide = architecture_.featureCount; wide != channels) {
        addBiasedUnit("pre_logits/fc1", Conv2dOptions(channels, wide, architecture_.inputSide(1) / cellPixels));
        addBiasedUnit("pre_logits/fc2", Conv2dOptions(wide, wide, 1));
    }
}

// Inception v2, which is GoogLeNet with batch norm (Ioffe and Szegedy, 2015).
void Network::buildInception() {
    struct Widths {
        /// 0 in a block that halves the map.
        int pointwise;
        /// These two start with a 1×1 convolution, and go on with 3×3 ones.
        std::vector<int> single;
        std::vector<int> twice;
        int pooled;
    };
    const std::vector<Widths> table{{64, {64, 64}, {64, 96, 96}, 32},        {64, {64, 96}, {64, 96, 96}, 64},
                                    {0, {128, 160}, {64, 96, 96}, 0},        {224, {64, 96}, {96, 128, 128}, 128},
                                    {192, {96, 128}, {96, 128, 128}, 128},   {160, {128, 160}, {128, 160, 160}, 96},
                                    {96, {128, 192}, {160, 192, 192}, 96},   {0, {128, 192}, {192, 256, 256}, 0},
                                    {352, {192, 320}, {160, 224, 224}, 128}, {352, {192, 320}, {192, 224, 224}, 128}};
    const auto add = [this](const Conv2dOptions& options) {
        return addUnit(std::format("conv{}", units_.size() + 1), std::format("bn{}", units_.size() + 1), options);
    };
    int channels = 192;
    add(padded(3, 64, 7, 2));
    add(padded(64, 64, 1));
    add(padded(64, channels, 3));
    for (const Widths& widths : table) {
        MixedBlock& block = mixed_.emplace_back();
        const bool halves = widths.pointwise == 0;
        if (!halves) {
            block.branches.push_back({add(padded(channels, widths.pointwise, 1))});
            block.projection = add(padded(channels, widths.pooled, 1));
        }
        for (const std::vector<int>& chain : {widths.single, widths.twice}) {
            auto& branch = block.branches.emplace_back(1, add(padded(channels, chain.front(), 1)));
            for (std::size_t link = 1; link < chain.size(); ++link) {
                branch.push_back(
                    add(padded(chain[link - 1], chain[link], 3, halves && link + 1 == chain.size() ? 2 : 1)));
            }
        }
        channels = widths.pointwise + widths.single.back() + widths.twice.back() + (halves ? channels : widths.pooled);
    }
    mixed_.back().averages = false;
}

std::map<std::string, at::Tensor> Network::state() const {
    std::map<std::string, at::Tensor> tensors;
    for (const auto& group : {named_parameters(), named_buffers()}) {
        for (const auto& item : group) {
            if (item.value().is_floating_point()) {
                std::string name = item.key();
                std::ranges::replace(name, '/', '.');
                tensors.emplace(name, item.value());
            }
        }
    }
    return tensors;
}

void Network::loadWeights(const Weights& weights) {
    const at::NoGradGuard noGradients;
    for (const auto& [name, tensor] : state()) {
        if (missing_ == Missing::Refuse || weights.contains(name)) {
            tensor.copy_(viewOf(weights, name, tensor.sizes()));
        }
    }
}

Weights Network::weights() const {
    Weights result;
    for (const auto& [name, tensor] : state()) {
        result.emplace(name, toWeightArray(tensor));
    }
    return result;
}

void Network::Unit::tune(at::Device device, at::ScalarType type) {
    const at::NoGradGuard noGradients;
    at::Tensor weight = convolution->weight.detach();
    convolution->weight.set_data(at::empty({0}));
    at::Tensor bias = convolution->bias;
    if (norm) {
        const at::Tensor scale = norm->weight / (norm->running_var + norm->options.eps()).sqrt();
        weight *= scale.view({-1, 1, 1, 1});
        bias = norm->bias - norm->running_mean * scale;
    }
    const auto& options = convolution->options;
    fused = fuse({.weight = weight,
                  .bias = bias.detach(),
                  .stride = options.stride()->front(),
                  .padding = std::get<torch::ExpandingArray<2>>(options.padding())->front(),
                  .relu = relu},
                 device, type);
}

void Network::tune(at::Device device, at::ScalarType type) {
    // A layer's many small operations share out badly, so each thread takes whole layers, the large last ones first.
    std::atomic<std::int64_t> left = std::ssize(units_);
    at::parallel_for(0, std::ssize(units_), 1, [&](std::int64_t, std::int64_t) {
        for (std::int64_t index = --left; index >= 0; index = --left) {
            units_[static_cast<std::size_t>(index)].tune(device, type);
        }
    });
    const at::NoGradGuard noGradients;
    if (cells_) {
        cells_->to(device);
    }
}

at::Tensor Network::Unit::run(const at::Tensor& input, const at::Tensor& residual) {
    if (fused) {
        return fused->run(input, residual);
    }
    const bool halves = convolution->is_training() && convolution->weight.size(2) == 4;
    at::Tensor output =
        halves ? halvingConvolution(input, {convolution->weight}, convolution->bias) : convolution(input);
    if (norm) {
        output = norm(output);
    } else if (halves) {
        return output;
    }
    if (residual.defined()) {
        output += residual;
    }
    return relu ? output.relu_() : output;
}

at::Tensor Network::MixedBlock::run(const at::Tensor& input) const {
    std::vector<at::Tensor> outputs;
    for (const std::vector<Unit*>& branch : branches) {
        at::Tensor& x = outputs.emplace_back(input);
        for (Unit* unit : branch) {
            x = unit->run(x);
        }
    }
    outputs.push_back(projection == nullptr ? at::max_pool2d(input, 3, 2, 1)
                                            : projection->run(averages ? at::avg_pool2d(input, 3, 1, 1)
                                                                       : at::max_pool2d(input, 3, 1, 1)));
    return at::cat(outputs, 1);
}

// A whole tile's first map would not fit in the cache.
at::Tensor Network::firstTwoInBands(const at::Tensor& input) {
    constexpr std::int64_t bandRows = 20;
    const std::int64_t rows = (input.size(2) - 6) / 4;
    at::Tensor output;
    for (std::int64_t top = 0; top < rows; top += bandRows) {
        const at::Tensor band = units_[1].run(units_[0].run(input.slice(2, 4 * top, 4 * (top + bandRows) + 6)));
        if (top == 0) {
            output = at::empty({1, band.size(1), rows, band.size(3)}, band.options(), at::MemoryFormat::ChannelsLast);
        }
        output.narrow(2, top, band.size(2)).copy_(band);
    }
    return output;
}

at::Tensor Network::featureMap(const at::Tensor& input) {
    at::Tensor x = input;
    if (!mixed_.empty()) {
        x = at::max_pool2d(units_[2].run(units_[1].run(at::max_pool2d(units_[0].run(x), 3, 2, 1))), 3, 2, 1);
        for (const MixedBlock& block : mixed_) {
            x = block.run(x);
        }
        return x;
    }
    if (blocks_.empty()) {
        const bool inBands = isVgg() && units_.front().fused && x.is_cpu() && x.size(0) == 1;
        x = inBands ? firstTwoInBands(x) : x;
        for (Unit& unit : units_ | std::views::drop(inBands ? 2 : 0)) {
            x = unit.endsStage ? at::max_pool2d(unit.run(x), 2) : unit.run(x);
        }
        return x;
    }
    Unit& stem = units_.front();
    x = stem.fused ? stem.fused->runAndPool(x) : at::max_pool2d(stem.run(x), 3, 2, 1);
    for (const ResidualBlock& block : blocks_) {
        const at::Tensor residual = block.shortcut != nullptr ? block.shortcut->run(x) : x;
        for (Unit* unit : block.path) {
            x = unit == block.path.back() ? unit->run(x, residual) : unit->run(x);
        }
    }
    return x;
}

at::Tensor Network::cellLogits(const at::Tensor& input) {
    if (mixed_.empty()) {
        return logitsOfFeatures(featureMap(input));
    }
    // Its padding would let neighbouring cells leak in, so each cell gets a window of its own.
    const int side = architecture_.inputSide(1);
    const at::Tensor windows =
        input.unfold(2, side, cellPixels).unfold(3, side, cellPixels).permute({0, 2, 3, 4, 5, 1});
    const at::Tensor logits = logitsOfFeatures(featureMap(windows.flatten(0, 2).contiguous().permute({0, 3, 1, 2})));
    return logits.reshape({windows.size(0), windows.size(1), windows.size(2), -1}).permute({0, 3, 1, 2});
}

at::Tensor Network::logitsOfFeatures(const at::Tensor& map) {
    const at::Tensor features = map.to(at::kFloat);
    if (!mixed_.empty()) {
        return cells_(features.mean({2, 3}, /*keepdim=*/true));
    }
    if (isVgg()) {
        return cells_(features);
    }
    // Feature j is centred on pixel 16 j, so features 2 to 4 are centred on the first cell, pixels 32 to 64.
    return at::avg_pool2d(cells_(features).slice(2, 2).slice(3, 2), 3, 2);
}

}  // namespace immunoslide
