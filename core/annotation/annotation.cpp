#include "core/annotation/annotation.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <QUuid>

#include "core/annotation/classes.h"
#include "core/annotation/plane.h"

namespace immunoslide {
namespace {

class Extent {
public:
    void add(std::span<const SlidePoint> points) {
        for (const SlidePoint& point : points) {
            low_ = {.x = std::min(low_.x, point.x), .y = std::min(low_.y, point.y)};
            high_ = {.x = std::max(high_.x, point.x), .y = std::max(high_.y, point.y)};
        }
    }
    [[nodiscard]] SlideRect rect() const {
        if (low_.x > high_.x) {
            return {};
        }
        return {.x = low_.x, .y = low_.y, .width = high_.x - low_.x, .height = high_.y - low_.y};
    }

private:
    static constexpr double far = std::numeric_limits<double>::infinity();
    SlidePoint low_{.x = far, .y = far};
    SlidePoint high_{.x = -far, .y = -far};
};

template <typename Path, typename Shape>
std::vector<Path*> collectPaths(Shape& annotation) {
    std::vector<Path*> paths;
    for (auto& polygon : annotation.polygons) {
        paths.push_back(&polygon.outline);
        for (Path& hole : polygon.holes) {
            paths.push_back(&hole);
        }
    }
    for (Path& line : annotation.lines) {
        paths.push_back(&line);
    }
    if (!annotation.points.empty()) {
        paths.push_back(&annotation.points);
    }
    return paths;
}

}  // namespace

std::string newAnnotationId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

bool isClass(const Annotation& annotation, std::string_view className) {
    return annotation.className == className || classKey(annotation.className) == classKey(className);
}

double areaOf(std::span<const Polygon> polygons) {
    double area = 0;
    for (const Polygon& polygon : polygons) {
        area += std::abs(signedAreaOf(polygon.outline));
        for (const Polyline& hole : polygon.holes) {
            area -= std::abs(signedAreaOf(hole));
        }
    }
    return area;
}

SlideRect boundsOf(std::span<const SlidePoint> points) {
    Extent extent;
    extent.add(points);
    return extent.rect();
}

SlideRect boundsOf(std::span<const Polygon> polygons) {
    Extent extent;
    for (const Polygon& polygon : polygons) {
        extent.add(polygon.outline);
    }
    return extent.rect();
}

SlideRect boundsOf(const Annotation& annotation) {
    Extent extent;
    for (const Polyline* path : pathsOf(annotation)) {
        extent.add(*path);
    }
    return extent.rect();
}

std::size_t vertexCount(const Annotation& annotation) {
    std::size_t count = 0;
    for (const Polyline* path : pathsOf(annotation)) {
        count += path->size();
    }
    return count;
}

std::vector<const Polyline*> pathsOf(const Annotation& annotation) {
    return collectPaths<const Polyline>(annotation);
}

std::vector<Polyline*> pathsOf(Annotation& annotation) {
    return collectPaths<Polyline>(annotation);
}

Annotation movedBy(Annotation annotation, double dx, double dy) {
    for (Polyline* path : pathsOf(annotation)) {
        for (SlidePoint& point : *path) {
            point = {.x = point.x + dx, .y = point.y + dy};
        }
    }
    return annotation;
}

}  // namespace immunoslide
