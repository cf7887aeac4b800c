#include "core/demo/immune_painter.h"

namespace immunoslide {
namespace {

using Node = TissueMap::Node;

void paintMacrophage(StainCanvas& canvas, Microns center, Dice& dice) {
    const float radius = dice.uniform(6, 9);
    const Dyes foam{.hematoxylin = 0.1F, .eosin = dice.uniform(0.4F, 0.65F), .dab = dice.uniform(0.1F, 0.55F)};
    canvas.paint({.center = center,
                  .axis = dice.direction(),
                  .along = radius * dice.uniform(1, 1.3F),
                  .across = radius,
                  .unevenness = 0.6F,
                  .inside = foam,
                  .rim = foam * 1.15F,
                  .mottle = 0.42F});
    canvas.paint({.center = center + dice.offset(0.4F * radius),
                  .axis = dice.direction(),
                  .along = dice.uniform(2.9F, 3.8F),
                  .across = dice.uniform(1.9F, 2.5F),
                  .unevenness = 0.35F,
                  .inside = {.hematoxylin = 0.8F, .eosin = 0.3F},
                  .rim = {.hematoxylin = 1.15F, .eosin = 0.3F},
                  .mottle = 0.2F});
}

void paintLymphocyte(StainCanvas& canvas, Microns center, bool positive, Dice& dice) {
    const float radius = dice.uniform(2.1F, 2.9F);
    const Dyes cytoplasm{.hematoxylin = 0.16F, .eosin = 0.3F, .dab = positive ? dice.uniform(0.5F, 1.3F) : 0};
    Blob cell{.center = center,
              .axis = dice.direction(),
              .along = radius * 1.08F + 1,
              .across = radius + 1,
              .unevenness = 0.35F,
              .inside = cytoplasm,
              .rim = cytoplasm};
    canvas.paint(cell);
    cell.along = radius * dice.uniform(1, 1.18F);
    cell.across = radius * 0.95F;
    cell.unevenness = 0.13F;
    cell.inside = {.hematoxylin = dice.uniform(1.35F, 2.0F), .eosin = 0.45F};
    cell.rim = cell.inside * 1.1F;
    cell.mottle = 0.2F;
    canvas.paint(cell);
}

/// The share of places, one cell apart, that hold a lymphocyte. `clustering` is between -1 and 1.
float lymphocyteDensity(const Node& node, float infiltration, float clustering) {
    const bool inAggregate =
        node.territory == Territory::LymphocytesNegative || node.territory == Territory::LymphocytesPositive;
    if (inAggregate && node.depth > -40) {
        return std::clamp(0.55F + node.depth / 60, 0.02F, 0.95F);
    }
    if (node.inTumor()) {
        return 0.002F + 0.17F * infiltration * (1 + 0.8F * clustering);
    }
    if (node.region == RegionClass::Stroma && isTumor(node.territory)) {
        return (0.015F + 0.16F * infiltration) * (1 + clustering);
    }
    return node.region == RegionClass::Stroma && node.territory != Territory::BenignGlands ? 0.015F * (1 + clustering)
                                                                                           : 0.003F;
}

}  // namespace

void paintImmuneCells(TissueBlock& block) {
    block.scatter(Feature::Macrophages, 16, 0.3F, 15, [&](Microns point, const Node& node, Dice& dice) {
        const bool strayed = block.recipe.distractors && (node.inTumor() || node.region == RegionClass::Stroma);
        if (node.region == RegionClass::Macrophages ? dice.chance(0.9F) : strayed && dice.chance(0.03F)) {
            paintMacrophage(block.canvas, point, dice);
        }
    });
    const std::uint64_t seed = block.seedOf(Feature::Lymphocytes);
    const auto infiltration = static_cast<float>(block.recipe.infiltration);
    block.scatter(Feature::Lymphocytes, 6.9F, 0.3F, 6, [&](Microns point, const Node& node, Dice& dice) {
        const float clustering = 0.65F * smoothNoise(seed, point, 380) + 0.5F * smoothNoise(seed, point, 70);
        if (node.clearance > 1 && dice.chance(lymphocyteDensity(node, infiltration, clustering))) {
            const bool strayed = block.recipe.distractors && node.region != RegionClass::LymphocytesNegative;
            const bool positive =
                node.region == RegionClass::LymphocytesPositive ? dice.chance(0.75F) : strayed && dice.chance(0.3F);
            paintLymphocyte(block.canvas, point, positive, dice);
        }
    });
}

}  // namespace immunoslide
