#include "core/patches/dense_pass.h"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <optional>

#include <opencv2/core.hpp>

#include "core/base/parallel.h"
#include "core/patches/artefacts.h"
#include "core/patches/damaged_reading.h"

namespace immunoslide {
namespace {

/// Kernels are prepared for each input shape, so tiles come in few shapes.
int shapeStep(const Architecture& architecture) {
    return std::max(1, architecture.tileCells / 6);
}

cv::Size paddedSize(const Architecture& architecture, const cv::Rect& tile) {
    const int step = shapeStep(architecture);
    return {(tile.width + step - 1) / step * step, (tile.height + step - 1) / step * step};
}

SlideRect areaOf(const Grid& grid, const cv::Rect& tile) {
    return grid.area(tile.x, tile.y, tile.width, tile.height);
}

/// Tiles in cells, of one padded size, that are classified in one call.
using Batch = std::vector<cv::Rect>;

/// Cuts the grid into tiles that hold the wanted cells and little else. They do not overlap.
class Plan {
public:
    Plan(const Specimen& specimen, const DensePass& pass)
        : grid(specimen.grid(pass.architecture.cellSide * pass.mpp.value)),
          wanted(grid.rows, grid.columns),
          architecture_(pass.architecture) {
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                const SlideRect cell = grid.area(column, row, 1, 1);
                wanted(row, column) =
                    isTissueCell(specimen, cell) && (!pass.accepts || pass.accepts(cell.center())) ? 1 : 0;
            }
        }
        const int side = architecture_.tileCells;
        const std::int64_t windows = side == 1 ? pass.batchPixels / pixelsFor({0, 0, 1, 1}) : 1;
        for (int top = 0; top < grid.rows; top += side) {
            for (int left = 0; left < grid.columns; left += side) {
                for (const cv::Rect& tile : tilesFor(cv::Rect(left, top, side, side) & cv::Rect({}, wanted.size()))) {
                    if (batches.empty() || std::ssize(batches.back()) >= windows) {
                        batches.emplace_back();
                    }
                    batches.back().push_back(tile);
                    cellCount += static_cast<std::size_t>(tile.area());
                }
            }
        }
    }

    Grid grid;
    cv::Mat1b wanted;
    std::vector<Batch> batches;
    std::size_t cellCount = 0;

private:
    [[nodiscard]] std::int64_t pixelsFor(const cv::Rect& tile) const {
        const cv::Size size = paddedSize(architecture_, tile);
        return tile.empty() ? 0
                            : std::int64_t{architecture_.inputSide(size.width)} * architecture_.inputSide(size.height);
    }

    [[nodiscard]] cv::Rect trimmed(const cv::Rect& area) const {
        cv::Rect tile;
        for (int row = area.y; row < area.br().y; ++row) {
            for (int column = area.x; column < area.br().x; ++column) {
                if (wanted(row, column) != 0) {
                    tile |= cv::Rect(column, row, 1, 1);
                }
            }
        }
        return tile;
    }

    /// A slanting edge leaves much of its bounding box empty, so a tile is cut wherever that saves a tenth.
    [[nodiscard]] std::vector<cv::Rect> tilesFor(const cv::Rect& area) const {
        const cv::Rect tile = trimmed(area);
        if (tile.empty() || cv::countNonZero(wanted(tile)) == tile.area()) {
            return tile.empty() ? std::vector<cv::Rect>() : std::vector{tile};
        }
        std::vector<cv::Rect> best;
        std::int64_t least = pixelsFor(tile) * 9 / 10;
        const auto consider = [&](const cv::Rect& first, const cv::Rect& second) {
            if (const auto pixels = pixelsFor(trimmed(first)) + pixelsFor(trimmed(second)); pixels < least) {
                least = pixels;
                best = {first, second};
            }
        };
        const int step = shapeStep(architecture_);
        for (int cut = step; cut < tile.width; cut += step) {
            consider({tile.x, tile.y, cut, tile.height}, {tile.x + cut, tile.y, tile.width - cut, tile.height});
        }
        for (int cut = step; cut < tile.height; cut += step) {
            consider({tile.x, tile.y, tile.width, cut}, {tile.x, tile.y + cut, tile.width, tile.height - cut});
        }
        std::vector<cv::Rect> tiles;
        for (const cv::Rect& part : best) {
            std::ranges::copy(tilesFor(part), std::back_inserter(tiles));
        }
        return best.empty() ? std::vector{tile} : tiles;
    }

    const Architecture& architecture_;
};

/// One run of a pass over a specimen.
class Mapping {
public:
    Mapping(const DensePass& pass, const Specimen& specimen, std::string_view stage, const MapWatcher& watcher)
        : pass_(pass),
          specimen_(specimen),
          stage_(stage),
          watcher_(watcher),
          plan_(specimen, pass),
          map_{.layer = Layer::empty(pass.kind, plan_.grid)},
          states_(plan_.grid.size(), State::Unwanted) {}

    CellMap finish() {
        std::ranges::stable_sort(plan_.batches, {}, [&](const Batch& batch) {
            return watcher_.distanceTo(areaOf(plan_.grid, batch.front()));
        });
        watcher_.progress.report(stage_, 0);
        parallelFor(plan_.batches.size(), pass_.lanes, [&](std::size_t index) { classify(plan_.batches[index]); });
        // Summed in one order, so that the areas are the same in every run.
        for (std::size_t cell = 0; cell < states_.size(); ++cell) {
            if (states_[cell] == State::Unreadable || states_[cell] == State::Blurred) {
                (states_[cell] == State::Blurred ? map_.blurred : map_.unreadable).value += tissueIn(cell);
            }
        }
        return std::move(map_);
    }

private:
    enum class State : std::uint8_t { Unwanted, Clear, Unreadable, Blurred };

    [[nodiscard]] double tissueIn(std::size_t cell) const { return specimen_.tissueIn(plan_.grid.cell(cell)).value; }

    void classify(const Batch& batch) {
        std::vector<cv::Rect> tiles;
        std::vector<RgbImage> images;
        for (const cv::Rect& tile : batch) {
            if (std::optional<RgbImage> image = read(tile)) {
                tiles.push_back(tile);
                images.push_back(std::move(*image));
            }
            done_ += static_cast<std::size_t>(tile.area());
        }
        if (!images.empty()) {
            auto tile = tiles.begin();
            for (const CellProbabilities& cells : pass_.classifier.classify(images)) {
                publish(*tile++, cells);
            }
        }
        watcher_.progress.report(stage_, done_, plan_.cellCount);
    }

    /// Sets the state of the tile's cells. Nothing if none of them is left for the network.
    std::optional<RgbImage> read(const cv::Rect& tile) {
        const Architecture& architecture = pass_.architecture;
        const Grid& grid = plan_.grid;
        const cv::Size cells = paddedSize(architecture, tile);
        const cv::Rect whole(0, 0, architecture.inputSide(cells.width), architecture.inputSide(cells.height));
        const double margin = static_cast<double>(architecture.cellMargin) / architecture.cellSide;
        const SlideRect area =
            areaOf(grid, {tile.tl(), cells}).grownBy(margin * grid.cellWidth, margin * grid.cellHeight);
        // Failed reads are slow, and past this point the slide can get no figure.
        const bool hopeless = unreadable_ > mostUnreadable * specimen_.tissue.area().value;
        SalvagedImage read = hopeless ? SalvagedImage{.damaged = {whole}}
                                      : readAroundDamage(specimen_.slide, area, whole.width, whole.height);
        std::optional<Artefacts> artefacts;
        if (const cv::Rect scanned = scannedPart(area, whole); pass_.masksArtefacts && !hopeless && !scanned.empty()) {
            artefacts.emplace(read.image, scanned, pass_.mpp);
        }

        const int side = architecture.cellSide;
        bool anyClear = false;
        for (int row = 0; row < tile.height; ++row) {
            for (int column = 0; column < tile.width; ++column) {
                if (plan_.wanted(tile.y + row, tile.x + column) == 0) {
                    continue;
                }
                const std::size_t cell = grid.indexOf(tile.x + column, tile.y + row);
                const cv::Rect window(column * side, row * side, architecture.inputSide(1), architecture.inputSide(1));
                const cv::Rect own(window.x + architecture.cellMargin, window.y + architecture.cellMargin, side, side);
                if (std::ranges::any_of(read.damaged, [&](const cv::Rect& part) { return !(part & window).empty(); })) {
                    states_[cell] = State::Unreadable;
                    unreadable_ += tissueIn(cell);
                    continue;
                }
                const Artefact found = artefacts ? artefacts->in(own) : Artefact::None;
                if (found == Artefact::None) {
                    states_[cell] = State::Clear;
                    anyClear = true;
                } else if (found == Artefact::Blur) {
                    states_[cell] = State::Blurred;
                }
            }
        }
        return anyClear ? std::optional(std::move(read.image)) : std::nullopt;
    }

    /// The pixels of an image of `area` that lie within the slide. Even counts halve fastest.
    [[nodiscard]] cv::Rect scannedPart(const SlideRect& area, const cv::Rect& whole) const {
        const SlideRect bounds = specimen_.slide.info().bounds;
        const auto pixel = [](double offset, double length, int count) {
            return std::clamp<double>(offset / length * count, 0, count);
        };
        const cv::Point from(cvRound(pixel(bounds.x - area.x, area.width, whole.width)),
                             cvRound(pixel(bounds.y - area.y, area.height, whole.height)));
        const cv::Point to(cvFloor(pixel(bounds.right() - area.x, area.width, whole.width)),
                           cvFloor(pixel(bounds.bottom() - area.y, area.height, whole.height)));
        return {from.x, from.y, (to.x - from.x) / 2 * 2, (to.y - from.y) / 2 * 2};
    }

    void publish(const cv::Rect& tile, const CellProbabilities& cells) {
        LayerBlock block{
            .kind = pass_.kind, .grid = plan_.grid, .column = tile.x, .row = tile.y, .columns = tile.width};
        for (int row = 0; row < tile.height; ++row) {
            for (int column = 0; column < tile.width; ++column) {
                const bool clear = states_[plan_.grid.indexOf(tile.x + column, tile.y + row)] == State::Clear;
                block.values.push_back(clear ? pass_.valueOf(cells.at(column, row)) : Layer::noValue);
            }
        }
        map_.layer.apply(block);
        if (watcher_.onBlock) {
            watcher_.onBlock(block);
        }
    }

    const DensePass& pass_;
    const Specimen& specimen_;
    std::string_view stage_;
    const MapWatcher& watcher_;
    Plan plan_;
    CellMap map_;
    std::vector<State> states_;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<double> unreadable_ = 0;
};

}  // namespace

bool isTissueCell(const Specimen& specimen, const SlideRect& cell) {
    return specimen.tissue.coverage(cell) >= 0.25;
}

CellMap DensePass::run(const Specimen& specimen, std::string_view stage, const MapWatcher& watcher) const {
    return Mapping(*this, specimen, stage, watcher).finish();
}

}  // namespace immunoslide
