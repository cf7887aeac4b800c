#pragma once

#include <span>

#include "core/base/geometry.h"

namespace immunoslide {

[[nodiscard]] inline double squaredDistance(SlidePoint a, SlidePoint b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Twice the area of the triangle: positive if it runs clockwise on screen, and 0 if the points are in line.
[[nodiscard]] inline double turn(SlidePoint a, SlidePoint b, SlidePoint c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Positive if the ring runs clockwise on screen.
[[nodiscard]] inline double signedAreaOf(std::span<const SlidePoint> ring) {
    double twice = 0;
    // Counting from the first vertex keeps small shapes exact far from the slide's corner.
    for (std::size_t index = 2; index < ring.size(); ++index) {
        twice += turn(ring[0], ring[index - 1], ring[index]);
    }
    return twice / 2;
}

/// Touching counts.
[[nodiscard]] inline bool boxesMeet(const SlideRect& a, const SlideRect& b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

}  // namespace immunoslide
