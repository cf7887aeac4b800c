#pragma once

#include <string>
#include <vector>

#include "core/base/geometry.h"

namespace immunoslide {

/// Rings are open: the last point joins the first. They may be invalid, as drawn; Region repairs them.
struct Polygon {
    std::vector<SlidePoint> outline;
    std::vector<std::vector<SlidePoint>> holes;
    bool operator==(const Polygon&) const = default;
};

struct Annotation {
    /// Empty if it is unclassified.
    std::string className;
    /// None for a point or a line.
    std::vector<Polygon> polygons;
    bool operator==(const Annotation&) const = default;
};

/// The name matches in any letter case, and a Unicode minus or dash matches "-".
[[nodiscard]] bool isClass(const Annotation& annotation, std::string_view className);

}  // namespace immunoslide
