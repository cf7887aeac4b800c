#pragma once

namespace immunoslide {

/// A position in uncropped level-0 pixels.
struct SlidePoint {
    double x = 0;
    double y = 0;
    bool operator==(const SlidePoint&) const = default;
};

/// An area in uncropped level-0 pixels.
struct SlideRect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] SlidePoint center() const { return {.x = x + width / 2, .y = y + height / 2}; }
    [[nodiscard]] SlideRect grownBy(double dx, double dy) const {
        return {.x = x - dx, .y = y - dy, .width = width + 2 * dx, .height = height + 2 * dy};
    }
    bool operator==(const SlideRect&) const = default;
};

}  // namespace immunoslide
