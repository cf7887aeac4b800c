#include "ui/viewer/viewport.h"

#include <algorithm>
#include <cmath>

namespace immunoslide {
namespace {

/// Turns by `degrees` and scales by `factor`, taking `from` to `to`.
QTransform similarity(QPointF from, QPointF to, double degrees, double factor) {
    // QTransform's sines are exact at right angles.
    const QTransform turn = QTransform().rotate(degrees);
    const double cosine = turn.m11() * factor;
    const double sine = turn.m12() * factor;
    return {cosine,
            sine,
            -sine,
            cosine,
            to.x() - (cosine * from.x() - sine * from.y()),
            to.y() - (sine * from.x() + cosine * from.y())};
}

QPointF middleOf(QSizeF size) {
    return {size.width() / 2, size.height() / 2};
}

}  // namespace

Viewport Viewport::fitting(const SlideRect& area, QSizeF size, double rotation) {
    const QRectF turned = QTransform().rotate(rotation).mapRect(toQt(area));
    const double scale = std::min(std::max(size.width(), 1.0) / std::max(turned.width(), 1.0),
                                  std::max(size.height(), 1.0) / std::max(turned.height(), 1.0));
    return {.size = size, .center = area.center(), .scale = scale, .rotation = rotation};
}

QTransform Viewport::transform() const {
    return similarity(toQt(center), middleOf(size), rotation, scale);
}

QTransform Viewport::inverse() const {
    return similarity(middleOf(size), toQt(center), -rotation, 1 / scale);
}

SlidePoint Viewport::toSlide(QPointF position) const {
    return toSlidePoint(inverse().map(position));
}

QPointF Viewport::toScreen(SlidePoint point) const {
    return transform().map(toQt(point));
}

QRectF Viewport::toScreen(const SlideRect& area) const {
    return transform().mapRect(toQt(area));
}

SlideRect Viewport::toSlide(const QRectF& area) const {
    return toSlideRect(inverse().mapRect(area));
}

SlideRect Viewport::visible() const {
    return toSlide(QRectF({0, 0}, size));
}

Viewport Viewport::inDevicePixels(double ratio) const {
    return {.size = size * ratio, .center = center, .scale = scale * ratio, .rotation = rotation};
}

void Viewport::pan(QPointF offset) {
    center = toSlide(middleOf(size) - offset);
}

void Viewport::zoomAbout(QPointF anchor, double newScale) {
    const SlidePoint held = toSlide(anchor);
    scale = newScale;
    pan(anchor - toScreen(held));
}

double Viewport::normalAngle(double degrees) {
    const double angle = std::fmod(std::fmod(degrees, 360) + 360, 360);
    return angle < 1e-6 || angle > 360 - 1e-6 ? 0 : angle;
}

}  // namespace immunoslide
