#pragma once

#include "ui/viewer/tile_cache.h"
#include "ui/viewer/viewport.h"

class QPainter;

namespace immunoslide {

struct PaintedTiles {
    /// What should be read for this view, most useful first.
    std::vector<TileKey> wanted;
    bool damaged = false;
};

/// Paints the slide's `bounds` from what the cache holds now; coarser tiles stand in for missing ones.
/// `view` is in the pixels of the painter's device.
PaintedTiles paintTiles(QPainter& painter, TileCache& cache, const Viewport& view, const SlideRect& bounds);

}  // namespace immunoslide
