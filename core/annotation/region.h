#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/annotation/annotation.h"

namespace immunoslide {

/// An immutable area of a slide, in level-0 pixels. Copies are cheap.
/// Thread-safe: calls on one region, or on its copies, take turns.
class Region {
public:
    /// Empty.
    Region() = default;

    /// The union of the polygons, with invalid rings repaired and holes kept.
    [[nodiscard]] static Region of(std::span<const Polygon> polygons);
    /// The union of one class's polygons.
    [[nodiscard]] static Region ofClass(std::span<const Annotation> annotations, std::string_view className);

    [[nodiscard]] Region united(const Region& other) const;
    [[nodiscard]] Region intersected(const Region& other) const;
    [[nodiscard]] Region subtracted(const Region& other) const;

    [[nodiscard]] bool empty() const { return shape_ == nullptr; }
    /// In square pixels.
    [[nodiscard]] double area() const;

    // The boundary counts as inside. Both use an index, so they suit a call for every cell of a slide.
    [[nodiscard]] bool covers(const SlideRect& rect) const;
    [[nodiscard]] bool covers(SlidePoint point) const;

    [[nodiscard]] Polygons polygons() const;
    /// The bounding box of each separate polygon.
    [[nodiscard]] std::vector<SlideRect> partBounds() const;

private:
    struct Shape;
    std::shared_ptr<Shape> shape_;
};

}  // namespace immunoslide
