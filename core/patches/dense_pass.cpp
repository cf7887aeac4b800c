#include "core/patches/dense_pass.h"

#include <algorithm>
#include <atomic>
#include <numeric>

#include <opencv2/core/types.hpp>

#include "core/base/parallel.h"
#include "core/patches/damaged_reading.h"

namespace immunoslide {
namespace {

constexpr double leastTissueInCell = 0.25;

struct Plan {
    Grid grid;
    std::vector<bool> wanted;
    /// In cells. They lie within the grid and do not overlap.
    std::vector<cv::Rect> tiles;
};

/// Cuts the grid into tiles, each trimmed to the cells that are wanted in it.
Plan planTiles(const Specimen& specimen, const DensePass& pass) {
    Plan plan{.grid = specimen.grid(pass.architecture.cellSide * pass.mpp.value)};
    const Grid& grid = plan.grid;
    const int side = pass.architecture.tileCells;
    plan.wanted.resize(grid.size());
    for (int top = 0; top < grid.rows; top += side) {
        for (int left = 0; left < grid.columns; left += side) {
            cv::Rect tile;
            for (int row = top; row < std::min(grid.rows, top + side); ++row) {
                for (int column = left; column < std::min(grid.columns, left + side); ++column) {
                    const SlideRect cell = grid.area(column, row, 1, 1);
                    if (specimen.tissue.coverage(cell) >= leastTissueInCell &&
                        (!pass.accepts || pass.accepts(cell.center()))) {
                        plan.wanted[grid.indexOf(column, row)] = true;
                        tile |= cv::Rect(column, row, 1, 1);
                    }
                }
            }
            if (!tile.empty()) {
                plan.tiles.push_back(tile);
            }
        }
    }
    return plan;
}

SlideRect areaOf(const Grid& grid, const cv::Rect& tile) {
    return grid.area(tile.x, tile.y, tile.width, tile.height);
}

struct ClassifiedTile {
    CellProbabilities cells;
    std::vector<cv::Rect> damaged;
    int window;
    int stride;

    [[nodiscard]] bool sawDamage(int column, int row) const {
        const cv::Rect seen(column * stride, row * stride, window, window);
        return std::ranges::any_of(damaged, [&](const cv::Rect& part) { return !(part & seen).empty(); });
    }
};

ClassifiedTile classifyTile(const Slide& slide, const DensePass& pass, const Grid& grid, const cv::Rect& tile) {
    const Architecture& architecture = pass.architecture;
    // Kernels are prepared for each input shape, so tiles come in few shapes.
    const int step = std::max(1, architecture.tileCells / 6);
    const cv::Rect padded(tile.x, tile.y, (tile.width + step - 1) / step * step,
                          (tile.height + step - 1) / step * step);
    const double margin = static_cast<double>(architecture.cellMargin) / architecture.cellSide;
    const SalvagedImage read =
        readAroundDamage(slide, areaOf(grid, padded).grownBy(margin * grid.cellWidth, margin * grid.cellHeight),
                         architecture.inputSide(padded.width), architecture.inputSide(padded.height));
    return {.cells = std::move(pass.classifier.classify({&read.image, 1}).front()),
            .damaged = read.damaged,
            .window = architecture.inputSide(1),
            .stride = architecture.cellSide};
}

}  // namespace

CellMap DensePass::run(const Specimen& specimen, std::string_view stage, const MapWatcher& watcher) const {
    Plan plan = planTiles(specimen, *this);
    const Grid& grid = plan.grid;
    std::ranges::stable_sort(plan.tiles, {},
                             [&](const cv::Rect& tile) { return watcher.distanceTo(areaOf(grid, tile)); });
    const std::size_t total = std::accumulate(plan.tiles.begin(), plan.tiles.end(), std::size_t{0},
                                              [](std::size_t sum, const cv::Rect& tile) { return sum + tile.area(); });

    CellMap map{.layer = Layer::empty(kind, grid)};
    std::atomic<std::size_t> done = 0;
    std::atomic<double> unreadable = 0;
    watcher.progress.report(stage, 0);
    parallelFor(plan.tiles.size(), lanes, [&](std::size_t index) {
        const cv::Rect tile = plan.tiles[index];
        // Failed reads are slow, and past this point the slide can get no figure.
        const bool hopeless = unreadable > mostUnreadable * specimen.tissue.area().value;
        const auto classified =
            hopeless ? std::nullopt : std::optional(classifyTile(specimen.slide, *this, grid, tile));
        LayerBlock block{.kind = kind, .grid = grid, .column = tile.x, .row = tile.y, .columns = tile.width};
        for (int row = 0; row < tile.height; ++row) {
            for (int column = 0; column < tile.width; ++column) {
                const std::size_t cell = grid.indexOf(tile.x + column, tile.y + row);
                const bool known = classified && !classified->sawDamage(column, row);
                block.values.push_back(known && plan.wanted[cell] ? valueOf(classified->cells.at(column, row))
                                                                  : Layer::noValue);
                if (!known && plan.wanted[cell]) {
                    unreadable += specimen.tissueIn(grid.cell(cell)).value;
                }
            }
        }
        map.layer.apply(block);
        if (watcher.onBlock) {
            watcher.onBlock(block);
        }
        watcher.progress.report(stage, done += static_cast<std::size_t>(tile.area()), total);
    });
    map.unreadable = {unreadable};
    return map;
}

}  // namespace immunoslide
