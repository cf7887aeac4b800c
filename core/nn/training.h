#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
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
    /// For an Objective that learns without labels: further images of the same size.
    std::vector<RgbImage> unlabelled;
};

/// What a network learns besides its labels.
enum class Objective : std::uint8_t {
    Supervised,
    /// To redraw every image, labelled or not, from its features.
    Autoencoder,
    /// To tell real images from those of a generator, and the class of both. Needs the "acgan" network.
    AcGan
};

struct CellTrainingSettings {
    Objective objective = Objective::Supervised;
    double learningRate = 1e-3;
    double weightDecay = 0.05;
    double adamBeta1 = 0.9;
    /// Warm up, then decay along a cosine; otherwise the rate is constant.
    bool annealed = true;
    /// Stops a few mislabelled cells from driving the logits up without limit.
    double labelSmoothing = 0.02;
    /// How far stains, brightness and sharpness are varied; 0 leaves the colours alone.
    double stainJitter = 0;
    /// Rotate by any angle and zoom, which only one-cell images allow. Otherwise quarter turns and, if `mirrored`,
    /// flips.
    bool freeRotation = false;
    bool mirrored = true;
    std::uint64_t seed = 0;
};

/// By the name of their curve: "Training", "Generator".
using Losses = std::map<std::string, double>;

/// Its random numbers depend only on the seed and the count of steps, so a restored trainer goes on exactly as the
/// saved one would have.
class CellTrainer {
public:
    virtual ~CellTrainer() = default;
    /// `done` is the share of the training that lies behind, and sets the rate. Returns the losses before the step.
    virtual Losses step(const CellBatch& batch, double done) = 0;
    /// The classifier alone, as a model stores it.
    [[nodiscard]] virtual Weights weights() const = 0;

    /// All that training has changed: every network, and the optimiser's moments.
    [[nodiscard]] virtual Weights state() const = 0;
    virtual void restore(const Weights& state) = 0;

    /// An AC-GAN's picture of each of `classes`, always from the same noise. Empty for other objectives.
    [[nodiscard]] virtual std::vector<RgbImage> generate(std::span<const int> /*classes*/) const { return {}; }
};

}  // namespace immunoslide
