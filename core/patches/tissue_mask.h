#pragma once

#include <cstdint>
#include <vector>

#include "core/base/progress.h"
#include "core/slide/slide.h"
#include "core/spec/layer.h"

namespace immunoslide {

/// The share of what is measured that may be unreadable before no figure is given.
inline constexpr double mostUnreadable = 0.05;

/// What the tissue's colours say of its stain, where they leave no doubt.
enum class StainLook : std::uint8_t { Unclear, Eosin, NoEosin };

/// Square cells of `microns` that cover the scanned area.
[[nodiscard]] Grid gridOver(const SlideRect& bounds, PixelSize pixelSize, double microns);

/// Where a slide has tissue, as opposed to glass or pen ink. It errs towards tissue: losing pale, negative tissue
/// beside brown would inflate a TPS.
class TissueMask {
public:
    TissueMask(const Slide& slide, PixelSize pixelSize, const Progress& progress);

    [[nodiscard]] const Layer& layer() const { return layer_; }
    [[nodiscard]] SquareMillimeters area() const;
    [[nodiscard]] StainLook stain() const { return stain_; }
    /// Parts of the slide that could not be read, and so may or may not be tissue.
    [[nodiscard]] SquareMillimeters unreadable() const { return unreadable_; }

    /// The share of `area` that is tissue. Over the cells of any grid, these add up to the mask's area.
    [[nodiscard]] double coverage(const SlideRect& area) const;
    /// The cell that is the `rank`th of `cellCount` tissue cells.
    [[nodiscard]] SlideRect tissueCell(std::size_t rank) const;
    [[nodiscard]] std::size_t cellCount() const { return static_cast<std::size_t>(sums_.back()); }

private:
    [[nodiscard]] std::int32_t cellsBefore(int column, int row) const;
    [[nodiscard]] double cellsBefore(SlidePoint point) const;

    PixelSize pixelSize_;
    SlideRect bounds_;
    Layer layer_;
    SquareMillimeters unreadable_;
    StainLook stain_ = StainLook::Unclear;
    /// The summed-area table.
    std::vector<std::int32_t> sums_;
};

}  // namespace immunoslide
