#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/model/encoders.h"
#include "core/model/training_loop.h"
#include "core/stats/ranking.h"
#include "core/tumor/detector_data.h"

namespace immunoslide {

/// The probability of tumour for each validation example that could be read, and its label.
struct ValidationScores {
    std::vector<double> probabilities;
    std::vector<bool> tumor;

    [[nodiscard]] std::optional<double> auc() const { return areaUnderRoc(probabilities, tumor); }
};

struct FittedDetector {
    TrainingOutcome outcome;
    /// Of the weights that were kept.
    ValidationScores validation;
    /// Of each training patch, where the recipe has a set number.
    std::optional<int> views;
};

/// One way from an encoder and examples to a detector.
class DetectorRecipe {
public:
    /// What a recipe keeps views of.
    struct Inputs {
        const TrainingSpec& spec;
        const DetectorData& data;
        /// For `cost`, it may be without weights.
        const PretrainedEncoder& encoder;
        const Backend& backend;
    };
    struct Cost {
        double seconds = 0;
        std::size_t bytes = 0;
    };

    virtual ~DetectorRecipe() = default;
    [[nodiscard]] virtual NetworkSpec network() const = 0;
    /// From timing a little of the work.
    [[nodiscard]] virtual Cost cost() const = 0;
    [[nodiscard]] virtual FittedDetector fit(const Checkpoints& checkpoints, const Progress& progress) const = 0;
};

// Both throw InputError for an encoder that does not suit them.

/// Trains every layer of a ResNet18's first three stages, on balanced batches with varied stains.
[[nodiscard]] std::unique_ptr<DetectorRecipe> fineTuningRecipe(const DetectorRecipe::Inputs& inputs);
/// Trains a head on a frozen encoder's features of a set number of random crops.
[[nodiscard]] std::unique_ptr<DetectorRecipe> paperRecipe(const DetectorRecipe::Inputs& inputs);

/// The paper's augmentation: 8 to 100% of the area at an aspect from 3/5 to 4/3, resized to the whole, and mirrored
/// half of the time.
[[nodiscard]] RgbImage randomResizedCrop(const RgbImage& window, Random& random);

[[nodiscard]] inline std::size_t bytesOf(const Weights& weights) {
    std::size_t bytes = 0;
    for (const auto& [name, array] : weights) {
        bytes += array.values.size() * sizeof(float);
    }
    return bytes;
}

}  // namespace immunoslide
