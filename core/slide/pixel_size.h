#pragma once

#include <algorithm>
#include <optional>

#include "core/base/units.h"

namespace immunoslide {

/// A scanner's own statement may describe a low-resolution level.
inline constexpr MicronsPerPixel coarsestScannerPixel{100};
/// TIFF resolution tags usually hold a print setting; even 2,400 dpi is coarser than this.
inline constexpr MicronsPerPixel coarsestResolutionTagPixel{10};

/// The pixel size that a file states, unless no microscope could have produced it.
[[nodiscard]] inline std::optional<PixelSize> plausiblePixelSize(double x, double y, MicronsPerPixel coarsest) {
    constexpr double finest = 0.02;
    const auto inRange = [&](double side) { return side >= finest && side <= coarsest.value; };
    if (!inRange(x) || !inRange(y) || std::max(x, y) > 4 * std::min(x, y)) {
        return std::nullopt;
    }
    return PixelSize{.x = {x}, .y = {y}};
}

}  // namespace immunoslide
