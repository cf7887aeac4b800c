#include "core/nn/torch/tuned_networks.h"

#include <torch/cuda.h>

#include "core/nn/torch/backbone.h"
#include "core/nn/torch/batch_runner.h"
#include "core/nn/torch/fused_convolution.h"
#include "core/nn/torch/head.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

class TunedNetwork {
public:
    TunedNetwork(const Placement& placement, const NetworkSpec& spec, const Weights& weights)
        : placement_(placement), spec_(spec), network_(loadBackbone(spec, weights)) {
        network_->tune(placement.device, placement.type);
        // Batches run on other streams than the one that prepares the weights.
        if (placement.device.is_cuda()) {
            torch::cuda::synchronize();
        }
    }

    /// `compute` takes the network and its input, and gives tensors with a row for each image. `convert` takes one
    /// image's rows, on the CPU.
    template <typename Compute, typename Convert>
    [[nodiscard]] auto run(std::span<const RgbImage> images, Compute compute, Convert convert) const {
        std::vector<std::invoke_result_t<Convert, std::vector<at::Tensor>>> results;
        placement_.runner->run(images, [&](std::span<const RgbImage> part) {
            std::vector<at::Tensor> outputs =
                compute(*network_, normalized(upload(part, placement_.device), spec_).to(valueType(placement_.type)));
            for (at::Tensor& output : outputs) {
                output = output.cpu();
            }
            std::vector<at::Tensor> rows(outputs.size());
            for (std::int64_t image = 0; image < std::ssize(part); ++image) {
                std::ranges::transform(outputs, rows.begin(), [&](const at::Tensor& output) { return output[image]; });
                results.push_back(convert(rows));
            }
        });
        return results;
    }

private:
    Placement placement_;
    NetworkSpec spec_;
    std::unique_ptr<Backbone> network_;
};

class TunedEncoder final : public Encoder, private TunedNetwork {
public:
    using TunedNetwork::TunedNetwork;

    [[nodiscard]] std::vector<std::vector<float>> encode(std::span<const RgbImage> patches) const override {
        return run(
            patches,
            [](Backbone& network, const at::Tensor& input) {
                return std::vector{network.featureMap(input).to(at::kFloat).mean({2, 3})};
            },
            [](const std::vector<at::Tensor>& rows) { return toFloats(rows[0]); });
    }
};

class TunedPatchScorer final : public PatchScorer, private TunedNetwork {
public:
    TunedPatchScorer(const Placement& placement, const NetworkSpec& spec, const Weights& weights)
        : TunedNetwork(placement, spec, weights),
          head_(Heads::load(weights, architectureNamed(spec.architecture).featureCount, placement.device)) {}

    [[nodiscard]] std::vector<PatchScore> score(std::span<const RgbImage> patches) const override {
        return run(
            patches,
            [this](Backbone& network, const at::Tensor& input) {
                const at::Tensor map = network.featureMap(input).to(at::kFloat);
                // Rounded as a FeatureMatrix is, so that a slide scores as it did when it set the cut-off.
                const at::Tensor pooled = map.mean({2, 3}).to(at::kHalf).to(at::kFloat);
                return std::vector{head_.logits(pooled.unsqueeze(0))[0].sigmoid(), head_.gradCam(map), pooled};
            },
            [](const std::vector<at::Tensor>& rows) {
                return PatchScore{.probability = rows[0].item<float>(),
                                  .gradCamSide = static_cast<int>(rows[1].size(0)),
                                  .gradCam = toFloats(rows[1]),
                                  .features = toFloats(rows[2])};
            });
    }

private:
    Heads head_;
};

class TunedCellClassifier final : public CellClassifier, private TunedNetwork {
public:
    using TunedNetwork::TunedNetwork;

    [[nodiscard]] std::vector<CellProbabilities> classify(std::span<const RgbImage> tiles) const override {
        return run(
            tiles,
            [](Backbone& network, const at::Tensor& input) {
                return std::vector{network.cellLogits(input).permute({0, 2, 3, 1}).softmax(3)};
            },
            [](const std::vector<at::Tensor>& rows) {
                const at::Tensor& cells = rows[0];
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
