// Holds a GPU's answers to the CPU's. It needs no test library, since a GPU machine may have only PyTorch.
#include <format>
#include <iostream>
#include <numeric>

#include "core/base/errors.h"
#include "core/nn/batching.h"
#include "core/nn/head_trainer.h"
#include "core/nn/torch/tensors.h"
#include "core/nn/torch/torch_backend.h"
#include "tests/support/nn/random_networks.h"

namespace immunoslide::testing {
namespace {

using Values = std::vector<float>;
using Computation = std::function<Values(const Backend&)>;

void append(Values& whole, const Values& part) {
    whole.insert(whole.end(), part.begin(), part.end());
}

/// The largest difference, as a share of the largest expected value. NaN if any value is.
double relativeError(const Values& found, const Values& expected) {
    return ((at::tensor(found) - at::tensor(expected)).abs().max() / at::tensor(expected).abs().max()).item<double>();
}

Computation encoding(const NetworkSpec& spec, std::size_t count, int side) {
    return [spec, weights = randomWeights(spec), images = noiseImages(count, side, side)](const Backend& backend) {
        const auto encoder = backend.encoder(spec, weights);
        // The same batch on every lane at once, so that the streams overlap.
        std::vector<Values> lanes(backend.device().kind == "cuda" ? backend.device().lanes : 1);
        parallelFor(lanes.size(), backend.device().lanes, [&](std::size_t lane) {
            for (const Values& features : encoder->encode(images)) {
                append(lanes[lane], features);
            }
        });
        return *std::ranges::max_element(lanes, {}, [&](const Values& lane) { return relativeError(lane, lanes[0]); });
    };
}

Computation classifying(const NetworkSpec& spec) {
    const Architecture& architecture = architectureNamed(spec.architecture);
    const int side = architecture.inputSide(std::min(architecture.tileCells, 11));
    return [spec, weights = randomWeights(spec), tiles = noiseImages(3, side, side)](const Backend& backend) {
        Values values;
        for (const CellProbabilities& cells : backend.cellClassifier(spec, weights)->classify(tiles)) {
            append(values, cells.values);
        }
        return values;
    };
}

/// Trains 20 heads as one batch on an encoder's features, then gives the first one's scores and Grad-CAM.
Computation trainingAndExplaining(const Backend& cpu) {
    const NetworkSpec spec{.architecture = "resnet18"};
    const Weights encoder = randomWeights(spec);
    const std::vector<RgbImage> patches = noiseImages(32, 128, 128);
    std::vector<Half> halves;
    HeadExamples examples;
    for (const Values& patch : cpu.encoder(spec, encoder)->encode(patches)) {
        for (const float value : patch) {
            halves.push_back(static_cast<Half>(value));
        }
        examples.targets.push_back(static_cast<float>(examples.patches.size() % 2));
        examples.patches.push_back(examples.patches.size());
    }
    FeatureMatrix features(512);
    features.add(std::vector{FeatureBlock(halves)});
    return [=](const Backend& backend) {
        const HeadSettings settings{.hiddenUnits = 64,
                                    .epochs = 10,
                                    .batchSize = 16,
                                    .optimizer = HeadSettings::Optimizer::SgdMomentum,
                                    .learningRate = 1e-3};
        const std::vector all(20, examples);
        const auto trainer = backend.headTrainer(features, all, settings);
        trainer->train(0, trainer->steps());
        Weights weights = trainer->weights(0);
        weights.insert(encoder.begin(), encoder.end());
        Values values;
        for (const PatchScore& patch : backend.patchScorer(spec, weights)->score(patches)) {
            values.push_back(patch.probability);
            append(values, patch.gradCam);
        }
        return values;
    };
}

/// The losses of three steps, of which the later depend on every gradient and on the optimiser.
Computation trainingRegions(const char* architecture, Objective objective) {
    return [=](const Backend& backend) {
        const auto trainer = backend.cellTrainer({.architecture = architecture, .classCount = 2}, {},
                                                 {.objective = objective, .learningRate = 1e-4, .annealed = false});
        const CellBatch batch{
            .images = noiseImages(4, 128, 128), .labels = {0, 1, 0, 1}, .unlabelled = noiseImages(4, 128, 128, 2)};
        Values values;
        for (int step = 0; step < 3; ++step) {
            for (const auto& [name, loss] : trainer->step(batch, 0)) {
                values.push_back(static_cast<float>(loss));
            }
        }
        return values;
    };
}

/// Takes the GPU's memory, except for `megabytes`.
std::vector<at::Tensor> holdAllBut(std::int64_t megabytes) {
    const auto block = [](std::int64_t size) {
        return at::empty({size << 20}, at::device(at::kCUDA).dtype(at::kByte));
    };
    std::vector<at::Tensor> held{block(megabytes)};
    for (std::int64_t size = 8192; size >= 16;) {
        try {
            held.push_back(block(size));
        } catch (const c10::OutOfMemoryError&) {
            size /= 2;
        }
    }
    held.erase(held.begin());
    return held;
}

bool passes(std::string_view name, double error, double limit) {
    std::cout << std::format("{:<52}{:9.1e}  limit {:.0e}  {}\n", name, error, limit, error <= limit ? "ok" : "FAILED");
    return error <= limit;
}

bool gpuMatchesCpu() {
    using enum BackendOptions::Device;
    const auto cpu = makeTorchBackend({.device = Cpu, .fullPrecision = true});
    const auto exact = makeTorchBackend({.device = Cuda, .fullPrecision = true});
    const auto half = makeTorchBackend({.device = Cuda});
    const std::vector<std::pair<std::string, Computation>> computations{
        {"ResNet18", encoding({.architecture = "resnet18"}, 4, 224)},
        {"ResNet50", encoding({.architecture = "resnet50"}, 4, 512)},
        {"VGG16", encoding({.architecture = "vgg16"}, 4, 96)},
        {"Detector", classifying({.architecture = "resnet18-3stage", .classCount = 2})},
        {"Region network", classifying({.architecture = "vgg", .classCount = 8})},
        {"Inception v2", classifying({.architecture = "inception", .classCount = 8})},
        {"Head training, scores and Grad-CAM", trainingAndExplaining(*cpu)}};
    int failures = 0;
    for (const auto& [name, compute] : computations) {
        const Values expected = compute(*cpu);
        failures += passes(name + ", fp32", relativeError(compute(*exact), expected), 1e-4) ? 0 : 1;
        failures += passes(name + ", fp16", relativeError(compute(*half), expected), 2e-2) ? 0 : 1;
    }
    for (const auto& [name, objective] : {std::pair{"acgan", Objective::AcGan}, {"vgg", Objective::Autoencoder}}) {
        const Computation train = trainingRegions(name, objective);
        failures += passes(std::format("Training {}", name), relativeError(train(*exact), train(*cpu)), 1e-2) ? 0 : 1;
    }
    // One of these batches alone needs about 2 GB.
    const Computation large = encoding({.architecture = "resnet50"}, 32, 512);
    const Values expected = large(*exact);
    const std::vector<at::Tensor> held = holdAllBut(700);
    failures += passes("ResNet50, fp32, with 700 MB free", relativeError(large(*exact), expected), 1e-4) ? 0 : 1;
    return failures == 0;
}

}  // namespace
}  // namespace immunoslide::testing

int main() try {
    std::cout << std::unitbuf;
    return immunoslide::testing::gpuMatchesCpu() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
