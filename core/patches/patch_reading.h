#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/nn/backend.h"
#include "core/patches/specimen.h"

namespace immunoslide {

/// Up to `limit` squares of `microns`, centred uniformly at random on tissue and at least half covered by it.
/// A small specimen gets fewer: enough to cover it four times.
[[nodiscard]] std::vector<SlideRect> samplePatches(const Specimen& specimen, double microns, int limit,
                                                   std::uint64_t seed);

/// `indices` say which of the areas each image shows.
using PatchConsumer = std::function<void(std::span<const std::size_t> indices, std::span<const RgbImage> images)>;

enum class PatchOrder : std::uint8_t { Quickest, AsGiven };

/// Reads `areas` as squares of `side` pixels and passes them on in batches, from several threads.
/// Those that cannot be read are left out.
void readPatches(const Slide& slide, std::span<const SlideRect> areas, int side, const DeviceInfo& device,
                 std::string_view stage, const Progress& progress, const PatchConsumer& consume,
                 PatchOrder order = PatchOrder::Quickest);

/// One of the eight flips and quarter turns of a square image; view 0 is the image itself.
[[nodiscard]] RgbImage viewOf(RgbImage image, std::size_t view);

}  // namespace immunoslide
