#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>

#include "core/slide/slide_source.h"

namespace immunoslide {

/// The stretch of level pixels that one output pixel averages, along one axis.
struct Footprint {
    double from = 0;
    double to = 0;

    [[nodiscard]] std::int64_t first() const { return static_cast<std::int64_t>(from); }
    [[nodiscard]] std::int64_t end() const { return static_cast<std::int64_t>(std::ceil(to)); }
    /// 0 for a pixel outside it.
    [[nodiscard]] float weightOf(std::int64_t pixel) const {
        const auto start = static_cast<double>(pixel);
        return static_cast<float>(std::max(0.0, std::min(to, start + 1) - std::max(from, start)) / (to - from));
    }
};

/// In rising order.
using Footprints = std::span<const Footprint>;

/// As SlideSource::lend, from `x`, `y` on.
using LevelReader = std::function<std::vector<LentPixels>(std::int64_t x, std::int64_t y, int width, int height)>;

/// Sets each pixel of `into` to the mean over its column's and its row's footprint. Every processor gives the same
/// bytes. The level is read in strips, so memory stays small however many pixels are averaged.
void average(const LevelReader& read, Footprints columns, Footprints rows, const PixelBuffer& into);

}  // namespace immunoslide
