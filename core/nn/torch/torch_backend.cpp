#include "core/nn/torch/torch_backend.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include <ATen/Parallel.h>
#include <ATen/core/grad_mode.h>
#include <torch/cuda.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#endif

#include "core/base/errors.h"
#include "core/nn/torch/backbone.h"
#include "core/nn/torch/batch_runner.h"
#include "core/nn/torch/cell_training.h"
#include "core/nn/torch/head.h"
#include "core/nn/torch/head_training.h"
#include "core/nn/torch/integer_convolution.h"
#include "core/nn/torch/onednn_convolution.h"
#include "core/nn/torch/tensors.h"
#include "core/nn/torch/tuned_networks.h"

namespace immunoslide {
namespace {

// By default every large activation goes back to the system when freed, and is page-faulted in again for the next
// batch.
void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
#endif
}

// Loading a model is otherwise mostly page faults. The heap keeps the advice, and takes no memory until it is used.
void askForHugePages() {
#ifdef __GLIBC__
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        // These count it all the same.
        if (rlimit limit{}; getrlimit(resource, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY) {
            return;
        }
    }
    constexpr std::size_t page = std::size_t{2} << 20U;
    constexpr std::size_t bytes = 512 * page;
    if (void* const room = std::aligned_alloc(page, bytes)) {
        madvise(room, bytes, MADV_HUGEPAGE);
        std::free(room);
    }
#endif
}

Placement placementFor(const BackendOptions& options) {
    if (options.device != BackendOptions::Device::Cpu && torch::cuda::is_available()) {
        // TF32 would quietly round fp32 to ten bits.
        at::globalContext().setAllowTF32CuDNN(false);
        at::globalContext().setDeterministicCuDNN(true);

        return {.device = at::kCUDA, .type = options.fullPrecision ? at::kFloat : at::kHalf, .concurrentBatches = 4};
    }
    if (options.device == BackendOptions::Device::Cuda) {
        throw InputError("CUDA was asked for, but this build or this computer has no usable NVIDIA GPU");
    }
    at::ScalarType type = at::kFloat;
    if (!options.fullPrecision && OneDnnConvolution::hasNativeBfloat16()) {
        type = at::kBFloat16;
    } else if (!options.fullPrecision && IntegerConvolution::isFaster()) {
        type = at::kShort;
    }
    return {.device = at::kCPU, .type = type, .concurrentBatches = std::min(at::get_num_threads(), 32)};
}

DeviceInfo describe(const Placement& placement) {
    static const std::map<at::ScalarType, std::string> names{
        {at::kFloat, "fp32"}, {at::kHalf, "fp16"}, {at::kBFloat16, "bf16"}, {at::kShort, "int16"}};
    constexpr std::int64_t patchPixels = std::int64_t{512} * 512;
    const bool cuda = placement.device.is_cuda();
    return {.kind = cuda ? "cuda" : "cpu",
            .precision = names.at(placement.type),
            .lanes = cuda ? std::clamp(at::get_num_threads(), 4, 16) : placement.concurrentBatches + 1,
            .batchPixels = cuda ? 32 * patchPixels : patchPixels};
}

class TorchBackend final : public Backend {
public:
    explicit TorchBackend(const Placement& placement) : placement_(placement), info_(describe(placement)) {
        if (placement.type == at::kBFloat16) {
            Placement exact = placement;
            exact.type = at::kFloat;
            twin_ = std::make_unique<TorchBackend>(exact);
        }
    }

    [[nodiscard]] const DeviceInfo& device() const override { return info_; }
    [[nodiscard]] const Backend& withoutBfloat16() const override { return twin_ ? *twin_ : *this; }

    [[nodiscard]] std::unique_ptr<Encoder> encoder(const NetworkSpec& spec, const Weights& weights) const override {
        return makeEncoder(placement_, spec, weights);
    }
    [[nodiscard]] std::unique_ptr<PatchScorer> patchScorer(const NetworkSpec& spec,
                                                           const Weights& weights) const override {
        return makePatchScorer(placement_, spec, weights);
    }
    [[nodiscard]] std::unique_ptr<CellClassifier> cellClassifier(const NetworkSpec& spec,
                                                                 const Weights& weights) const override {
        return makeCellClassifier(placement_, spec, weights);
    }

    [[nodiscard]] std::vector<float> referenceOutput(const NetworkSpec& spec, const Weights& weights,
                                                     const RgbImage& image) const override {
        const at::NoGradGuard noGradients;
        const auto network = loadBackbone(spec, weights);
        const at::Tensor input = normalized(upload({&image, 1}, at::kCPU), spec);
        if (spec.classCount > 0) {
            return toFloats(network->cellLogits(input));
        }
        const at::Tensor features = network->featureMap(input).mean({2, 3});
        return toFloats(weights.contains("head.mean")
                            ? Heads::load(weights, features.size(1), at::kCPU).logits(features.unsqueeze(0))
                            : features);
    }

    [[nodiscard]] std::unique_ptr<CellTrainer> cellTrainer(const NetworkSpec& spec, const Weights& initial,
                                                           const CellTrainingSettings& settings) const override {
        return makeCellTrainer(placement_.device, spec, initial, settings);
    }

    [[nodiscard]] std::unique_ptr<HeadTrainer> headTrainer(const FeatureMatrix& features,
                                                           const std::vector<HeadExamples>& examples,
                                                           const HeadSettings& settings) const override {
        return placement_.device.is_cpu() ? makeKernelHeadTrainer(features, examples, settings)
                                          : makeStackedHeadTrainer(placement_.device, features, examples, settings);
    }

    [[nodiscard]] std::vector<float> scoreFeatures(const Weights& head, const FeatureMatrix& features,
                                                   std::span<const std::size_t> patches) const override {
        return scoreFeaturesOn(placement_.device, head, features, patches);
    }

private:
    Placement placement_;
    DeviceInfo info_;
    std::unique_ptr<TorchBackend> twin_;
};

}  // namespace

std::unique_ptr<Backend> makeTorchBackend(const BackendOptions& options) {
    keepFreedMemory();
    askForHugePages();
    Placement placement = placementFor(options);
    placement.runner = std::make_shared<BatchRunner>(placement.device, placement.concurrentBatches);
    return std::make_unique<TorchBackend>(placement);
}

}  // namespace immunoslide
