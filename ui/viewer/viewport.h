#pragma once

#include <QPointF>
#include <QRectF>
#include <QSizeF>

#include "core/base/geometry.h"

namespace immunoslide {

/// Which part of a slide a window shows. Screen positions are in the window's pixels, from its top left corner.
struct Viewport {
    QSizeF size;
    SlidePoint center;
    /// Screen pixels for each level-0 pixel.
    double scale = 1;

    /// Shows all of `area`, in the middle.
    [[nodiscard]] static Viewport fitting(const SlideRect& area, QSizeF size);

    [[nodiscard]] SlidePoint toSlide(QPointF position) const;
    [[nodiscard]] QPointF toScreen(SlidePoint point) const;
    [[nodiscard]] QRectF toScreen(const SlideRect& area) const;
    [[nodiscard]] SlideRect visible() const;

    /// The same view, counted in the pixels of a screen with `ratio` of them to each of ours.
    [[nodiscard]] Viewport inDevicePixels(double ratio) const;

    /// Moves the picture by `offset`.
    void pan(QPointF offset);
    /// Changes the scale while what is under `anchor` stays there.
    void zoomAbout(QPointF anchor, double newScale);
};

}  // namespace immunoslide
