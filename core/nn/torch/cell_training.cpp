#include "core/nn/torch/cell_training.h"

#include "core/base/random.h"
#include "core/nn/torch/adam.h"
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
        : device_(device), spec_(spec), settings_(settings), network_(spec), optimizer_(settings) {
        network_.loadWeights(initial, Network::Missing::KeepRandom);
        network_.to(device);
        network_.train();
        optimizer_.add("network.", network_.state());
    }

    Losses step(const CellBatch& batch, double done) override {
        Random random = optimizer_.randomForStep();
        at::Tensor images = upload(batch.images, device_).to(at::kFloat);
        const std::int64_t window = images.size(2);
        const std::int64_t cells = (window - architectureNamed(spec_.architecture).inputSide(0)) / cellPixels;
        at::Tensor labels = at::tensor(batch.labels).to(device_, at::kLong).view({-1, 1, cells, cells});
        augment(images, labels, random);
        if (batch.mosaicSide > 1) {
            images = mosaics(images, batch.mosaicSide);
            labels = mosaics(labels, batch.mosaicSide);
        }
        const std::int64_t every = batch.mosaicSide > 1 ? window / cellPixels : 1;
        const at::Tensor logits =
            network_.cellLogits(normalized(images, spec_)).slice(2, 0, {}, every).slice(3, 0, {}, every);
        const at::Tensor loss = at::cross_entropy_loss(logits.permute({0, 2, 3, 1}).flatten(0, 2), labels.flatten(), {},
                                                       at::Reduction::Mean, unlabelledCell, settings_.labelSmoothing);
        loss.backward();
        optimizer_.step(done);
        return {{"Training", loss.item<double>()}};
    }

    [[nodiscard]] Weights weights() const override { return network_.weights(); }
    [[nodiscard]] Weights state() const override { return optimizer_.state(); }
    void restore(const Weights& state) override { optimizer_.restore(state); }

private:
    void augment(at::Tensor& images, at::Tensor& labels, Random& random) const {
        if (settings_.freeRotation) {
            images = rotateAndZoom(images, random);
        } else {
            const auto turns = static_cast<std::int64_t>(random.below(4));
            const bool mirrored = settings_.mirrored && random.chance(0.5);
            for (at::Tensor* tensor : {&images, &labels}) {
                *tensor = (mirrored ? tensor->flip(3) : *tensor).rot90(turns, {2, 3});
            }
        }
        if (settings_.stainJitter > 0) {
            images = jitterStains(images, settings_.stainJitter, random);
        }
    }

    at::Device device_;
    NetworkSpec spec_;
    CellTrainingSettings settings_;
    Network network_;
    Adam optimizer_;
};

}  // namespace

std::unique_ptr<CellTrainer> makeCellTrainer(c10::Device device, const NetworkSpec& spec, const Weights& initial,
                                             const CellTrainingSettings& settings) {
    at::manual_seed(settings.seed);
    return std::make_unique<TorchCellTrainer>(device, spec, initial, settings);
}

}  // namespace immunoslide
