#include "ui/viewer/tile.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace immunoslide {
namespace {

constexpr double largestTop = 1024;
constexpr double cheapPixels = 4e6;

QSize tileSizeOf(const SlideLevel& level) {
    // Strips, and tiles that are tiny or huge, make poor units for a cache.
    const auto handy = [](int side) { return side >= 128 && side <= largestTileSide; };
    return handy(level.tileWidth) && handy(level.tileHeight) ? QSize(level.tileWidth, level.tileHeight)
                                                             : QSize(256, 256);
}

}  // namespace

Pyramid::Pyramid(const SlideInfo& info) : bounds_(info.bounds) {
    const double longest = std::max(bounds_.width, bounds_.height);
    for (std::size_t index = 0; index < info.levels.size(); ++index) {
        const SlideLevel& source = info.levels[index];
        const double next =
            index + 1 < info.levels.size() ? info.levels[index + 1].downsample : std::numeric_limits<double>::max();
        topIsCheap_ = bounds_.width * bounds_.height <= cheapPixels * source.downsample * source.downsample;
        TileLevel level{.downsample = source.downsample, .tileSize = tileSizeOf(source)};
        do {
            levels_.push_back(level);
            if (longest <= largestTop * level.downsample) {
                return;
            }
            level.downsample *= 2;
            level.stored = false;
        } while (level.downsample < next / 1.2);
    }
}

int Pyramid::levelFor(double scale) const {
    // Enlarging by a tenth is not visible, and saves reading four times the tiles.
    int index = top();
    while (index > 0 && level(index).downsample * scale > 1.1) {
        --index;
    }
    return index;
}

SlideRect Pyramid::area(TileKey key) const {
    const QSizeF size = QSizeF(level(key.level).tileSize) * level(key.level).downsample;
    return {
        .x = key.column * size.width(), .y = key.row * size.height(), .width = size.width(), .height = size.height()};
}

QRect Pyramid::range(const SlideRect& wanted, int index) const {
    const QRectF shared = toQt(wanted) & toQt(bounds_);
    if (shared.isEmpty()) {
        return {};
    }
    const SlideRect tile = area({.level = index});
    return QRectF(shared.x() / tile.width, shared.y() / tile.height, shared.width() / tile.width,
                  shared.height() / tile.height)
        .toAlignedRect();
}

std::vector<TileKey> Pyramid::tilesIn(const Viewport& view, int index, double margin) const {
    const QRectF window = QRectF({0, 0}, view.size).adjusted(-margin, -margin, margin, margin);
    const QRect tiles = range(view.toSlide(window), index);
    const QTransform toScreen = view.transform();
    std::vector<TileKey> keys;
    for (int row = tiles.top(); row <= tiles.bottom(); ++row) {
        for (int column = tiles.left(); column <= tiles.right(); ++column) {
            // A turned window leaves out the corners of its bounding box.
            if (const TileKey key{.level = index, .column = column, .row = row};
                toScreen.mapRect(toQt(area(key))).intersects(window)) {
                keys.push_back(key);
            }
        }
    }
    std::ranges::sort(keys, {}, [&](const TileKey& key) {
        const QPointF offset = toQt(area(key).center()) - toQt(view.center);
        return QPointF::dotProduct(offset, offset);
    });
    return keys;
}

}  // namespace immunoslide
