#pragma once

#include <array>

#include <opencv2/core/mat.hpp>

#include "core/base/rgb_image.h"
#include "core/base/units.h"

namespace immunoslide {

/// Every slide is read at this scale, so that its own pixel size changes nothing.
inline constexpr MicronsPerPixel countingPixel{0.5};

[[nodiscard]] constexpr float countingPixels(float microns) {
    return microns / static_cast<float>(countingPixel.value);
}

/// Optical densities (log10) above the glass's, lightly smoothed.
struct Stains {
    static constexpr float leastHematoxylin = -0.2F;

    /// DAB pushes it below 0, so that a pale nucleus still stands out in a brown cell.
    cv::Mat1f hematoxylin;
    cv::Mat1f dab;
    /// As `dab` where there is only DAB; 0 for anything grey or greenish, such as carbon or a red cell's edge;
    /// negative for blue.
    cv::Mat1f brown;
};

[[nodiscard]] Stains separateStains(const RgbImage& image, const std::array<int, 3>& glass);

}  // namespace immunoslide
