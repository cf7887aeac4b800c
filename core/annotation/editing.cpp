#include "core/annotation/editing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/annotation/geos.h"
#include "core/annotation/plane.h"

namespace immunoslide {
namespace {

/// Only the parts of `a` that are near `b` go through GEOS.
Polygons overlay(decltype(GEOSUnion_r)& operation, std::span<const Polygon> a, std::span<const Polygon> b,
                 bool keepsDistantParts) {
    const SlideRect reach = boundsOf(b).grownBy(1, 1);
    Polygons near;
    Polygons result;
    for (const Polygon& part : a) {
        if (boxesMeet(boundsOf(part.outline), reach)) {
            near.push_back(part);
        } else if (keepsDistantParts) {
            result.push_back(part);
        }
    }
    const Geos geos;
    GEOSGeometry* made = operation(geos.handle(), geos.multiPolygon(near).get(), geos.multiPolygon(b).get());
    if (made == nullptr) {
        // Moving a shape rounds its coordinates, which can make edges cross that all but touched.
        made = operation(geos.handle(), geos.validUnion(near).get(), geos.validUnion(b).get());
    }
    std::ranges::move(geos.polygonsOf(geos.own(made).get()), std::back_inserter(result));
    return result;
}

/// `corners` go from -1 to 1 across the box.
Polygons placedInBox(Polyline corners, const SlideRect& box, double degrees) {
    if (box.width == 0 || box.height == 0) {
        return {};
    }
    const double cos = std::cos(degrees * std::numbers::pi / 180);
    const double sin = std::sin(degrees * std::numbers::pi / 180);
    const SlidePoint center = box.center();
    for (SlidePoint& corner : corners) {
        const double x = corner.x * box.width / 2;
        const double y = corner.y * box.height / 2;
        corner = {.x = center.x + x * cos - y * sin, .y = center.y + x * sin + y * cos};
    }
    return {{.outline = std::move(corners)}};
}

}  // namespace

Polygons repaired(std::span<const Polygon> polygons) {
    const Geos geos;
    const Geos::Geometry drawn = geos.multiPolygon(polygons);
    return geos.polygonsOf(geos.flawOf(drawn.get()) ? geos.validUnion(polygons).get() : drawn.get());
}

Polygons unite(std::span<const Polygon> a, std::span<const Polygon> b) {
    return overlay(GEOSUnion_r, a, b, true);
}

Polygons subtract(std::span<const Polygon> a, std::span<const Polygon> b) {
    return overlay(GEOSDifference_r, a, b, true);
}

Polygons intersect(std::span<const Polygon> a, std::span<const Polygon> b) {
    return overlay(GEOSIntersection_r, a, b, false);
}

Polygons brushStroke(std::span<const SlidePoint> path, double radius) {
    if (path.empty() || !(radius > 0)) {
        return {};
    }
    constexpr int edgesPerQuarter = 12;
    // Buffering a whole scribble at once costs the square of its crossings; short pieces unite in n log n.
    constexpr std::size_t pieceLength = 32;
    const Geos geos;
    std::vector<Geos::Geometry> pieces;
    for (std::size_t from = 0; from == 0 || from + 1 < path.size(); from += pieceLength) {
        const auto piece = path.subspan(from, std::min(pieceLength + 1, path.size() - from));
        pieces.push_back(geos.make(GEOSBuffer_r, geos.line(piece).get(), radius, edgesPerQuarter));
    }
    const Geos::Geometry all = geos.collection(GEOS_GEOMETRYCOLLECTION, std::move(pieces));
    return geos.polygonsOf(geos.make(GEOSUnaryUnion_r, all.get()).get());
}

Polygons rectangleShape(const SlideRect& box, double degrees) {
    return placedInBox({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, box, degrees);
}

Polygons ellipseShape(const SlideRect& box, double degrees) {
    // These many leave the area 0.04% short of the true ellipse's.
    constexpr int corners = 128;
    Polyline circle;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        circle.push_back({.x = std::cos(angle), .y = std::sin(angle)});
    }
    return placedInBox(std::move(circle), box, degrees);
}

Polygons simplified(std::span<const Polygon> polygons, double tolerance) {
    const Geos geos;
    const Geos::Geometry drawn = geos.multiPolygon(polygons);
    return repaired(geos.polygonsOf(geos.make(GEOSTopologyPreserveSimplify_r, drawn.get(), tolerance).get()));
}

}  // namespace immunoslide
