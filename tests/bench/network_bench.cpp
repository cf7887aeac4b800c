// Times the tuned networks beside their plain counterparts, in one run. Usage: bench-networks [--cpu] [--fp32]
#include <algorithm>
#include <chrono>
#include <format>
#include <iostream>

#include "core/nn/batching.h"
#include "core/nn/torch/network.h"
#include "core/nn/torch/tensors.h"
#include "core/nn/torch/torch_backend.h"
#include "tests/support/nn/random_networks.h"

namespace immunoslide::testing {
namespace {

/// Items a second: the median of three timed calls after one to warm up.
double rate(std::size_t items, const std::function<void()>& work) {
    work();
    std::array<double, 3> seconds{};
    for (double& taken : seconds) {
        const auto start = std::chrono::steady_clock::now();
        work();
        taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    return static_cast<double>(items) / seconds[1];
}

/// The module as LibTorch runs it unaided: fp32, channels first, on all cores.
double eagerRate(const NetworkSpec& spec, const Weights& weights, int side, std::size_t batch, at::Device device) {
    const at::NoGradGuard noGradients;
    Network network(spec);
    network.loadWeights(weights);
    network.to(device);
    const std::vector<RgbImage> patches = noiseImages(batch, side, side);
    return rate(batch, [&] {
        (void)network.featureMap(normalized(upload(patches, device), spec).contiguous()).mean({2, 3}).cpu();
    });
}

/// Images a second through `run`, batched and spread over the lanes as the product does it.
double tunedRate(const DeviceInfo& device, int side, const std::function<void(std::span<const RgbImage>)>& run) {
    const auto batch = static_cast<std::size_t>(std::max<std::int64_t>(1, device.batchPixels / side / side));
    const std::vector<RgbImage> images = noiseImages(batch, side, side);
    const std::size_t count = batch * static_cast<std::size_t>(device.lanes - 1) * 8;
    return rate(count, [&] { forEachBatch(device, count, side, [&](std::size_t, std::size_t) { run(images); }); });
}

void benchmarkEncoder(const BackendOptions& options, at::Device device) {
    const NetworkSpec spec{.architecture = "resnet50"};
    const Weights weights = randomWeights(spec);
    constexpr std::array sides{224, 512};
    constexpr std::size_t eagerBatch = 8;
    // First, because making a backend changes the allocator for the whole process.
    std::map<int, double> plain;
    for (const int side : sides) {
        plain[side] = eagerRate(spec, weights, side, eagerBatch, device);
    }
    const auto available = makeTorchBackend(options);
    const Backend* backend = &available->withoutBfloat16();
    std::cout << std::format("AIPCO encoder: {} {}\n", backend->device().kind, backend->device().precision);
    const auto encoder = backend->encoder(spec, weights);
    for (const int side : sides) {
        const double tuned = tunedRate(backend->device(), side, [&](auto patches) { (void)encoder->encode(patches); });
        std::cout << std::format("ResNet50 at {} px, patches/s: tuned {:.1f}; plain eager fp32 {:.1f} (ratio {:.2f})",
                                 side, tuned, plain[side], tuned / plain[side]);
        if (device.is_cpu()) {
            const double helped = eagerRate(spec, weights, side, eagerBatch, device);
            std::cout << std::format("; eager with our allocator {:.1f} (ratio {:.2f})", helped, tuned / helped);
        }
        std::cout << '\n';
    }
}

void benchmarkRegionNetwork(const Backend& backend) {
    const NetworkSpec spec{.architecture = "vgg", .classCount = 8};
    const Architecture& architecture = architectureNamed(spec.architecture);
    const auto classifier = backend.cellClassifier(spec, randomWeights(spec));
    const auto cellRate = [&](int cells) {
        return cells * cells * tunedRate(backend.device(), architecture.inputSide(cells), [&](auto tiles) {
                   (void)classifier->classify(tiles);
               });
    };
    std::cout << std::format("Region network: {} {}\n", backend.device().kind, backend.device().precision);
    const double dense = cellRate(architecture.tileCells);
    const double sliding = cellRate(1);
    constexpr double cellsPerSquareCentimeter = 1e8 / (cellPixels * 0.49 * cellPixels * 0.49);
    std::cout << std::format(
        "TPS network, cells/s: dense {:.0f} ({:.2f} s/cm²); sliding window {:.0f} (ratio {:.2f})\n", dense,
        cellsPerSquareCentimeter / dense, sliding, dense / sliding);
}

}  // namespace
}  // namespace immunoslide::testing

int main(int argc, char** argv) try {
    using namespace immunoslide;
    const std::vector<std::string_view> flags(argv + 1, argv + argc);
    const bool cpu = std::ranges::count(flags, "--cpu") > 0 || !at::hasCUDA();
    const BackendOptions options{.device = cpu ? BackendOptions::Device::Cpu : BackendOptions::Device::Cuda,
                                 .fullPrecision = std::ranges::count(flags, "--fp32") > 0};
    std::cout << std::unitbuf;
    testing::benchmarkEncoder(options, cpu ? at::kCPU : at::kCUDA);
    testing::benchmarkRegionNetwork(*makeTorchBackend(options));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
