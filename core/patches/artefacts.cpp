#include "core/patches/artefacts.h"

#include <algorithm>
#include <cmath>

#include <opencv2/imgproc.hpp>

#include "core/patches/tissue_colors.h"

namespace immunoslide {
namespace {

// Finer than this, a blurred scan has only its sensor's noise and its JPEG blocks.
constexpr double detailMicrons = 1.944;
// Sharp tissue has about 0.6 as much fine detail as coarse whatever its contrast, and an endless blur has 1/9.
constexpr double leastDetailRatio = 0.21;
constexpr double noiseLevels = 2.5;
constexpr double darkestGlass = 215;
constexpr double leastInkInCell = 0.25;

cv::Mat reduced(const cv::Mat& image, double factor) {
    if (factor <= 1) {
        return image;
    }
    cv::Mat small;
    const cv::Size size(std::max(1, cvRound(image.cols / factor)), std::max(1, cvRound(image.rows / factor)));
    cv::resize(image, small, size, 0, 0, cv::INTER_AREA);
    return small;
}

cv::Mat laplacian(const cv::Mat& plane, int reach) {
    cv::Mat1f kernel = cv::Mat1f::zeros(2 * reach + 1, 2 * reach + 1);
    kernel(0, reach) = kernel(reach, 0) = kernel(2 * reach, reach) = kernel(reach, 2 * reach) = 1;
    kernel(reach, reach) = -4;
    cv::Mat result;
    cv::filter2D(plane, result, CV_32F, kernel);
    return result;
}

/// Also where tissue shows through. Both stains absorb green at least as well as red, and neither is black.
bool isInkOnHematoxylinEosin(const cv::Vec3b& pixel) {
    const int red = pixel[0];
    const int green = pixel[1];
    const int blue = pixel[2];
    const auto [darkest, lightest] = std::minmax({red, green, blue});
    const bool greenInk = green > red + 10 && green + 5 >= blue;
    const bool blueInk = 4 * green > 5 * red + 32 || (blue > red + 65 && green + 10 > red);
    const bool blackInk = lightest < 100 && lightest - darkest < 28 && blue >= green;
    return greenInk || blueInk || blackInk || isInk(pixel);
}

}  // namespace

Artefacts::Artefacts(const RgbImage& image, const cv::Rect& scanned, MicronsPerPixel mpp) : scanned_(scanned) {
    const cv::Mat whole = cv::Mat(image.pixels).reshape(3, image.height);
    const cv::Mat detail = reduced(whole(scanned), detailMicrons / mpp.value);
    cv::extractChannel(detail, green_, 1);
    fine_ = laplacian(green_, 1);
    coarse_ = laplacian(green_, 3);

    // Wider than a nucleus, which alone may be as dark as ink.
    const cv::Mat3b colors = reduced(detail, 4);
    ink_.create(colors.size());
    std::transform(colors.begin(), colors.end(), ink_.begin(),
                   [](const cv::Vec3b& pixel) -> std::uint8_t { return isInkOnHematoxylinEosin(pixel) ? 1 : 0; });
}

cv::Mat Artefacts::partOf(const cv::Mat& plane, const cv::Rect& cell) const {
    const auto range = [](int from, int length, int scanned, int count) {
        const double scale = static_cast<double>(count) / scanned;
        const int first = std::clamp(cvRound(from * scale), 0, count - 1);
        return cv::Range(first, std::clamp(cvRound((from + length) * scale), first + 1, count));
    };
    return plane(range(cell.y - scanned_.y, cell.height, scanned_.height, plane.rows),
                 range(cell.x - scanned_.x, cell.width, scanned_.width, plane.cols));
}

Artefact Artefacts::in(const cv::Rect& cell) const {
    if (cv::mean(partOf(ink_, cell))[0] >= leastInkInCell) {
        return Artefact::Ink;
    }
    const auto strength = [&](const cv::Mat& plane) {
        const cv::Mat part = partOf(plane, cell);
        return cv::norm(part) / std::sqrt(static_cast<double>(part.total()));
    };
    if (strength(fine_) >= std::hypot(leastDetailRatio * strength(coarse_), noiseLevels)) {
        return Artefact::None;
    }
    return cv::mean(partOf(green_, cell))[0] >= darkestGlass ? Artefact::Glass : Artefact::Blur;
}

}  // namespace immunoslide
