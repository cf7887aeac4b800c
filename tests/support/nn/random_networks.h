#pragma once

#include <cstdint>
#include <vector>

#include "core/base/rgb_image.h"
#include "core/nn/network_spec.h"

namespace immunoslide::testing {

[[nodiscard]] std::vector<RgbImage> noiseImages(std::size_t count, int width, int height, std::uint64_t seed = 1);

[[nodiscard]] RgbImage cropped(const RgbImage& image, int x, int y, int side);

/// Random weights whose batch norms are not the identity and whose activations stay near 1.
[[nodiscard]] Weights randomWeights(const NetworkSpec& spec, std::uint64_t seed = 1);

}  // namespace immunoslide::testing
