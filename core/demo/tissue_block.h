#pragma once

#include <cstdint>

#include "core/demo/stain_canvas.h"
#include "core/demo/tissue_map.h"

namespace immunoslide {

/// Each has random numbers of its own.
enum class Feature : std::uint8_t {
    Fibers,
    Fibroblasts,
    Vessels,
    Glands,
    TumorCells,
    TumorType,
    Debris,
    Macrophages,
    Lymphocytes,
};

/// One block of a slide while it is being painted.
struct TissueBlock {
    const SlideRecipe& recipe;
    const TissueMap& map;
    StainCanvas canvas;
    /// The map's fields at every pixel of the canvas.
    cv::Mat1f depth;
    cv::Mat1f clearance;

    [[nodiscard]] std::uint64_t seedOf(Feature feature) const {
        return Dice(recipe.seed, static_cast<int>(feature), -1).next();
    }

    /// Calls `place(point, node, dice)` for the points of a shaken honeycomb that lie within `reach` of the canvas, on
    /// or beside tissue. Neighbouring blocks see the same points in the same order. `jitter` is a share of `spacing`.
    template <typename Place>
    void scatter(Feature feature, float spacing, float jitter, float reach, const Place& place) const {
        const std::uint64_t seed = seedOf(feature);
        const float rowSpacing = spacing * 0.866F;
        const float margin = reach + spacing * (jitter + 0.5F);
        const Microns from = Microns(canvas.area().tl()) / pixelsPerMicron - Microns(margin, margin);
        const Microns to = Microns(canvas.area().br()) / pixelsPerMicron + Microns(margin, margin);
        for (int row = cvCeil(from.y / rowSpacing); row <= cvFloor(to.y / rowSpacing); ++row) {
            for (int column = cvCeil(from.x / spacing); column <= cvFloor(to.x / spacing); ++column) {
                Dice dice(seed, column, row);
                const Microns regular((static_cast<float>(column) + (row % 2 == 0 ? 0 : 0.5F)) * spacing,
                                      static_cast<float>(row) * rowSpacing);
                const Microns point = regular + dice.offset(jitter * spacing);
                if (const TissueMap::Node& node = map.at(point); node.clearance > -10) {
                    place(point, node, dice);
                }
            }
        }
    }
};

}  // namespace immunoslide
