#pragma once

#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QTransform>

#include "core/base/geometry.h"

namespace immunoslide {

/// Which part of a slide a window shows. Screen positions are in the window's pixels, from its top left corner.
struct Viewport {
    QSizeF size;
    SlidePoint center;
    /// Screen pixels for each level-0 pixel.
    double scale = 1;
    /// Degrees by which the picture is turned clockwise, about the middle of the window.
    double rotation = 0;

    /// Shows all of `area`, in the middle.
    [[nodiscard]] static Viewport fitting(const SlideRect& area, QSizeF size, double rotation = 0);

    /// The same direction, from 0 to below 360. Turns that add up to nothing give exactly 0.
    [[nodiscard]] static double normalAngle(double degrees);

    [[nodiscard]] SlidePoint toSlide(QPointF position) const;
    [[nodiscard]] QPointF toScreen(SlidePoint point) const;
    /// From the slide to the screen. For many points, take it once.
    [[nodiscard]] QTransform transform() const;
    /// Its inverse, which QTransform::inverted() refuses at the smallest scales.
    [[nodiscard]] QTransform inverse() const;

    // Under rotation these three are bounding boxes.
    [[nodiscard]] QRectF toScreen(const SlideRect& area) const;
    [[nodiscard]] SlideRect toSlide(const QRectF& area) const;
    [[nodiscard]] SlideRect visible() const;

    /// The same view, counted in the pixels of a screen with `ratio` of them to each of ours.
    [[nodiscard]] Viewport inDevicePixels(double ratio) const;

    /// Moves the picture by `offset` on the screen.
    void pan(QPointF offset);
    /// Changes the scale while what is under `anchor` stays there.
    void zoomAbout(QPointF anchor, double newScale);

    bool operator==(const Viewport&) const = default;
};

[[nodiscard]] inline QPointF toQt(SlidePoint point) {
    return {point.x, point.y};
}

[[nodiscard]] inline QRectF toQt(const SlideRect& area) {
    return {area.x, area.y, area.width, area.height};
}

[[nodiscard]] inline SlidePoint toSlidePoint(QPointF point) {
    return {.x = point.x(), .y = point.y()};
}

[[nodiscard]] inline SlideRect toSlideRect(const QRectF& area) {
    return {.x = area.x(), .y = area.y(), .width = area.width(), .height = area.height()};
}

}  // namespace immunoslide
