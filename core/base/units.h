#pragma once

#include <compare>

namespace immunoslide {

/// A number that does not mix with numbers in other units.
template <typename Unit>
struct Quantity {
    double value = 0;
    auto operator<=>(const Quantity&) const = default;
};

using MicronsPerPixel = Quantity<struct MicronsPerPixelUnit>;
using SquareMillimeters = Quantity<struct SquareMillimetersUnit>;
using Percent = Quantity<struct PercentUnit>;

/// The size of one level-0 pixel. Scanners may give it differently for the two axes.
struct PixelSize {
    MicronsPerPixel x;
    MicronsPerPixel y;

    [[nodiscard]] static PixelSize square(MicronsPerPixel side) { return {.x = side, .y = side}; }
    [[nodiscard]] MicronsPerPixel mean() const { return {(x.value + y.value) / 2}; }
    [[nodiscard]] SquareMillimeters areaOf(double pixels) const { return {pixels * x.value * y.value * 1e-6}; }
};

}  // namespace immunoslide
