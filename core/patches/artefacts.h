#pragma once

#include <cstdint>

#include <opencv2/core/mat.hpp>

#include "core/base/rgb_image.h"
#include "core/base/units.h"

namespace immunoslide {

/// What has no detail as fine as a nucleus is Glass if it is light, and else Blur.
enum class Artefact : std::uint8_t { None, Glass, Ink, Blur };

/// What spoils the parts of an H&E image. It sees what the tissue mask is too coarse for, and must not be used for
/// other stains, whose blues it could take for ink.
class Artefacts {
public:
    /// Only `scanned` is looked at, since the white beyond a slide's edge would pass for sharp detail.
    Artefacts(const RgbImage& image, const cv::Rect& scanned, MicronsPerPixel mpp);

    /// Of a cell of some 30 µm or more, in the image's pixels.
    [[nodiscard]] Artefact in(const cv::Rect& cell) const;

private:
    /// The part of a reduced `plane` that stands for `cell`. Never empty.
    [[nodiscard]] cv::Mat partOf(const cv::Mat& plane, const cv::Rect& cell) const;

    cv::Rect scanned_;
    cv::Mat green_;
    /// Its Laplacians over 2 and 6 µm.
    cv::Mat fine_;
    cv::Mat coarse_;
    cv::Mat1b ink_;
};

}  // namespace immunoslide
