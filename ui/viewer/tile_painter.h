#pragma once

#include <vector>

#include "ui/viewer/scanline.h"
#include "ui/viewer/tile_cache.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

/// Paints the slide from what the cache holds now; tiles of other levels stand in for missing ones. Smoothing reaches
/// across the edges of tiles, so they need no overlap and leave no seam.
class TilePainter {
public:
    /// For `area` of `view`, both in device pixels. It lasts until control returns to the event loop.
    TilePainter(TileCache& cache, const Pyramid& pyramid, const Viewport& view, QRect area);

    /// Fills every pixel of `canvas`, which lies in the area. Thread-safe.
    void paint(const Canvas& canvas, QRgb backdrop) const;

private:
    /// The tiles of one level under the area.
    struct Mosaic {
        QTransform toLevel;
        QSize tileSize;
        QRect range;
        std::vector<const QRgb*> tiles;

        /// Null if it is missing.
        [[nodiscard]] const QRgb* tileAt(int column, int row) const;
        void sample(const QRgb* tile, QPoint origin, GridWalk walk, QRgb* pixels, int count) const;
        [[nodiscard]] QRgb sampleEdge(const QRgb* tile, QPoint origin, const GridWalk& walk) const;
    };

    void paintSpan(std::size_t choice, Span span, QRgb* pixels) const;

    SlideRect bounds_;
    QTransform toSlide_;
    /// Best first.
    std::vector<Mosaic> mosaics_;
};

}  // namespace immunoslide
