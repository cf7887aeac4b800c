#pragma once

#include "ui/viewer/display_colors.h"
#include "ui/viewer/tile.h"

namespace immunoslide {

/// `area` at `size`. Never throws for damage: what cannot be read is hatched, so that nobody takes it for glass, over
/// the finest coarser level that can be read.
[[nodiscard]] Tile readTile(const Slide& slide, const SlideRect& area, QSize size, const DisplayColors& colors);

}  // namespace immunoslide
