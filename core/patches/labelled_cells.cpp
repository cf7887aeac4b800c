#include "core/patches/labelled_cells.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/base/parallel.h"
#include "core/patches/tissue_mask.h"

namespace immunoslide {
namespace {

// The paper's grids, in cells.
constexpr double labelledSpacing = 20.0 / cellPixels;
constexpr double tissueSpacing = 60.0 / cellPixels;

SlideRect cellAtOrigin(const AnnotatedSlide& slide, MicronsPerPixel mpp) {
    const double microns = cellPixels * mpp.value;
    return {.width = microns / slide.pixelSize.x.value, .height = microns / slide.pixelSize.y.value};
}

std::vector<SlideRect> cellsWithin(const Region& region, const SlideRect& slide, double width, double height,
                                   double mostCells) {
    const double spacing = std::max(labelledSpacing, std::sqrt(region.area() / (width * height) / mostCells));
    const double stepX = spacing * width;
    const double stepY = spacing * height;
    std::vector<std::pair<std::int64_t, std::int64_t>> positions;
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
                    positions.emplace_back(row, column);
                }
            }
        }
    }
    // The bounds of parts can overlap.
    std::ranges::sort(positions);
    positions.erase(std::ranges::unique(positions).begin(), positions.end());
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

/// `cells` by `cells` cells, one of which is the anchor.
struct Crop {
    SlideCell anchor;
    Grid grid;
    RgbImage image;
};

Crop readCrop(const SlideCell& anchor, int cells, const Architecture& architecture, Random& random) {
    const SlideRect& cell = anchor.area;
    const auto column = static_cast<double>(random.below(static_cast<std::size_t>(cells)));
    const auto row = static_cast<double>(random.below(static_cast<std::size_t>(cells)));
    const Grid grid{.origin = {.x = cell.x - column * cell.width, .y = cell.y - row * cell.height},
                    .cellWidth = cell.width,
                    .cellHeight = cell.height,
                    .columns = cells,
                    .rows = cells};
    const double margin = static_cast<double>(architecture.cellMargin) / cellPixels;
    const SlideRect area = grid.area(0, 0, cells, cells).grownBy(margin * cell.width, margin * cell.height);
    const int side = architecture.inputSide(cells);
    return {.anchor = anchor, .grid = grid, .image = anchor.slide->slide->read(area, side, side)};
}

/// Calls `read` for each index below `size` with random numbers of its own, and again where the slide is damaged:
/// one bad tile must not end hours of training.
void readEach(std::size_t size, Random& random, const std::function<void(std::size_t, Random&)>& read) {
    const std::uint64_t seed = random.next();
    // Several batches are read at once, and the training needs cores too.
    parallelFor(size, std::clamp(coreCount() / 4, 1, 8), [&](std::size_t index) {
        Random own(seed, index);
        for (int attemptsLeft = 20;; --attemptsLeft) {
            try {
                read(index, own);
                return;
            } catch (const SlideReadError&) {
                if (attemptsLeft == 0) {
                    throw;
                }
            }
        }
    });
}

}  // namespace

LabelledCells::LabelledCells(std::span<const AnnotatedSlide> slides, const Architecture& architecture,
                             MicronsPerPixel mpp, double mostCells)
    : architecture_(architecture), byClass_(slides.empty() ? 0 : slides.front().agreed.size()) {
    for (std::size_t label = 0; label < byClass_.size(); ++label) {
        for (const AnnotatedSlide& slide : slides) {
            const SlideRect size = cellAtOrigin(slide, mpp);
            for (const SlideRect& area :
                 cellsWithin(slide.agreed.at(label), slide.slide->info().bounds, size.width, size.height, mostCells)) {
                byClass_[label].push_back({.slide = &slide, .area = area});
            }
        }
        if (!byClass_[label].empty()) {
            present_.push_back(label);
        }
    }
}

std::span<const SlideCell> LabelledCells::of(std::size_t label) const {
    return label < byClass_.size() ? std::span(byClass_[label]) : std::span<const SlideCell>();
}

CellBatch LabelledCells::draw(std::size_t size, int cells, Random& random) const {
    const auto perCrop = static_cast<std::size_t>(cells) * static_cast<std::size_t>(cells);
    CellBatch batch{.images = std::vector<RgbImage>(size), .labels = std::vector<int>(size * perCrop)};
    readEach(size, random, [&](std::size_t index, Random& own) {
        const std::size_t label = present_[own.below(present_.size())];
        Crop crop = readCrop(byClass_[label][own.below(count(label))], cells, architecture_, own);
        for (std::size_t cell = 0; cell < perCrop; ++cell) {
            const bool isAnchor = cell == crop.grid.indexAt(crop.anchor.area.center());
            batch.labels[index * perCrop + cell] =
                isAnchor ? static_cast<int>(label) : labelOf(*crop.anchor.slide, crop.grid.cell(cell));
        }
        batch.images[index] = std::move(crop.image);
    });
    return batch;
}

CellBatch LabelledCells::sample(std::size_t most) const {
    std::vector<std::pair<const SlideCell*, int>> chosen;
    for (const std::size_t label : present_) {
        const std::size_t wanted = std::min(count(label), most / present_.size());
        for (std::size_t index = 0; index < wanted; ++index) {
            chosen.emplace_back(&byClass_[label][index * count(label) / wanted], static_cast<int>(label));
        }
    }
    std::vector<std::optional<RgbImage>> windows(chosen.size());
    parallelFor(chosen.size(), coreCount(), [&](std::size_t index) {
        Random unused(0);
        try {
            windows[index] = readCrop(*chosen[index].first, 1, architecture_, unused).image;
        } catch (const SlideReadError&) {
            windows[index].reset();
        }
    });
    CellBatch batch;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        if (windows[index]) {
            batch.images.push_back(std::move(*windows[index]));
            batch.labels.push_back(chosen[index].second);
        }
    }
    return batch;
}

TissueCells::TissueCells(std::span<const AnnotatedSlide* const> slides, const Architecture& architecture,
                         MicronsPerPixel mpp, const Progress& progress)
    : architecture_(architecture) {
    for (std::size_t index = 0; index < slides.size(); ++index) {
        const AnnotatedSlide& slide = *slides[index];
        const TissueMask tissue(*slide.slide, slide.pixelSize, progress.item(index, slides.size()));
        const Grid grid = gridOver(slide.slide->info().bounds, slide.pixelSize, tissueSpacing * cellPixels * mpp.value);
        SlideRect cell = cellAtOrigin(slide, mpp);
        bool running = false;
        for (std::size_t place = 0; place < grid.size(); ++place) {
            cell.x = grid.cell(place).x;
            cell.y = grid.cell(place).y;
            const bool wanted = tissue.coverage(cell) >= 0.5 && !slide.outlines.excluded.covers(cell.center());
            if (wanted && (!running || cell.x == grid.origin.x)) {
                runs_.push_back({.first = {.slide = &slide, .area = cell}, .cellsBefore = count_});
            }
            count_ += wanted ? 1 : 0;
            running = wanted;
        }
    }
}

std::vector<RgbImage> TissueCells::draw(std::size_t size, int cells, Random& random) const {
    std::vector<RgbImage> images(size);
    readEach(size, random, [&](std::size_t index, Random& own) {
        const std::size_t rank = own.below(count_);
        const Run& run = *std::prev(std::ranges::upper_bound(runs_, rank, {}, &Run::cellsBefore));
        SlideCell cell = run.first;
        cell.area.x += static_cast<double>(rank - run.cellsBefore) * tissueSpacing * cell.area.width;
        images[index] = readCrop(cell, cells, architecture_, own).image;
    });
    return images;
}

}  // namespace immunoslide
