#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/annotation/annotation.h"

// Functions on values, safe on any thread. Lengths are in level-0 pixels. Every result is valid, and may be empty.

namespace immunoslide {

/// The area that any rings enclose, such as a freehand outline that crosses itself. Valid input comes back as it is.
[[nodiscard]] Polygons repaired(std::span<const Polygon> polygons);

// Both operands are valid. Parts of `a` that lie away from `b` cost only a copy.
[[nodiscard]] Polygons unite(std::span<const Polygon> a, std::span<const Polygon> b);
[[nodiscard]] Polygons subtract(std::span<const Polygon> a, std::span<const Polygon> b);
[[nodiscard]] Polygons intersect(std::span<const Polygon> a, std::span<const Polygon> b);

/// What a round brush covers along `path`. One point gives a dab.
[[nodiscard]] Polygons brushStroke(std::span<const SlidePoint> path, double radius);

// `box` is the shape's box before it is turned about its centre, clockwise on screen.
[[nodiscard]] Polygons rectangleShape(const SlideRect& box, double degrees = 0);
[[nodiscard]] Polygons ellipseShape(const SlideRect& box, double degrees = 0);

/// With fewer vertices, no edge having moved by more than `tolerance`.
[[nodiscard]] Polygons simplified(std::span<const Polygon> polygons, double tolerance);

/// Whether `point` is inside the shape, or within `tolerance` of an edge, a line or a point.
[[nodiscard]] bool hitTest(const Annotation& annotation, SlidePoint point, double tolerance);

struct Vertex {
    /// In pathsOf().
    std::size_t path = 0;
    std::size_t index = 0;
    SlidePoint position;
    bool operator==(const Vertex&) const = default;
};

[[nodiscard]] std::optional<Vertex> nearestVertex(const Annotation& annotation, SlidePoint point, double tolerance);
/// The nearest place on an edge, as the vertex that withVertexInserted() would add there.
[[nodiscard]] std::optional<Vertex> nearestEdge(const Annotation& annotation, SlidePoint point, double tolerance);

// An edit that makes edges cross is repaired, which renumbers the vertices. So during a drag, apply each move to the
// annotation as it was when the drag began.
[[nodiscard]] Annotation withVertexMoved(Annotation annotation, const Vertex& vertex, SlidePoint to);
[[nodiscard]] Annotation withVertexInserted(Annotation annotation, const Vertex& vertex);
/// A ring or line that is left with too few vertices goes too.
[[nodiscard]] Annotation withVertexRemoved(Annotation annotation, const Vertex& vertex);

}  // namespace immunoslide
