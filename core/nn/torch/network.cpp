#include "core/nn/torch/network.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

using torch::nn::Conv2dOptions;

Conv2dOptions padded(int inputs, int outputs, int kernel, int stride = 1) {
    return Conv2dOptions(inputs, outputs, kernel).stride(stride).padding(kernel / 2);
}

}  // namespace

Network::Network(const NetworkSpec& spec) : architecture_(architectureNamed(spec.architecture)) {
    isVgg() ? buildVgg() : buildResNet();
    if (spec.classCount > 0) {
        if (architecture_.cellMargin == 0) {
            throw InputError("the network \"{}\" cannot classify regions", spec.architecture);
        }
        cells_ =
            register_module("cells", torch::nn::Conv2d(architecture_.featureCount, spec.classCount, isVgg() ? 2 : 1));
    }
    eval();
}

// A module's name may not hold dots, so slashes stand for them until `state`.
Network::Unit* Network::addUnit(const std::string& convolutionName, const std::string& normName, Conv2dOptions options,
                                bool relu) {
    return &units_.emplace_back(register_module(convolutionName, torch::nn::Conv2d(options.bias(false))),
                                register_module(normName, torch::nn::BatchNorm2d(options.out_channels())), relu,
                                nullptr);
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
        addUnit(std::format("conv{}", number), std::format("bn{}", number),
                Conv2dOptions(channels, outputs, 4).stride(2));
        channels = outputs;
    }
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

void Network::loadWeights(const Weights& weights, Missing missing) {
    const at::NoGradGuard noGradients;
    for (const auto& [name, tensor] : state()) {
        if (missing == Missing::Refuse || weights.contains(name)) {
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

void Network::tune(at::Device device, at::ScalarType type) {
    const at::NoGradGuard noGradients;
    for (Unit& unit : units_) {
        const auto& norm = *unit.norm;
        const at::Tensor scale = norm.weight / (norm.running_var + norm.options.eps()).sqrt();
        const auto& options = unit.convolution->options;
        unit.fused = fuse({.weight = (unit.convolution->weight * scale.view({-1, 1, 1, 1})).to(device, type),
                           .bias = (norm.bias - norm.running_mean * scale).to(device, type),
                           .stride = options.stride()->front(),
                           .padding = std::get<torch::ExpandingArray<2>>(options.padding())->front(),
                           .relu = unit.relu});
        unit.convolution->weight.set_data(at::empty({0}));
    }
    if (cells_) {
        cells_->to(device);
    }
}

at::Tensor Network::Unit::run(const at::Tensor& input, const at::Tensor& residual) {
    if (fused) {
        return fused->run(input, residual);
    }
    at::Tensor output = norm(convolution(input));
    if (residual.defined()) {
        output += residual;
    }
    return relu ? output.relu_() : output;
}

at::Tensor Network::featureMap(const at::Tensor& input) {
    at::Tensor x = input;
    if (isVgg()) {
        for (Unit& unit : units_) {
            x = unit.run(x);
        }
        return x;
    }
    x = at::max_pool2d(units_.front().run(x), 3, 2, 1);
    for (const ResidualBlock& block : blocks_) {
        const at::Tensor residual = block.shortcut != nullptr ? block.shortcut->run(x) : x;
        for (Unit* unit : block.path) {
            x = unit == block.path.back() ? unit->run(x, residual) : unit->run(x);
        }
    }
    return x;
}

at::Tensor Network::cellLogits(const at::Tensor& input) {
    const at::Tensor features = featureMap(input).to(at::kFloat);
    if (isVgg()) {
        return cells_(features);
    }
    // Feature j is centred on pixel 16 j, so features 2 to 4 are centred on the first cell, pixels 32 to 64.
    return at::avg_pool2d(cells_(features).slice(2, 2).slice(3, 2), 3, 2);
}

}  // namespace immunoslide
