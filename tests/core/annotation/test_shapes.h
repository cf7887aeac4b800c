#pragma once

#include <cmath>
#include <string>

#include "core/annotation/editing.h"
#include "core/base/random.h"

namespace immunoslide::testing {

inline Polyline square(double x, double y, double side) {
    return {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}};
}

/// Valid and not empty, within about 300 pixels, and often with holes and several parts. On a grid, edges and corners
/// of different shapes coincide.
inline Polygons randomArea(Random& random, bool onGrid = false) {
    const auto piece = [&](double size) {
        const SlideRect box{.x = 10.0 * static_cast<double>(random.below(20)),
                            .y = 10.0 * static_cast<double>(random.below(20)),
                            .width = 10 * std::ceil(random.uniform(1, size)),
                            .height = 10 * std::ceil(random.uniform(1, size))};
        if (onGrid) {
            return rectangleShape(box);
        }
        return random.chance(0.2) ? ellipseShape(box, random.uniform(0, 90))
                                  : rectangleShape(box, random.uniform(0, 90));
    };
    Polygons area;
    while (area.empty()) {
        for (int count = 0; count < 12; ++count) {
            area = count < 3 ? unite(area, piece(20)) : subtract(area, piece(3));
        }
    }
    return area;
}

}  // namespace immunoslide::testing
