#include "core/cells/cell_search.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include <opencv2/imgproc.hpp>

#include "core/base/parallel.h"
#include "core/cells/membranes.h"
#include "core/cells/nucleus_finder.h"
#include "core/patches/damaged_reading.h"

namespace immunoslide {
namespace {

constexpr int tilePixels = 1024;
/// Holds the neighbours of a cell at the tile's edge, so that two tiles agree on it.
constexpr int margin = nucleusBorder + 40;

/// The median colour of some places that are off the tissue.
std::array<int, 3> glassOf(const Specimen& specimen) {
    constexpr std::size_t places = 15;
    constexpr int usual = 245;
    const Layer& mask = specimen.tissue.layer();
    const std::size_t step = (mask.values.size() - specimen.tissue.cellCount()) / places + 1;
    std::array<std::vector<int>, 3> levels;
    for (std::size_t index = 0, seen = 0; index < mask.values.size(); ++index) {
        if (std::isnan(mask.values[index]) && seen++ % step == step / 2) {
            const RgbImage image = readAroundDamage(specimen.slide, mask.grid.cell(index), 1, 1).image;
            // Neither ink nor an unscanned area.
            if (const int darkest = std::ranges::min(image.pixels); darkest >= 140 && darkest < 255) {
                for (std::size_t channel = 0; channel < levels.size(); ++channel) {
                    levels[channel].push_back(image.pixels[channel]);
                }
            }
        }
    }
    std::array<int, 3> glass{usual, usual, usual};
    for (std::size_t channel = 0; channel < levels.size() && !levels[channel].empty(); ++channel) {
        std::ranges::sort(levels[channel]);
        glass[channel] = levels[channel][levels[channel].size() / 2];
    }
    return glass;
}

/// In squares, each trimmed to those that it must cover.
std::vector<cv::Rect> tilesOver(const cv::Mat1b& covered, int side) {
    std::vector<cv::Rect> tiles;
    for (int top = 0; top < covered.rows; top += side) {
        for (int left = 0; left < covered.cols; left += side) {
            cv::Rect tile;
            for (int row = top; row < std::min(covered.rows, top + side); ++row) {
                for (int column = left; column < std::min(covered.cols, left + side); ++column) {
                    tile |= covered(row, column) != 0 ? cv::Rect(column, row, 1, 1) : cv::Rect();
                }
            }
            if (!tile.empty()) {
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

struct SearchedTile {
    std::vector<CountedCell> cells;
    /// In the slide's squares.
    std::vector<cv::Rect> damaged;

    [[nodiscard]] bool lost(cv::Point square) const {
        return std::ranges::any_of(damaged, [&](const cv::Rect& part) { return part.contains(square); });
    }
};

SearchedTile searchTile(const Slide& slide, const Grid& grid, int squarePixels, const cv::Rect& tile,
                        const std::array<int, 3>& glass) {
    const double across = grid.cellWidth / squarePixels;
    const double down = grid.cellHeight / squarePixels;
    const SlideRect area = grid.area(tile.x, tile.y, tile.width, tile.height).grownBy(margin * across, margin * down);
    const cv::Rect own(cv::Point(margin, margin), tile.size() * squarePixels);
    const SalvagedImage read = readAroundDamage(slide, area, own.width + 2 * margin, own.height + 2 * margin);
    const auto squareOf = [&](cv::Point pixel) {
        const cv::Point2d place = cv::Point2d(pixel - own.tl()) / squarePixels;
        return tile.tl() + cv::Point(cvFloor(place.x), cvFloor(place.y));
    };
    SearchedTile searched;
    for (const cv::Rect& part : read.damaged) {
        searched.damaged.emplace_back(squareOf(part.tl()), squareOf(part.br()) + cv::Point(1, 1));
    }
    const Stains stains = separateStains(read.image, glass);
    const std::vector<Nucleus> nuclei = findNuclei(stains);
    const std::vector<float> membranes = measureMembranes(stains, nuclei);
    for (std::size_t index = 0; index < nuclei.size(); ++index) {
        const Nucleus& nucleus = nuclei[index];
        if (own.contains(nucleus.seed) && !searched.lost(squareOf(nucleus.seed))) {
            const cv::Point2d center = cv::Point2d(nucleus.seed) + cv::Point2d(nucleus.offset) + cv::Point2d(0.5, 0.5);
            searched.cells.push_back({.x = static_cast<float>(area.x + center.x * across),
                                      .y = static_cast<float>(area.y + center.y * down),
                                      .radius = static_cast<float>(nucleus.radius() * (across + down) / 2),
                                      .membrane = membranes[index],
                                      .kind = kindOf(nucleus)});
        }
    }
    return searched;
}

}  // namespace

CellMap CellSearch::run(const Specimen& specimen, const MapWatcher& watcher) const {
    constexpr std::string_view stage = "Counting cells";
    watcher.progress.report(stage, 0);
    // Even, and the same for squares of 15.7 µm as of 16.
    const int squarePixels =
        2 * std::max(1, cvRound(grid.cellWidth * specimen.pixelSize.x.value / countingPixel.value / 2));
    cv::Mat1b covered(grid.rows, grid.columns);
    std::ranges::copy(wanted, covered.data);
    // A cell in a wanted square may be found from the next one.
    cv::dilate(covered, covered, cv::Mat());
    std::vector<cv::Rect> tiles = tilesOver(covered, std::max(1, tilePixels / squarePixels));
    std::ranges::stable_sort(tiles, {}, [&](const cv::Rect& tile) {
        return watcher.distanceTo(grid.area(tile.x, tile.y, tile.width, tile.height));
    });
    const auto isLeftOut = [&](const CountedCell& cell) {
        const SlidePoint center{.x = cell.x, .y = cell.y};
        const std::optional<std::size_t> square = grid.indexAt(center);
        return !square || !specimen.tissue.layer().valueAt(center) || !(accepts ? accepts(center) : wanted[*square]);
    };

    CellMap map{.layer = Layer::empty(LayerKind::Cells, grid)};
    const std::array<int, 3> glass = glassOf(specimen);
    std::vector<std::vector<CountedCell>> found(tiles.size());
    std::atomic<std::size_t> done = 0;
    std::atomic<double> unreadable = 0;
    parallelFor(tiles.size(), coreCount(), [&](std::size_t index) {
        const cv::Rect tile = tiles[index];
        // Failed reads are slow, and past this point the slide can get no figure.
        const bool hopeless = unreadable > mostUnreadable * specimen.tissue.area().value;
        SearchedTile searched =
            hopeless ? SearchedTile{.damaged = {tile}} : searchTile(specimen.slide, grid, squarePixels, tile, glass);
        std::erase_if(searched.cells, isLeftOut);
        found[index] = std::move(searched.cells);
        for (int row = tile.y; row < tile.br().y; ++row) {
            for (int column = tile.x; column < tile.br().x; ++column) {
                const std::size_t square = grid.indexOf(column, row);
                if (wanted[square] && searched.lost({column, row})) {
                    unreadable += specimen.tissueIn(grid.cell(square)).value;
                } else if (wanted[square]) {
                    map.layer.values[square] = 1;
                }
            }
        }
        watcher.progress.report(stage, ++done, tiles.size());
    });
    for (std::vector<CountedCell>& cells : found) {
        map.layer.cells.insert(map.layer.cells.end(), cells.begin(), cells.end());
        cells = std::vector<CountedCell>();
    }
    std::ranges::sort(map.layer.cells, {}, [](const CountedCell& cell) { return std::pair(cell.y, cell.x); });
    map.unreadable = {unreadable};
    return map;
}

}  // namespace immunoslide
