#include <algorithm>
#include <array>

#include "core/base/parallel.h"
#include "core/tumor/detector.h"
#include "core/tumor/detector_recipe.h"

namespace immunoslide {
namespace {

struct Schedule {
    int steps;
    /// It divides into mosaics of every side up to `largestMosaic`.
    std::size_t batchSize;
    int largestMosaic;
    double learningRate;
};

constexpr Schedule usualSchedule{.steps = 1000, .batchSize = 144, .largestMosaic = 4, .learningRate = 2e-3};
constexpr Schedule quickSchedule{.steps = 200, .batchSize = 36, .largestMosaic = 3, .learningRate = 5e-4};

class FineTuning final : public DetectorRecipe {
public:
    explicit FineTuning(const Inputs& inputs)
        : inputs_(inputs), schedule_(inputs.spec.preset == Preset::Quick ? quickSchedule : usualSchedule) {
        if (!inputs.encoder.network.architecture.starts_with("resnet18")) {
            throw InputError("{}: a detector starts from a ResNet18, and this is not one", inputs.encoder.name);
        }
        for (const DetectorExample& example : inputs.data.training) {
            byClass_.at(example.tumor ? 1 : 0).push_back(&example);
        }
    }

    [[nodiscard]] NetworkSpec network() const override {
        NetworkSpec network = inputs_.encoder.network;
        network.architecture = "resnet18-3stage";
        network.classCount = 2;
        return network;
    }

    [[nodiscard]] Cost cost() const override {
        const auto trainer = newTrainer();
        const TrainingLoop training = loop();
        // Classifying a window takes about a fifth as long as learning from it.
        const double validating = static_cast<double>(inputs_.data.validation.size()) / 5 /
                                  static_cast<double>(schedule_.batchSize) * (training.checks + 1);
        return {.seconds = (training.steps + validating) * training.secondsPerStep(*trainer),
                .bytes = 2 * bytesOf(trainer->weights()) + bytesOf(trainer->state())};
    }

    [[nodiscard]] FittedDetector fit(const Checkpoints& checkpoints, const Progress& progress) const override {
        const LabelledWindows windows = inputs_.data.read(inputs_.data.validation);
        const auto scoresOf = [&](const Weights& weights) {
            const Model model{.card = {.network = network(), .window = detectorWindow}, .weights = weights};
            return ValidationScores{.probabilities = Detector(model, inputs_.backend).classify(windows.images, {}),
                                    .tumor = windows.tumor};
        };
        TrainingLoop training = loop();
        if (std::ranges::contains(windows.tumor, true) && std::ranges::contains(windows.tumor, false)) {
            training.validate = [&](const Weights& weights) { return scoresOf(weights).auc().value(); };
        }
        FittedDetector fitted{.outcome = training.run(*newTrainer(), checkpoints, progress)};
        fitted.validation = scoresOf(fitted.outcome.weights);
        return fitted;
    }

private:
    [[nodiscard]] std::unique_ptr<CellTrainer> newTrainer() const {
        return inputs_.backend.cellTrainer(network(), inputs_.encoder.weights,
                                           {.learningRate = schedule_.learningRate,
                                            .stainJitter = 1,
                                            .freeRotation = true,
                                            .seed = inputs_.spec.seed});
    }

    [[nodiscard]] TrainingLoop loop() const {
        const int steps = inputs_.spec.steps.value_or(schedule_.steps);
        return {.stage = "Training the detector",
                .steps = steps,
                .seed = inputs_.spec.seed,
                .draw = [this](int step, Random& random) { return draw(step, random); },
                .validationCurve = "AUC/Validation",
                .checks = std::clamp(steps / 50, 1, 10)};
    }

    [[nodiscard]] CellBatch draw(int step, Random& random) const {
        CellBatch batch{.images = std::vector<RgbImage>(schedule_.batchSize),
                        .labels = std::vector<int>(schedule_.batchSize),
                        .mosaicSide = 1 + step % schedule_.largestMosaic};
        const std::uint64_t seed = random.next();
        // Several batches are read at once, and the training needs cores too.
        parallelFor(schedule_.batchSize, std::clamp(coreCount() / 4, 1, 8), [&](std::size_t index) {
            Random own(seed, index);
            const bool tumor = own.chance(0.5);
            batch.labels[index] = tumor ? 1 : 0;
            batch.images[index] = readAny(tumor, own);
        });
        return batch;
    }

    [[nodiscard]] RgbImage readAny(bool tumor, Random& random) const {
        const std::vector<const DetectorExample*>& pool = byClass_.at(tumor ? 1 : 0);
        // An outline around a needle biopsy may be mostly glass.
        for (int attempt = 0; attempt < 1000; ++attempt) {
            if (std::optional<RgbImage> window = inputs_.data.read(*pool[random.below(pool.size())])) {
                return std::move(*window);
            }
        }
        throw InputError("{}: the {} outlines hold no sharp tissue that can be read. Were they drawn on these slides?",
                         inputs_.spec.input.string(), tumor ? "Tumor" : "Other");
    }

    Inputs inputs_;
    Schedule schedule_;
    std::array<std::vector<const DetectorExample*>, 2> byClass_;
};

}  // namespace

std::unique_ptr<DetectorRecipe> fineTuningRecipe(const DetectorRecipe::Inputs& inputs) {
    return std::make_unique<FineTuning>(inputs);
}

}  // namespace immunoslide
