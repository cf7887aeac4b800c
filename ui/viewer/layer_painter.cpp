#include "ui/viewer/layer_painter.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <QPainter>

namespace immunoslide {
namespace {

constexpr double outlineWidth = 2;

/// A neighbour with no value lends nothing, so a map ends at the edge of its last cell.
float blend(float own, float neighbour, float share) {
    return std::isnan(neighbour) ? own : own + (neighbour - own) * share;
}

float valueAt(const Layer& layer, int column, int row) {
    return layer.values[layer.grid.indexOf(std::clamp(column, 0, layer.grid.columns - 1),
                                           std::clamp(row, 0, layer.grid.rows - 1))];
}

/// Goes a quarter of a cell at a time, since within one the same four cells are blended.
void colorSmoothly(const StyledLayer& map, GridWalk walk, QRgb* pixels, int count) {
    for (GridAxis* axis : {&walk.x, &walk.y}) {
        *axis = {.position = 2 * axis->position, .step = 2 * axis->step};
    }
    // The neighbour's share is the distance from the cell's centre: at the start, and its change with each pixel.
    const auto shareOf = [](const GridAxis& halves) {
        const float toCells = (halves.cell() % 2 == 0 ? -0.5F : 0.5F) / static_cast<float>(GridAxis::one);
        return std::pair(static_cast<float>(halves.position - (halves.cell() | 1) * GridAxis::one) * toCells,
                         static_cast<float>(halves.step) * toCells);
    };
    while (count > 0) {
        const int x = walk.x.cell();
        const int y = walk.y.cell();
        const int run = walk.x.stay(x, x + 1, walk.y.stay(y, y + 1, count));
        if (const float own = valueAt(*map.layer, x / 2, y / 2); !std::isnan(own)) {
            const int column = x / 2 + (x % 2 == 0 ? -1 : 1);
            const int row = y / 2 + (y % 2 == 0 ? -1 : 1);
            const float under = valueAt(*map.layer, x / 2, row);
            const float beside = valueAt(*map.layer, column, y / 2);
            const float diagonal = valueAt(*map.layer, column, row);
            const auto [across, acrossStep] = shareOf(walk.x);
            const auto [down, downStep] = shareOf(walk.y);
            for (int i = 0; i < run; ++i) {
                const float share = down + static_cast<float>(i) * downStep;
                pixels[i] = map.style.colorOf(blend(blend(own, under, share), blend(beside, diagonal, share),
                                                    across + static_cast<float>(i) * acrossStep));
            }
        }
        walk.advance(run);
        pixels += run;
        count -= run;
    }
}

void colorCells(const StyledLayer& map, GridWalk walk, QRgb* pixels, int count) {
    // Finding where a cell ends costs as much as looking up a few pixels.
    if (std::abs(walk.x.step) + std::abs(walk.y.step) > GridAxis::one / 8) {
        const Grid grid = map.layer->grid;
        const float* values = map.layer->values.data();
        for (int i = 0; i < count; ++i, walk.advance(1)) {
            // Rounding can put the outermost pixels a hair beyond the grid.
            const auto within = [](int cell, int cells) {
                return static_cast<unsigned>(cell) < static_cast<unsigned>(cells);
            };
            if (within(walk.x.cell(), grid.columns) && within(walk.y.cell(), grid.rows)) {
                pixels[i] = map.style.colorOf(values[grid.indexOf(walk.x.cell(), walk.y.cell())]);
            }
        }
        return;
    }
    while (count > 0) {
        const int x = walk.x.cell();
        const int y = walk.y.cell();
        const int run = walk.x.stay(x, x + 1, walk.y.stay(y, y + 1, count));
        pixels = std::fill_n(pixels, run, map.style.colorOf(valueAt(*map.layer, x, y)));
        walk.advance(run);
        count -= run;
    }
}

QImage colorsOf(const StyledLayer& map, const Viewport& view, const SlideRect& covered, QRect area) {
    const Grid& grid = map.layer->grid;
    const QTransform toSlide = view.inverse();
    const QTransform toGrid = toSlide * QTransform::fromTranslate(-grid.origin.x, -grid.origin.y) *
                              QTransform::fromScale(1 / grid.cellWidth, 1 / grid.cellHeight);
    const bool smooth = map.style.smooth() && grid.cellWidth * view.scale > 2;

    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    // Upright, the rows of pixels on one row of cells are all alike.
    const bool rowsRepeat = !smooth && toGrid.m12() == 0;
    std::optional<int> previousRow;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Span span = Span{.y = y, .first = area.left(), .end = area.right() + 1}.within(toSlide, covered);
        if (span.size() == 0) {
            continue;
        }
        QRgb* pixels = reinterpret_cast<QRgb*>(image.scanLine(y - area.top())) + (span.first - area.left());
        const GridWalk walk(toGrid, span);
        if (std::exchange(previousRow, walk.y.cell()) == walk.y.cell() && rowsRepeat) {
            std::copy_n(pixels - area.width(), span.size(), pixels);
        } else {
            (smooth ? colorSmoothly : colorCells)(map, walk, pixels, span.size());
        }
    }
    return image;
}

/// Keeps the pixels within `width` of another colour. The result is smaller by that much on each side.
QImage bordersOf(const QImage& colors, int width) {
    QImage borders(colors.size().shrunkBy({width, width, width, width}), colors.format());
    const std::ptrdiff_t rows = width * (colors.bytesPerLine() / 4);
    const int columns = borders.width();
    for (int y = 0; y < borders.height(); ++y) {
        const QRgb* in = reinterpret_cast<const QRgb*>(colors.constScanLine(y + width)) + width;
        auto* out = reinterpret_cast<QRgb*>(borders.scanLine(y));
        for (int x = 0; x < columns; ++x) {
            const QRgb own = in[x];
            const QRgb change =
                (own ^ in[x - width]) | (own ^ in[x + width]) | (own ^ in[x - rows]) | (own ^ in[x + rows]);
            out[x] = change != 0 ? own : 0;
        }
    }
    return borders;
}

}  // namespace

void paintLayer(const Canvas& canvas, const StyledLayer& map, const Viewport& view, const SlideRect& bounds,
                double ratio) {
    const Grid& grid = map.layer->grid;
    const SlideRect covered = toSlideRect(toQt(grid.area(0, 0, grid.columns, grid.rows)) & toQt(bounds));
    const QRect area = (view.toScreen(covered) & QRectF(canvas.area)).toAlignedRect();
    if (area.isEmpty()) {
        return;
    }
    const int width = map.style.settings().outlined ? qRound(outlineWidth * ratio) : 0;
    const QImage colors = colorsOf(map, view, covered, area.adjusted(-width, -width, width, width));
    QImage target = canvas.image();
    QPainter painter(&target);
    painter.setOpacity(map.style.opacity());
    painter.drawImage(area.topLeft() - canvas.area.topLeft(), width > 0 ? bordersOf(colors, width) : colors);
}

}  // namespace immunoslide
