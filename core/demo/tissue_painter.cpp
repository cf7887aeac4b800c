#include "core/demo/tissue_painter.h"

#include <opencv2/imgproc.hpp>

#include "core/demo/immune_painter.h"
#include "core/demo/stroma_painter.h"
#include "core/demo/tumor_painter.h"

namespace immunoslide {
namespace {

cv::Mat1f fieldOver(const TissueMap& map, float TissueMap::Node::* field, const cv::Rect& area) {
    const cv::Point first = area.tl() / TissueMap::nodePixels;
    cv::Mat1f nodes(area.size() / TissueMap::nodePixels);
    for (int row = 0; row < nodes.rows; ++row) {
        for (int column = 0; column < nodes.cols; ++column) {
            nodes(row, column) = map.node(first.x + column, first.y + row).*field;
        }
    }
    cv::Mat1f pixels;
    cv::resize(nodes, pixels, area.size(), 0, 0, cv::INTER_LINEAR);
    return pixels;
}

/// Cuts the section to its outline and opens the lumina.
void clearGlass(TissueBlock& block) {
    const cv::Rect area = block.canvas.area();
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            if (const float clearance = block.clearance(y - area.y, x - area.x); clearance < 4) {
                const Texture& spot = block.canvas.texture(x, y);
                block.canvas.at(x, y).blend({}, 0.5F - 1.5F * clearance + 0.5F * spot.medium + 0.8F * spot.coarse);
            }
        }
    }
}

}  // namespace

RgbImage paintTissue(const SlideRecipe& recipe, const TissueMap& map, const cv::Rect& area) {
    // The margin feeds the blur and the interpolation of the map at the area's edge.
    constexpr int margin = TissueMap::nodePixels;
    const cv::Rect padded(area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin);
    TissueBlock block{.recipe = recipe,
                      .map = map,
                      .canvas = StainCanvas(padded),
                      .depth = fieldOver(map, &TissueMap::Node::depth, padded),
                      .clearance = fieldOver(map, &TissueMap::Node::clearance, padded)};
    if (cv::countNonZero(block.clearance > -4) > 0) {
        paintStroma(block);
        paintTumor(block);
        paintImmuneCells(block);
        paintVesselsAndGlands(block);
    }
    clearGlass(block);
    return block.canvas.scan(area, recipe);
}

}  // namespace immunoslide
