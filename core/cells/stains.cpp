#include "core/cells/stains.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <opencv2/imgproc.hpp>

namespace immunoslide {
namespace {

// Ruifrok and Johnston's colours. Haematoxylin's blue is 0.29 there, which takes DAB away wherever a cell is blue.
constexpr float hematoxylinRed = 0.65F;
constexpr float hematoxylinBlue = 0.2F;
constexpr float dabRed = 0.27F;
constexpr float dabGreen = 0.57F;
constexpr float dabBlue = 0.78F;

std::array<float, 256> densitiesBehind(int glass) {
    std::array<float, 256> densities{};
    for (std::size_t level = 0; level < densities.size(); ++level) {
        // The darkest levels are mostly noise.
        densities[level] = std::log10(static_cast<float>(glass) / std::max(static_cast<float>(level), 8.0F));
    }
    return densities;
}

float hematoxylinOf(float red, float blue) {
    // At dabRed / dabBlue, DAB would just cancel.
    constexpr float againstBrown = 0.6F;
    return (red - againstBrown * blue) * (1 / (hematoxylinRed - againstBrown * hematoxylinBlue));
}

float dabOf(float red, float blue) {
    return (blue * hematoxylinRed - red * hematoxylinBlue) *
           (1 / (hematoxylinRed * dabBlue - dabRed * hematoxylinBlue));
}

float brownOf(float red, float green, float blue) {
    // Green has a wide margin: it is there only to refuse the yellow fringes of unstained edges.
    return std::min((blue - red) * (1 / (dabBlue - dabRed)), 0.02F + (green - red) * (2 / (dabGreen - dabRed)));
}

}  // namespace

Stains separateStains(const RgbImage& image, const std::array<int, 3>& glass) {
    const std::array<float, 256> reds = densitiesBehind(glass[0]);
    const std::array<float, 256> greens = densitiesBehind(glass[1]);
    const std::array<float, 256> blues = densitiesBehind(glass[2]);
    const cv::Size size(image.width, image.height);
    Stains stains{.hematoxylin = cv::Mat1f(size), .dab = cv::Mat1f(size), .brown = cv::Mat1f(size)};
    const std::uint8_t* pixel = image.pixels.data();
    for (int y = 0; y < image.height; ++y) {
        float* const hematoxylin = stains.hematoxylin[y];
        float* const dab = stains.dab[y];
        float* const brown = stains.brown[y];
        for (int x = 0; x < image.width; ++x, pixel += 3) {
            const float red = reds[pixel[0]];
            const float blue = blues[pixel[2]];
            hematoxylin[x] = hematoxylinOf(red, blue);
            dab[x] = dabOf(red, blue);
            brown[x] = brownOf(red, greens[pixel[1]], blue);
        }
    }
    for (cv::Mat1f* plane : {&stains.hematoxylin, &stains.dab, &stains.brown}) {
        cv::GaussianBlur(*plane, *plane, {3, 3}, 0.7);
    }
    // A dense membrane is nearly black, and would read as haematoxylin.
    cv::Mat1f lines;
    cv::morphologyEx(stains.dab, lines, cv::MORPH_TOPHAT, cv::Mat1b::ones(7, 7));
    cv::scaleAdd(lines, -0.7, stains.hematoxylin, stains.hematoxylin);
    stains.hematoxylin = cv::max(stains.hematoxylin, static_cast<double>(Stains::leastHematoxylin));
    return stains;
}

}  // namespace immunoslide
