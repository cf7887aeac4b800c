#include "core/patches/tissue_mask.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <ranges>

#include <opencv2/imgproc.hpp>

#include "core/base/parallel.h"
#include "core/patches/damaged_reading.h"
#include "core/patches/tissue_colors.h"

namespace immunoslide {
namespace {

constexpr double cellMicrons = 8;

struct Overview {
    cv::Mat3b pixels;
    std::atomic<std::int64_t> unreadableCells = 0;
};

void readOverview(const Slide& slide, const Grid& grid, const Progress& progress, Overview& overview) {
    constexpr int blockCells = 128;
    overview.pixels = cv::Mat3b(grid.rows, grid.columns, cv::Vec3b::all(255));
    std::vector<cv::Rect> blocks;
    for (int row = 0; row < grid.rows; row += blockCells) {
        for (int column = 0; column < grid.columns; column += blockCells) {
            blocks.push_back(cv::Rect(column, row, blockCells, blockCells) & cv::Rect(0, 0, grid.columns, grid.rows));
        }
    }
    parallelFor(blocks.size(), coreCount(), [&](std::size_t index) {
        progress.report("Finding tissue", index, blocks.size());
        const cv::Rect block = blocks[index];
        const SlideRect area = grid.area(block.x, block.y, block.width, block.height);
        SalvagedImage read = readAroundDamage(slide, area, block.width, block.height);
        cv::Mat(block.size(), CV_8UC3, read.image.pixels.data()).copyTo(overview.pixels(block));
        for (const cv::Rect& damaged : read.damaged) {
            overview.unreadableCells += damaged.area();
        }
        // Failed reads are slow, and past this point the slide can get no figure.
        if (static_cast<double>(overview.unreadableCells) > mostUnreadable * static_cast<double>(grid.size())) {
            throw SlideReadError("{}: the file is damaged or incomplete: over {:.0f}% of it cannot be read",
                                 slide.path().string(), 100 * mostUnreadable);
        }
    });
}

}  // namespace

Grid gridOver(const SlideRect& bounds, PixelSize pixelSize, double microns) {
    const double width = microns / pixelSize.x.value;
    const double height = microns / pixelSize.y.value;
    // Rounding error must not add a column that is all outside.
    const auto count = [](double cells) { return std::max(1, static_cast<int>(std::ceil(cells - 1e-6))); };
    return {.origin = {.x = bounds.x, .y = bounds.y},
            .cellWidth = width,
            .cellHeight = height,
            .columns = count(bounds.width / width),
            .rows = count(bounds.height / height)};
}

TissueMask::TissueMask(const Slide& slide, PixelSize pixelSize, const Progress& progress)
    : pixelSize_(pixelSize), bounds_(slide.info().bounds) {
    const Grid grid = gridOver(slide.info().bounds, pixelSize, cellMicrons);
    Overview overview;
    readOverview(slide, grid, progress, overview);
    unreadable_ = pixelSize.areaOf(static_cast<double>(overview.unreadableCells) * grid.cellWidth * grid.cellHeight);

    const cv::Mat1b tissue = tissueIn(overview.pixels, {cellMicrons});
    stain_ = stainOf(overview.pixels, tissue);
    layer_ = Layer::empty(LayerKind::Tissue, grid);
    std::transform(tissue.begin(), tissue.end(), layer_.values.begin(),
                   [](std::uint8_t value) { return value != 0 ? 1.0F : Layer::noValue; });
    sums_.resize(static_cast<std::size_t>(grid.rows + 1) * static_cast<std::size_t>(grid.columns + 1));
    cv::integral(tissue / 255, cv::Mat(grid.rows + 1, grid.columns + 1, CV_32S, sums_.data()), CV_32S);
}

SquareMillimeters TissueMask::area() const {
    return pixelSize_.areaOf(cellsBefore({.x = bounds_.right(), .y = bounds_.bottom()}) * layer_.grid.cellWidth *
                             layer_.grid.cellHeight);
}

std::int32_t TissueMask::cellsBefore(int column, int row) const {
    return sums_[layer_.grid.indexOf(column, row) + static_cast<std::size_t>(row)];
}

// The table is bilinear within a cell, so interpolating it is exact.
double TissueMask::cellsBefore(SlidePoint point) const {
    const Grid& grid = layer_.grid;
    // The last cells reach past the slide, where there is no tissue.
    const double x =
        std::clamp<double>((std::min(point.x, bounds_.right()) - grid.origin.x) / grid.cellWidth, 0, grid.columns);
    const double y =
        std::clamp<double>((std::min(point.y, bounds_.bottom()) - grid.origin.y) / grid.cellHeight, 0, grid.rows);
    const int column = std::min(static_cast<int>(x), grid.columns - 1);
    const int row = std::min(static_cast<int>(y), grid.rows - 1);
    const auto along = [&](int line) {
        return std::lerp(cellsBefore(column, line), cellsBefore(column + 1, line), x - column);
    };
    return std::lerp(along(row), along(row + 1), y - row);
}

double TissueMask::coverage(const SlideRect& area) const {
    const double cells = cellsBefore({.x = area.right(), .y = area.bottom()}) -
                         cellsBefore({.x = area.x, .y = area.bottom()}) -
                         cellsBefore({.x = area.right(), .y = area.y}) + cellsBefore({.x = area.x, .y = area.y});
    return cells * layer_.grid.cellWidth * layer_.grid.cellHeight / (area.width * area.height);
}

SlideRect TissueMask::tissueCell(std::size_t rank) const {
    const Grid& grid = layer_.grid;
    const auto wanted = static_cast<std::int32_t>(rank);
    const int row = *std::ranges::partition_point(std::views::iota(0, grid.rows),
                                                  [&](int y) { return cellsBefore(grid.columns, y + 1) <= wanted; });
    const std::int32_t inRow = wanted - cellsBefore(grid.columns, row);
    const int column = *std::ranges::partition_point(std::views::iota(0, grid.columns), [&](int x) {
        return cellsBefore(x + 1, row + 1) - cellsBefore(x + 1, row) <= inRow;
    });
    return grid.area(column, row, 1, 1);
}

}  // namespace immunoslide
