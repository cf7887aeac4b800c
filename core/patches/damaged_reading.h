#pragma once

#include <vector>

#include <opencv2/core/types.hpp>

#include "core/slide/slide.h"

namespace immunoslide {

struct SalvagedImage {
    /// White where it is damaged.
    RgbImage image;
    /// In the image's pixels; they do not overlap.
    std::vector<cv::Rect> damaged;
};

/// As Slide::read, but a damaged stored tile costs only the sixty-fourths of the image that touch it.
[[nodiscard]] SalvagedImage readAroundDamage(const Slide& slide, const SlideRect& area, int width, int height);

}  // namespace immunoslide
