#include "core/patches/tissue_colors.h"

#include <algorithm>
#include <array>

#include <opencv2/imgproc.hpp>

namespace immunoslide {
namespace {

int darkest(const cv::Vec3b& pixel) {
    return std::min({pixel[0], pixel[1], pixel[2]});
}

int lightest(const cv::Vec3b& pixel) {
    return std::max({pixel[0], pixel[1], pixel[2]});
}

/// Light, and grey or tinted by the lamp, but not pink.
bool mayBeGlass(const cv::Vec3b& pixel) {
    return darkest(pixel) >= 140 && lightest(pixel) - darkest(pixel) <= 50 &&
           pixel[1] + 12 >= std::min(pixel[0], pixel[2]);
}

/// The median of the light, featureless pixels. Pure white is left out because unscanned areas read as that.
cv::Vec3i glassColor(const cv::Mat3b& overview) {
    cv::Mat3b contrast;
    cv::morphologyEx(overview, contrast, cv::MORPH_GRADIENT, cv::Mat());
    std::array<std::array<std::size_t, 256>, 3> histograms{};
    std::size_t flat = 0;
    std::size_t white = 0;
    auto nearby = contrast.begin();
    for (const cv::Vec3b& pixel : overview) {
        const int variation = lightest(*nearby++);
        if (darkest(pixel) == 255) {
            ++white;
        } else if (variation <= 3 && mayBeGlass(pixel)) {
            ++flat;
            for (std::size_t channel = 0; channel < 3; ++channel) {
                ++histograms.at(channel).at(pixel.val[channel]);
            }
        }
    }
    if (flat * 50 <= overview.total() - white) {
        return cv::Vec3i::all(white * 20 > overview.total() ? 255 : 248);
    }
    cv::Vec3i median;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        std::size_t level = 0;
        for (std::size_t seen = histograms.at(channel)[0]; seen * 2 < flat;) {
            seen += histograms.at(channel).at(++level);
        }
        median.val[channel] = static_cast<int>(level);
    }
    return median;
}

cv::Mat disc(double microns, MicronsPerPixel resolution) {
    const int side = 2 * cvRound(microns / resolution.value / 2) + 1;
    return cv::getStructuringElement(cv::MORPH_ELLIPSE, {side, side});
}

void removeDust(cv::Mat1b& tissue, MicronsPerPixel resolution) {
    constexpr double smallestSquareMicrons = 2500;
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centers;
    cv::connectedComponentsWithStats(tissue, labels, stats, centers);
    std::transform(labels.begin(), labels.end(), tissue.begin(), [&](int label) -> std::uint8_t {
        const double area = stats(label, cv::CC_STAT_AREA) * resolution.value * resolution.value;
        return label != 0 && area >= smallestSquareMicrons ? 255 : 0;
    });
}

}  // namespace

bool isInk(const cv::Vec3b& pixel) {
    const int red = pixel[0];
    const int green = pixel[1];
    const int blue = pixel[2];
    return (green > red + 35 && green + 10 > blue) || (blue > red + 100 && green > red + 20) ||
           (red > green + 120 && red > blue + 100) || (lightest(pixel) < 60 && lightest(pixel) - darkest(pixel) < 10);
}

cv::Mat1b tissueIn(const cv::Mat3b& overview, MicronsPerPixel resolution) {
    constexpr int faintestStain = 8;
    const cv::Vec3i glass = glassColor(overview);
    cv::Mat1b tissue(overview.size());
    std::transform(overview.begin(), overview.end(), tissue.begin(), [&](const cv::Vec3b& pixel) -> std::uint8_t {
        return std::max({glass[0] - pixel[0], glass[1] - pixel[1], glass[2] - pixel[2]}) > faintestStain ? 255 : 0;
    });
    cv::morphologyEx(tissue, tissue, cv::MORPH_CLOSE, disc(32, resolution));

    cv::Mat1b ink(overview.size());
    std::transform(overview.begin(), overview.end(), ink.begin(),
                   [](const cv::Vec3b& pixel) -> std::uint8_t { return isInk(pixel) ? 255 : 0; });
    // A stroke is wider than a cell or a speck of pigment, and has a pale rim.
    cv::erode(ink, ink, disc(48, resolution));
    cv::dilate(ink, ink, disc(96, resolution));
    tissue.setTo(0, ink);

    removeDust(tissue, resolution);
    return tissue;
}

StainLook stainOf(const cv::Mat3b& overview, const cv::Mat1b& tissue) {
    int pink = 0;
    int purpleOrPink = 0;
    int brown = 0;
    auto isTissue = tissue.begin();
    for (const cv::Vec3b& pixel : overview) {
        if (*isTissue++ == 0) {
            continue;
        }
        brown += pixel[0] > pixel[2] + 10 && pixel[1] >= pixel[2] ? 1 : 0;
        // Eosin absorbs green. Haematoxylin alone is blue, and DAB absorbs blue most.
        if (pixel[0] > pixel[1] + 10 && pixel[2] > pixel[1]) {
            ++purpleOrPink;
            pink += pixel[0] > pixel[1] + 20 && pixel[0] + 10 >= pixel[2] ? 1 : 0;
        }
    }
    const double total = cv::countNonZero(tissue);
    if (pink > 0.4 * total) {
        return StainLook::Eosin;
    }
    // Dense DAB over haematoxylin looks purple in places.
    return purpleOrPink < 0.05 * total || brown > 2 * purpleOrPink ? StainLook::NoEosin : StainLook::Unclear;
}

}  // namespace immunoslide
