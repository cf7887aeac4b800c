#include "ui/viewer/tile_painter.h"

#include <algorithm>

#include <QPainter>

namespace immunoslide {
namespace {

/// Neighbours share an edge, which rounds the same way for both: no gap and no overlap.
QRect wholePixels(const Viewport& view, const SlideRect& area) {
    const QRectF exact = view.toScreen(area) & QRectF({0, 0}, view.size + QSizeF(1, 1));
    // The nudge keeps an edge that falls in the middle of a pixel from being decided by rounding error.
    const auto edge = [](double position) { return qRound(position + 1e-4); };
    return {QPoint(edge(exact.left()), edge(exact.top())), QPoint(edge(exact.right()) - 1, edge(exact.bottom()) - 1)};
}

void paintTile(QPainter& painter, const Viewport& view, TileKey key, const Tile& tile, QRect clip) {
    const QRectF target = view.toScreen(key.areaWithGutter());
    const double factor = target.width() / tile.image.width();
    // Filling with a brush keeps fractions of a pixel, which drawImage would round away tile by tile.
    QBrush brush(tile.image);
    brush.setTransform(QTransform(factor, 0, 0, factor, target.x(), target.y()));
    painter.fillRect(clip, brush);
}

}  // namespace

PaintedTiles paintTiles(QPainter& painter, TileCache& cache, const Viewport& view, const SlideRect& bounds) {
    const int top = topLevel(bounds);
    const int level = levelFor(view.scale, bounds);
    const QRect slideOnScreen = wholePixels(view, bounds);
    const std::vector<TileKey> visible = tilesCovering(view.visible(), bounds, level);

    PaintedTiles painted;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const TileKey& key : visible) {
        const QRect clip = wholePixels(view, key.area()) & slideOnScreen;
        TileKey shown = key;
        const Tile* tile = cache.find(shown);
        while (tile == nullptr && shown.level < top) {
            shown = shown.parent();
            tile = cache.find(shown);
        }
        if (tile != nullptr) {
            paintTile(painter, view, shown, *tile, clip);
            painted.damaged = painted.damaged || tile->damaged;
        }
    }
    painter.restore();

    // After what is on screen comes what the next pan or zoom out will need.
    painted.wanted = visible;
    const double margin = tileSide / view.scale;
    for (const int ahead : {std::min(level + 2, top), level}) {
        const auto keys = tilesCovering(view.visible().grownBy(margin, margin), bounds, ahead);
        painted.wanted.insert(painted.wanted.end(), keys.begin(), keys.end());
    }
    return painted;
}

}  // namespace immunoslide
