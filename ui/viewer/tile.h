#pragma once

#include <compare>
#include <vector>

#include <QImage>

#include "core/slide/slide.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

inline constexpr int largestTileSide = 1024;

struct TileKey {
    int level = 0;
    int column = 0;
    int row = 0;
    auto operator<=>(const TileKey&) const = default;
};

struct Tile {
    QImage image;
    /// Part of it could not be read, and is hatched.
    bool damaged = false;
};

struct TileLevel {
    double downsample = 1;
    QSize tileSize;
    /// The file has this level; the others are reduced from the nearest finer one.
    bool stored = true;
};

/// The viewer's tiles. They lie on the file's own levels and tiles, so that one tile is one decode and is resampled
/// only once. Halvings fill the gaps between the file's levels, up to a top level of 512 to 1,024 pixels.
class Pyramid {
public:
    explicit Pyramid(const SlideInfo& info);

    [[nodiscard]] const SlideRect& bounds() const { return bounds_; }
    [[nodiscard]] int top() const { return static_cast<int>(levels_.size()) - 1; }
    [[nodiscard]] const TileLevel& level(int index) const { return levels_[static_cast<std::size_t>(index)]; }
    /// Reading the top level does not mean decoding a large image.
    [[nodiscard]] bool topIsCheap() const { return topIsCheap_; }

    /// The coarsest level that looks sharp at `scale` screen pixels for each level-0 pixel.
    [[nodiscard]] int levelFor(double scale) const;
    [[nodiscard]] SlideRect area(TileKey key) const;
    /// The columns and rows of the tiles that touch both `area` and the bounds.
    [[nodiscard]] QRect range(const SlideRect& area, int level) const;
    /// The tiles within `margin` screen pixels of what `view` shows, nearest to its middle first.
    [[nodiscard]] std::vector<TileKey> tilesIn(const Viewport& view, int level, double margin = 0) const;

private:
    SlideRect bounds_;
    std::vector<TileLevel> levels_;
    bool topIsCheap_ = true;
};

}  // namespace immunoslide
