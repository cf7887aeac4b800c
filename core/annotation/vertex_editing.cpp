#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/annotation/editing.h"
#include "core/annotation/plane.h"
#include "core/base/errors.h"

namespace immunoslide {
namespace {

/// The rings come first in pathsOf().
std::size_t ringCount(const Annotation& annotation) {
    std::size_t count = 0;
    for (const Polygon& polygon : annotation.polygons) {
        count += 1 + polygon.holes.size();
    }
    return count;
}

SlidePoint nearestOnEdge(SlidePoint a, SlidePoint b, SlidePoint point) {
    const double length = squaredDistance(a, b);
    const double along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    const double share = length == 0 ? 0 : std::clamp(along / length, 0.0, 1.0);
    return {.x = a.x + share * (b.x - a.x), .y = a.y + share * (b.y - a.y)};
}

bool encloses(std::span<const SlidePoint> ring, SlidePoint point) {
    bool inside = false;
    for (std::size_t index = 0, before = ring.size() - 1; index < ring.size(); before = index++) {
        const SlidePoint a = ring[before];
        const SlidePoint b = ring[index];
        if ((a.y > point.y) != (b.y > point.y) && (turn(a, b, point) > 0) == (b.y > a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

/// Errs towards yes, which only costs a full check.
bool mayMeet(SlidePoint a, SlidePoint b, SlidePoint c, SlidePoint d) {
    if (std::max(c.x, d.x) < std::min(a.x, b.x) || std::min(c.x, d.x) > std::max(a.x, b.x) ||
        std::max(c.y, d.y) < std::min(a.y, b.y) || std::min(c.y, d.y) > std::max(a.y, b.y)) {
        return false;
    }
    const auto oneSide = [](double first, double second) {
        constexpr double rounding = 1e-4;
        return std::min(first, second) > rounding || std::max(first, second) < -rounding;
    };
    return !oneSide(turn(a, b, c), turn(a, b, d)) && !oneSide(turn(c, d, a), turn(c, d, b));
}

/// Whether the edge from `corner` to `to` may run back along the one that came from `from`.
bool mayFoldBack(SlidePoint from, SlidePoint corner, SlidePoint to) {
    const double onward = (corner.x - from.x) * (to.x - corner.x) + (corner.y - from.y) * (to.y - corner.y);
    return onward <= 0 && std::abs(turn(from, corner, to)) < 1e-4;
}

/// Whether a shape that was valid surely still is, now that a vertex has come from `from`. One pass over the edges is
/// far quicker than GEOS's check of the whole.
bool surelyValid(const Annotation& annotation, const Vertex& vertex, SlidePoint from) {
    const std::vector<const Polyline*> paths = pathsOf(annotation);
    const Polyline& ring = *paths[vertex.path];
    const std::size_t size = ring.size();
    const auto at = [&](std::size_t offset) { return ring[(vertex.index + offset) % size]; };
    if (size < 5) {
        return false;
    }
    const SlidePoint before = at(size - 1);
    const SlidePoint moved = at(0);
    const SlidePoint after = at(1);
    if (mayFoldBack(at(size - 2), before, moved) || mayFoldBack(before, moved, after) ||
        mayFoldBack(moved, after, at(2))) {
        return false;
    }
    const std::array swept{before, from, after, moved};
    const std::size_t rings = ringCount(annotation);
    for (std::size_t path = 0; path < rings; ++path) {
        const Polyline& other = *paths[path];
        const bool own = path == vertex.path;
        if (!own && !other.empty() && encloses(swept, other.front())) {
            return false;
        }
        for (std::size_t end = 0, start = other.size() - 1; end < other.size(); start = end++) {
            // An edge of the same ring is named by how far its end lies past the moved vertex.
            const std::size_t past = end >= vertex.index ? end - vertex.index : end + size - vertex.index;
            const bool joinsFirst = own && (past <= 1 || past == size - 1);
            const bool joinsSecond = own && past <= 2;
            if ((!joinsFirst && mayMeet(before, moved, other[start], other[end])) ||
                (!joinsSecond && mayMeet(moved, after, other[start], other[end]))) {
                return false;
            }
        }
    }
    return true;
}

/// `spare` is 1 if the vertex may be one past the end.
Polyline& pathOf(Annotation& annotation, const Vertex& vertex, std::size_t spare = 0) {
    const std::vector<Polyline*> paths = pathsOf(annotation);
    if (vertex.path >= paths.size() || paths[vertex.path]->empty() ||
        vertex.index >= paths[vertex.path]->size() + spare) {
        throw InputError("That vertex is no longer part of the shape");
    }
    return *paths[vertex.path];
}

class NearestVertex {
public:
    NearestVertex(SlidePoint point, double tolerance) : point_(point), least_(tolerance * tolerance) {}

    void consider(const Vertex& vertex) {
        if (const double distance = squaredDistance(vertex.position, point_); distance <= least_) {
            least_ = distance;
            found_ = vertex;
        }
    }
    [[nodiscard]] std::optional<Vertex> found() const { return found_; }

private:
    SlidePoint point_;
    double least_;
    std::optional<Vertex> found_;
};

}  // namespace

bool hitTest(const Annotation& annotation, SlidePoint point, double tolerance) {
    const auto holds = [&](const Polyline& ring) { return encloses(ring, point); };
    const auto covers = [&](const Polygon& polygon) {
        return holds(polygon.outline) && std::ranges::none_of(polygon.holes, holds);
    };
    return std::ranges::any_of(annotation.polygons, covers) || nearestEdge(annotation, point, tolerance) ||
           nearestVertex(annotation, point, tolerance);
}

std::optional<Vertex> nearestVertex(const Annotation& annotation, SlidePoint point, double tolerance) {
    NearestVertex nearest(point, tolerance);
    const std::vector<const Polyline*> paths = pathsOf(annotation);
    for (std::size_t path = 0; path < paths.size(); ++path) {
        for (std::size_t index = 0; index < paths[path]->size(); ++index) {
            nearest.consider({.path = path, .index = index, .position = (*paths[path])[index]});
        }
    }
    return nearest.found();
}

std::optional<Vertex> nearestEdge(const Annotation& annotation, SlidePoint point, double tolerance) {
    NearestVertex nearest(point, tolerance);
    const std::vector<const Polyline*> paths = pathsOf(annotation);
    const std::size_t rings = ringCount(annotation);
    for (std::size_t path = 0; path < rings + annotation.lines.size(); ++path) {
        const Polyline& points = *paths[path];
        for (std::size_t index = 1; index < points.size() + (path < rings ? 1 : 0); ++index) {
            const SlidePoint end = index < points.size() ? points[index] : points.front();
            nearest.consider({.path = path, .index = index, .position = nearestOnEdge(points[index - 1], end, point)});
        }
    }
    return nearest.found();
}

Annotation withVertexMoved(Annotation annotation, const Vertex& vertex, SlidePoint to) {
    const SlidePoint from = std::exchange(pathOf(annotation, vertex)[vertex.index], to);
    if (vertex.path < ringCount(annotation) && !surelyValid(annotation, vertex, from)) {
        annotation.polygons = repaired(annotation.polygons);
    }
    return annotation;
}

Annotation withVertexInserted(Annotation annotation, const Vertex& vertex) {
    Polyline& path = pathOf(annotation, vertex, 1);
    // As if it came out of its neighbour, which leaves the shape as it was.
    const SlidePoint neighbor = path[vertex.index % path.size()];
    path.insert(path.begin() + static_cast<std::ptrdiff_t>(vertex.index), neighbor);
    return withVertexMoved(std::move(annotation), vertex, vertex.position);
}

Annotation withVertexRemoved(Annotation annotation, const Vertex& vertex) {
    Polyline& path = pathOf(annotation, vertex);
    path.erase(path.begin() + static_cast<std::ptrdiff_t>(vertex.index));
    if (vertex.path < ringCount(annotation)) {
        annotation.polygons = repaired(annotation.polygons);
    }
    std::erase_if(annotation.lines, [](const Polyline& line) { return line.size() < 2; });
    return annotation;
}

}  // namespace immunoslide
