#include "ui/viewer/viewport.h"

#include <algorithm>

namespace immunoslide {

Viewport Viewport::fitting(const SlideRect& area, QSizeF size) {
    const double scale = std::min(std::max(size.width(), 1.0) / std::max(area.width, 1.0),
                                  std::max(size.height(), 1.0) / std::max(area.height, 1.0));
    return {.size = size, .center = area.center(), .scale = scale};
}

SlidePoint Viewport::toSlide(QPointF position) const {
    return {.x = center.x + (position.x() - size.width() / 2) / scale,
            .y = center.y + (position.y() - size.height() / 2) / scale};
}

QPointF Viewport::toScreen(SlidePoint point) const {
    return {(point.x - center.x) * scale + size.width() / 2, (point.y - center.y) * scale + size.height() / 2};
}

QRectF Viewport::toScreen(const SlideRect& area) const {
    return {toScreen(SlidePoint{.x = area.x, .y = area.y}), QSizeF(area.width * scale, area.height * scale)};
}

SlideRect Viewport::visible() const {
    const SlidePoint corner = toSlide({0, 0});
    return {.x = corner.x, .y = corner.y, .width = size.width() / scale, .height = size.height() / scale};
}

Viewport Viewport::inDevicePixels(double ratio) const {
    return {.size = size * ratio, .center = center, .scale = scale * ratio};
}

void Viewport::pan(QPointF offset) {
    center.x -= offset.x() / scale;
    center.y -= offset.y() / scale;
}

void Viewport::zoomAbout(QPointF anchor, double newScale) {
    const SlidePoint held = toSlide(anchor);
    scale = newScale;
    pan(anchor - toScreen(held));
}

}  // namespace immunoslide
