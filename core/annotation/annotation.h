#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"

namespace immunoslide {

/// Rings are open: the last point joins the first. They may be invalid, as drawn; Region repairs them.
struct Polygon {
    std::vector<SlidePoint> outline;
    std::vector<std::vector<SlidePoint>> holes;
    bool operator==(const Polygon&) const = default;
};

using Polygons = std::vector<Polygon>;
using Polyline = std::vector<SlidePoint>;

/// One shape on a slide, in uncropped level-0 pixels.
struct Annotation {
    /// A UUID in lower case, without braces.
    std::string id;
    /// Empty if it is unclassified.
    std::string className;
    std::string author;
    std::string note;
    /// Valid and not overlapping, as annotation_file.h and editing.h return them.
    Polygons polygons;
    /// Open paths, such as rulers.
    std::vector<Polyline> lines;
    std::vector<SlidePoint> points;

    [[nodiscard]] bool empty() const { return polygons.empty() && lines.empty() && points.empty(); }
    bool operator==(const Annotation&) const = default;
};

/// Random, so that ids made on different workstations differ.
[[nodiscard]] std::string newAnnotationId();

/// The name matches in any letter case, and a Unicode minus or dash matches "-".
[[nodiscard]] bool isClass(const Annotation& annotation, std::string_view className);

/// In square pixels, with holes subtracted. PixelSize::areaOf() gives mm².
[[nodiscard]] double areaOf(std::span<const Polygon> polygons);

/// All zero if there is no vertex.
[[nodiscard]] SlideRect boundsOf(std::span<const SlidePoint> points);
[[nodiscard]] SlideRect boundsOf(std::span<const Polygon> polygons);
[[nodiscard]] SlideRect boundsOf(const Annotation& annotation);

[[nodiscard]] std::size_t vertexCount(const Annotation& annotation);

/// Every run of vertices: each polygon's outline and then its holes, then the lines, and last the points, if any.
[[nodiscard]] std::vector<const Polyline*> pathsOf(const Annotation& annotation);
[[nodiscard]] std::vector<Polyline*> pathsOf(Annotation& annotation);

[[nodiscard]] Annotation movedBy(Annotation annotation, double dx, double dy);

/// The polygons, lines and points as bytes for a store: exact, versioned and with a checksum.
[[nodiscard]] std::string packGeometry(const Annotation& annotation);
/// An annotation with only its geometry set. Throws InputError if the bytes are damaged or from a later version.
[[nodiscard]] Annotation unpackGeometry(std::string_view bytes);

}  // namespace immunoslide
