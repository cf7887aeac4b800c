#pragma once

#include <opencv2/core/mat.hpp>

#include "core/patches/tissue_mask.h"

namespace immunoslide {

/// Green, blue, red and black markers. No mix of haematoxylin, eosin and DAB has these colours.
[[nodiscard]] bool isInk(const cv::Vec3b& pixel);

/// 255 where a low-power RGB view shows tissue, and 0 for glass, pen ink and dust.
[[nodiscard]] cv::Mat1b tissueIn(const cv::Mat3b& overview, MicronsPerPixel resolution);

[[nodiscard]] StainLook stainOf(const cv::Mat3b& overview, const cv::Mat1b& tissue);

}  // namespace immunoslide
