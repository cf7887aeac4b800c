#include "core/cells/nucleus_fit.h"

#include <algorithm>
#include <numeric>

namespace immunoslide {
namespace {

constexpr std::size_t rayCount = 16;
constexpr float shortest = countingPixels(0.9F);
/// How far a centre may move from its seed.
constexpr float furthestShift = countingPixels(4);

using PerRay = std::array<float, rayCount>;

/// Between pixels, near one of them.
class Sampler {
public:
    Sampler(const cv::Mat1f& plane, cv::Point origin) : origin_(&plane(origin)), stride_(plane.cols) {}

    float operator()(cv::Point2f at) const {
        const int x = static_cast<int>(at.x + nucleusBorder) - nucleusBorder;
        const int y = static_cast<int>(at.y + nucleusBorder) - nucleusBorder;
        const float across = at.x - static_cast<float>(x);
        const float* above = origin_ + y * stride_ + x;
        const float* below = above + stride_;
        const float top = above[0] + across * (above[1] - above[0]);
        const float bottom = below[0] + across * (below[1] - below[0]);
        return top + (at.y - static_cast<float>(y)) * (bottom - top);
    }

private:
    const float* origin_;
    std::ptrdiff_t stride_;
};

/// Where a ray crosses the edge, as a multiple of `spoke`: the steepest fall in haematoxylin near it.
float edgeAlong(const Sampler& hematoxylin, cv::Point2f center, cv::Point2f spoke) {
    constexpr std::size_t count = 9;
    constexpr float first = 0.44F;
    constexpr float step = 0.14F;
    std::array<float, count> values{};
    for (std::size_t index = 0; index < count; ++index) {
        values[index] = hematoxylin(center + spoke * (first + step * static_cast<float>(index)));
    }
    static constexpr std::array<float, count> nearness{0, 0.6F, 0.8F, 0.95F, 1, 0.95F, 0.8F, 0.6F, 0};
    float sum = 0;
    float weights = 1e-12F;
    for (std::size_t index = 1; index + 1 < count; ++index) {
        const float fall = std::max(values[index - 1] - values[index + 1], 0.0F) * nearness[index];
        const float weight = fall * fall * fall;
        sum += weight * (first + step * static_cast<float>(index) - 1);
        weights += weight;
    }
    return 1 + sum / weights;
}

cv::Point2f spokeOf(const Nucleus& nucleus, cv::Point2f direction) {
    const cv::Point2f normal(-nucleus.axis.y, nucleus.axis.x);
    return nucleus.axis * (nucleus.along * direction.x) + normal * (nucleus.across * direction.y);
}

/// Moves the ellipse to the edges that its rays find. False if that is no nucleus's size or place.
bool refit(const Sampler& hematoxylin, Nucleus& nucleus) {
    static const auto directions = evenDirections<rayCount>();
    std::array<cv::Point2f, rayCount> edges;
    cv::Point2f middle;
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        const cv::Point2f spoke = spokeOf(nucleus, directions[ray]);
        edges[ray] = spoke * edgeAlong(hematoxylin, nucleus.offset, spoke);
        middle += edges[ray] / static_cast<float>(rayCount);
    }
    // Points spread over an ellipse have half of each squared semi-axis as their variance.
    float xx = 0;
    float xy = 0;
    float yy = 0;
    for (const cv::Point2f edge : edges) {
        const cv::Point2f spoke = edge - middle;
        xx += spoke.x * spoke.x * 2 / rayCount;
        xy += spoke.x * spoke.y * 2 / rayCount;
        yy += spoke.y * spoke.y * 2 / rayCount;
    }
    // The rays that found no edge stayed where they were, so the true centre lies further.
    nucleus.offset += middle * 1.5F;
    nucleus.setShape(xx, xy, yy);
    return nucleus.across >= shortest && nucleus.along <= Nucleus::longest &&
           nucleus.offset.dot(nucleus.offset) <= furthestShift * furthestShift;
}

float mean(const PerRay& values) {
    return std::accumulate(values.begin(), values.end(), 0.0F) / rayCount;
}

/// Of the lowest ten, without the two lowest.
float lowerMean(PerRay values) {
    std::ranges::sort(values);
    return std::accumulate(values.begin() + 2, values.begin() + 10, 0.0F) / 8;
}

/// Sets the contrast and the level. False unless it stands out in blue on most sides.
bool standsOut(const Stains& stains, Nucleus& nucleus) {
    static const auto directions = evenDirections<rayCount>();
    const Sampler hematoxylin(stains.hematoxylin, nucleus.seed);
    const Sampler brown(stains.brown, nucleus.seed);
    PerRay steps{};
    PerRay insides{};
    PerRay outsides{};
    float blue = 0;
    float bluerThanOutside = 0;
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        const cv::Point2f spoke = spokeOf(nucleus, directions[ray]);
        const cv::Point2f micron = spoke * (countingPixels(1) / std::sqrt(spoke.dot(spoke)));
        const cv::Point2f edge = nucleus.offset + spoke;
        const cv::Point2f core = nucleus.offset + spoke * (ray % 2 == 0 ? 0.25F : 0.55F);
        // A pale nucleus may show only its rim, and a crowded one only a thin gap.
        outsides[ray] = std::min(hematoxylin(edge + micron * 0.5F), hematoxylin(edge + micron));
        steps[ray] = std::max(hematoxylin(edge - micron * 0.5F), hematoxylin(edge - micron * 1.1F)) - outsides[ray];
        insides[ray] = hematoxylin(core);
        blue -= brown(core) / rayCount;
        bluerThanOutside += (brown(edge + micron) - brown(core)) / rayCount;
    }
    // A corner of the tissue has an edge on only some sides.
    std::ranges::sort(steps);
    if (steps[4] < steps[11] / 4) {
        return false;
    }
    // The weaker half of the edge tells a nucleus from part of one, and the paler half of the inside from a clump.
    const float edge = lowerMean(steps);
    const float body = lowerMean(insides) - mean(outsides);
    nucleus.contrast = std::lerp(edge, std::min(edge, body), 0.4F);
    nucleus.level = mean(insides);

    // Noise makes small blots more easily than large ones.
    const bool distinct = nucleus.contrast * nucleus.fullness() * nucleus.fullness() > 0.014F + 0.06F * nucleus.level;
    // A gap between brown cells stands out too, but holds no haematoxylin.
    const bool stained = nucleus.level + 0.05F * bluerThanOutside > 0.04F;
    const bool isBlue = bluerThanOutside > 0 && (blue > 0.3F * nucleus.level || bluerThanOutside > nucleus.level);
    return distinct && stained && isBlue;
}

}  // namespace

bool fitNucleus(const Stains& stains, Nucleus& nucleus) {
    const Sampler hematoxylin(stains.hematoxylin, nucleus.seed);
    for (int round = 0; round < 3; ++round) {
        if (!refit(hematoxylin, nucleus)) {
            return false;
        }
    }
    return standsOut(stains, nucleus);
}

}  // namespace immunoslide
