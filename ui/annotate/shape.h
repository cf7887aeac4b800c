#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "core/annotation/annotation.h"
#include "core/study/review_annotations.h"
#include "ui/viewer/shape_overlay.h"

namespace immunoslide {

/// One version of an annotation. It never changes, so the undo history and other threads can share it.
struct Shape {
    Annotation annotation;
    ShapeLayer layer = ShapeLayer::Own;
    /// The same for all versions, and unique on the slide.
    std::string key;
    std::string classKey;
    /// In square pixels.
    double area = 0;
    SlideRect bounds;
    /// Of the geometry, class and note. Never 0, which stands for "no shape".
    std::size_t digest = 0;
};

using ShapePtr = std::shared_ptr<const Shape>;

[[nodiscard]] ShapePtr makeShape(Annotation annotation, ShapeLayer layer);

/// `before` is null for a new shape, and `after` for a removed one.
struct ShapeChange {
    ShapePtr before;
    ShapePtr after;
    /// Filled in by the document.
    ShapeId id = 0;

    [[nodiscard]] const Shape& either() const { return after ? *after : *before; }
};

/// Gives one version of a shape from its neighbour in the history. It keeps only the vertices that differ, so that
/// a thousand touches to a huge outline do not keep a thousand copies of it.
class ShapePatch {
public:
    /// Either may be null.
    ShapePatch(const ShapePtr& from, const ShapePtr& to);

    /// Whether `shape` is the version that the patch starts from.
    [[nodiscard]] bool fits(const ShapePtr& shape) const { return (shape ? shape->digest : 0) == fromDigest_; }
    [[nodiscard]] ShapePtr appliedTo(const ShapePtr& from) const;
    [[nodiscard]] std::size_t keptVertices() const;

private:
    /// Appends `fresh` to a path, and then `count` vertices of the other version.
    struct Run {
        std::size_t path = 0;
        Polyline fresh;
        std::size_t sourcePath = 0;
        std::size_t sourceIndex = 0;
        std::size_t count = 0;
        /// A union or a cut may turn a ring round.
        bool backward = false;
    };

    std::size_t fromDigest_;
    /// The paths that the runs fill are empty.
    ShapePtr skeleton_;
    std::vector<Run> runs_;
};

}  // namespace immunoslide
