#include "core/nn/torch/cell_training.h"

#include <optional>

#include "core/base/random.h"
#include "core/nn/torch/acgan.h"
#include "core/nn/torch/adam.h"
#include "core/nn/torch/augmentation.h"
#include "core/nn/torch/cell_loss.h"
#include "core/nn/torch/decoder.h"
#include "core/nn/torch/network.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

/// [image, channel, row, column] to fewer, larger images of `side` by `side` pieces.
at::Tensor mosaics(const at::Tensor& pieces, std::int64_t side) {
    return pieces.unflatten(0, {-1, side, side}).permute({0, 3, 1, 4, 2, 5}).flatten(4).flatten(2, 3);
}

/// For each image, the class of one of its labelled cells. So a class that nobody outlined is never generated.
std::vector<int> classesLike(const CellBatch& batch, Random& random) {
    std::vector<int> classes;
    const std::size_t cells = batch.labels.size() / batch.images.size();
    for (std::size_t first = 0; first < batch.labels.size(); first += cells) {
        std::vector<int> own;
        std::ranges::remove_copy(std::span(batch.labels).subspan(first, cells), std::back_inserter(own),
                                 unlabelledCell);
        classes.push_back(own.at(random.below(std::max<std::size_t>(1, own.size()))));
    }
    return classes;
}

class TorchCellTrainer final : public CellTrainer {
public:
    TorchCellTrainer(at::Device device, const NetworkSpec& spec, const Weights& initial,
                     const CellTrainingSettings& settings)
        : device_(device),
          spec_(spec),
          settings_(settings),
          network_(spec, initial, Network::Missing::Random),
          optimizer_(settings),
          teams_(device) {
        network_.to(device);
        network_.train();
        optimizer_.add("network.", network_.state());
        if (settings.objective == Objective::AcGan) {
            optimizer_.add("gan.", gan_.emplace(spec, network_.state(), !initial.empty()).state());
        } else if (settings.objective == Objective::Autoencoder) {
            const Architecture& architecture = architectureNamed(spec.architecture);
            const bool padded = architecture.family != Architecture::Family::UnpaddedVgg;
            optimizer_.add("decoder.", decoder_.emplace(architecture.featureCount, padded ? 1 : 0, device).state());
        }
    }

    Losses step(const CellBatch& batch, double done) override {
        const auto split = gan_ ? std::make_optional<TwoTeams::Split>(teams_) : std::nullopt;
        Random random = optimizer_.randomForStep();
        at::Tensor images = upload(batch.images, device_);
        if (!batch.unlabelled.empty()) {
            images = at::cat({images, upload(batch.unlabelled, device_)});
        }
        const std::int64_t window = images.size(2);
        const std::int64_t cells = (window - architectureNamed(spec_.architecture).inputSide(0)) / cellPixels;
        at::Tensor labels = at::tensor(batch.labels).to(device_, at::kLong).view({-1, 1, cells, cells});
        augment(images, labels, random);
        if (batch.mosaicSide > 1) {
            images = mosaics(images, batch.mosaicSide);
            labels = mosaics(labels, batch.mosaicSide);
        }
        const std::int64_t every = batch.mosaicSide > 1 ? window / cellPixels : 1;
        const at::Tensor input = normalized(images, spec_);
        const std::uint64_t noiseSeed = random.next();
        Losses losses = gan_ ? gan_->findGradients(input, labels, classesLike(batch, random), noiseSeed,
                                                   settings_.labelSmoothing, teams_)
                             : findGradients(input, labels, every);
        optimizer_.step(done);
        return losses;
    }

    [[nodiscard]] Weights weights() const override {
        Weights weights = network_.weights();
        if (gan_) {
            gan_->fold(weights);
        }
        return weights;
    }
    [[nodiscard]] Weights state() const override { return optimizer_.state(); }
    void restore(const Weights& state) override { optimizer_.restore(state); }

    [[nodiscard]] std::vector<RgbImage> generate(std::span<const int> classes) const override {
        return gan_ ? gan_->generate(classes) : std::vector<RgbImage>();
    }

private:
    /// `labels` are for `every` so many cells.
    Losses findGradients(const at::Tensor& input, const at::Tensor& labels, std::int64_t every) {
        const at::Tensor features = network_.featureMap(input);
        const at::Tensor logits = network_.logitsOfFeatures(features).slice(2, 0, {}, every).slice(3, 0, {}, every);
        const at::Tensor loss = cellLoss(logits, labels, settings_.labelSmoothing);
        if (!decoder_) {
            loss.backward();
            return {{"Training", loss.item<double>()}};
        }
        const at::Tensor redrawn = decoder_->draw(features, /*training=*/true);
        // An unpadded network never sees the last two rows and columns.
        const at::Tensor error = at::mse_loss(redrawn, input.slice(2, 0, redrawn.size(2)).slice(3, 0, redrawn.size(3)));
        (loss + error).backward();
        return {{"Training", loss.item<double>()}, {"Reconstruction", error.item<double>()}};
    }

    void augment(at::Tensor& images, at::Tensor& labels, Random& random) const {
        if (settings_.freeRotation) {
            images = rotateAndZoom(images.to(at::kFloat), random);
        } else {
            const auto turns = static_cast<std::int64_t>(random.below(4));
            const bool mirrored = settings_.mirrored && random.chance(0.5);
            for (at::Tensor* tensor : {&images, &labels}) {
                *tensor = (mirrored ? tensor->flip(3) : *tensor).rot90(turns, {2, 3});
            }
        }
        if (settings_.stainJitter > 0) {
            images = jitterStains(images.to(at::kFloat), settings_.stainJitter, random);
        }
    }

    at::Device device_;
    NetworkSpec spec_;
    CellTrainingSettings settings_;
    Network network_;
    std::optional<Decoder> decoder_;
    std::optional<AcGan> gan_;
    Adam optimizer_;
    TwoTeams teams_;
};

}  // namespace

std::unique_ptr<CellTrainer> makeCellTrainer(c10::Device device, const NetworkSpec& spec, const Weights& initial,
                                             const CellTrainingSettings& settings) {
    at::manual_seed(settings.seed);
    return std::make_unique<TorchCellTrainer>(device, spec, initial, settings);
}

}  // namespace immunoslide
