#include "core/demo/tumor_painter.h"

#include <limits>

namespace immunoslide {
namespace {

using Node = TissueMap::Node;

/// What makes one patient's tumour look unlike another's.
struct TumorType {
    float cellSpacing;
    float nuclearRadius;
    float chromatin;
    float basophilia;

    explicit TumorType(Dice dice)
        : cellSpacing(dice.uniform(14.5F, 16.5F)),
          nuclearRadius(cellSpacing * dice.uniform(0.31F, 0.34F)),
          chromatin(dice.uniform(0.56F, 0.72F)),
          basophilia(dice.uniform(0.19F, 0.27F)) {}
};

struct TumorCell {
    Microns center;
    cv::Point2f axis;
    float elongation = 1;
    Dyes cytoplasm;
    Dyes membrane;
    Dice dice;
};

/// Which cell a pixel belongs to, and its squared distances to that one and to the runner-up.
struct Claim {
    float nearest = std::numeric_limits<float>::max();
    float second = std::numeric_limits<float>::max();
    std::size_t cell = 0;
};

std::vector<TumorCell> cellsOf(const TissueBlock& block, const TumorType& type) {
    std::vector<TumorCell> cells;
    const std::uint64_t seed = block.seedOf(Feature::TumorCells);
    const auto place = [&](Microns point, const Node& node, Dice& dice) {
        if (!isTumor(node.territory) || node.depth < -type.cellSpacing) {
            return;
        }
        // Cells stand up along a nest's edge and around a lumen, and stream loosely elsewhere.
        const bool lining = std::min(node.depth, node.clearance) < 16;
        const float stream = 3 * smoothNoise(seed, point, 70) + dice.uniform(-0.8F, 0.8F);
        const float tone = dice.uniform(0.8F, 1.2F) + 0.16F * smoothNoise(seed + 1, point, 110);
        const Dyes cytoplasm{.hematoxylin = type.basophilia * tone * dice.uniform(0.85F, 1.15F),
                             .eosin = 0.6F * tone,
                             .dab = 0.2F * node.expression * dice.uniform(0.4F, 1.4F)};
        Dyes membrane = cytoplasm * (dice.chance(0.3F) ? 0.3F : 1.25F);
        membrane.dab = 1.75F * node.expression * dice.uniform(0.6F, 1.25F);
        cells.push_back({.center = point,
                         .axis = lining ? cv::Point2f(-node.grain.y, node.grain.x)
                                        : cv::Point2f(std::cos(stream), std::sin(stream)),
                         .elongation = dice.uniform(1, 1.25F) + (lining ? 0.08F : 0),
                         .cytoplasm = cytoplasm,
                         .membrane = membrane,
                         .dice = dice});
    };
    block.scatter(Feature::TumorCells, type.cellSpacing, 0.33F, 1.2F * type.cellSpacing, place);
    return cells;
}

std::vector<Claim> claimsOf(const StainCanvas& canvas, const std::vector<TumorCell>& cells, float reach) {
    std::vector<Claim> claims(static_cast<std::size_t>(canvas.area().area()));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const TumorCell& cell = cells[index];
        const cv::Rect box = canvas.around(cell.center, {reach, reach});
        const cv::Point2f toAlong = cell.axis / cell.elongation;
        const cv::Point2f toAcross = cv::Point2f(-cell.axis.y, cell.axis.x) * cell.elongation;
        for (int y = box.y; y < box.br().y; ++y) {
            for (int x = box.x; x < box.br().x; ++x) {
                const Microns offset =
                    Microns(static_cast<float>(x), static_cast<float>(y)) / pixelsPerMicron - cell.center;
                const cv::Point2f stretched(offset.dot(toAlong), offset.dot(toAcross));
                const float squared = stretched.dot(stretched);
                Claim& claim = claims[canvas.indexOf(x, y)];
                claim.cell = squared < claim.nearest ? index : claim.cell;
                claim.second = std::min(claim.second, std::max(claim.nearest, squared));
                claim.nearest = std::min(claim.nearest, squared);
            }
        }
    }
    return claims;
}

Dyes necrosisAt(const Texture& spot) {
    const float clumps = std::clamp(0.9F + 0.24F * spot.medium + 0.13F * spot.coarse + 0.24F * spot.fine, 0.05F, 1.5F);
    return Dyes{.hematoxylin = 0.13F, .eosin = 0.8F, .dab = 0.09F} * clumps;
}

void paintCytoplasm(TissueBlock& block, const std::vector<TumorCell>& cells, const TumorType& type) {
    StainCanvas& canvas = block.canvas;
    const std::vector<Claim> claims = claimsOf(canvas, cells, 0.9F * type.cellSpacing);
    const cv::Rect area = canvas.area();
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            const Texture& spot = canvas.texture(x, y);
            const float depth = block.depth(y - area.y, x - area.x) + 0.6F * spot.coarse;
            const Territory territory = block.map.node(x / TissueMap::nodePixels, y / TissueMap::nodePixels).territory;
            if (depth < -4 || !isTumor(territory)) {
                continue;
            }
            Dyes& dyes = canvas.at(x, y);
            // Fixation pulls a nest away from its stroma here and there.
            const float retraction = 1.3F * canvas.texture(y / 4, x / 4).coarse;
            dyes.blend({.eosin = 0.04F}, std::min(depth + std::min(retraction, 3.5F), 0.85F));
            const Claim& claim = claims[canvas.indexOf(x, y)];
            const TumorCell& cell = cells[claim.cell];
            const float toNeighbor = (std::sqrt(claim.second) - std::sqrt(claim.nearest)) / 2;
            const float toMembrane = std::min({toNeighbor, depth, block.clearance(y - area.y, x - area.x)});
            Dyes living = cell.cytoplasm;
            living.blend(cell.membrane, 1.05F - 0.95F * toMembrane + 0.2F * spot.medium);
            dyes.blend(living * (1 + 0.12F * spot.fine + 0.1F * spot.medium), depth * pixelsPerMicron + 0.5F);
            if (territory == Territory::NecroticTumor) {
                dyes.blend(necrosisAt(spot), (depth - TissueMap::necrosisDepth) / 2 + 0.5F * spot.medium);
            }
        }
    }
}

void paintNucleus(StainCanvas& canvas, TumorCell cell, const TumorType& type) {
    Dice& dice = cell.dice;
    const float radius =
        type.nuclearRadius * (dice.chance(0.05F) ? dice.uniform(1.25F, 1.6F) : dice.uniform(0.72F, 1.2F));
    const float chromatin = type.chromatin * (dice.chance(0.14F) ? dice.uniform(1.4F, 1.9F) : dice.uniform(0.7F, 1.3F));
    Blob nucleus{.center = cell.center + dice.offset(0.8F),
                 .axis = cell.axis,
                 .along = radius * cell.elongation,
                 .across = radius / cell.elongation,
                 .unevenness = 0.3F,
                 .inside = {.hematoxylin = chromatin, .eosin = 0.36F},
                 .rim = {.hematoxylin = chromatin + 0.62F, .eosin = 0.45F},
                 .rimWidth = 0.9F,
                 .mottle = 0.27F};
    const bool dividing = dice.chance(0.008F);
    if (dividing) {
        nucleus.across = 1.8F;
        nucleus.unevenness = 0.8F;
        nucleus.inside = nucleus.rim = {.hematoxylin = 1.9F, .eosin = 0.4F};
    }
    canvas.paint(nucleus);
    for (int count = dividing ? 0 : cvFloor(dice.uniform(0.6F, 2.4F)); count > 0; --count) {
        const float size = radius * dice.uniform(0.15F, 0.28F);
        const Dyes nucleolus{.hematoxylin = 1.45F, .eosin = 0.85F};
        canvas.paint({.center = nucleus.center + dice.offset(0.33F * radius),
                      .along = size,
                      .across = size,
                      .inside = nucleolus,
                      .rim = nucleolus});
    }
}

void paintNuclearDebris(TissueBlock& block) {
    block.scatter(Feature::Debris, 6.5F, 0.5F, 4, [&](Microns point, const Node& node, Dice& dice) {
        if (node.region == RegionClass::Necrosis && dice.chance(0.4F)) {
            const float size = 0.5F + 1.5F * dice.uniform() * dice.uniform();
            const Dyes fragment{.hematoxylin = dice.uniform(0.8F, 1.9F), .eosin = 0.5F};
            block.canvas.paint({.center = point,
                                .axis = dice.direction(),
                                .along = size * 1.3F,
                                .across = size,
                                .unevenness = 0.3F,
                                .inside = fragment,
                                .rim = fragment});
        }
    });
}

}  // namespace

void paintTumor(TissueBlock& block) {
    const TumorType type{Dice(block.seedOf(Feature::TumorType))};
    const std::vector<TumorCell> cells = cellsOf(block, type);
    if (cells.empty()) {
        return;
    }
    paintCytoplasm(block, cells, type);
    for (TumorCell cell : cells) {
        const Node& node = block.map.at(cell.center);
        // The section misses the nucleus of some cells.
        if (node.inTumor() && node.depth > 2.5F && node.clearance > 4 && cell.dice.chance(0.93F)) {
            paintNucleus(block.canvas, cell, type);
        }
    }
    paintNuclearDebris(block);
}

}  // namespace immunoslide
