#pragma once

#include <compare>
#include <vector>

#include <QImage>

#include "core/base/geometry.h"

namespace immunoslide {

class Slide;

inline constexpr int tileSide = 256;
/// Each tile repeats this many of its neighbours' pixels, so that smoothing leaves no seam between them.
inline constexpr int tileGutter = 1;

/// A place in the viewer's own pyramid, which halves at each level whatever levels the file has.
struct TileKey {
    int level = 0;
    int column = 0;
    int row = 0;

    /// Without the gutter.
    [[nodiscard]] SlideRect area() const;
    [[nodiscard]] SlideRect areaWithGutter() const;
    [[nodiscard]] TileKey parent() const { return {.level = level + 1, .column = column / 2, .row = row / 2}; }
    auto operator<=>(const TileKey&) const = default;
};

struct Tile {
    QImage image;
    /// Part of it could not be read, and is hatched.
    bool damaged = false;
};

/// The level at which one tile holds all of `bounds`.
[[nodiscard]] int topLevel(const SlideRect& bounds);

/// The coarsest level that looks sharp at `scale` screen pixels for each level-0 pixel.
[[nodiscard]] int levelFor(double scale, const SlideRect& bounds);

/// The tiles of `level` that touch both `area` and `bounds`, nearest to the middle of `area` first.
[[nodiscard]] std::vector<TileKey> tilesCovering(const SlideRect& area, const SlideRect& bounds, int level);

/// Never throws for damage: what cannot be read is hatched, so that nobody takes it for glass.
[[nodiscard]] Tile readTile(const Slide& slide, TileKey key);

}  // namespace immunoslide
