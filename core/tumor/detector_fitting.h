#pragma once

#include <cstdint>
#include <vector>

#include "core/nn/backend.h"

namespace immunoslide {

/// Windows of the detector's size and scale, by what their central cell shows.
struct DetectorExamples {
    std::vector<RgbImage> other;
    std::vector<RgbImage> tumor;
};

[[nodiscard]] NetworkSpec detectorNetwork();

/// Fine-tunes every layer of `encoder` on balanced, augmented batches.
[[nodiscard]] Weights fitDetector(const Backend& backend, const Weights& encoder, const DetectorExamples& examples,
                                  int steps, std::uint64_t seed, const Progress& progress);

}  // namespace immunoslide
