#include "core/tps/scoring_maps.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <opencv2/imgproc.hpp>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

constexpr double widestGapMicrons = 2000;
// cv::DIST_L1 and cv::DIST_L2, which OpenCV 4 and 5 keep in different modules.
constexpr int cityBlock = 1;
constexpr int euclidean = 2;

Grid coarser(const Grid& grid) {
    return {.origin = grid.origin,
            .cellWidth = 2 * grid.cellWidth,
            .cellHeight = 2 * grid.cellHeight,
            .columns = (grid.columns + 1) / 2,
            .rows = (grid.rows + 1) / 2};
}

/// The share of each square that is tissue, exactly, whether or not the two grids line up.
std::vector<float> tissueShares(const Layer& tissue, const Grid& grid) {
    const Grid& mask = tissue.grid;
    const double perSquare = grid.cellWidth * grid.cellHeight / (mask.cellWidth * mask.cellHeight);
    const auto maskRowAt = [&](int row) {
        return std::clamp<double>((grid.origin.y + row * grid.cellHeight - mask.origin.y) / mask.cellHeight, 0,
                                  mask.rows);
    };
    std::vector<double> edges;
    for (int column = 0; column <= grid.columns; ++column) {
        edges.push_back(std::clamp<double>((grid.origin.x + column * grid.cellWidth - mask.origin.x) / mask.cellWidth,
                                           0, mask.columns));
    }
    const auto across = static_cast<std::size_t>(mask.columns);
    std::vector<float> shares(grid.size());
    std::vector<double> before(across + 2);
    const auto upTo = [&](double x) {
        const auto whole = static_cast<std::size_t>(x);
        return before[whole] + (before[whole + 1] - before[whole]) * (x - static_cast<double>(whole));
    };
    for (int row = 0; row < grid.rows; ++row) {
        std::ranges::fill(before, 0);
        const double top = maskRowAt(row);
        const double bottom = maskRowAt(row + 1);
        for (int line = static_cast<int>(top); line < bottom; ++line) {
            const double weight = std::min<double>(bottom, line + 1) - std::max<double>(top, line);
            const std::span values = std::span(tissue.values).subspan(mask.indexOf(0, line), across);
            for (std::size_t x = 0; x < across; ++x) {
                before[x + 1] += values[x] > 0 ? weight : 0;
            }
        }
        std::partial_sum(before.begin(), before.end(), before.begin());
        for (std::size_t column = 0; column + 1 < edges.size(); ++column) {
            shares[grid.indexOf(0, row) + column] =
                static_cast<float>((upTo(edges[column + 1]) - upTo(edges[column])) / perSquare);
        }
    }
    return shares;
}

std::vector<std::uint8_t> searchedSquares(const Layer& counted, const Grid& grid) {
    std::vector<std::uint8_t> searched(grid.size());
    for (std::size_t square = 0; square < searched.size(); ++square) {
        const float value =
            counted.grid == grid ? counted.values[square] : counted.valueAt(grid.cell(square).center()).value_or(0);
        searched[square] = value > 0 ? 1 : 0;
    }
    return searched;
}

std::uint32_t nearestSquare(const Grid& grid, const CountedCell& cell) {
    const auto along = [](double place, int count) {
        return static_cast<int>(std::clamp<double>(place, 0, count - 1));
    };
    return static_cast<std::uint32_t>(grid.indexOf(along((cell.x - grid.origin.x) / grid.cellWidth, grid.columns),
                                                   along((cell.y - grid.origin.y) / grid.cellHeight, grid.rows)));
}

/// Numbers the pieces from 1, largest first, and adds them to `maps`. Specks and glass have 0.
cv::Mat1i solidPieces(ScoringMaps& maps) {
    const Grid& grid = maps.grid;
    cv::Mat1b solid(grid.rows, grid.columns);
    std::ranges::transform(maps.codes, maps.tissueShare, solid.data, [](SquareCode code, float share) -> std::uint8_t {
        return share > 0.01F && code != codeOf(RegionClass::NonTissue) ? 1 : 0;
    });
    // A thin line, such as a coverslip's edge or a fibre, must not tie a control to the patient's tissue.
    const cv::Mat1b brush = cv::Mat1b::ones(4, 4);
    cv::erode(solid, solid, brush, {1, 1}, 1, cv::BORDER_CONSTANT, 0);
    cv::dilate(solid, solid, brush, {2, 2});
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centers;
    std::vector<int> bySize(static_cast<std::size_t>(cv::connectedComponentsWithStats(solid, labels, stats, centers)));
    std::vector<int> numbers(bySize.size());
    std::ranges::iota(bySize, 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](int label) { return stats(label, cv::CC_STAT_AREA); });
    for (const int label : bySize) {
        if (label != 0 && stats(label, cv::CC_STAT_AREA) * maps.squareArea.value >= leastPiece.value) {
            maps.pieces.push_back(
                {.figures = {.bounds = grid.area(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP),
                                                 stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT))}});
            numbers[static_cast<std::size_t>(label)] = static_cast<int>(maps.pieces.size());
        }
    }
    for (int& label : std::span(labels[0], grid.size())) {
        label = numbers[static_cast<std::size_t>(label)];
    }
    return labels;
}

/// The square of each piece that is furthest from its edge.
std::vector<std::size_t> innermostSquares(const cv::Mat1i& labels, std::size_t pieces) {
    cv::Mat1b framed;
    cv::copyMakeBorder(labels > 0, framed, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
    cv::Mat1b depth;
    cv::distanceTransform(framed, depth, cityBlock, cv::DIST_MASK_3, CV_8U);
    std::vector<std::size_t> squares(pieces + 1);
    std::vector<std::uint8_t> deepest(pieces + 1);
    std::size_t square = 0;
    for (int row = 0; row < labels.rows; ++row) {
        for (int column = 0; column < labels.cols; ++column, ++square) {
            const auto piece = static_cast<std::size_t>(labels(row, column));
            if (depth(row + 1, column + 1) > deepest[piece]) {
                deepest[piece] = depth(row + 1, column + 1);
                squares[piece] = square;
            }
        }
    }
    squares.erase(squares.begin());
    return squares;
}

/// Gives each square to the nearest piece within reach, or else to the specks. Returns the distances.
cv::Mat1f assignSquares(ScoringMaps& maps, const cv::Mat1i& labels, std::span<const std::size_t> anchors,
                        double reach) {
    cv::Mat1f distances;
    cv::Mat1i nearest;
    cv::distanceTransform(labels == 0, distances, nearest, euclidean, cv::DIST_MASK_5, cv::DIST_LABEL_CCOMP);
    const auto specks = static_cast<std::int32_t>(anchors.size());
    const std::span nearestOf(nearest[0], maps.grid.size());
    std::vector<std::int32_t> pieceOfLabel(anchors.size() + 1, specks);
    for (std::size_t piece = 0; piece < anchors.size(); ++piece) {
        pieceOfLabel.at(static_cast<std::size_t>(nearestOf[anchors[piece]])) = static_cast<std::int32_t>(piece);
    }
    maps.pieceOf.resize(maps.grid.size());
    std::ranges::transform(nearestOf, std::span(distances[0], maps.grid.size()), maps.pieceOf.begin(),
                           [&](int label, float distance) {
                               return distance <= reach ? pieceOfLabel[static_cast<std::size_t>(label)] : specks;
                           });
    return distances;
}

/// Sets each piece's tissue and analysed bounds, and where the specks are. Returns each one's analysed area.
std::vector<double> measurePieces(ScoringMaps& maps) {
    const Grid& grid = maps.grid;
    std::vector<double> analysed(maps.pieces.size());
    std::vector<cv::Rect> bounds(maps.pieces.size());
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const std::size_t square = grid.indexOf(column, row);
            const auto piece = static_cast<std::size_t>(maps.pieceOf[square]);
            const double area = maps.tissueShare[square] * maps.squareArea.value;
            maps.pieces[piece].figures.tissue.value += area;
            if (maps.codes[square] != unscoredSquare) {
                if (maps.pieces[piece].specks && bounds[piece].empty()) {
                    maps.pieces[piece].anchor = grid.cell(square).center();
                }
                analysed[piece] += area;
                bounds[piece] |= cv::Rect(column, row, 1, 1);
            }
        }
    }
    for (const cv::Rect& box : bounds) {
        maps.analysedBounds.push_back(box.empty() ? std::nullopt
                                                  : std::optional(grid.area(box.x, box.y, box.width, box.height)));
    }
    maps.pieces.back().figures.bounds = maps.analysedBounds.back().value_or(SlideRect{});
    return analysed;
}

void findPieces(ScoringMaps& maps) {
    const double reach = widestGapMicrons / 2 / (1000 * std::sqrt(maps.squareArea.value));
    const cv::Mat1i labels = solidPieces(maps);
    const std::vector<std::size_t> anchors = innermostSquares(labels, maps.pieces.size());
    cv::Mat1f distances = assignSquares(maps, labels, anchors, reach);
    maps.pieces.push_back({.specks = true});
    // A counted cell must lie on something that can be marked.
    for (const std::uint32_t square : maps.squareOfCell) {
        if (!maps.byArea && std::cmp_equal(maps.pieceOf[square], anchors.size())) {
            maps.codes[square] = unclassifiedSquare;
        }
    }
    const std::vector<double> analysed = measurePieces(maps);

    // Tissue that the outlines kept out links nothing.
    const auto links = [&](std::size_t piece) { return analysed[piece] >= leastPiece.value; };
    if (std::ranges::any_of(analysed.begin(), analysed.end() - 1,
                            [](double area) { return area < leastPiece.value; })) {
        cv::Mat1b glass(labels.size());
        std::ranges::transform(std::span(labels[0], maps.grid.size()), glass.data, [&](int label) -> std::uint8_t {
            return label > 0 && links(static_cast<std::size_t>(label - 1)) ? 0 : 1;
        });
        cv::distanceTransform(glass, distances, euclidean, cv::DIST_MASK_5);
    }
    cv::Mat1i groups;
    cv::connectedComponents(distances <= reach, groups);
    for (std::size_t piece = 0; piece < anchors.size(); ++piece) {
        maps.pieces[piece].anchor = maps.grid.cell(anchors[piece]).center();
        maps.pieces[piece].group = groups[0][anchors[piece]];
    }
}

}  // namespace

const Layer* findLayer(std::span<const Layer> layers, LayerKind kind) {
    const auto found = std::ranges::find(layers, kind, &Layer::kind);
    return found == layers.end() ? nullptr : &*found;
}

SlideRect enclosing(const SlideRect& first, const SlideRect& second) {
    const double x = std::min(first.x, second.x);
    const double y = std::min(first.y, second.y);
    return {.x = x,
            .y = y,
            .width = std::max(first.right(), second.right()) - x,
            .height = std::max(first.bottom(), second.bottom()) - y};
}

ScoringMaps::ScoringMaps(std::span<const Layer> layers, MicronsPerPixel mpp) {
    const Layer* tissue = findLayer(layers, LayerKind::Tissue);
    const Layer* regions = findLayer(layers, LayerKind::Regions);
    const Layer* cells = findLayer(layers, LayerKind::Cells);
    if (tissue == nullptr || (regions == nullptr && cells == nullptr)) {
        throw InputError("this result has no PD-L1 map, so there is nothing to correct");
    }
    byArea = regions != nullptr;
    grid = byArea ? regions->grid : coarser(tissue->grid);
    // Squares are square on the glass, so their shape in pixels tells each axis' pixel size from the mean.
    const double side = 2 * mpp.value * grid.cellWidth * grid.cellHeight / (grid.cellWidth + grid.cellHeight);
    squareArea = {side * side * 1e-6};
    tissueShare = tissueShares(*tissue, grid);
    if (cells != nullptr) {
        searched = searchedSquares(*cells, grid);
        counted = *cells;
        std::ranges::sort(counted->cells, {}, &CountedCell::y);
        squareOfCell.reserve(counted->cells.size());
        for (const CountedCell& cell : counted->cells) {
            squareOfCell.push_back(nearestSquare(grid, cell));
        }
    }
    codes.resize(grid.size());
    if (byArea) {
        std::ranges::transform(regions->values, codes.begin(), [](float value) {
            return value >= 0 && value < regionClassCount ? static_cast<SquareCode>(value) : unscoredSquare;
        });
    } else {
        std::ranges::transform(searched, codes.begin(),
                               [](std::uint8_t looked) { return looked != 0 ? unclassifiedSquare : unscoredSquare; });
    }
    findPieces(*this);
}

}  // namespace immunoslide
