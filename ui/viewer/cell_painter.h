#pragma once

#include "ui/viewer/layer_painter.h"

namespace immunoslide {

/// Sorts a layer's cells from the top down, which the two functions below need. Quick if they already are.
void sortCells(Layer& layer);

/// The cell whose nucleus is nearest to `point` and within `tolerance` level-0 pixels of it, or null.
[[nodiscard]] const CountedCell* cellAt(const Layer& layer, SlidePoint point, double tolerance);

/// Blends the layer's cells over `canvas`: dots from afar, and from close by rings that leave the membranes clear.
/// `view` is in device pixels, `ratio` to a screen pixel.
void paintCells(const Canvas& canvas, const StyledLayer& map, const Viewport& view, double ratio);

}  // namespace immunoslide
