#include "core/export/cell_outlines.h"

#include <algorithm>
#include <cmath>

#include <opencv2/imgproc.hpp>

namespace immunoslide {
namespace {

SlidePoint cornerAt(const Grid& grid, const SlideRect& bounds, cv::Point corner) {
    return {.x = std::clamp(grid.origin.x + corner.x * grid.cellWidth, bounds.x, bounds.right()),
            .y = std::clamp(grid.origin.y + corner.y * grid.cellHeight, bounds.y, bounds.bottom())};
}

cv::Mat1b maskOf(const Layer& layer, const SlideRect& bounds, const std::function<bool(float)>& chosen) {
    const Grid& grid = layer.grid;
    cv::Mat1b mask = cv::Mat1b::zeros(grid.rows, grid.columns);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const float value = layer.values[grid.indexOf(column, row)];
            if (std::isnan(value) || !chosen(value)) {
                continue;
            }
            // A sliver at the slide's edge could collapse when its coordinates are rounded.
            constexpr double thinnest = 0.1;
            const SlidePoint from = cornerAt(grid, bounds, {column, row});
            const SlidePoint to = cornerAt(grid, bounds, {column + 1, row + 1});
            mask(row, column) = to.x - from.x >= thinnest && to.y - from.y >= thinnest ? 1 : 0;
        }
    }
    return mask;
}

/// The corners of the ring that runs along the top of cell `start`, with its piece on the right.
/// Where a piece touches itself at a corner the ring turns left, so that it never touches itself.
std::vector<cv::Point> traceRing(const cv::Mat1i& pieces, cv::Point start, cv::Mat1b& topIsTraced) {
    const cv::Point east(1, 0);
    const auto isPiece = [&](cv::Point corner, cv::Point diagonal) {
        const cv::Point cell = corner + (diagonal - cv::Point(1, 1)) / 2;
        return cv::Rect({}, pieces.size()).contains(cell) && pieces(cell) == pieces(start);
    };
    std::vector<cv::Point> corners;
    cv::Point at = start;
    cv::Point heading = east;
    do {
        if (heading == east) {
            topIsTraced(at) = 1;
        }
        at += heading;
        const cv::Point left(heading.y, -heading.x);
        const cv::Point next = isPiece(at, heading + left) ? left : isPiece(at, heading - left) ? heading : -left;
        if (next != heading) {
            corners.push_back(at);
        }
        heading = next;
    } while (at != start || heading != east);
    return corners;
}

}  // namespace

Polygons outlineCells(const Layer& layer, const SlideRect& bounds, const std::function<bool(float)>& chosen) {
    cv::Mat1i pieces;
    const int labels = cv::connectedComponents(maskOf(layer, bounds, chosen), pieces, 4, CV_32S);
    Polygons polygons(static_cast<std::size_t>(labels - 1));
    cv::Mat1b topIsTraced = cv::Mat1b::zeros(pieces.size());
    for (int row = 0; row < pieces.rows; ++row) {
        for (int column = 0; column < pieces.cols; ++column) {
            const int piece = pieces(row, column);
            if (piece == 0 || topIsTraced(row, column) != 0 || (row > 0 && pieces(row - 1, column) == piece)) {
                continue;
            }
            // A piece's first cell lies on its outline.
            Polygon& polygon = polygons[static_cast<std::size_t>(piece - 1)];
            Polyline& ring = polygon.outline.empty() ? polygon.outline : polygon.holes.emplace_back();
            for (const cv::Point corner : traceRing(pieces, {column, row}, topIsTraced)) {
                ring.push_back(cornerAt(layer.grid, bounds, corner));
            }
        }
    }
    return polygons;
}

}  // namespace immunoslide
