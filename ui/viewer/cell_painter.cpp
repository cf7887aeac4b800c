#include "ui/viewer/cell_painter.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <QPainter>

namespace immunoslide {
namespace {

/// In level-0 pixels: a nucleus of 15 µm radius at 0.1 µm/px. A larger one is drawn as this.
constexpr float largestRadius = 150;
// In screen pixels.
constexpr float smallestRing = 3.5F;
constexpr float largestDot = 3.5F;
constexpr float halfRingWidth = 1.1F;
constexpr float haloWidth = 0.9F;

std::span<const CountedCell> cellsBetween(const Layer& layer, double top, double bottom) {
    return {std::ranges::lower_bound(layer.cells, top, {}, &CountedCell::y),
            std::ranges::upper_bound(layer.cells, bottom, {}, &CountedCell::y)};
}

/// What lies within `halfWidth` of a circle. With no radius it is a dot.
struct Mark {
    float x = 0;
    float y = 0;
    float radius = 0;
    float halfWidth = 0;
    /// A white edge, without which a colour is lost on a stain of its own hue.
    float halo = 0;
};

unsigned shareOf(float coverage) {
    return static_cast<unsigned>(256 * std::clamp(coverage, 0.0F, 1.0F));
}

void draw(const Canvas& canvas, const Mark& mark, QRgb color) {
    const float reach = mark.radius + mark.halfWidth + mark.halo + 0.5F;
    const int left = std::max(canvas.area.left(), static_cast<int>(mark.x - reach));
    const int right = std::min(canvas.area.right(), static_cast<int>(mark.x + reach));
    const int bottom = std::min(canvas.area.bottom(), static_cast<int>(mark.y + reach));
    for (int y = std::max(canvas.area.top(), static_cast<int>(mark.y - reach)); y <= bottom; ++y) {
        const float down = static_cast<float>(y) + 0.5F - mark.y;
        for (int x = left; x <= right; ++x) {
            const float across = static_cast<float>(x) + 0.5F - mark.x;
            const float inside =
                mark.halfWidth + 0.5F - std::abs(std::sqrt(across * across + down * down) - mark.radius);
            if (inside + mark.halo > 0) {
                QRgb& pixel = *canvas.at(x, y);
                pixel = mixed(mark.halo > 0 ? mixed(pixel, 0xffffffff, shareOf(inside + mark.halo)) : pixel, color,
                              shareOf(inside));
            }
        }
    }
}

/// For a nucleus smaller than a pixel, of which a view may hold a million.
void drawSpeck(const Canvas& canvas, int left, int top, int side, QRgb color) {
    const QRect speck = QRect(left, top, side, side) & canvas.area;
    for (int y = speck.top(); y <= speck.bottom(); ++y) {
        std::fill_n(canvas.at(speck.left(), y), speck.width(), color);
    }
}

}  // namespace

void sortCells(Layer& layer) {
    if (!std::ranges::is_sorted(layer.cells, {}, &CountedCell::y)) {
        std::ranges::stable_sort(layer.cells, {}, &CountedCell::y);
    }
}

const CountedCell* cellAt(const Layer& layer, SlidePoint point, double tolerance) {
    const CountedCell* nearest = nullptr;
    const double reach = largestRadius + tolerance;
    for (const CountedCell& cell : cellsBetween(layer, point.y - reach, point.y + reach)) {
        if (std::abs(cell.x - point.x) <= reach) {
            if (const double gap = std::hypot(cell.x - point.x, cell.y - point.y) - cell.radius; gap <= tolerance) {
                tolerance = gap;
                nearest = &cell;
            }
        }
    }
    return nearest;
}

void paintCells(const Canvas& canvas, const StyledLayer& map, const Viewport& view, double ratio) {
    const double margin = largestRadius + 2 * largestDot * ratio / view.scale;
    const SlideRect near = view.toSlide(QRectF(canvas.area)).grownBy(margin, margin);
    const std::span<const CountedCell> cells = cellsBetween(*map.layer, near.y, near.bottom());
    if (cells.empty()) {
        return;
    }
    // Marks cover each other in the order of their places, so where they crowd, each colour keeps its true share.
    QImage marks(canvas.area.size(), QImage::Format_ARGB32_Premultiplied);
    marks.fill(0);
    Canvas sheet = Canvas::of(marks, marks.rect());
    sheet.area = canvas.area;
    const QTransform toScreen = view.transform();
    const auto unit = static_cast<float>(ratio);
    const int speckSide = qRound(1.5 * ratio);
    for (const CountedCell& cell : cells) {
        if (cell.x < near.x || cell.x > near.right()) {
            continue;
        }
        const auto x = static_cast<float>(toScreen.m11() * cell.x + toScreen.m21() * cell.y + toScreen.dx());
        const auto y = static_cast<float>(toScreen.m12() * cell.x + toScreen.m22() * cell.y + toScreen.dy());
        const float radius = std::min(cell.radius, largestRadius) * static_cast<float>(view.scale);
        const QRgb color = map.style.colorOf(cell);
        const bool tumor = cell.kind == CellKind::Tumor;
        if (radius < unit) {
            drawSpeck(sheet, static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y)),
                      tumor ? speckSide : speckSide / 2, color);
        } else if (radius < smallestRing * unit) {
            draw(sheet, {.x = x, .y = y, .halfWidth = tumor ? radius + 0.3F * unit : 0.8F * radius}, color);
        } else if (tumor) {
            draw(sheet, {.x = x, .y = y, .radius = radius, .halfWidth = halfRingWidth * unit, .halo = haloWidth * unit},
                 color);
        } else {
            draw(sheet,
                 {.x = x, .y = y, .halfWidth = std::min(0.6F * radius, largestDot * unit), .halo = haloWidth * unit},
                 color);
        }
    }
    QImage target = canvas.image();
    QPainter painter(&target);
    painter.setOpacity(map.style.opacity());
    painter.drawImage(0, 0, marks);
}

}  // namespace immunoslide
