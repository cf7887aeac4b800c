#include "core/nn/torch/acgan.h"

#include <algorithm>
#include <ranges>

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/core/grad_mode.h>

#include "core/nn/torch/cell_loss.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

constexpr std::int64_t noiseSize = 64;
constexpr std::int64_t firstSide = 4;
constexpr std::int64_t firstChannels = 128;
/// Without it the class would start as one weak input among all the noise.
constexpr double classStrength = 4;
/// Spectral normalisation about halves the activations at each layer. The class layer makes up for it, and would take
/// thousands of steps to grow that large.
constexpr double classGain = 16;

/// The binary cross-entropy of logits that should all say "real", or with `-logits` "generated".
at::Tensor surprise(const at::Tensor& logits) {
    return at::softplus(-logits).mean();
}

}  // namespace

AcGan::AcGan(const NetworkSpec& spec, std::map<std::string, at::Tensor> classifier, bool folded)
    : spec_(spec),
      classifier_(std::move(classifier)),
      device_(classifier_.at("cells.weight").device()),
      projection_((at::randn({firstSide * firstSide * firstChannels, noiseSize + spec.classCount}) * 0.1)
                      .to(device_)
                      .requires_grad_()),
      decoder_(firstChannels, 1, device_) {
    const Architecture& architecture = architectureNamed(spec.architecture);
    TORCH_CHECK(!architecture.batchNorm, "an AC-GAN's discriminator has no batch norm");
    for (std::size_t number = 1; number <= architecture.stages.size(); ++number) {
        const std::string name = std::format("conv{}.", number);
        layers_.push_back({{classifier_.at(name + "weight")}, name, classifier_.at(name + "bias")});
    }
    layers_.push_back({{(at::randn({1, architecture.featureCount, 2, 2}) * 0.03).to(device_).requires_grad_()},
                       "source.",
                       at::zeros({1}, device_).requires_grad_()});
    if (folded) {
        classifier_.at("cells.weight").detach().div_(classGain);
    }
    for (Layer& layer : layers_) {
        layer.direction = at::randn({layer.weight.size(0)}).to(device_);
        // A trained model's weights are normalised already, and must stay as they are.
        for (int round = 0; round < 50; ++round) {
            layer.refineDirection();
        }
    }
}

std::map<std::string, at::Tensor> AcGan::state() const {
    std::map<std::string, at::Tensor> tensors = decoder_.state();
    tensors.insert(
        {{"projection", projection_}, {"source.weight", layers_.back().weight}, {"source.bias", layers_.back().bias}});
    for (const Layer& layer : layers_) {
        tensors.emplace(layer.name + "direction", layer.direction);
    }
    return tensors;
}

at::Tensor AcGan::classWeight() const {
    return classifier_.at("cells.weight") * classGain;
}

AcGan::Judgement AcGan::judge(at::Tensor images, const std::vector<HalvingWeight>& weights) const {
    for (std::size_t index = 0; index + 1 < layers_.size(); ++index) {
        images = halvingConvolution(images, weights[index], layers_[index].bias);
    }
    return {.source = at::conv2d(images, weights.back().values, layers_.back().bias),
            .classes = at::conv2d(images, classWeight(), classifier_.at("cells.bias"))};
}

at::Tensor AcGan::draw(const at::Tensor& classes, std::uint64_t noiseSeed, bool training) const {
    const at::Tensor noise = at::randn({classes.size(0), noiseSize}, at::detail::createCPUGenerator(noiseSeed));
    const at::Tensor code = at::cat({noise, at::one_hot(classes, spec_.classCount) * classStrength}, 1).to(device_);
    const at::Tensor map = at::linear(code, projection_).relu().view({-1, firstSide, firstSide, firstChannels});
    return decoder_.draw(map.permute({0, 3, 1, 2}), training).tanh();
}

Losses AcGan::findGradients(const at::Tensor& real, const at::Tensor& labels, std::span<const int> classes,
                            std::uint64_t noiseSeed, double labelSmoothing, const TwoTeams& teams) {
    std::vector<HalvingWeight> weights;
    std::vector discriminator{classifier_.at("cells.weight"), classifier_.at("cells.bias")};
    for (const Layer& layer : layers_) {
        layer.refineDirection();
        weights.push_back({layer.normalized().requires_grad_()});
        discriminator.insert(discriminator.end(), {weights.back().values, layer.bias});
    }
    const at::Tensor asked = at::tensor(at::ArrayRef(classes.data(), classes.size())).to(at::kLong);
    std::vector generator{projection_};
    std::ranges::copy_if(decoder_.state() | std::views::values, std::back_inserter(generator),
                         &at::Tensor::requires_grad);
    // Each team adds once to a gradient, so their order changes nothing.
    const auto teach = [](const at::Tensor& loss, const std::vector<at::Tensor>& learners) {
        loss.backward({}, /*retain_graph=*/true, /*create_graph=*/false, learners);
        return loss.detach();
    };
    at::Tensor realClass;
    at::Tensor onReal;
    at::Tensor onFake;
    at::Tensor generatorLoss;
    teams.run(
        [&] {
            const Judgement judged = judge(real, weights);
            realClass = cellLoss(judged.classes, labels, labelSmoothing);
            onReal = teach(surprise(judged.source) + realClass, discriminator);
        },
        [&] {
            const Judgement judged = judge(draw(asked, noiseSeed, /*training=*/true), weights);
            const at::Tensor fakeClass =
                cellLoss(judged.classes, asked.to(device_).view({-1, 1, 1, 1}), labelSmoothing);
            generatorLoss = teach(surprise(judged.source) + fakeClass, generator);
            onFake = teach(surprise(-judged.source) + fakeClass, discriminator);
        });
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        layers_[index].takeGradientOf(weights[index].values);
    }

    const std::vector<float> losses = toFloats(at::stack({realClass, onReal + onFake, generatorLoss}));
    return {{"Training", losses[0]}, {"Discriminator", losses[1]}, {"Generator", losses[2]}};
}

void AcGan::fold(Weights& classifier) const {
    const at::NoGradGuard noGradients;
    for (const Layer& layer : std::span(layers_).first(layers_.size() - 1)) {
        classifier.at(layer.name + "weight") = toWeightArray(layer.normalized());
    }
    classifier.at("cells.weight") = toWeightArray(classWeight());
}

std::vector<RgbImage> AcGan::generate(std::span<const int> classes) const {
    const at::NoGradGuard noGradients;
    const at::Tensor asked = at::tensor(at::ArrayRef(classes.data(), classes.size())).to(at::kLong);
    const auto channels = [](const std::array<float, 3>& values) { return at::tensor(at::ArrayRef<float>(values)); };
    const at::Tensor drawn = draw(asked, 0, /*training=*/false).cpu().permute({0, 2, 3, 1});
    const at::Tensor pixels = ((drawn * channels(spec_.deviation) + channels(spec_.mean)) * 255).round().clamp(0, 255);
    std::vector<RgbImage> images;
    for (const at::Tensor& image : pixels.to(at::kByte).contiguous().unbind()) {
        const auto side = static_cast<int>(image.size(0));
        std::copy_n(image.const_data_ptr<std::uint8_t>(), image.numel(),
                    images.emplace_back(RgbImage::white(side, side)).pixels.begin());
    }
    return images;
}

}  // namespace immunoslide
