#pragma once

#include <cmath>

namespace immunoslide {

/// Whether an image could be `base` made smaller. In a TIFF of no known maker, only its shape tells a level from a
/// label or macro image, which would otherwise be shown and analysed as the slide at low zoom.
[[nodiscard]] bool hasShapeOf(const auto& base, const auto& image) {
    const auto ratioOf = [](const auto& size) {
        return static_cast<double>(size.height) / static_cast<double>(size.width);
    };
    // Each side may be rounded, or padded a little.
    const double slack = 0.1 + 2 / static_cast<double>(image.width) + 2 / static_cast<double>(image.height);
    return std::abs(std::log(ratioOf(image) / ratioOf(base))) <= slack;
}

}  // namespace immunoslide
