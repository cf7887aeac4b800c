#include "core/nn/torch/tuned_networks.h"

#include <semaphore>

#include <ATen/Parallel.h>
#include <ATen/core/grad_mode.h>
#include <omp.h>

#include "core/nn/torch/backbone.h"
#include "core/nn/torch/head.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

/// One batch's turn to compute. Each core runs its own batch: no core waits for another between layers,
/// and a result does not depend on the number of cores.
class Turn {
public:
    explicit Turn(std::counting_semaphore<>& turns) : turns_(turns), threadsBefore_(at::get_num_threads()) {
        turns_.acquire();
        omp_set_num_threads(1);
    }
    ~Turn() {
        omp_set_num_threads(threadsBefore_);
        turns_.release();
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

private:
    std::counting_semaphore<>& turns_;
    int threadsBefore_;
    at::NoGradGuard noGradients_;
};

class TunedNetwork {
public:
    TunedNetwork(const Placement& placement, const NetworkSpec& spec, const Weights& weights)
        : placement_(placement),
          spec_(spec),
          network_(loadBackbone(spec, weights)),
          turns_(placement.concurrentBatches) {
        network_->tune(placement.device, placement.type);
    }

    [[nodiscard]] Turn takeTurn() const { return Turn(turns_); }
    [[nodiscard]] at::Tensor featureMap(std::span<const RgbImage> images) const {
        return network_->featureMap(input(images)).to(at::kFloat);
    }
    [[nodiscard]] at::Tensor cellLogits(std::span<const RgbImage> images) const {
        return network_->cellLogits(input(images));
    }

private:
    [[nodiscard]] at::Tensor input(std::span<const RgbImage> images) const {
        return normalized(upload(images, placement_.device), spec_).to(placement_.type);
    }

    Placement placement_;
    NetworkSpec spec_;
    std::unique_ptr<Backbone> network_;
    mutable std::counting_semaphore<> turns_;
};

/// Brings `batch` to the CPU and converts each image's part of it.
template <typename Convert>
auto perImage(const at::Tensor& batch, Convert convert) {
    std::vector<std::invoke_result_t<Convert, at::Tensor>> results;
    for (const at::Tensor& image : batch.cpu().unbind()) {
        results.push_back(convert(image));
    }
    return results;
}

class TunedEncoder final : public Encoder, private TunedNetwork {
public:
    using TunedNetwork::TunedNetwork;

    [[nodiscard]] std::vector<std::vector<float>> encode(std::span<const RgbImage> patches) const override {
        const Turn turn = takeTurn();
        return perImage(featureMap(patches).mean({2, 3}), toFloats);
    }
};

class TunedPatchScorer final : public PatchScorer, private TunedNetwork {
public:
    TunedPatchScorer(const Placement& placement, const NetworkSpec& spec, const Weights& weights)
        : TunedNetwork(placement, spec, weights),
          head_(Heads::load(weights, architectureNamed(spec.architecture).featureCount, placement.device)) {}

    [[nodiscard]] std::vector<PatchScore> score(std::span<const RgbImage> patches) const override {
        const Turn turn = takeTurn();
        const at::Tensor map = featureMap(patches);
        // Rounded as a FeatureMatrix is, so that a slide scores as it did when it set the cut-off.
        const at::Tensor pooled = map.mean({2, 3}).to(at::kHalf).to(at::kFloat);
        const std::vector<float> probabilities = toFloats(head_.logits(pooled.unsqueeze(0)).sigmoid());
        auto probability = probabilities.begin();
        return perImage(head_.gradCam(map), [&](const at::Tensor& cam) {
            return PatchScore{
                .probability = *probability++, .gradCamSide = static_cast<int>(cam.size(0)), .gradCam = toFloats(cam)};
        });
    }

private:
    Heads head_;
};

class TunedCellClassifier final : public CellClassifier, private TunedNetwork {
public:
    using TunedNetwork::TunedNetwork;

    [[nodiscard]] std::vector<CellProbabilities> classify(std::span<const RgbImage> tiles) const override {
        const Turn turn = takeTurn();
        return perImage(cellLogits(tiles).permute({0, 2, 3, 1}).softmax(3), [](const at::Tensor& cells) {
            return CellProbabilities{.columns = static_cast<int>(cells.size(1)),
                                     .rows = static_cast<int>(cells.size(0)),
                                     .classCount = static_cast<int>(cells.size(2)),
                                     .values = toFloats(cells)};
        });
    }
};

}  // namespace

std::unique_ptr<Encoder> makeEncoder(const Placement& placement, const NetworkSpec& spec, const Weights& weights) {
    return std::make_unique<TunedEncoder>(placement, spec, weights);
}

std::unique_ptr<PatchScorer> makePatchScorer(const Placement& placement, const NetworkSpec& spec,
                                             const Weights& weights) {
    return std::make_unique<TunedPatchScorer>(placement, spec, weights);
}

std::unique_ptr<CellClassifier> makeCellClassifier(const Placement& placement, const NetworkSpec& spec,
                                                   const Weights& weights) {
    return std::make_unique<TunedCellClassifier>(placement, spec, weights);
}

}  // namespace immunoslide
