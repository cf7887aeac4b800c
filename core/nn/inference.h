#pragma once

#include <span>
#include <vector>

#include "core/base/rgb_image.h"

namespace immunoslide {

// Every call below is thread-safe and takes images of one size.

class Encoder {
public:
    virtual ~Encoder() = default;
    /// The pooled features of each patch.
    [[nodiscard]] virtual std::vector<std::vector<float>> encode(std::span<const RgbImage> patches) const = 0;
};

struct PatchScore {
    /// Of the head's second class.
    float probability = 0;
    int gradCamSide = 0;
    /// Row after row. Signed, in logits: the mean over the patch is its contribution to the score.
    std::vector<float> gradCam;
    /// Pooled, and rounded as a FeatureMatrix holds them.
    std::vector<float> features;
};

class PatchScorer {
public:
    virtual ~PatchScorer() = default;
    [[nodiscard]] virtual std::vector<PatchScore> score(std::span<const RgbImage> patches) const = 0;
};

struct CellProbabilities {
    int columns = 0;
    int rows = 0;
    int classCount = 0;
    std::vector<float> values;

    [[nodiscard]] std::span<const float> at(int column, int row) const {
        const auto count = static_cast<std::size_t>(classCount);
        return std::span(values).subspan(static_cast<std::size_t>(row * columns + column) * count, count);
    }
};

class CellClassifier {
public:
    virtual ~CellClassifier() = default;
    /// Each side of a tile is an Architecture::inputSide.
    [[nodiscard]] virtual std::vector<CellProbabilities> classify(std::span<const RgbImage> tiles) const = 0;
};

}  // namespace immunoslide
