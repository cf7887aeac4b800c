#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/nn/features.h"
#include "core/nn/network_spec.h"

namespace immunoslide {

/// One epoch of one head. A patch may repeat, to oversample it.
struct HeadExamples {
    std::vector<std::size_t> patches;
    /// The probability of the second class: 0 or 1 for a label, anything between from a teacher.
    std::vector<float> targets;
};

struct HeadSettings {
    /// PyTorch's, with its default constants and a momentum of 0.9.
    enum class Optimizer : std::uint8_t { AdamW, SgdMomentum };

    int hiddenUnits = 0;
    int epochs = 0;
    /// Small cohorts get more epochs, up to this many steps.
    int minimumSteps = 0;
    /// A multiple of 4.
    int batchSize = 0;
    Optimizer optimizer = Optimizer::AdamW;
    double learningRate = 0;
    /// The share of training after which the rate falls tenfold.
    double rateDropAfter = 0.8;
    double weightDecay = 0;
    /// Centre and scale each feature by the training patches.
    bool standardize = false;
    std::uint64_t seed = 0;

    /// For heads whose longest epoch has that many examples.
    [[nodiscard]] std::size_t stepsFor(std::size_t examples) const {
        const auto batch = static_cast<std::size_t>(batchSize);
        const std::size_t steps = static_cast<std::size_t>(epochs) * ((examples + batch - 1) / batch);
        return steps > static_cast<std::size_t>(minimumSteps) ? steps : static_cast<std::size_t>(minimumSteps);
    }
    [[nodiscard]] double rateAt(std::size_t step, std::size_t steps) const {
        return learningRate * (static_cast<double>(step) >= rateDropAfter * static_cast<double>(steps) ? 0.1 : 1);
    }
};

/// AIPCO's heads, as the paper states them and as the default preset has them.
inline constexpr HeadSettings paperHeads{.hiddenUnits = 2048,
                                         .epochs = 100,
                                         .batchSize = 32,
                                         .optimizer = HeadSettings::Optimizer::SgdMomentum,
                                         .learningRate = 1e-3,
                                         .weightDecay = 5e-5};
inline constexpr HeadSettings defaultHeads{.hiddenUnits = 64,
                                           .epochs = 10,
                                           .minimumSteps = 100,
                                           .batchSize = 128,
                                           .learningRate = 5e-4,
                                           .weightDecay = 0.1,
                                           .standardize = true};

/// Trains one two-class head for each set of examples. A step's batch depends only on the seed and the step's number,
/// so neither the way that steps are grouped nor a restore changes the outcome.
class HeadTrainer {
public:
    virtual ~HeadTrainer() = default;

    /// Of the whole training.
    [[nodiscard]] virtual std::size_t steps() const = 0;
    /// Takes the steps from `first` until before `last`. Returns each one's cross-entropy, as the mean over the heads.
    virtual std::vector<float> train(std::size_t first, std::size_t last) = 0;

    [[nodiscard]] virtual Weights weights(std::size_t head) const = 0;
    /// The weights, and the optimiser's moments.
    [[nodiscard]] virtual Weights state(std::size_t head) const = 0;
    virtual void restore(std::size_t head, const Weights& state) = 0;
};

}  // namespace immunoslide
