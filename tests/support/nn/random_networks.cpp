#include "tests/support/nn/random_networks.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/nn/torch/network.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide::testing {

std::vector<RgbImage> noiseImages(std::size_t count, int width, int height, std::uint64_t seed) {
    Random random(seed);
    std::vector images(count, RgbImage::white(width, height));
    for (RgbImage& image : images) {
        const std::size_t contrast = 128 + random.below(128);
        std::ranges::generate(image.pixels, [&] { return static_cast<std::uint8_t>(255 - random.below(contrast)); });
    }
    return images;
}

RgbImage cropped(const RgbImage& image, int x, int y, int side) {
    RgbImage crop = RgbImage::white(side, side);
    for (std::ptrdiff_t row = 0; row < side; ++row) {
        std::copy_n(image.pixels.begin() + ((y + row) * image.width + x) * 3, side * 3,
                    crop.pixels.begin() + row * side * 3);
    }
    return crop;
}

Weights randomWeights(const NetworkSpec& spec, std::uint64_t seed) {
    at::manual_seed(seed);
    const at::NoGradGuard noGradients;
    Network network(spec, {}, Network::Missing::Random);
    const bool normalizes = architectureNamed(spec.architecture).batchNorm;
    for (const auto& module : network.children()) {
        if (auto* norm = module->as<torch::nn::BatchNorm2d>()) {
            norm->weight.uniform_(0.2, 0.8);
            norm->bias.uniform_(0, 0.4);
            norm->options.momentum(1.0);
        } else if (auto* convolution = module->as<torch::nn::Conv2d>(); convolution != nullptr && !normalizes) {
            // Makes up for what the default weights and a ReLU lose.
            convolution->weight.mul_(2.4);
        }
    }
    network.train();
    (void)network.featureMap(normalized(upload(noiseImages(4, 160, 160, seed), at::kCPU), spec));
    return network.weights();
}

}  // namespace immunoslide::testing
