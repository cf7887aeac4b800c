#include "core/patches/damaged_reading.h"

#include <opencv2/core/mat.hpp>

#include "core/spec/layer.h"

namespace immunoslide {
namespace {

cv::Mat matOf(RgbImage& image) {
    return {image.height, image.width, CV_8UC3, image.pixels.data()};
}

void readQuarters(const Slide& slide, const Grid& pixels, const cv::Rect& part, int splitsLeft, SalvagedImage& into) {
    const cv::Point middle = (part.tl() + part.br()) / 2;
    for (const cv::Point corner :
         {part.tl(), cv::Point(part.br().x, part.y), cv::Point(part.x, part.br().y), part.br()}) {
        const cv::Rect quarter(corner, middle);
        if (quarter.empty()) {
            continue;
        }
        try {
            RgbImage image = slide.read(pixels.area(quarter.x, quarter.y, quarter.width, quarter.height), quarter.width,
                                        quarter.height);
            matOf(image).copyTo(matOf(into.image)(quarter));
        } catch (const SlideReadError&) {
            splitsLeft > 0 ? readQuarters(slide, pixels, quarter, splitsLeft - 1, into)
                           : into.damaged.push_back(quarter);
        }
    }
}

}  // namespace

SalvagedImage readAroundDamage(const Slide& slide, const SlideRect& area, int width, int height) try {
    return {.image = slide.read(area, width, height)};
} catch (const SlideReadError&) {
    SalvagedImage salvaged{.image = RgbImage::white(width, height)};
    const Grid pixels{
        .origin = {.x = area.x, .y = area.y}, .cellWidth = area.width / width, .cellHeight = area.height / height};
    readQuarters(slide, pixels, {0, 0, width, height}, 2, salvaged);
    return salvaged;
}

}  // namespace immunoslide
