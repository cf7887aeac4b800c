#include "core/annotation/wand.h"

#include <algorithm>
#include <cmath>

#include <opencv2/imgproc.hpp>

#include "core/annotation/editing.h"
#include "core/annotation/plane.h"

namespace immunoslide {
namespace {

/// In pixels of the image, so that zooming out makes the wand coarser.
constexpr double smoothing = 3;
constexpr double leastHoleArea = 16 * smoothing * smoothing;

cv::Mat connectedArea(const RgbImage& image, cv::Point seed, double tolerance) {
    cv::Mat lab;
    cv::Mat(image.pixels).reshape(3, image.height).convertTo(lab, CV_32F, 1.0 / 255);
    cv::GaussianBlur(lab, lab, {}, smoothing);
    cv::cvtColor(lab, lab, cv::COLOR_RGB2Lab);
    const cv::Vec3f wanted = lab.at<cv::Vec3f>(seed);
    cv::Mat mask(lab.size(), CV_8U);
    std::transform(
        lab.begin<cv::Vec3f>(), lab.end<cv::Vec3f>(), mask.begin<std::uint8_t>(),
        [&](const cv::Vec3f& color) { return (color - wanted).dot(color - wanted) <= tolerance * tolerance ? 1 : 0; });
    cv::floodFill(mask, seed, 2);
    return mask == 2;
}

}  // namespace

Polygons wandShape(const RgbImage& image, const SlideRect& area, SlidePoint seed, double tolerance) {
    const double across = area.width / image.width;
    const double down = area.height / image.height;
    const double x = std::floor((seed.x - area.x) / across);
    const double y = std::floor((seed.y - area.y) / down);
    if (!(x >= 0 && y >= 0 && x < image.width && y < image.height)) {
        return {};
    }
    // Contours join the centres of the outermost pixels. Marking each pixel's four corners instead makes them follow
    // its edges, so that the area is not half a pixel short all round.
    cv::Mat corners;
    cv::copyMakeBorder(connectedArea(image, {static_cast<int>(x), static_cast<int>(y)}, tolerance), corners, 0, 1, 0, 1,
                       cv::BORDER_CONSTANT);
    cv::dilate(corners, corners, cv::Mat::ones(2, 2, CV_8U), {1, 1});
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> nesting;
    cv::findContours(corners, contours, nesting, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);

    Annotation shape{.polygons = Polygons(1)};
    for (std::size_t index = 0; index < contours.size(); ++index) {
        Polyline ring;
        for (const cv::Point& corner : contours[index]) {
            ring.push_back({.x = static_cast<double>(corner.x), .y = static_cast<double>(corner.y)});
        }
        if (const bool hasParent = nesting[index][3] >= 0; !hasParent) {
            shape.polygons[0].outline = std::move(ring);
        } else if (std::abs(signedAreaOf(ring)) >= leastHoleArea) {
            shape.polygons[0].holes.push_back(std::move(ring));
        }
    }
    shape.polygons = simplified(repaired(shape.polygons), 0.8);
    for (Polyline* ring : pathsOf(shape)) {
        for (SlidePoint& point : *ring) {
            point = {.x = area.x + point.x * across, .y = area.y + point.y * down};
        }
    }
    return repaired(shape.polygons);
}

}  // namespace immunoslide
