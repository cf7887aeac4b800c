#include "ui/viewer/shape_painter.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <QPainter>

namespace immunoslide {
namespace {

// In screen pixels.
constexpr double lineWidth = 1.75;
constexpr double selectedWidth = 4.5;
constexpr double coreWidth = 1.5;
constexpr double pointRadius = 4.5;
/// A shape smaller than this is a dot.
constexpr double smallestShape = 2.5;
constexpr double smallShape = 24;

constexpr std::size_t manyVertices = 2000;

constexpr QRgb opaque = 0xff000000;
constexpr QRgb white = 0xffffffff;

/// The first pixel whose centre is at or past `position`, kept from 0 to `limit`.
int pixelFrom(double position, int limit) {
    // Counting down from the limit makes the cast round up.
    return limit - static_cast<int>(limit + 0.5 - std::clamp(position, 0.0, static_cast<double>(limit)));
}

/// Judged on the slide, so that every part of the screen keeps the same vertices.
bool apart(SlidePoint first, SlidePoint second, double distance) {
    return (first.x - second.x) * (first.x - second.x) + (first.y - second.y) * (first.y - second.y) >=
           distance * distance;
}

/// Without the vertices that are within `spacing` of the last, or make no difference inside `area`.
Polyline thinned(const Polyline& path, double spacing, const SlideRect& area) {
    const auto sides = [&](SlidePoint point) {
        return (point.x < area.x ? 1 : 0) | (point.x > area.right() ? 2 : 0) | (point.y < area.y ? 4 : 0) |
               (point.y > area.bottom() ? 8 : 0);
    };
    Polyline kept;
    for (const SlidePoint& point : path) {
        if (!kept.empty() && &point != &path.back() && !apart(point, kept.back(), spacing)) {
            continue;
        }
        if (kept.size() > 1 && (sides(kept[kept.size() - 2]) & sides(kept.back()) & sides(point)) != 0) {
            kept.pop_back();
        }
        kept.push_back(point);
    }
    return kept;
}

OverlayShape thinned(const OverlayShape& shape, double spacing, const SlideRect& area) {
    const auto each = [&](const std::vector<Polyline>& paths) {
        std::vector<Polyline> result(paths.size());
        std::ranges::transform(paths, result.begin(),
                               [&](const Polyline& path) { return thinned(path, spacing, area); });
        return result;
    };
    OverlayShape result{.lines = each(shape.lines), .points = shape.points, .style = shape.style};
    for (const Polygon& polygon : shape.polygons) {
        result.polygons.push_back({.outline = thinned(polygon.outline, spacing, area), .holes = each(polygon.holes)});
    }
    return result;
}

/// Fills go straight onto the canvas. Lines gather on a clear sheet, where overlaps do not darken, until flush().
class Rasterizer {
public:
    Rasterizer(const Canvas& canvas, const Viewport& view)
        : canvas_(canvas),
          width_(canvas.area.width()),
          height_(canvas.area.height()),
          toCanvas_(view.transform() * QTransform::fromTranslate(-canvas.area.left(), -canvas.area.top())),
          sheet_(canvas.area.size(), QImage::Format_ARGB32_Premultiplied),
          ink_(reinterpret_cast<QRgb*>(sheet_.bits())),
          crossings_(static_cast<std::size_t>(height_)) {
        sheet_.fill(0);
    }

    /// `tint` is from 0, for no fill, to 256. Vertices are kept `spacing` level-0 pixels apart.
    void drawPaths(const OverlayShape& shape, double spacing, QRgb color, double width, unsigned tint) {
        spacing_ = spacing;
        color_ = color | opaque;
        radius_ = width / 2;
        for (const Polygon& polygon : shape.polygons) {
            firstRow_ = height_;
            endRow_ = 0;
            trace(polygon.outline, true, tint > 0);
            for (const auto& hole : polygon.holes) {
                trace(hole, true, tint > 0);
            }
            fill(tint);
        }
        for (const auto& line : shape.lines) {
            trace(line, false, false);
        }
    }

    /// With a white rim of `rim` pixels.
    void drawDisc(QPointF center, double radius, double rim, QRgb color) {
        const double outer = radius + 0.5;
        const int left = pixelFrom(center.x() - outer, width_);
        const int right = pixelFrom(center.x() + outer, width_);
        for (int y = pixelFrom(center.y() - outer, height_); y < pixelFrom(center.y() + outer, height_); ++y) {
            for (int x = left; x < right; ++x) {
                const QPointF offset = QPointF(x + 0.5, y + 0.5) - center;
                const double depth = outer - std::sqrt(QPointF::dotProduct(offset, offset));
                const auto inner = static_cast<unsigned>(256 * std::clamp(depth - rim, 0.0, 1.0));
                put(ink_[y * width_ + x], rim > 0 ? mixed(white, color | opaque, inner) : color | opaque, depth);
            }
        }
    }

    [[nodiscard]] QPointF map(SlidePoint point) const {
        return {toCanvas_.m11() * point.x + toCanvas_.m21() * point.y + toCanvas_.dx(),
                toCanvas_.m12() * point.x + toCanvas_.m22() * point.y + toCanvas_.dy()};
    }

    void flush(double opacity) {
        QImage target = canvas_.image();
        QPainter painter(&target);
        painter.setOpacity(opacity);
        painter.drawImage(0, 0, sheet_);
    }

    void clearSheet() { std::fill_n(ink_, width_ * height_, 0); }

private:
    static void put(QRgb& pixel, QRgb color, double coverage) {
        const QRgb ink = mixed(0, color, static_cast<unsigned>(static_cast<int>(256 * std::clamp(coverage, 0.0, 1.0))));
        pixel = ink >> 24 >= pixel >> 24 ? ink : pixel;
    }

    void trace(std::span<const SlidePoint> path, bool closed, bool filled) {
        if (path.empty()) {
            return;
        }
        SlidePoint kept = path.front();
        QPointF from = map(kept);
        const auto lineTo = [&](SlidePoint point) {
            const QPointF to = map(point);
            if (std::max(from.y(), to.y()) > -2 * radius_ - 2 &&
                std::min(from.y(), to.y()) < height_ + 2 * radius_ + 2) {
                stroke(from, to);
                if (filled) {
                    cross(from, to);
                }
            }
            kept = point;
            from = to;
        };
        for (const SlidePoint point : path) {
            if (apart(point, kept, spacing_)) {
                lineTo(point);
            }
        }
        lineTo(closed ? path.front() : path.back());
    }

    /// Steps along the longer axis, and covers the pixels across it by their distance from the line.
    void stroke(QPointF from, QPointF to) {
        const bool steep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
        if (steep) {
            from = from.transposed();
            to = to.transposed();
        }
        if (from.x() > to.x()) {
            std::swap(from, to);
        }
        const int length = steep ? height_ : width_;
        const int breadth = steep ? width_ : height_;
        // Overshooting the ends closes the joints.
        const int first = pixelFrom(from.x() - 0.6 * radius_, length);
        const int end = pixelFrom(to.x() + 0.6 * radius_, length);
        if (first == end) {
            return;
        }
        const double slope = to.x() > from.x() ? (to.y() - from.y()) / (to.x() - from.x()) : 0;
        const double secant = std::sqrt(1 + slope * slope);
        const double cosine = 1 / secant;
        const double half = (radius_ + 0.5) * secant;
        const std::ptrdiff_t along = steep ? width_ : 1;
        const std::ptrdiff_t across = steep ? 1 : width_;
        const QRgb color = color_;
        for (int x = first; x < end; ++x) {
            const double middle = from.y() + (x + 0.5 - from.x()) * slope;
            for (int y = pixelFrom(middle - half, breadth), last = pixelFrom(middle + half, breadth); y < last; ++y) {
                put(ink_[x * along + y * across], color, (half - std::abs(y + 0.5 - middle)) * cosine);
            }
        }
    }

    void cross(QPointF from, QPointF to) {
        const int first = pixelFrom(std::min(from.y(), to.y()), height_);
        const int end = pixelFrom(std::max(from.y(), to.y()), height_);
        if (first == end) {
            return;
        }
        const double slope = (to.x() - from.x()) / (to.y() - from.y());
        for (int y = first; y < end; ++y) {
            crossings_[static_cast<std::size_t>(y)].push_back(
                pixelFrom(from.x() + (y + 0.5 - from.y()) * slope, width_));
        }
        firstRow_ = std::min(firstRow_, first);
        endRow_ = std::max(endRow_, end);
    }

    /// Between each odd crossing and the next, which leaves the holes out.
    void fill(unsigned tint) {
        const QRgb color = color_;
        for (int y = firstRow_; y < endRow_; ++y) {
            std::vector<int>& crossings = crossings_[static_cast<std::size_t>(y)];
            std::ranges::sort(crossings);
            QRgb* row = canvas_.pixels + y * canvas_.stride;
            for (std::size_t i = 1; i < crossings.size(); i += 2) {
                std::transform(row + crossings[i - 1], row + crossings[i], row + crossings[i - 1],
                               [=](QRgb pixel) { return mixed(pixel, color, tint); });
            }
            crossings.clear();
        }
    }

    Canvas canvas_;
    int width_;
    int height_;
    QTransform toCanvas_;
    QImage sheet_;
    QRgb* ink_;

    // Of the shape being drawn.
    QRgb color_ = 0;
    double radius_ = 0;
    double spacing_ = 0;
    std::vector<std::vector<int>> crossings_;
    int firstRow_ = 0;
    int endRow_ = 0;
};

}  // namespace

ShapePainter::ShapePainter(const ShapeOverlay& overlay, const Viewport& view, QRect area, double ratio)
    : overlay_(&overlay), view_(view), ratio_(ratio) {
    const double margin = reach * ratio;
    const QTransform toScreen = view.transform();
    const SlideRect near = view.toSlide(QRectF(area).adjusted(-margin, -margin, margin, margin));
    for (const PlacedShape* placed : overlay.shapesIn(near)) {
        const OverlayShape* shape = &placed->shape;
        if (placed->vertices > manyVertices) {
            shape = thinned_.emplace_back(std::make_shared<OverlayShape>(thinned(*shape, 1 / view.scale, near))).get();
        }
        shapes_.push_back({.shape = shape, .onScreen = toScreen.mapRect(toQt(placed->bounds))});
    }
    std::ranges::stable_partition(shapes_, [](const Shown& shown) { return !shown.shape->style.selected; });
}

void ShapePainter::paint(const Canvas& canvas) const {
    const double margin = reach * ratio_;
    const QRectF near = QRectF(canvas.area).adjusted(-margin, -margin, margin, margin);
    std::vector<Shown> shapes;
    std::ranges::copy_if(shapes_, std::back_inserter(shapes), [&](const Shown& shown) {
        // QRectF::intersects() is false for the empty box of a point.
        const QRectF& box = shown.onScreen;
        return box.bottom() >= near.top() && box.top() <= near.bottom() && box.right() >= near.left() &&
               box.left() <= near.right();
    });
    if (shapes.empty()) {
        return;
    }

    const auto tint = overlay_->outlined() ? 0U : static_cast<unsigned>(qRound(256 * overlay_->opacity()));
    const double lineOpacity = std::min(1.0, 4 * overlay_->opacity());
    // The thousands of small shapes in a wide view are what takes time, and their detail is lost under the line anyway.
    const auto spacingFor = [this](const QRectF& box) {
        return (std::max(box.width(), box.height()) < smallShape ? 2 : 1) / view_.scale;
    };
    Rasterizer rasterizer(canvas, view_);
    for (const auto& [shape, box] : shapes) {
        const ShapeStyle& style = shape->style;
        const double width = (style.selected ? selectedWidth : lineWidth) * ratio_;
        if (std::max(box.width(), box.height()) >= smallestShape) {
            rasterizer.drawPaths(*shape, spacingFor(box), style.color, width, style.filled ? tint : 0);
        } else if (!shape->polygons.empty() || !shape->lines.empty()) {
            rasterizer.drawDisc(box.center() - canvas.area.topLeft(), (width + box.width()) / 2, 0, style.color);
        }
        for (const SlidePoint point : shape->points) {
            rasterizer.drawDisc(rasterizer.map(point), (pointRadius + (style.selected ? 2.5 : 0)) * ratio_, ratio_,
                                style.color);
        }
    }
    rasterizer.flush(lineOpacity);

    if (shapes.back().shape->style.selected) {
        rasterizer.clearSheet();
        for (const auto& [shape, box] : shapes) {
            if (shape->style.selected) {
                rasterizer.drawPaths(*shape, spacingFor(box), white, coreWidth * ratio_, 0);
            }
        }
        rasterizer.flush(lineOpacity);
    }
}

}  // namespace immunoslide
