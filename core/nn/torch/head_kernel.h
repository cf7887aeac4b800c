#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/nn/head_trainer.h"

namespace immunoslide {

/// What precedes a weight's name in a HeadTrainer's state: for itself, its momentum and AdamW's second moment.
[[nodiscard]] std::vector<std::string> statePrefixes(const HeadSettings& settings);

/// The floats in the widest vector that this processor has: 4, 8 or 16.
[[nodiscard]] std::size_t widestLanes();

/// One head that trains on one core. Each tile of the hidden layer gets its gradient, its update and its part of the
/// next forward pass while it is in the cache, so a step passes over memory once and stores no gradient.
class KernelHead {
public:
    /// Fills in the rows and targets of that step's batch.
    using Draw = std::function<void(std::size_t step, std::span<std::size_t> rows, std::span<float> targets)>;

    /// `state` is as a HeadTrainer's; moments that it lacks start at 0.
    KernelHead(const Weights& state, const HeadSettings& settings, std::size_t lanes = widestLanes());

    /// Takes a step for each of `losses`, from `first` of `steps`, and fills them in.
    void train(const FeatureMatrix& features, const Draw& draw, std::size_t first, std::size_t steps,
               std::span<float> losses);

    [[nodiscard]] Weights state(bool withMoments) const;

private:
    struct alignas(64) CacheLine {
        float values[16];
    };
    template <std::size_t Lanes>
    friend class HeadSteps;

    struct Array {
        std::string name;
        std::vector<std::int64_t> shape;
        /// In a plane.
        std::size_t start;
    };
    [[nodiscard]] std::vector<Array> arrays() const;
    /// Calls `visit(index in the array, place in a plane)`.
    void forEachValue(const Array& array, auto visit) const;
    /// Where all that follows the hidden layer's weights starts.
    [[nodiscard]] std::size_t smallArrays() const { return paddedFeatures_ * paddedUnits_; }

    HeadSettings settings_;
    std::size_t lanes_;
    std::size_t features_;
    std::size_t units_;
    std::size_t paddedFeatures_;
    std::size_t paddedUnits_;
    std::vector<float> mean_;
    std::vector<float> scale_;
    /// The weights and each moment, all laid out alike: the hidden layer's tiles, its bias, the output layer's two
    /// rows and its bias.
    std::vector<std::vector<CacheLine>> planes_;
};

}  // namespace immunoslide
