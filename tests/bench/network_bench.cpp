// Times the tuned networks beside their plain counterparts, in one run.
// Usage: bench-networks [--cpu] [--fp32] [--json] [--only-encoder | --only-tps]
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
    Network network(spec, weights);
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

/// Prints each figure as it comes, as a line of text or a member of one JSON object.
class Figures {
public:
    explicit Figures(bool json) : json_(json) { std::cout << (json ? R"({"notice": "Research use only")" : ""); }
    ~Figures() { std::cout << (json_ ? "}\n" : ""); }
    Figures(const Figures&) = delete;
    Figures& operator=(const Figures&) = delete;

    void add(std::string_view key, double value) const { print(key, std::format("{:.5g}", value)); }
    void add(std::string_view key, const DeviceInfo& device) const {
        print(key, std::format(R"("{} {}")", device.kind, device.precision));
    }

private:
    void print(std::string_view key, std::string_view value) const {
        std::cout << (json_ ? std::format(R"(, "{}": {})", key, value) : std::format("{:<44}{}\n", key, value));
    }

    bool json_;
};

void benchmarkEncoder(const BackendOptions& options, at::Device device, bool withPlain, const Figures& figures) {
    const NetworkSpec spec{.architecture = "resnet50"};
    const Weights weights = randomWeights(spec);
    constexpr std::array sides{224, 512};
    // First, because making a backend changes the allocator for the whole process.
    for (const int side : withPlain ? std::span<const int>(sides) : std::span<const int>()) {
        figures.add(std::format("eager_fp32_{}_patches_per_s", side),
                    eagerRate(spec, weights, side, device.is_cuda() ? 64 : 8, device));
    }
    const auto available = makeTorchBackend(options);
    const Backend* backend = &available->withoutBfloat16();
    figures.add("encoder_device", backend->device());
    const auto encoder = backend->encoder(spec, weights);
    for (const int side : sides) {
        figures.add(std::format("encoder_{}_patches_per_s", side),
                    tunedRate(backend->device(), side, [&](auto patches) { (void)encoder->encode(patches); }));
    }
}

void benchmarkRegionNetwork(const Backend& backend, const Figures& figures) {
    const NetworkSpec spec{.architecture = "vgg", .classCount = 8};
    const Architecture& architecture = architectureNamed(spec.architecture);
    const auto classifier = backend.cellClassifier(spec, randomWeights(spec));
    const auto secondsPerSquareCentimeter = [&](int cells) {
        constexpr double allCells = 1e8 / (cellPixels * 0.49 * cellPixels * 0.49);
        return allCells / cells / cells / tunedRate(backend.device(), architecture.inputSide(cells), [&](auto tiles) {
                   (void)classifier->classify(tiles);
               });
    };
    figures.add("tps_device", backend.device());
    figures.add("tps_dense_s_per_cm2", secondsPerSquareCentimeter(architecture.tileCells));
    figures.add("tps_sliding_s_per_cm2", secondsPerSquareCentimeter(1));
}

}  // namespace
}  // namespace immunoslide::testing

int main(int argc, char** argv) try {
    using namespace immunoslide;
    const std::vector<std::string_view> flags(argv + 1, argv + argc);
    const auto has = [&](std::string_view flag) { return std::ranges::contains(flags, flag); };
    const bool cpu = has("--cpu") || !at::hasCUDA();
    const BackendOptions options{.device = cpu ? BackendOptions::Device::Cpu : BackendOptions::Device::Cuda,
                                 .fullPrecision = has("--fp32")};
    std::cout << std::unitbuf;
    const testing::Figures figures(has("--json"));
    if (!has("--only-tps")) {
        testing::benchmarkEncoder(options, cpu ? at::kCPU : at::kCUDA, !has("--only-encoder"), figures);
    }
    if (!has("--only-encoder")) {
        testing::benchmarkRegionNetwork(*makeTorchBackend(options), figures);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
