#include "core/tps/labelled_cells.h"

#include <algorithm>
#include <cmath>

#include "core/base/parallel.h"

namespace immunoslide {
namespace {

/// Cells on the paper's 20 px grid, or a wider one where the region is so large that more would add only memory.
std::vector<SlideRect> cellsWithin(const Region& region, const SlideRect& slide, double width, double height) {
    constexpr double mostCells = 20000;
    const double spacing = std::max(20.0 / cellPixels, std::sqrt(region.area() / (width * height) / mostCells));
    const double stepX = spacing * width;
    const double stepY = spacing * height;
    std::set<std::pair<std::int64_t, std::int64_t>> positions;
    const auto cellAt = [&](std::int64_t row, std::int64_t column) {
        return SlideRect{.x = static_cast<double>(column) * stepX,
                         .y = static_cast<double>(row) * stepY,
                         .width = width,
                         .height = height};
    };
    const auto first = [](double from, double low, double high, double step) {
        return std::llround(std::ceil(std::clamp(from, low, high) / step));
    };
    for (const SlideRect& part : region.partBounds()) {
        const double right = std::min(part.right(), slide.right());
        const double bottom = std::min(part.bottom(), slide.bottom());
        for (auto row = first(part.y, slide.y, slide.bottom(), stepY); cellAt(row, 0).bottom() <= bottom; ++row) {
            for (auto column = first(part.x, slide.x, slide.right(), stepX); cellAt(row, column).right() <= right;
                 ++column) {
                if (region.covers(cellAt(row, column))) {
                    positions.emplace(row, column);
                }
            }
        }
    }
    std::vector<SlideRect> cells;
    cells.reserve(positions.size());
    for (const auto& [row, column] : positions) {
        cells.push_back(cellAt(row, column));
    }
    return cells;
}

int labelOf(const AnnotatedSlide& slide, const SlideRect& cell) {
    const auto found = std::ranges::find_if(slide.agreed, [&](const Region& region) { return region.covers(cell); });
    return found == slide.agreed.end() ? unlabelledCell : static_cast<int>(found - slide.agreed.begin());
}

}  // namespace

LabelledCells::LabelledCells(std::span<const AnnotatedSlide> slides, const Architecture& architecture,
                             MicronsPerPixel mpp)
    : architecture_(architecture) {
    const double microns = cellPixels * mpp.value;
    for (std::size_t index = 0; index < byClass_.size(); ++index) {
        for (const AnnotatedSlide& slide : slides) {
            for (const SlideRect& area :
                 cellsWithin(slide.agreed.at(index), slide.slide->info().bounds, microns / slide.pixelSize.x.value,
                             microns / slide.pixelSize.y.value)) {
                byClass_.at(index).push_back({.slide = &slide, .area = area});
            }
        }
        if (!byClass_.at(index).empty()) {
            present_.push_back(index);
        }
    }
}

std::size_t LabelledCells::count(RegionClass regionClass) const {
    return byClass_.at(static_cast<std::size_t>(regionClass)).size();
}

CellBatch LabelledCells::draw(std::size_t size, int cells, Random& random) const {
    CellBatch batch;
    std::vector<Cell> crops;
    const double margin = static_cast<double>(architecture_.cellMargin) / cellPixels;
    while (crops.size() < size) {
        const std::size_t label = present_[random.below(present_.size())];
        const auto [slide, anchor] = byClass_.at(label)[random.below(byClass_.at(label).size())];
        const auto column = static_cast<double>(random.below(static_cast<std::size_t>(cells)));
        const auto row = static_cast<double>(random.below(static_cast<std::size_t>(cells)));
        const Grid grid{.origin = {.x = anchor.x - column * anchor.width, .y = anchor.y - row * anchor.height},
                        .cellWidth = anchor.width,
                        .cellHeight = anchor.height,
                        .columns = cells,
                        .rows = cells};
        for (std::size_t cell = 0; cell < grid.size(); ++cell) {
            const bool isAnchor = cell == grid.indexAt(anchor.center());
            batch.labels.push_back(isAnchor ? static_cast<int>(label) : labelOf(*slide, grid.cell(cell)));
        }
        crops.push_back({.slide = slide,
                         .area = grid.area(0, 0, cells, cells).grownBy(margin * anchor.width, margin * anchor.height)});
    }
    batch.images.resize(size);
    const int side = architecture_.inputSide(cells);
    parallelFor(size, coreCount(), [&](std::size_t index) {
        batch.images[index] = crops[index].slide->slide->read(crops[index].area, side, side);
    });
    return batch;
}

}  // namespace immunoslide
