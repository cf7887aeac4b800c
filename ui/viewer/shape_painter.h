#pragma once

#include <memory>
#include <vector>

#include "ui/viewer/scanline.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

/// Paints an overlay's shapes. It has its own rasteriser, as QPainter's stroker is slow over thousands and does not
/// skip the vertices that are out of sight or closer together than a pixel.
class ShapePainter {
public:
    /// In screen pixels, how far beyond its bounds a shape may be painted.
    static constexpr double reach = 9;

    /// For `area` of `view`, both in device pixels, `ratio` to a screen pixel. It lasts until the overlay changes.
    ShapePainter(const ShapeOverlay& overlay, const Viewport& view, QRect area, double ratio);

    /// `canvas` lies in the area. Thread-safe.
    void paint(const Canvas& canvas) const;

private:
    struct Shown {
        const OverlayShape* shape = nullptr;
        QRectF onScreen;
    };

    const ShapeOverlay* overlay_;
    Viewport view_;
    double ratio_;
    std::vector<Shown> shapes_;
    /// Shapes of very many vertices, cut down once for all the canvases.
    std::vector<std::shared_ptr<const OverlayShape>> thinned_;
};

}  // namespace immunoslide
