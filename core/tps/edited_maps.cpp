// Applies region edits to ScoringMaps, and reads the foci and the layers to show off the outcome.

#include <algorithm>
#include <cmath>
#include <limits>

#include <opencv2/imgproc.hpp>

#include "core/base/errors.h"
#include "core/tps/scoring_maps.h"

namespace immunoslide {
namespace {

/// Where horizontal lines, taken from the top down, cross a polygon's rings. Testing each of a million places against
/// a Region would take too long for every edit.
class Sweep {
public:
    explicit Sweep(const Polygon& polygon) {
        addRing(polygon.outline);
        for (const Polyline& hole : polygon.holes) {
            addRing(hole);
        }
        std::ranges::sort(waiting_, std::greater(), [](const Edge& edge) { return edge.top.y; });
    }

    /// Ascending, so that each pair encloses an inside stretch. `y` is never less than in the call before.
    const std::vector<double>& crossingsAt(double y) {
        for (; !waiting_.empty() && waiting_.back().top.y <= y; waiting_.pop_back()) {
            active_.push_back(waiting_.back());
        }
        std::erase_if(active_, [&](const Edge& edge) { return edge.bottom <= y; });
        crossings_.clear();
        for (const Edge& edge : active_) {
            crossings_.push_back(edge.top.x + (y - edge.top.y) * edge.slope);
        }
        std::ranges::sort(crossings_);
        return crossings_;
    }

private:
    struct Edge {
        SlidePoint top;
        double bottom = 0;
        double slope = 0;
    };

    void addRing(const Polyline& ring) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            if (!std::isfinite(ring[index].x) || !std::isfinite(ring[index].y)) {
                throw InputError("A corrected region has a vertex that is not a number");
            }
            const auto [top, bottom] =
                std::ranges::minmax(ring[index], ring[(index + 1) % ring.size()], {}, &SlidePoint::y);
            if (bottom.y - top.y > 1e-9) {
                waiting_.push_back({.top = top, .bottom = bottom.y, .slope = (bottom.x - top.x) / (bottom.y - top.y)});
            }
        }
    }

    std::vector<Edge> waiting_;
    std::vector<Edge> active_;
    std::vector<double> crossings_;
};

/// The first of `count` squares whose centre is at or past `place`.
int firstCenterFrom(double place, double origin, double size, int count) {
    return static_cast<int>(std::clamp<double>(std::ceil((place - origin) / size - 0.5), 0, count));
}

void forSquaresIn(const Polygon& polygon, const Grid& grid, const auto& visit) {
    Sweep sweep(polygon);
    const SlideRect bounds = boundsOf(polygon.outline);
    const auto rowFrom = [&](double y) { return firstCenterFrom(y, grid.origin.y, grid.cellHeight, grid.rows); };
    const auto columnFrom = [&](double x) { return firstCenterFrom(x, grid.origin.x, grid.cellWidth, grid.columns); };
    for (int row = rowFrom(bounds.y); row < rowFrom(bounds.bottom()); ++row) {
        const std::vector<double>& crossings = sweep.crossingsAt(grid.origin.y + (row + 0.5) * grid.cellHeight);
        for (std::size_t pair = 0; pair + 1 < crossings.size(); pair += 2) {
            const std::size_t end = grid.indexOf(columnFrom(crossings[pair + 1]), row);
            for (std::size_t square = grid.indexOf(columnFrom(crossings[pair]), row); square < end; ++square) {
                visit(square);
            }
        }
    }
}

void forCellsIn(const Polygon& polygon, std::span<const CountedCell> cells, const auto& visit) {
    Sweep sweep(polygon);
    const SlideRect bounds = boundsOf(polygon.outline);
    for (auto cell = std::ranges::lower_bound(cells, bounds.y, {}, &CountedCell::y);
         cell != cells.end() && cell->y < bounds.bottom(); ++cell) {
        if (cell->x >= bounds.x && cell->x < bounds.right()) {
            const std::vector<double>& crossings = sweep.crossingsAt(cell->y);
            if ((std::ranges::upper_bound(crossings, cell->x) - crossings.begin()) % 2 == 1) {
                visit(static_cast<std::size_t>(cell - cells.begin()));
            }
        }
    }
}

CellCall byThreshold(const CountedCell& cell, float threshold) {
    return cell.membrane >= threshold ? CellCall::Positive : CellCall::Negative;
}

CellCall callFor(const RegionEdit& edit) {
    if (edit.kind == EditKind::Exclude) {
        return CellCall::Unscored;
    }
    switch (edit.becomes) {
        case RegionClass::TumorPositive:
            return CellCall::Positive;
        case RegionClass::TumorNegative:
            return CellCall::Negative;
        case RegionClass::LymphocytesPositive:
        case RegionClass::LymphocytesNegative:
            return CellCall::Lymphocyte;
        default:
            return CellCall::Stroma;
    }
}

void applyEdit(const RegionEdit& edit, const Polygon& polygon, const ScoringMaps& maps, EditedMaps& edited) {
    const bool asTumor = edit.kind == EditKind::CountAsTumor;
    if (!asTumor || !maps.byArea) {
        const SquareCode analysed = maps.byArea ? codeOf(edit.becomes) : unclassifiedSquare;
        const SquareCode code = edit.kind == EditKind::Exclude ? unscoredSquare : analysed;
        forSquaresIn(polygon, maps.grid, [&](std::size_t square) {
            edited.codes[square] = maps.codes[square] == unscoredSquare ? unscoredSquare : code;
        });
    }
    // Beside a network, its map says which cells count.
    if (maps.counted && (asTumor || !maps.byArea)) {
        const std::span cells = maps.counted->cells;
        const CellCall call = callFor(edit);
        forCellsIn(polygon, cells, [&](std::size_t index) {
            edited.calls[index] = asTumor ? byThreshold(cells[index], edited.threshold) : call;
        });
    }
}

bool isScored(const ScoringMaps& maps, std::span<const std::uint8_t> scored, std::size_t square) {
    return scored[static_cast<std::size_t>(maps.pieceOf[square])] != 0;
}

Layer cellLayer(const ScoringMaps& maps, const Layer& counted, const EditedMaps& edited,
                std::span<const std::uint8_t> scored) {
    Layer layer{.kind = LayerKind::Cells, .grid = counted.grid, .scale = edited.threshold, .values = counted.values};
    for (std::size_t index = 0; index < layer.values.size(); ++index) {
        if (layer.values[index] > 0) {
            const std::optional<std::size_t> square =
                layer.grid == maps.grid ? index : maps.grid.indexAt(layer.grid.cell(index).center());
            if (square && (!isScored(maps, scored, *square) ||
                           (edited.codes[*square] == unscoredSquare && maps.codes[*square] != unscoredSquare))) {
                layer.values[index] = Layer::noValue;
            }
        }
    }
    layer.cells.reserve(counted.cells.size());
    for (std::size_t index = 0; index < counted.cells.size(); ++index) {
        const CellCall call = edited.calls[index];
        if (call == CellCall::Unscored || !isScored(maps, scored, maps.squareOfCell[index])) {
            continue;
        }
        CountedCell& cell = layer.cells.emplace_back(counted.cells[index]);
        if (call == CellCall::Positive || call == CellCall::Negative) {
            cell.kind = CellKind::Tumor;
            if (call != byThreshold(cell, edited.threshold)) {
                // On the right side of any threshold, and never taken for a measurement.
                constexpr float beyond = std::numeric_limits<float>::infinity();
                cell.membrane = call == CellCall::Positive ? beyond : -beyond;
            }
        } else {
            cell.kind = call == CellCall::Lymphocyte ? CellKind::Lymphocyte : CellKind::Stroma;
        }
    }
    return layer;
}

}  // namespace

EditedMaps::EditedMaps(const ScoringMaps& maps, std::span<const RegionEdit> edits, float cellThreshold)
    : codes(maps.codes), threshold(cellThreshold) {
    if (maps.counted) {
        calls.resize(maps.counted->cells.size());
        std::ranges::transform(maps.counted->cells, calls.begin(), [&](const CountedCell& cell) {
            const CellCall aside = cell.kind == CellKind::Lymphocyte ? CellCall::Lymphocyte : CellCall::Stroma;
            return cell.kind == CellKind::Tumor ? byThreshold(cell, threshold) : aside;
        });
    }
    for (const RegionEdit& edit : edits) {
        for (const Polygon& polygon : edit.area) {
            applyEdit(edit, polygon, maps, *this);
        }
    }
    for (std::size_t index = 0; maps.byArea && index < calls.size(); ++index) {
        calls[index] = isTumor(codes[maps.squareOfCell[index]]) ? calls[index] : CellCall::Unscored;
    }
}

std::vector<PositiveFocus> fociOf(const ScoringMaps& maps, const EditedMaps& edited,
                                  std::span<const std::uint8_t> scored) {
    const auto forPositives = [&](const auto& visit) {
        for (std::size_t square = 0; maps.byArea && square < edited.codes.size(); ++square) {
            if (edited.codes[square] == codeOf(RegionClass::TumorPositive) && isScored(maps, scored, square)) {
                visit(square);
            }
        }
        for (std::size_t index = 0; !maps.byArea && index < edited.calls.size(); ++index) {
            if (edited.calls[index] == CellCall::Positive && isScored(maps, scored, maps.squareOfCell[index])) {
                visit(maps.squareOfCell[index]);
            }
        }
    };
    cv::Mat1b positive = cv::Mat1b::zeros(maps.grid.rows, maps.grid.columns);
    forPositives([&](std::size_t square) { positive.data[square] = 1; });
    // A gap of a cell or two does not part a focus.
    cv::dilate(positive, positive, cv::Mat1b::ones(3, 3));
    cv::Mat1i labels;
    std::vector<PositiveFocus> foci(static_cast<std::size_t>(cv::connectedComponents(positive, labels) - 1));
    forPositives([&](std::size_t square) {
        PositiveFocus& focus = foci[static_cast<std::size_t>(labels[0][square] - 1)];
        const SlideRect place = maps.grid.cell(square);
        focus.bounds = focus.bounds.width > 0 ? enclosing(focus.bounds, place) : place;
        focus.area.value += maps.byArea ? maps.tissueShare[square] * maps.squareArea.value : 0;
        focus.cells += maps.byArea ? 0 : 1;
    });
    std::ranges::stable_sort(foci, std::greater(),
                             [](const PositiveFocus& focus) { return focus.area.value + focus.cells; });
    return foci;
}

std::vector<Layer> layersOf(const ScoringMaps& maps, const EditedMaps& edited, std::span<const std::uint8_t> scored) {
    std::vector<Layer> layers;
    if (maps.byArea) {
        Layer& regions = layers.emplace_back(Layer::empty(LayerKind::Regions, maps.grid));
        for (std::size_t square = 0; square < edited.codes.size(); ++square) {
            if (edited.codes[square] != unscoredSquare && isScored(maps, scored, square)) {
                regions.values[square] = edited.codes[square];
            }
        }
    }
    if (maps.counted) {
        layers.push_back(cellLayer(maps, *maps.counted, edited, scored));
    }
    return layers;
}

}  // namespace immunoslide
