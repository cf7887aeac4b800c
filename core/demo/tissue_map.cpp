#include "core/demo/tissue_map.h"

#include <array>
#include <limits>
#include <mutex>

#include <opencv2/imgproc.hpp>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

constexpr float territorySpacing = 290;
/// Nothing is laid out further than this from tissue.
constexpr float glassMargin = 16;

float lengthOf(Microns offset) {
    return std::sqrt(offset.dot(offset));
}

Microns centerOfNode(int column, int row) {
    return Microns(static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F) * TissueMap::nodeMicrons;
}

/// Divides the tissue into territories, as a warped Voronoi diagram.
class Architect {
public:
    explicit Architect(const SlideRecipe& recipe)
        : seed_(Dice(recipe.seed).next()),
          half_(Microns(static_cast<float>(recipe.width), static_cast<float>(recipe.height)) *
                (syntheticPixel.value / 2)),
          columns_(cvCeil(2 * half_.x / territorySpacing) + 2 * border),
          rows_(cvCeil(2 * half_.y / territorySpacing) + 2 * border) {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                Dice dice(seed_, column, row);
                const Microns middle(static_cast<float>(column - border) + 0.5F,
                                     static_cast<float>(row - border) + 0.5F);
                sites_.push_back(
                    {.center = (middle + dice.offset(0.38F)) * territorySpacing, .expression = dice.uniform(-1, 1)});
            }
        }
        assignTerritories(recipe);
    }

    [[nodiscard]] TissueMap::Node nodeAt(Microns point) const {
        TissueMap::Node node{.depth = -glassMargin, .clearance = insideOutline(point)};
        if (node.clearance < -glassMargin) {
            return node;
        }
        const Microns warp(noise(1, point, 210), noise(2, point, 210));
        const Microns warped = point + warp * 55 + Microns(noise(16, point, 75), noise(17, point, 75)) * 17;
        const auto [site, toRoundedEdge, toOtherTissue] = locate(warped);
        const float septum = 9 + 12 * noise(3, point, 330);
        node.territory = site->territory;
        node.depth =
            std::min(toRoundedEdge - septum + 20 * noise(4, point, 85) + 6 * noise(5, point, 33), toOtherTissue - 9);
        if (!isTumor(node.territory)) {
            // Collections of immune cells are rounder than the space that they lie in.
            node.depth = std::min(node.depth - 8, 0.4F * territorySpacing - lengthOf(warped - site->center));
        }
        if (node.territory == Territory::InvasiveTumor) {
            node.depth = std::min(node.depth, 40 * noise(6, point + warp * 30, 52) + 3 + 4 * noise(5, point, 24));
        }
        if (node.territory == Territory::GlandularTumor) {
            node.clearance = std::min(node.clearance, std::max(outsideLumina(point), 18 - node.depth));
        }
        node.expression = site->expression + 0.8F * noise(7, point, 420) + 0.15F * noise(8, point, 90);
        return node;
    }

private:
    /// Sites beyond the slide, so that every warped point has all of its neighbours.
    static constexpr int border = 2;

    struct Site {
        Microns center;
        float expression = 0;
        Territory territory = Territory::Fibrosis;
    };
    struct Location {
        const Site* site;
        float toRoundedEdge;
        /// To the nearest territory on the other side of the line between tumour and benign tissue.
        float toOtherTissue;
    };

    [[nodiscard]] float noise(std::uint64_t stream, Microns point, float wavelength) const {
        return smoothNoise(seed_ + stream, point, wavelength);
    }

    [[nodiscard]] float insideOutline(Microns point) const {
        const float radius = std::min(half_.x, half_.y);
        const float outward = lengthOf({point.x / half_.x - 1, point.y / half_.y - 1});
        const float lobes = 0.085F * noise(9, point, 0.6F * radius) + 0.03F * noise(10, point, 0.19F * radius);
        return radius * (0.875F - outward + lobes) + 4 * noise(11, point, 26);
    }

    [[nodiscard]] float outsideLumina(Microns point) const {
        constexpr float spacing = 78;
        const Microns warped = point + Microns(noise(12, point, 42), noise(13, point, 42)) * 11;
        const int column = cvFloor(warped.x / spacing);
        const int row = cvFloor(warped.y / spacing);
        float nearest = spacing;
        for (int down = row - 1; down <= row + 1; ++down) {
            for (int across = column - 1; across <= column + 1; ++across) {
                Dice dice(seed_ + 14, across, down);
                const Microns middle(static_cast<float>(across) + 0.5F, static_cast<float>(down) + 0.5F);
                const Microns center = (middle + dice.offset(0.27F)) * spacing;
                nearest = std::min(nearest, lengthOf(warped - center) - dice.uniform(3, 25));
            }
        }
        return nearest;
    }

    [[nodiscard]] Location locate(Microns point) const {
        const int column = std::clamp(cvFloor(point.x / territorySpacing) + border, 1, columns_ - 2);
        const int row = std::clamp(cvFloor(point.y / territorySpacing) + border, 1, rows_ - 2);
        std::array<const Site*, 9> around{};
        for (int index = 0; index < 9; ++index) {
            const int site = (row + index / 3 - 1) * columns_ + column + index % 3 - 1;
            around[static_cast<std::size_t>(index)] = &sites_[static_cast<std::size_t>(site)];
        }
        const Site* own = *std::ranges::min_element(
            around, {}, [&](const Site* site) { return (site->center - point).dot(site->center - point); });
        constexpr float rounding = 19;
        float closeness = 0;
        float toOtherTissue = territorySpacing;
        for (const Site* other : around) {
            if (other != own) {
                const Microns apart = other->center - own->center;
                const float toBorder = ((own->center + other->center) / 2 - point).dot(apart) / lengthOf(apart);
                closeness += std::exp(-toBorder / rounding);
                if (isTumor(other->territory) != isTumor(own->territory)) {
                    toOtherTissue = std::min(toOtherTissue, toBorder);
                }
            }
        }
        return {.site = own, .toRoundedEdge = -rounding * std::log(closeness), .toOtherTissue = toOtherTissue};
    }

    /// The tumour grows from one side. Kinds are dealt in turn, so that even a small slide has several.
    void assignTerritories(const SlideRecipe& recipe) {
        using enum Territory;
        static constexpr std::array tumors{SolidTumor,     GlandularTumor, NecroticTumor, SolidTumor,
                                           GlandularTumor, InvasiveTumor,  SolidTumor};
        static constexpr std::array benignOnHe{Fibrosis, BenignGlands, LymphocytesNegative, BenignGlands, Fibrosis};
        static constexpr std::array benignOnIhc{Macrophages, LymphocytesPositive, LymphocytesNegative, Fibrosis,
                                                BenignGlands};
        const auto& benign = recipe.stain == SyntheticStain::Ihc ? benignOnIhc : benignOnHe;
        Dice dice(seed_ + 15);
        const Microns growth = dice.direction();
        std::vector<std::pair<float, Site*>> order;
        double inside = 0;
        const auto isInside = [&](const Site& site) { return insideOutline(site.center) > 30; };
        for (Site& site : sites_) {
            order.emplace_back(site.center.dot(growth) + dice.uniform(-260, 260), &site);
            inside += isInside(site) ? 1 : 0;
        }
        std::ranges::sort(order);
        const auto tumorCount = static_cast<std::size_t>(std::ceil(recipe.tumorShare * inside));
        std::size_t dealt = 0;
        for (const auto& [position, site] : order) {
            const bool tumor =
                recipe.tumorShare >= 1 || (recipe.tumorShare > 0 && dealt < std::max<std::size_t>(tumorCount, 1));
            if (!isInside(*site)) {
                site->territory = tumor ? SolidTumor : Fibrosis;
                continue;
            }
            site->territory = tumor ? tumors[dealt % tumors.size()] : benign[(dealt - tumorCount) % benign.size()];
            ++dealt;
        }
    }

    std::uint64_t seed_;
    Microns half_;
    int columns_;
    int rows_;
    std::vector<Site> sites_;
};

RegionClass regionOf(const TissueMap::Node& node) {
    if (node.clearance < 0) {
        return RegionClass::NonTissue;
    }
    if (node.depth < 0) {
        return RegionClass::Stroma;
    }
    switch (node.territory) {
        case Territory::Fibrosis:
        case Territory::BenignGlands:
            return RegionClass::Stroma;
        case Territory::LymphocytesNegative:
            return RegionClass::LymphocytesNegative;
        case Territory::LymphocytesPositive:
            return RegionClass::LymphocytesPositive;
        case Territory::Macrophages:
            return RegionClass::Macrophages;
        default:
            const bool dead = node.territory == Territory::NecroticTumor && node.depth > TissueMap::necrosisDepth;
            return dead ? RegionClass::Necrosis : RegionClass::TumorNegative;
    }
}

}  // namespace

TissueMap::TissueMap(const SlideRecipe& recipe) : size_(recipe.width / nodePixels, recipe.height / nodePixels) {
    if (size_.empty()) {
        throw InputError("A synthetic slide cannot be {} × {} pixels", recipe.width, recipe.height);
    }
    // Callers already work in parallel.
    static std::once_flag configured;
    std::call_once(configured, [] { cv::setNumThreads(1); });
    const Architect architect(recipe);
    nodes_.reserve(indexOf(0, size_.height));
    for (int row = 0; row < size_.height; ++row) {
        for (int column = 0; column < size_.width; ++column) {
            Node& added = nodes_.emplace_back(architect.nodeAt(centerOfNode(column, row)));
            added.region = regionOf(added);
        }
    }
    markPositiveTumor(recipe.tps);
    combFibers(recipe.seed);
}

cv::Mat TissueMap::maskOf(RegionClass region) const {
    cv::Mat mask(size_, CV_8U);
    std::ranges::transform(nodes_, mask.data,
                           [&](const Node& each) -> std::uint8_t { return each.region == region ? 255 : 0; });
    return mask;
}

/// The tumour that expresses most becomes positive, up to the wanted share of its area.
void TissueMap::markPositiveTumor(Percent tps) {
    std::vector<float> levels;
    for (const Node& each : nodes_) {
        if (each.inTumor()) {
            levels.push_back(each.expression);
        }
    }
    const auto negatives =
        static_cast<std::ptrdiff_t>(static_cast<double>(levels.size()) * std::clamp(1 - tps.value / 100, 0.0, 1.0));
    float threshold = std::numeric_limits<float>::max();
    if (negatives < std::ssize(levels)) {
        std::ranges::nth_element(levels, levels.begin() + negatives);
        threshold = *(levels.begin() + negatives);
    }
    for (Node& each : nodes_) {
        const bool positive = each.expression >= threshold;
        if (positive && each.inTumor()) {
            each.region = RegionClass::TumorPositive;
        }
        each.expression = positive ? std::min(1.0F, 0.55F + 0.6F * (each.expression - threshold)) : 0;
    }
}

/// Averages directions as doubled angles, in which a direction and its opposite are the same.
void TissueMap::combFibers(std::uint64_t seed) {
    cv::Mat1f tumor;
    cv::Mat(maskOf(RegionClass::TumorPositive) | maskOf(RegionClass::TumorNegative))
        .convertTo(tumor, CV_32F, 1 / 255.0);
    cv::GaussianBlur(tumor, tumor, {}, 2);
    cv::Mat1f dx;
    cv::Mat1f dy;
    cv::Sobel(tumor, dx, CV_32F, 1, 0);
    cv::Sobel(tumor, dy, CV_32F, 0, 1);
    cv::Mat1f cosine = dy.mul(dy) - dx.mul(dx);
    cv::Mat1f sine = dx.mul(dy, -2);
    cv::GaussianBlur(cosine, cosine, {}, 4);
    cv::GaussianBlur(sine, sine, {}, 4);
    for (int row = 0; row < size_.height; ++row) {
        for (int column = 0; column < size_.width; ++column) {
            Node& each = nodes_[indexOf(column, row)];
            if (each.clearance >= -glassMargin) {
                constexpr float driftWeight = 0.02F;
                const float drift = 3.5F * smoothNoise(seed, centerOfNode(column, row), 260);
                const float angle = std::atan2(sine(row, column) + driftWeight * std::sin(drift),
                                               cosine(row, column) + driftWeight * std::cos(drift));
                each.grain = {std::cos(angle / 2), std::sin(angle / 2)};
            }
        }
    }
}

}  // namespace immunoslide
