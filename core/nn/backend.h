#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "core/base/progress.h"
#include "core/nn/inference.h"
#include "core/nn/network_spec.h"
#include "core/nn/training.h"

namespace immunoslide {

class FeatureMatrix;
class HeadTrainer;
struct HeadExamples;
struct HeadSettings;

struct DeviceInfo {
    /// "cpu" or "cuda".
    std::string kind;
    /// "fp32", "bf16" or "fp16".
    std::string precision;
    /// The threads that should each read and then run batches. They outnumber the batches that run at once,
    /// so that reading overlaps inference.
    int lanes = 1;
    /// The input pixels that make an efficient batch.
    std::int64_t batchPixels = 0;
};

/// Everything that the methods need of a neural network library, free of its types.
/// Weights that are missing or do not fit their architecture throw InputError.
class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual const DeviceInfo& device() const = 0;
    /// This backend, or its fp32 twin if it computes in bf16. For work that bf16 is too coarse for.
    [[nodiscard]] virtual const Backend& withoutBfloat16() const = 0;

    [[nodiscard]] virtual std::unique_ptr<Encoder> encoder(const NetworkSpec& spec, const Weights& weights) const = 0;
    [[nodiscard]] virtual std::unique_ptr<PatchScorer> patchScorer(const NetworkSpec& spec,
                                                                   const Weights& weights) const = 0;
    [[nodiscard]] virtual std::unique_ptr<CellClassifier> cellClassifier(const NetworkSpec& spec,
                                                                         const Weights& weights) const = 0;

    /// The last layer's values for `image`, from the plain fp32 network on the CPU whatever the device.
    [[nodiscard]] virtual std::vector<float> referenceOutput(const NetworkSpec& spec, const Weights& weights,
                                                             const RgbImage& image) const = 0;

    /// Layers that `initial` lacks start at random.
    [[nodiscard]] virtual std::unique_ptr<CellTrainer> cellTrainer(const NetworkSpec& spec, const Weights& initial,
                                                                   const CellTrainingSettings& settings) const = 0;

    /// Keeps a view of the features and the examples.
    [[nodiscard]] virtual std::unique_ptr<HeadTrainer> headTrainer(const FeatureMatrix& features,
                                                                   const std::vector<HeadExamples>& examples,
                                                                   const HeadSettings& settings) const = 0;
    /// The probability of the second class for each of `patches`, as scanned.
    [[nodiscard]] virtual std::vector<float> scoreFeatures(const Weights& head, const FeatureMatrix& features,
                                                           std::span<const std::size_t> patches) const = 0;
};

}  // namespace immunoslide
