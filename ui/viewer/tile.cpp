#include "ui/viewer/tile.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <QPainter>

#include "core/slide/slide.h"

namespace immunoslide {
namespace {

/// Damage is narrowed down to pieces of about this many pixels a side.
constexpr int smallestPiece = 40;

void readPiece(const Slide& slide, TileKey key, QRect piece, QPainter& painter, bool& damaged) {
    const SlideRect whole = key.areaWithGutter();
    const double downsample = std::ldexp(1.0, key.level);
    const SlideRect area{.x = whole.x + piece.x() * downsample,
                         .y = whole.y + piece.y() * downsample,
                         .width = piece.width() * downsample,
                         .height = piece.height() * downsample};
    try {
        const RgbImage read = slide.read(area, piece.width(), piece.height());
        painter.drawImage(piece.topLeft(), QImage(read.pixels.data(), read.width, read.height,
                                                  qsizetype{3} * read.width, QImage::Format_RGB888));
        return;
    } catch (const std::exception&) {
        if (piece.width() <= smallestPiece) {
            painter.fillRect(piece, QColor(0x6b7280));
            painter.fillRect(piece, QBrush(QColor(0xfbbf24), Qt::BDiagPattern));
            damaged = true;
            return;
        }
    }
    const int left = piece.width() / 2;
    const int top = piece.height() / 2;
    const int right = piece.width() - left;
    const int bottom = piece.height() - top;
    for (const QRect quarter : {QRect(0, 0, left, top), QRect(left, 0, right, top), QRect(0, top, left, bottom),
                                QRect(left, top, right, bottom)}) {
        readPiece(slide, key, quarter.translated(piece.topLeft()), painter, damaged);
    }
}

}  // namespace

SlideRect TileKey::area() const {
    const double side = std::ldexp(tileSide, level);
    return {.x = column * side, .y = row * side, .width = side, .height = side};
}

SlideRect TileKey::areaWithGutter() const {
    const double gutter = std::ldexp(tileGutter, level);
    return area().grownBy(gutter, gutter);
}

int topLevel(const SlideRect& bounds) {
    const double tiles = std::max({bounds.right(), bounds.bottom(), 1.0}) / tileSide;
    return std::max(0, static_cast<int>(std::ceil(std::log2(tiles))));
}

int levelFor(double scale, const SlideRect& bounds) {
    // Enlarging by a tenth is not visible, and saves reading four times the tiles.
    const auto level = static_cast<int>(std::floor(std::log2(1.1 / scale)));
    return std::clamp(level, 0, topLevel(bounds));
}

std::vector<TileKey> tilesCovering(const SlideRect& area, const SlideRect& bounds, int level) {
    const double side = std::ldexp(tileSide, level);
    const auto first = [side](double a, double b) { return static_cast<int>(std::max({a, b, 0.0}) / side); };
    const auto end = [side](double a, double b) { return static_cast<int>(std::ceil(std::min(a, b) / side)); };

    std::vector<TileKey> keys;
    for (int row = first(area.y, bounds.y); row < end(area.bottom(), bounds.bottom()); ++row) {
        for (int column = first(area.x, bounds.x); column < end(area.right(), bounds.right()); ++column) {
            keys.push_back({.level = level, .column = column, .row = row});
        }
    }
    std::ranges::sort(keys, {}, [middle = area.center()](const TileKey& key) {
        const SlidePoint center = key.area().center();
        return std::hypot(center.x - middle.x, center.y - middle.y);
    });
    return keys;
}

Tile readTile(const Slide& slide, TileKey key) {
    constexpr int side = tileSide + 2 * tileGutter;
    Tile tile{.image = QImage(side, side, QImage::Format_RGB32)};
    QPainter painter(&tile.image);
    readPiece(slide, key, tile.image.rect(), painter, tile.damaged);
    painter.end();
    return tile;
}

}  // namespace immunoslide
