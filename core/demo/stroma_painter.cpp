#include "core/demo/stroma_painter.h"

namespace immunoslide {
namespace {

using Node = TissueMap::Node;

constexpr Dyes emptySpace{.hematoxylin = 0.005F, .eosin = 0.02F};

bool showsStroma(const Node& node) {
    return !isTumor(node.territory) || node.depth < 8;
}

void paintGround(TissueBlock& block) {
    const cv::Rect area = block.canvas.area();
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            const Texture& spot = block.canvas.texture(x, y);
            const float amount = std::max(1 + 0.2F * spot.fine + 0.2F * spot.medium + 0.14F * spot.coarse, 0.1F);
            block.canvas.at(x, y) = Dyes{.hematoxylin = 0.075F, .eosin = 0.42F} * amount;
        }
    }
}

/// Wavy bundles of collagen that follow the grain, and the clefts between them.
void paintFibers(TissueBlock& block) {
    constexpr float step = 3;
    constexpr int mostSteps = 13;
    const std::uint64_t seed = block.seedOf(Feature::Fibers);
    block.scatter(Feature::Fibers, 5.4F, 0.5F, step * mostSteps + 4, [&](Microns point, const Node& node, Dice& dice) {
        if (!showsStroma(node)) {
            return;
        }
        const float density = smoothNoise(seed, point, 140) + 0.5F * smoothNoise(seed, point, 37);
        const bool cleft = dice.chance(0.27F - 0.13F * density);
        const Dyes dyes = cleft ? emptySpace
                                : Dyes{.hematoxylin = dice.uniform(0.05F, 0.2F),
                                       .eosin = dice.uniform(0.5F, 1.15F) * (1 + 0.22F * density)};
        const float width = cleft ? dice.uniform(0.4F, 2.0F) : dice.uniform(0.6F, 2.8F);
        const int steps = cvFloor(dice.uniform(5, mostSteps));
        const float crimp = dice.uniform(0.1F, 0.45F);
        const float skew = dice.uniform(-0.15F, 0.15F);
        float phase = dice.uniform(0, fullTurn);
        cv::Point2f heading = dice.direction();
        for (int index = 0; index < steps; ++index) {
            const cv::Point2f grain = block.map.at(point).grain;
            heading = grain.dot(heading) < 0 ? -grain : grain;
            phase += 1.05F;
            const cv::Point2f sideways = cv::Point2f(-heading.y, heading.x) * (skew + crimp * std::sin(phase));
            const Microns next = point + (heading + sideways) * (step * 0.85F);
            const float taper = std::min(static_cast<float>(std::min(index + 1, steps - index)) / 2.5F, 1.0F);
            block.canvas.stroke(point, next, width * taper, dyes, 0.75F);
            point = next;
        }
    });
}

Blob spindleNucleus(Microns center, cv::Point2f axis, Dice& dice) {
    const float darkness = dice.uniform(0.75F, 1.5F);
    return {.center = center,
            .axis = axis,
            .along = dice.uniform(3.5F, 8),
            .across = dice.uniform(0.9F, 1.9F),
            .unevenness = 0.16F,
            .inside = {.hematoxylin = darkness, .eosin = 0.4F},
            .rim = {.hematoxylin = darkness + 0.15F, .eosin = 0.4F},
            .mottle = 0.16F};
}

cv::Point2f normalized(cv::Point2f vector) {
    return vector / std::max(std::sqrt(vector.dot(vector)), 1e-6F);
}

/// The point of the blob's outline at `angle`, moved `outward` µm, and the direction that leads away from it.
std::pair<Microns, cv::Point2f> onOutline(const Blob& blob, float angle, float outward) {
    const cv::Point2f normal(-blob.axis.y, blob.axis.x);
    const Microns point = blob.axis * (blob.along * std::cos(angle)) + normal * (blob.across * std::sin(angle));
    const cv::Point2f away =
        normalized(blob.axis * (blob.across * std::cos(angle)) + normal * (blob.along * std::sin(angle)));
    return {blob.center + point + away * outward, away};
}

Blob grown(Blob blob, float by) {
    blob.along += by;
    blob.across += by;
    return blob;
}

void paintVessel(StainCanvas& canvas, const Blob& lumen, Dice& dice) {
    Blob wall = grown(lumen, 1.5F + 0.3F * lumen.across);
    wall.inside = {.hematoxylin = 0.2F, .eosin = 0.95F};
    wall.rim = {.hematoxylin = 0.1F, .eosin = 0.6F};
    wall.mottle = 0.2F;
    canvas.paint(wall);
    canvas.paint(lumen);
    const int redCells = cvFloor(lumen.along * lumen.across * dice.uniform(0.01F, 0.11F));
    for (int index = 0; index < redCells; ++index) {
        const Microns edge = onOutline(lumen, dice.uniform(0, fullTurn), -2.5F).first;
        canvas.paint({.center = lumen.center + (edge - lumen.center) * std::sqrt(dice.uniform()),
                      .axis = dice.direction(),
                      .along = 2.9F,
                      .across = dice.uniform(1.4F, 2.8F),
                      .inside = {.eosin = 1.25F},
                      .rim = {.hematoxylin = 0.03F, .eosin = 1.9F},
                      .rimWidth = 1.4F});
    }
    float angle = dice.uniform();
    while (angle < fullTurn) {
        const auto [point, away] = onOutline(lumen, angle, 0.7F);
        Blob nucleus = spindleNucleus(point, {-away.y, away.x}, dice);
        nucleus.along *= 0.65F;
        canvas.paint(nucleus);
        angle += dice.uniform(12, 26) / lumen.along;
    }
}

/// One layer of pale columnar cells, with small, even nuclei at their base.
void paintGland(StainCanvas& canvas, const Blob& lumen, Dice& dice) {
    constexpr float height = 15;
    constexpr float cellWidth = 6.3F;
    Blob lining = grown(lumen, height);
    lining.inside = {.hematoxylin = 0.1F, .eosin = 0.36F};
    lining.rim = {.hematoxylin = 0.2F, .eosin = 0.85F};
    lining.rimWidth = 4;
    lining.mottle = 0.2F;
    canvas.paint(lining);
    for (float angle = 0; angle < fullTurn - 0.1F;) {
        const auto [base, away] = onOutline(lumen, angle, height - dice.uniform(3.6F, 5));
        const Microns beside = base + cv::Point2f(-away.y, away.x) * (cellWidth / 2);
        canvas.stroke(beside, beside - away * (height - 4), 0.5F, {.hematoxylin = 0.2F, .eosin = 0.8F}, 0.6F);
        const float darkness = dice.uniform(1.0F, 1.45F);
        canvas.paint({.center = base,
                      .axis = away,
                      .along = dice.uniform(2.4F, 3.2F),
                      .across = dice.uniform(1.9F, 2.4F),
                      .unevenness = 0.1F,
                      .inside = {.hematoxylin = darkness, .eosin = 0.35F},
                      .rim = {.hematoxylin = darkness + 0.25F, .eosin = 0.35F},
                      .mottle = 0.14F});
        const Microns moved =
            onOutline(lumen, angle + 0.01F, height - 4).first - onOutline(lumen, angle, height - 4).first;
        angle += 0.01F * cellWidth * dice.uniform(0.85F, 1.25F) / std::sqrt(moved.dot(moved));
    }
    canvas.paint(lumen);
}

Blob lumenAt(Microns center, cv::Point2f axis, float radius, float elongation) {
    return {.center = center,
            .axis = axis,
            .along = radius * elongation,
            .across = radius,
            .unevenness = 0.7F,
            .inside = emptySpace,
            .rim = {.hematoxylin = 0.12F, .eosin = 0.6F},
            .mottle = 0.2F};
}

}  // namespace

void paintStroma(TissueBlock& block) {
    paintGround(block);
    paintFibers(block);
    block.scatter(Feature::Fibroblasts, 13, 0.5F, 12, [&](Microns point, const Node& node, Dice& dice) {
        // The stroma that a tumour provokes is more cellular.
        if (showsStroma(node) && dice.chance(isTumor(node.territory) ? 0.42F : 0.22F)) {
            block.canvas.paint(spindleNucleus(point, normalized(node.grain + dice.offset(0.2F)), dice));
        }
    });
}

void paintVesselsAndGlands(TissueBlock& block) {
    block.scatter(Feature::Vessels, 75, 0.35F, 70, [&](Microns point, const Node& node, Dice& dice) {
        const float room = node.territory == Territory::Fibrosis ? std::abs(node.depth) : -node.depth;
        if (room > 8 && node.territory != Territory::BenignGlands && node.clearance > 25 && dice.chance(0.45F)) {
            const float radius = std::min(3.5F + 17 * std::pow(dice.uniform(), 3.0F), 0.5F * room);
            paintVessel(block.canvas, lumenAt(point, node.grain, radius, dice.uniform(1.1F, 2.4F)), dice);
        }
    });
    block.scatter(Feature::Glands, 66, 0.12F, 60, [&](Microns point, const Node& node, Dice& dice) {
        if (node.territory == Territory::BenignGlands && node.depth > 2 && node.clearance > 40) {
            const float radius = dice.uniform(3, 13);
            paintGland(block.canvas, lumenAt(point, node.grain, radius, dice.uniform(1, 2.1F)), dice);
        }
    });
}

}  // namespace immunoslide
