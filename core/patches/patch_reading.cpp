#include "core/patches/patch_reading.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <ranges>

#include <opencv2/core.hpp>

#include "core/base/random.h"
#include "core/nn/batching.h"
#include "core/slide/decoded_tiles.h"

namespace immunoslide {
namespace {

/// Down one upright band of the slide and up the next. The tiles across a band fit in the cache, so overlapping
/// patches decode each about once; whole rows of a slide do not fit, and decode half as many again.
std::pair<double, double> placeInBands(const SlideRect& patch) {
    constexpr double usualTileSide = 256;
    constexpr double pixels = 0.6 * ownTileCacheBytes / sizeof(std::uint32_t);
    const double band = std::floor(patch.x / std::max(pixels / (patch.height + usualTileSide), 2 * patch.width));
    return {band, std::fmod(band, 2) == 0 ? patch.y : -patch.y};
}

}  // namespace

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
    std::ranges::stable_sort(
        patches, {}, [](const SlideRect& patch) { return std::pair(std::floor(patch.y / patch.height), patch.x); });
    return patches;
}

void readPatches(const Slide& slide, std::span<const SlideRect> areas, int side, const DeviceInfo& device,
                 std::string_view stage, const Progress& progress, const PatchConsumer& consume, PatchOrder order) {
    auto sequence = std::views::iota(0UZ, areas.size()) | std::ranges::to<std::vector>();
    if (order == PatchOrder::Quickest) {
        std::ranges::stable_sort(sequence, {}, [&](std::size_t index) { return placeInBands(areas[index]); });
    }
    std::atomic<std::size_t> done = 0;
    progress.report(stage, 0);
    forEachBatch(device, areas.size(), side, [&](std::size_t first, std::size_t last) {
        std::vector<std::size_t> indices;
        std::vector<RgbImage> images;
        for (const std::size_t index : std::span(sequence).subspan(first, last - first)) {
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
