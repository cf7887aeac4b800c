#pragma once

#include <algorithm>
#include <cstdint>

#include <opencv2/core.hpp>

#include "core/demo/noise.h"
#include "core/demo/synthetic_slide.h"
#include "core/spec/layer.h"

namespace immunoslide {

/// What fills one of the patches, about 0.3 mm across, that the tissue is divided into. Stroma runs between them.
enum class Territory : std::uint8_t {
    SolidTumor,
    NecroticTumor,
    GlandularTumor,
    InvasiveTumor,
    Fibrosis,
    BenignGlands,
    LymphocytesNegative,
    LymphocytesPositive,
    Macrophages,
};

[[nodiscard]] inline bool isTumor(Territory territory) {
    return territory <= Territory::InvasiveTumor;
}

/// The architecture of a synthetic slide, on a grid of nodes 4 µm apart. Both the picture and the known regions are
/// made from it.
class TissueMap {
public:
    static constexpr int nodePixels = 8;
    static constexpr float nodeMicrons = nodePixels * static_cast<float>(syntheticPixel.value);
    /// A necrotic nest is dead from this far inside its edge.
    static constexpr float necrosisDepth = 52;

    struct Node {
        /// µm inside the edge of the territory's nest; negative in the stroma around it.
        float depth = 0;
        /// µm from glass or a tumour lumen; negative on them.
        float clearance = 0;
        /// How strongly a positive tumour cell stains, up to 1.
        float expression = 0;
        /// The way that fibres run, along the nearest edge of tumour. Its sign means nothing.
        cv::Point2f grain;
        Territory territory = Territory::Fibrosis;
        RegionClass region = RegionClass::NonTissue;

        [[nodiscard]] bool inTumor() const { return region <= RegionClass::TumorNegative; }
    };

    /// Throws InputError for a size that is not positive.
    explicit TissueMap(const SlideRecipe& recipe);

    /// Beyond the map, the nearest node.
    [[nodiscard]] const Node& node(int column, int row) const {
        return nodes_[indexOf(std::clamp(column, 0, size_.width - 1), std::clamp(row, 0, size_.height - 1))];
    }
    [[nodiscard]] const Node& at(Microns point) const {
        return node(cvFloor(point.x / nodeMicrons), cvFloor(point.y / nodeMicrons));
    }
    /// One byte for each node: 255 in the region.
    [[nodiscard]] cv::Mat maskOf(RegionClass region) const;

private:
    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(size_.width) + static_cast<std::size_t>(column);
    }
    void markPositiveTumor(Percent tps);
    void combFibers(std::uint64_t seed);

    cv::Size size_;
    std::vector<Node> nodes_;
};

}  // namespace immunoslide
