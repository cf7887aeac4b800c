#include "core/nn/torch/cell_training.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <torch/optim/adamw.h>

#include "core/base/random.h"
#include "core/nn/torch/augmentation.h"
#include "core/nn/torch/network.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

/// [image, channel, row, column] to fewer, larger images of `side` by `side` pieces.
at::Tensor mosaics(const at::Tensor& pieces, std::int64_t side) {
    return pieces.unflatten(0, {-1, side, side}).permute({0, 3, 1, 4, 2, 5}).flatten(4).flatten(2, 3);
}

class TorchCellTrainer final : public CellTrainer {
public:
    TorchCellTrainer(at::Device device, const NetworkSpec& spec, const Weights& initial,
                     const CellTrainingSettings& settings)
        : device_(device),
          spec_(spec),
          settings_(settings),
          random_(settings.seed),
          network_(spec),
          optimizer_(network_.parameters(), torch::optim::AdamWOptions(settings.learningRate)
                                                .weight_decay(settings.weightDecay)
                                                .betas({settings.adamBeta1, 0.999})) {
        network_.loadWeights(initial, Network::Missing::KeepRandom);
        network_.to(device);
        network_.train();
    }

    double step(const CellBatch& batch) override {
        at::Tensor images = upload(batch.images, device_).to(at::kFloat);
        const std::int64_t window = images.size(2);
        const std::int64_t cells = (window - architectureNamed(spec_.architecture).inputSide(0)) / cellPixels;
        at::Tensor labels = at::tensor(batch.labels).to(device_, at::kLong).view({-1, 1, cells, cells});
        augment(images, labels);
        if (batch.mosaicSide > 1) {
            images = mosaics(images, batch.mosaicSide);
            labels = mosaics(labels, batch.mosaicSide);
        }
        const std::int64_t every = batch.mosaicSide > 1 ? window / cellPixels : 1;
        const at::Tensor logits =
            network_.cellLogits(normalized(images, spec_)).slice(2, 0, {}, every).slice(3, 0, {}, every);
        // A little smoothing stops a few mislabelled cells from driving the logits up without limit.
        const at::Tensor loss = at::cross_entropy_loss(logits.permute({0, 2, 3, 1}).flatten(0, 2), labels.flatten(), {},
                                                       at::Reduction::Mean, unlabelledCell, 0.02);
        optimizer_.param_groups().front().options().set_lr(settings_.learningRate * rateFactor());
        optimizer_.zero_grad();
        loss.backward();
        optimizer_.step();
        ++stepsDone_;
        return loss.item<double>();
    }

    [[nodiscard]] Weights weights() const override { return network_.weights(); }

private:
    void augment(at::Tensor& images, at::Tensor& labels) {
        if (settings_.freeRotation) {
            images = rotateAndZoom(images);
        } else {
            const auto turns = static_cast<std::int64_t>(random_.below(4));
            const bool mirrored = random_.chance(0.5);
            for (at::Tensor* tensor : {&images, &labels}) {
                *tensor = (mirrored ? tensor->flip(3) : *tensor).rot90(turns, {2, 3});
            }
        }
        if (settings_.stainJitter > 0) {
            images = jitterStains(images, settings_.stainJitter);
        }
    }

    [[nodiscard]] double rateFactor() const {
        const double done = (stepsDone_ + 0.5) / settings_.steps;
        constexpr double warmUp = 0.05;
        return settings_.annealed ? std::min(done / warmUp, (1 + std::cos(std::numbers::pi * done)) / 2) : 1;
    }

    at::Device device_;
    NetworkSpec spec_;
    CellTrainingSettings settings_;
    Random random_;
    Network network_;
    torch::optim::AdamW optimizer_;
    int stepsDone_ = 0;
};

}  // namespace

std::unique_ptr<CellTrainer> makeCellTrainer(c10::Device device, const NetworkSpec& spec, const Weights& initial,
                                             const CellTrainingSettings& settings) {
    at::manual_seed(settings.seed);
    return std::make_unique<TorchCellTrainer>(device, spec, initial, settings);
}

}  // namespace immunoslide
