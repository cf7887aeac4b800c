#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/rgb_image.h"
#include "core/nn/network_spec.h"

namespace immunoslide {

inline constexpr int unlabelledCell = -1;

/// Square images of one size, with a class or `unlabelledCell` for each of their cells, row after row.
struct CellBatch {
    std::vector<RgbImage> images;
    std::vector<int> labels;
    /// For one-cell images: lay them out in mosaics of this many a side. A padded network then learns neither to
    /// lean on its padding nor to look past its window, and behaves alike on one window and in a dense pass.
    int mosaicSide = 1;
};

struct CellTrainingSettings {
    int steps = 0;
    double learningRate = 1e-3;
    double weightDecay = 0.05;
    double adamBeta1 = 0.9;
    /// Warm up, then decay along a cosine; otherwise the rate is constant.
    bool annealed = true;
    /// How far stains, brightness and sharpness are varied; 0 leaves the colours alone.
    double stainJitter = 0;
    /// Rotate by any angle and zoom, which only one-cell images allow. Otherwise flips and quarter turns.
    bool freeRotation = false;
    std::uint64_t seed = 0;
};

class CellTrainer {
public:
    virtual ~CellTrainer() = default;
    /// Returns the loss before the step.
    virtual double step(const CellBatch& batch) = 0;
    [[nodiscard]] virtual Weights weights() const = 0;
};

/// Encoder features in half precision. Patch p in view v is row p * views + v; view 0 is the patch as scanned.
struct FeatureMatrix {
    __extension__ using Half = _Float16;

    std::size_t featureCount = 0;
    std::size_t views = 1;
    std::vector<Half> values;

    [[nodiscard]] std::size_t patchCount() const { return values.size() / (featureCount * views); }
};

/// One epoch of one head. A patch may repeat, to oversample it.
struct HeadExamples {
    std::vector<std::size_t> patches;
    /// The probability of the second class: 0 or 1 for a label, anything between from a teacher.
    std::vector<float> targets;
};

struct HeadSettings {
    enum class Optimizer : std::uint8_t { AdamW, SgdMomentum };

    int hiddenUnits = 0;
    int epochs = 0;
    /// Small cohorts get more epochs, up to this many steps.
    int minimumSteps = 0;
    int batchSize = 0;
    Optimizer optimizer = Optimizer::AdamW;
    double learningRate = 0;
    /// The share of training after which the rate falls tenfold.
    double rateDropAfter = 0.8;
    double weightDecay = 0;
    /// Centre and scale each feature by the training patches.
    bool standardize = false;
    std::uint64_t seed = 0;
};

}  // namespace immunoslide
