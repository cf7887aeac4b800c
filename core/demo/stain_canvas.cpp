#include "core/demo/stain_canvas.h"

#include <array>

#include <opencv2/imgproc.hpp>

namespace immunoslide {
namespace {

cv::Mat1f repeatingNoise(int side, double sigma, std::uint64_t seed) {
    cv::Mat1f white(side, side);
    Dice dice(seed);
    std::ranges::generate(white, [&] { return dice.uniform(-1, 1); });
    const int margin = cvCeil(4 * sigma) + 1;
    cv::Mat1f wrapped;
    cv::copyMakeBorder(white, wrapped, margin, margin, margin, margin, cv::BORDER_WRAP);
    cv::GaussianBlur(wrapped, wrapped, {}, sigma);
    const cv::Mat1f smooth = wrapped(cv::Rect(margin, margin, side, side));
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(smooth, mean, deviation);
    return (smooth - mean[0]) / deviation[0];
}

/// Rows are red, green and blue; columns are the optical densities of the three dyes and of the glass, negated.
cv::Matx34f absorptionOf(const SlideRecipe& recipe) {
    Dice dice(recipe.seed, 1);
    const bool ihc = recipe.stain == SyntheticStain::Ihc;
    // On IHC the counterstain is weak and blue, and also tints what eosin would.
    std::array<cv::Vec3f, 4> dyes =
        ihc ? std::array<cv::Vec3f, 4>{{{0.52F, 0.47F, 0.23F}, {0.17F, 0.165F, 0.115F}, {0.50F, 0.92F, 1.42F}}}
            : std::array<cv::Vec3f, 4>{{{0.76F, 1.06F, 0.47F}, {0.14F, 0.76F, 0.39F}, {0, 0, 0}}};
    for (cv::Vec3f& dye : dyes) {
        const float strength = std::pow(dice.uniform(0.88F, 1.12F), recipe.stainVariation);
        for (float& channel : dye.val) {
            channel *= strength * std::pow(dice.uniform(0.95F, 1.05F), std::sqrt(recipe.stainVariation));
        }
    }
    const float glass = dice.uniform(0.035F, 0.055F);
    dyes[3] = {glass, glass + 0.004F, glass - 0.003F};
    cv::Matx34f absorption;
    for (int channel = 0; channel < 3; ++channel) {
        for (int dye = 0; dye < 4; ++dye) {
            absorption(channel, dye) = -dyes[static_cast<std::size_t>(dye)][channel];
        }
    }
    return absorption;
}

}  // namespace

Textures::Textures() : texels_(std::size_t{side} * side) {
    cv::Mat merged(side, side, CV_32FC3, texels_.data());
    cv::merge(
        std::vector<cv::Mat>{repeatingNoise(side, 0.85, 1), repeatingNoise(side, 2.4, 2), repeatingNoise(side, 8, 3)},
        merged);
}

const Textures& Textures::shared() {
    static const Textures textures;
    return textures;
}

cv::Rect StainCanvas::around(Microns center, Microns reach) const {
    const Microns from = (center - reach) * pixelsPerMicron;
    const Microns to = (center + reach) * pixelsPerMicron;
    return cv::Rect(cv::Point(cvFloor(from.x), cvFloor(from.y)), cv::Point(cvCeil(to.x), cvCeil(to.y))) & area_;
}

void StainCanvas::paint(const Blob& blob) {
    const float narrow = std::min(blob.along, blob.across);
    const float growth = 1 + (0.3F + 2 * blob.unevenness) / narrow;
    const cv::Point2f normal(-blob.axis.y, blob.axis.x);
    const Microns reach(std::hypot(blob.axis.x * blob.along, normal.x * blob.across),
                        std::hypot(blob.axis.y * blob.along, normal.y * blob.across));
    const cv::Rect box = around(blob.center, reach * growth);
    const cv::Point2f toAlong = blob.axis / (blob.along * pixelsPerMicron);
    const cv::Point2f toAcross = normal / (blob.across * pixelsPerMicron);
    const cv::Point2f center = blob.center * pixelsPerMicron - cv::Point2f(0.5F, 0.5F);
    // Each blob takes its own piece of the texture, so that neighbours do not continue each other.
    const cv::Point shift(cvFloor(blob.center.y * 37), cvFloor(blob.center.x * 41));
    const float rimSlope = 1 / blob.rimWidth;
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x; x < box.br().x; ++x) {
            const cv::Point2f offset = cv::Point2f(static_cast<float>(x), static_cast<float>(y)) - center;
            const cv::Point2f unit(offset.dot(toAlong), offset.dot(toAcross));
            const float squared = unit.dot(unit);
            if (squared > growth * growth) {
                continue;
            }
            const Texture& spot = texture(x + shift.x, y + shift.y);
            const float wander = std::min(0.5F * spot.medium + 0.7F * spot.coarse, 2.0F);
            const float depth = (1 - std::sqrt(squared)) * narrow + blob.unevenness * wander;
            Dyes dyes = blob.rim;
            dyes.blend(blob.inside, depth * rimSlope - 0.4F);
            const float mottle = 1 + blob.mottle * (0.85F * spot.fine + 0.5F * spot.medium);
            at(x, y).blend(dyes * std::max(mottle, 0.1F), depth * pixelsPerMicron + 0.5F);
        }
    }
}

void StainCanvas::stroke(Microns from, Microns to, float width, const Dyes& dyes, float opacity) {
    // Walks the longer axis, called u, and spreads across the other.
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto turned = [&](Microns point) { return (steep ? Microns(point.y, point.x) : point) * pixelsPerMicron; };
    cv::Point2f start = turned(from);
    cv::Point2f end = turned(to);
    if (start.x > end.x) {
        std::swap(start, end);
    }
    const cv::Rect limits = steep ? cv::Rect(area_.y, area_.x, area_.height, area_.width) : area_;
    const float slope = (end.y - start.y) / std::max(end.x - start.x, 1e-3F);
    const float reach = width * pixelsPerMicron / 2 * std::sqrt(1 + slope * slope) + 0.5F;
    for (int u = std::max(cvCeil(start.x), limits.x); u < std::min(cvCeil(end.x), limits.br().x); ++u) {
        const float middle = start.y + slope * (static_cast<float>(u) - start.x);
        const int last = std::min(cvFloor(middle + reach), limits.br().y - 1);
        for (int v = std::max(cvCeil(middle - reach), limits.y); v <= last; ++v) {
            const float cover = std::min(reach - std::abs(static_cast<float>(v) - middle), 1.0F);
            (steep ? at(v, u) : at(u, v)).blend(dyes, cover * opacity);
        }
    }
}

RgbImage StainCanvas::scan(const cv::Rect& part, const SlideRecipe& recipe) {
    const cv::Mat all(area_.size(), CV_32FC3, dyes_.data());
    cv::Mat light;
    const float blur = Dice(recipe.seed, 2).uniform(0.5F, 0.68F + 0.12F * (recipe.stainVariation - 1));
    cv::GaussianBlur(all(part - area_.tl()), light, {3, 3}, blur);
    cv::transform(light, light, absorptionOf(recipe));
    cv::exp(light, light);
    RgbImage image = RgbImage::white(part.width, part.height);
    cv::Mat pixels(part.size(), CV_8UC3, image.pixels.data());
    light.convertTo(pixels, CV_8U, 255);
    return image;
}

}  // namespace immunoslide
