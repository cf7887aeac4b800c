#include <algorithm>
#include <numeric>

#include <ATen/ATen.h>
#include <gtest/gtest.h>

#include "core/nn/torch/halving_convolution.h"
#include "core/nn/torch/spectral_norm.h"
#include "core/nn/torch/tensors.h"
#include "core/nn/torch/torch_backend.h"
#include "tests/support/nn/random_networks.h"

namespace immunoslide::testing {
namespace {

/// The output, and then the gradient of each input.
template <typename Compute>
std::vector<at::Tensor> valuesAndGradients(std::vector<at::Tensor> inputs, Compute compute) {
    for (at::Tensor& input : inputs) {
        input = input.clone().requires_grad_();
    }
    std::vector<at::Tensor> results{compute(inputs)};
    at::manual_seed(2);
    results[0].backward(at::randn(results[0].sizes()));
    std::ranges::transform(inputs, std::back_inserter(results), [](const at::Tensor& input) { return input.grad(); });
    return results;
}

void expectAlike(const std::vector<at::Tensor>& ours, const std::vector<at::Tensor>& plain) {
    for (std::size_t index = 0; index < plain.size(); ++index) {
        ASSERT_EQ(ours[index].sizes(), plain[index].sizes());
        EXPECT_LT(((ours[index] - plain[index]).abs().max() / plain[index].abs().max()).item<float>(), 1e-4) << index;
    }
}

TEST(HalvingConvolution, ValuesAndGradientsAreThoseOfLibTorch) {
    at::manual_seed(1);
    // Every size of tile, whole and cut off; odd sides; RGB; strips of channels; several chunks of images.
    for (const auto& [height, width, channels] : {std::tuple{2, 2, 16},
                                                  {6, 6, 16},
                                                  {8, 4, 80},
                                                  {30, 35, 16},
                                                  {14, 13, 32},
                                                  {10, 9, 16},
                                                  {7, 11, 32},
                                                  {19, 22, 3}}) {
        SCOPED_TRACE(std::format("{} by {}", height, width));
        const std::int64_t images = 3 + 1000 / (height * width);
        const at::Tensor weight = at::randn({80, channels, 4, 4});
        const auto expectSame = [](const std::vector<at::Tensor>& inputs, auto ours, auto plain) {
            expectAlike(valuesAndGradients(inputs, ours), valuesAndGradients(inputs, plain));
        };
        const at::Tensor fine = at::randn({images, channels, 2 * height + 3, 2 * width + 2});
        expectSame(
            {fine, weight}, [](auto& x) { return halvingConvolution(x[0], {x[1]}, {}); },
            [](auto& x) { return at::conv2d(x[0], x[1], {}, 2); });
        // Whole numbers and a half, so that rounding tips no ReLU.
        expectSame(
            {fine.round(), weight.round(), at::randn({80}).round() + 0.5},
            [](auto& x) { return halvingConvolution(x[0], {x[1]}, x[2]); },
            [](auto& x) { return at::conv2d(x[0], x[1], x[2], 2).relu(); });
        for (const std::int64_t cropped : {0, 1}) {
            expectSame(
                {at::randn({images, 80, height, width}), weight},
                [&](auto& x) { return doublingConvolution(x[0], {x[1]}, cropped); },
                [&](auto& x) { return at::conv_transpose2d(x[0], x[1], {}, 2, cropped); });
        }
    }
}

TEST(HalvingConvolution, OneWeightServesBatchesOfDifferentTilesAndRepeatedBackwardPasses) {
    at::manual_seed(1);
    const std::vector inputs{at::randn({30, 16, 6, 6}), at::randn({2, 16, 30, 30}), at::randn({32, 16, 4, 4})};
    const auto both = [](auto& x, auto convolve) {
        at::Tensor joined = at::cat({convolve(x[0]).flatten(), convolve(x[1]).flatten()});
        joined.sum().backward({}, /*retain_graph=*/true);
        return joined;
    };
    expectAlike(valuesAndGradients(inputs,
                                   [&](auto& x) {
                                       const HalvingWeight weight{x[2]};
                                       return both(x, [&](const at::Tensor& input) {
                                           return halvingConvolution(input, weight, {});
                                       });
                                   }),
                valuesAndGradients(inputs, [&](auto& x) {
                    return both(x, [&](const at::Tensor& input) { return at::conv2d(input, x[2], {}, 2); });
                }));
}

TEST(SpectralNorm, GivesTheGradientOfAutograd) {
    at::manual_seed(1);
    const SpectralNorm norm{.weight = at::randn({8, 3, 4, 4}).requires_grad_(), .direction = at::randn({8})};
    norm.refineDirection();
    const at::Tensor plain = norm.weight / norm.weight.flatten(1).t().mv(norm.direction).norm();
    const at::Tensor gradient = at::randn(plain.sizes()) + plain.detach() * 10;
    plain.backward(gradient);
    const at::Tensor expected = norm.weight.grad().clone();

    const at::Tensor normalized = norm.normalized().requires_grad_();
    normalized.backward(gradient);
    norm.takeGradientOf(normalized);
    expectAlike({normalized, norm.weight.grad()}, {plain, expected});
}

/// Noise that is red for class 0 and blue for class 1.
CellBatch tinted(std::size_t count, std::uint64_t seed) {
    CellBatch batch{.images = noiseImages(count, 128, 128, seed), .unlabelled = noiseImages(1, 128, 128, ~seed)};
    for (RgbImage& image : batch.images) {
        const std::size_t label = batch.labels.size() % 2;
        batch.labels.push_back(static_cast<int>(label));
        for (std::size_t index = 0; index < image.pixels.size(); ++index) {
            image.pixels[index] = image.pixels[index] / 8 + (index % 3 == 2 * label ? 200 : 30);
        }
    }
    return batch;
}

NetworkSpec specOf(const std::string& architecture) {
    return {.architecture = architecture, .classCount = 2, .mean = {0.5, 0.5, 0.5}, .deviation = {0.5, 0.5, 0.5}};
}

TEST(AcGan, BothNetworksLearnAndTheModelHoldsNormalisedWeights) {
    const auto backend = makeTorchBackend({.fullPrecision = true});
    const CellTrainingSettings settings{.objective = Objective::AcGan, .adamBeta1 = 0.5, .annealed = false};
    const auto trainer = backend->cellTrainer(specOf("acgan"), {}, settings);
    // Real images have little green, whatever their class.
    const auto green = [&] {
        return upload(trainer->generate(std::vector{0, 1}), at::kCPU).select(1, 1).to(at::kFloat).mean().item<float>();
    };
    const float greenAtFirst = green();
    for (std::uint64_t step = 0; step < 16; ++step) {
        trainer->step(tinted(2, step), 0);
    }
    EXPECT_LT(green(), greenAtFirst - 1);
    const Weights weights = trainer->weights();
    const std::vector<RgbImage> unseen = tinted(2, 99).images;
    const auto cells = backend->cellClassifier(specOf("acgan"), weights)->classify(unseen);
    EXPECT_GT(cells[0].values[0], 0.8);
    EXPECT_GT(cells[1].values[1], 0.8);

    const at::Tensor second = viewOf(weights, "conv2.weight", {64, 32, 4, 4}).flatten(1);
    EXPECT_NEAR(at::linalg_svdvals(second)[0].item<float>(), 1, 0.05);
    const Weights reloaded = backend->cellTrainer(specOf("acgan"), weights, settings)->weights();
    EXPECT_NEAR(backend->cellClassifier(specOf("acgan"), reloaded)->classify(unseen)[0].values[0], cells[0].values[0],
                0.03);
}

TEST(Autoencoder, LearnsToRedrawItsImages) {
    const auto trainer = makeTorchBackend()->cellTrainer(
        specOf("vgg-small"), {}, {.objective = Objective::Autoencoder, .learningRate = 1e-2, .annealed = false});
    const double first = trainer->step(tinted(2, 0), 0).at("Reconstruction");
    for (std::uint64_t step = 1; step < 20; ++step) {
        trainer->step(tinted(2, step), 0);
    }
    EXPECT_LT(trainer->step(tinted(2, 0), 0).at("Reconstruction"), first / 2);
}

TEST(CellTraining, ARestoredTrainerGoesOnAsTheSavedOne) {
    const auto backend = makeTorchBackend();
    for (const auto& [network, objective] : {std::pair{"acgan", Objective::AcGan},
                                             {"vgg-small", Objective::Autoencoder},
                                             {"inception", Objective::Autoencoder}}) {
        const CellTrainingSettings settings{.objective = objective, .stainJitter = 0.3, .seed = 4};
        const auto unbroken = backend->cellTrainer(specOf(network), {}, settings);
        const auto resumed = backend->cellTrainer(specOf(network), {}, settings);
        unbroken->step(tinted(2, 1), 0.3);
        resumed->restore(unbroken->state());
        EXPECT_EQ(unbroken->step(tinted(2, 2), 0.6), resumed->step(tinted(2, 2), 0.6)) << network;
        EXPECT_TRUE(unbroken->weights() == resumed->weights()) << network;
    }
}

}  // namespace
}  // namespace immunoslide::testing
