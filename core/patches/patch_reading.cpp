#include "core/patches/patch_reading.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include <opencv2/core.hpp>

#include "core/base/random.h"
#include "core/nn/batching.h"

namespace immunoslide {

std::vector<SlideRect> samplePatches(const Specimen& specimen, double microns, int limit, std::uint64_t seed) {
    const double fourfold = std::ceil(4 * specimen.tissue.area().value * 1e6 / (microns * microns));
    const auto wanted = static_cast<std::size_t>(std::min<double>(limit, fourfold));
    Random random(seed);
    std::vector<SlideRect> patches;
    for (std::size_t attempt = 0; attempt < 50 * wanted && patches.size() < wanted; ++attempt) {
        const SlideRect cell = specimen.tissue.tissueCell(random.below(specimen.tissue.cellCount()));
        const SlideRect center{.x = random.uniform(cell.x, cell.right()), .y = random.uniform(cell.y, cell.bottom())};
        const SlideRect patch =
            center.grownBy(microns / 2 / specimen.pixelSize.x.value, microns / 2 / specimen.pixelSize.y.value);
        if (specimen.tissue.coverage(patch) >= 0.5) {
            patches.push_back(patch);
        }
    }
    // Neighbours share stored tiles, which are then decoded once.
    std::ranges::stable_sort(
        patches, {}, [](const SlideRect& patch) { return std::pair(std::floor(patch.y / patch.height), patch.x); });
    return patches;
}

void readPatches(const Slide& slide, std::span<const SlideRect> areas, int side, const DeviceInfo& device,
                 std::string_view stage, const Progress& progress, const PatchConsumer& consume) {
    std::atomic<std::size_t> done = 0;
    progress.report(stage, 0);
    forEachBatch(device, areas.size(), side, [&](std::size_t first, std::size_t last) {
        std::vector<std::size_t> indices;
        std::vector<RgbImage> images;
        for (std::size_t index = first; index < last; ++index) {
            try {
                images.push_back(slide.read(areas[index], side, side));
                indices.push_back(index);
            } catch (const SlideReadError&) {
                continue;
            }
        }
        if (!images.empty()) {
            consume(indices, images);
        }
        progress.report(stage, done += last - first, areas.size());
    });
}

RgbImage viewOf(RgbImage image, std::size_t view) {
    cv::Mat pixels(image.height, image.width, CV_8UC3, image.pixels.data());
    if ((view & 1U) != 0) {
        cv::transpose(pixels, pixels);
    }
    if ((view & 2U) != 0) {
        cv::flip(pixels, pixels, 0);
    }
    if ((view & 4U) != 0) {
        cv::flip(pixels, pixels, 1);
    }
    return image;
}

}  // namespace immunoslide
