#include <cmath>

#include <gtest/gtest.h>

#include "core/base/errors.h"
#include "core/nn/batching.h"
#include "core/nn/torch/head.h"
#include "core/nn/torch/integer_convolution.h"
#include "core/nn/torch/tensors.h"
#include "core/nn/torch/torch_backend.h"
#include "core/nn/torch/winograd_convolution.h"
#include "tests/support/nn/random_networks.h"

// These run on the GPU where there is one. The reference is always the plain fp32 network on the CPU.
namespace immunoslide::testing {
namespace {

float largestDifference(std::span<const float> a, std::span<const float> b) {
    EXPECT_EQ(a.size(), b.size());
    float largest = 0;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        EXPECT_TRUE(std::isfinite(a[i]));
        largest = std::max(largest, std::abs(a[i] - b[i]));
    }
    return largest;
}

std::unique_ptr<Backend> exactBackend() {
    return makeTorchBackend({.fullPrecision = true});
}

TEST(Encoder, TunedMatchesPlainAtAnySize) {
    for (const char* name : {"resnet18", "resnet50"}) {
        const NetworkSpec spec{.architecture = name};
        const Weights weights = randomWeights(spec);
        const auto backend = exactBackend();
        const auto encoder = backend->encoder(spec, weights);
        for (const auto& images : {noiseImages(2, 160, 160), noiseImages(3, 77, 131)}) {
            const auto expected = backend->referenceOutput(spec, weights, images.back());
            EXPECT_LT(largestDifference(encoder->encode(images).back(), expected), 1e-4) << name;
        }
    }
}

TEST(Encoder, DefaultPrecisionStaysCloseToFp32) {
    const NetworkSpec spec{.architecture = "resnet18"};
    const Weights weights = randomWeights(spec);
    const auto backend = makeTorchBackend();
    const auto images = noiseImages(2, 160, 160);
    EXPECT_LT(largestDifference(backend->encoder(spec, weights)->encode(images)[1],
                                backend->referenceOutput(spec, weights, images[1])),
              0.05);
}

bool hasIntegerKernels() {
#ifdef __x86_64__
    return winograd::supported();
#else
    return false;
#endif
}

TEST(IntegerConvolution, MatchesFloatsForAnyWindowAndRange) {
    if (!hasIntegerKernels()) {
        GTEST_SKIP() << "It needs AVX2";
    }
    at::manual_seed(1);
    for (const auto& [channels, side, stride] : {std::array{64, 1, 1}, {256, 1, 2}, {3, 7, 2}, {24, 3, 2}}) {
        // Filters and pixels that are all alike give the largest sums that there can be.
        for (const double spread : {0.0, 3.0}) {
            const FoldedConvolution folded{.weight = 1 + spread * at::randn({32, channels, side, side}),
                                           .bias = at::randn({32}),
                                           .stride = stride,
                                           .padding = side / 2};
            at::Tensor input = 1 + spread * at::randn({3, channels, 13, 9});
            input[0] *= 1e6;
            input[1] = 0;
            const at::Tensor plain = at::conv2d(input, folded.weight, folded.bias, stride, side / 2);
            const at::Tensor residual = at::randn_like(plain);
            const at::Tensor expected = (plain + residual).relu();
            const at::Tensor error = IntegerConvolution(folded).run(input, residual) - expected;
            EXPECT_LT((error.abs().amax({1, 2, 3}) / expected.amax({1, 2, 3})).max().item<float>(), 1e-3) << channels;
        }
    }
}

TEST(IntegerConvolution, SkippingZerosChangesNoBit) {
    if (!hasIntegerKernels()) {
        GTEST_SKIP() << "It needs AVX2";
    }
    at::manual_seed(1);
    // Less than a word of flags, exactly one, and several with a part left over.
    for (const auto& [channels, side, stride] : {std::array{64, 1, 1}, {128, 1, 2}, {3, 7, 2}, {40, 3, 2}}) {
        for (const double threshold : {-9.0, 0.0, 2.0, 9.0}) {
            const at::Tensor input = (at::randn({3, channels, 13, 9}) - threshold).relu();
            const at::Tensor weight = at::randn({144, channels, side, side});
            const at::Tensor bias = at::randn({144});
            const auto first = [&](std::int64_t outputs) {
                const IntegerConvolution convolution({.weight = weight.narrow(0, 0, outputs),
                                                      .bias = bias.narrow(0, 0, outputs),
                                                      .stride = stride,
                                                      .padding = side / 2});
                return convolution.run(input, convolution.run(input, {}));
            };
            // Only whole multiples of 64 outputs are multiplied sparsely.
            EXPECT_TRUE(first(128).equal(first(144).narrow(1, 0, 128))) << channels << " channels over " << threshold;
        }
    }
}

TEST(WinogradConvolution, WithIntegersMatchesFloatsForAnyTilingAndRange) {
    if (!hasIntegerKernels()) {
        GTEST_SKIP() << "It needs AVX2";
    }
    at::manual_seed(1);
    for (const auto& [channels, side, height, width] :
         {std::array{64, 3, 1, 1}, {64, 3, 27, 21}, {272, 3, 7, 7}, {16, 4, 4, 5}, {32, 4, 61, 47}}) {
        for (const double spread : {0.0, 3.0}) {
            const FoldedConvolution folded{.weight = 1 + spread * at::randn({48, channels, side, side}),
                                           .bias = at::randn({48}),
                                           .stride = side == 4 ? 2 : 1,
                                           .padding = side == 4 ? 0 : 1};
            at::Tensor input = 1 + spread * at::randn({3, channels, height, width});
            input[0] *= 1e6;
            input[1] = 0;
            const at::Tensor plain = at::conv2d(input, folded.weight, folded.bias, folded.stride, folded.padding);
            const at::Tensor residual = at::randn_like(plain);
            const at::Tensor expected = (plain + residual).relu();
            const at::Tensor error = WinogradConvolution(folded, /*integers=*/true).run(input, residual) - expected;
            EXPECT_LT((error.flatten(1).norm(2, 1) / expected.flatten(1).norm(2, 1)).max().item<float>(), 3e-3)
                << channels << " channels, " << height << " rows";
        }
    }
}

TEST(Backend, CanAlwaysAvoidBfloat16OnTheSameDevice) {
    const auto backend = makeTorchBackend();
    EXPECT_NE(backend->withoutBfloat16().device().precision, "bf16");
    EXPECT_EQ(backend->withoutBfloat16().device().kind, backend->device().kind);
}

TEST(Encoder, GivesTheSameOnEveryLane) {
    const NetworkSpec spec{.architecture = "resnet18-3stage"};
    const auto backend = makeTorchBackend();
    const auto encoder = backend->encoder(spec, randomWeights(spec));
    const auto images = noiseImages(2, 96, 96);
    std::vector<std::vector<float>> features(12);
    parallelFor(features.size(), 4, [&](std::size_t i) { features[i] = encoder->encode(images)[0]; });
    EXPECT_EQ(features, std::vector(12, encoder->encode(images)[0]));
}

TEST(Encoder, RefusesWeightsOfAnotherNetwork) {
    const Weights weights = randomWeights({.architecture = "resnet18-3stage"});
    EXPECT_THROW((void)exactBackend()->encoder({.architecture = "resnet18"}, weights), InputError);
    EXPECT_THROW((void)exactBackend()->encoder({.architecture = "vgg"}, weights), InputError);
}

TEST(RegionNetwork, DensePassEqualsTheSlidingWindow) {
    for (const auto& [name, columns, rows] : {std::tuple{"vgg", 9, 6}, {"acgan", 9, 6}, {"inception", 3, 2}}) {
        const NetworkSpec spec{.architecture = name, .classCount = 8};
        const Architecture& architecture = architectureNamed(name);
        const Weights weights = randomWeights(spec);
        const auto backend = exactBackend();
        const auto tile = noiseImages(1, architecture.inputSide(columns), architecture.inputSide(rows));
        const CellProbabilities dense = backend->cellClassifier(spec, weights)->classify(tile).front();
        ASSERT_EQ(dense.columns, columns);
        ASSERT_EQ(dense.rows, rows);
        for (const auto& [column, row] : {std::pair{0, 0}, {columns - 1, 0}, {1, rows / 2}, {columns - 1, rows - 1}}) {
            const RgbImage window = cropped(tile[0], column * cellPixels, row * cellPixels, architecture.inputSide(1));
            const at::Tensor expected = at::tensor(backend->referenceOutput(spec, weights, window)).softmax(0);
            EXPECT_LT(largestDifference(dense.at(column, row), toFloats(expected)), 1e-5) << name;
        }
    }
}

TEST(Detector, GivesOneCellForEach32PixelsInsideItsMargin) {
    const NetworkSpec spec{.architecture = "resnet18-3stage", .classCount = 2};
    const auto cells = exactBackend()->cellClassifier(spec, randomWeights(spec))->classify(noiseImages(1, 224, 96));
    EXPECT_EQ(cells[0].columns, 5);
    EXPECT_EQ(cells[0].rows, 1);
}

TEST(GradCam, MatchesAutograd) {
    at::manual_seed(3);
    const Heads head{.mean = at::randn({1, 1, 16}),
                     .scale = at::rand({1, 1, 16}) + 0.5,
                     .hiddenWeight = at::randn({1, 8, 16}),
                     .hiddenBias = at::randn({1, 1, 8}),
                     .outputWeight = at::randn({1, 2, 8}),
                     .outputBias = at::randn({1, 1, 2})};
    const at::Tensor mean = head.mean.view({1, 16, 1, 1});
    const at::Tensor scale = head.scale.view({1, 16, 1, 1});
    const at::Tensor standardized = at::randn({3, 16, 4, 5}).requires_grad_();
    const at::Tensor map = standardized / scale + mean;
    head.logits(map.mean({2, 3}).unsqueeze(0)).sum().backward();
    const at::Tensor expected = (standardized.grad().sum({2, 3}, true) * standardized).sum(1);
    EXPECT_GT(expected.abs().max().item<float>(), 1);
    EXPECT_LT(largestDifference(toFloats(head.gradCam(map)), toFloats(expected)), 1e-3);
}

}  // namespace
}  // namespace immunoslide::testing
