#include "core/demo/synthetic_slide.h"

#include <opencv2/imgproc.hpp>

#include "core/demo/tissue_painter.h"
#include "core/slide/pyramid_writer.h"
#include "core/slide/slide.h"

namespace immunoslide {
namespace {

std::vector<SlidePoint> ringOf(const std::vector<cv::Point>& contour) {
    std::vector<SlidePoint> ring;
    ring.reserve(contour.size());
    for (const cv::Point node : contour) {
        ring.push_back({.x = (node.x + 0.5) * TissueMap::nodePixels, .y = (node.y + 0.5) * TissueMap::nodePixels});
    }
    return ring;
}

/// Outlines pass through the outermost nodes, so those of two classes never overlap.
Annotation outlined(std::string_view className, const cv::Mat& mask) {
    // Specks and threads one node wide have no area.
    cv::Mat solid;
    cv::morphologyEx(mask, solid, cv::MORPH_OPEN, cv::Mat::ones(3, 3, CV_8U));
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> links;
    cv::findContours(solid, contours, links, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    constexpr int next = 0;
    constexpr int firstChild = 2;
    constexpr int parent = 3;
    Annotation annotation{.className = std::string(className)};
    for (std::size_t index = 0; index < contours.size(); ++index) {
        if (links[index][parent] >= 0) {
            continue;
        }
        Polygon polygon{.outline = ringOf(contours[index])};
        for (int hole = links[index][firstChild]; hole >= 0; hole = links[static_cast<std::size_t>(hole)][next]) {
            polygon.holes.push_back(ringOf(contours[static_cast<std::size_t>(hole)]));
        }
        annotation.polygons.push_back(std::move(polygon));
    }
    return annotation;
}

SquareMillimeters areaOf(const cv::Mat& mask) {
    constexpr double pixelsPerNode = double{TissueMap::nodePixels} * TissueMap::nodePixels;
    return PixelSize::square(syntheticPixel).areaOf(cv::countNonZero(mask) * pixelsPerNode);
}

}  // namespace

SlideTruth truthOf(const SlideRecipe& recipe) {
    const TissueMap map(recipe);
    const cv::Mat positive = map.maskOf(RegionClass::TumorPositive);
    const cv::Mat tumor = positive | map.maskOf(RegionClass::TumorNegative);
    const cv::Mat tissue = ~map.maskOf(RegionClass::NonTissue);
    SlideTruth truth{.tumorOutline = outlined("Tumor", tumor), .tissue = areaOf(tissue), .tumor = areaOf(tumor)};
    if (recipe.stain == SyntheticStain::HematoxylinEosin) {
        truth.regions = {truth.tumorOutline, outlined("Other", tissue & ~tumor)};
        return truth;
    }
    for (int index = 0; index < regionClassCount; ++index) {
        const auto region = static_cast<RegionClass>(index);
        truth.regions.push_back(outlined(nameOf(region), map.maskOf(region)));
    }
    if (truth.tumor.value > 0) {
        truth.tps = Percent{100 * (areaOf(positive).value / truth.tumor.value)};
    }
    return truth;
}

void writeSyntheticSlide(const Path& path, const SlideRecipe& recipe, int threads, const Progress& progress) {
    const TissueMap map(recipe);
    const PyramidLayout layout{.width = recipe.width,
                               .height = recipe.height,
                               .pixelSize = PixelSize::square(syntheticPixel),
                               .description = std::format("{}, seed {}", syntheticSlideMark, recipe.seed)};
    const auto paint = [&](int x, int y, int width, int height) {
        return paintTissue(recipe, map, {x, y, width, height});
    };
    writePyramidTiff(path, layout, paint, threads, progress);
}

}  // namespace immunoslide
