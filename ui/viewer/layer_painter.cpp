#include "ui/viewer/layer_painter.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace immunoslide {
namespace {

/// Where one column, or one row, of the screen falls on the grid.
struct Sample {
    /// Negative outside the grid.
    int cell = -1;
    /// The nearer of the cell's two neighbours, and its share in a blend.
    int neighbour = -1;
    float share = 0;
};

std::vector<Sample> samplesAlong(int pixels, double gridStart, double cellSide, int cells) {
    std::vector<Sample> samples(static_cast<std::size_t>(pixels));
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const double position = (pixel + 0.5 - gridStart) / cellSide;
        if (position >= 0 && position < cells) {
            const auto cell = static_cast<int>(position);
            const double offCenter = position - cell - 0.5;
            samples[static_cast<std::size_t>(pixel)] = {
                .cell = cell,
                .neighbour = std::clamp(cell + (offCenter < 0 ? -1 : 1), 0, cells - 1),
                .share = static_cast<float>(std::abs(offCenter))};
        }
    }
    return samples;
}

/// A neighbour with no value lends nothing, so a map ends at the edge of its last cell.
float blend(float own, float neighbour, float share) {
    return std::isnan(neighbour) ? own : own + (neighbour - own) * share;
}

void paintSmoothRow(QRgb* line, const Layer& layer, const MapStyle& style, const std::vector<Sample>& across,
                    Sample down) {
    const float* own = &layer.values[layer.grid.indexOf(0, down.cell)];
    const float* next = &layer.values[layer.grid.indexOf(0, down.neighbour)];
    for (const Sample& x : across) {
        if (x.cell >= 0 && !std::isnan(own[x.cell])) {
            *line = style.colorOf(blend(blend(own[x.cell], next[x.cell], down.share),
                                        blend(own[x.neighbour], next[x.neighbour], down.share), x.share));
        }
        ++line;
    }
}

void paintRow(QRgb* line, const float* values, const MapStyle& style, const std::vector<Sample>& across) {
    int cell = -1;
    QRgb color = 0;
    for (const Sample& x : across) {
        if (x.cell != cell) {
            cell = x.cell;
            color = cell < 0 ? 0 : style.colorOf(values[cell]);
        }
        *line++ = color;
    }
}

}  // namespace

QImage renderLayer(const Layer& layer, const MapStyle& style, const Viewport& view) {
    QImage image(view.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    const Grid& grid = layer.grid;
    const QPointF start = view.toScreen(grid.origin);
    const auto across = samplesAlong(image.width(), start.x(), grid.cellWidth * view.scale, grid.columns);
    const auto down = samplesAlong(image.height(), start.y(), grid.cellHeight * view.scale, grid.rows);
    int previousRow = -1;
    for (int y = 0; y < image.height(); ++y) {
        const Sample row = down[static_cast<std::size_t>(y)];
        if (row.cell < 0) {
            continue;
        }
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        if (style.smooth()) {
            paintSmoothRow(line, layer, style, across, row);
        } else if (row.cell == previousRow) {
            std::copy_n(image.constScanLine(y - 1), image.bytesPerLine(), image.scanLine(y));
        } else {
            paintRow(line, &layer.values[grid.indexOf(0, row.cell)], style, across);
        }
        previousRow = row.cell;
    }
    return image;
}

}  // namespace immunoslide
