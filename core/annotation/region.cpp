#include "core/annotation/region.h"

#include <algorithm>
#include <functional>
#include <mutex>

#include "core/annotation/geos.h"

namespace immunoslide {

struct Region::Shape {
    /// GEOS builds its indexes on first use, so even questions need it.
    std::mutex mutex;
    Geos geos;
    /// A valid multipolygon that is not empty.
    Geos::Geometry geometry;
    Geos::Prepared prepared;

    static Region regionOf(const std::function<Geos::Geometry(const Geos&)>& make) {
        auto shape = std::make_shared<Shape>();
        const Geos& context = shape->geos;
        const Geos::Geometry made = make(context);
        const std::vector<const GEOSGeometry*> polygons = context.partsOf(made.get());
        Region region;
        if (!polygons.empty()) {
            shape->geometry = context.multiPolygon(polygons);
            shape->prepared = context.prepare(shape->geometry.get());
            region.shape_ = shape;
        }
        return region;
    }

    /// `other` is not this shape.
    Region overlay(decltype(GEOSUnion_r)& operation, Shape& other) {
        const std::scoped_lock lock(mutex, other.mutex);
        return regionOf(
            [&](const Geos& context) { return context.make(operation, geometry.get(), other.geometry.get()); });
    }
};

Region Region::of(std::span<const Polygon> polygons) {
    return Shape::regionOf([&](const Geos& geos) { return geos.validUnion(polygons); });
}

Region Region::ofClass(std::span<const Annotation> annotations, std::string_view className) {
    Polygons polygons;
    for (const Annotation& annotation : annotations) {
        if (isClass(annotation, className)) {
            std::ranges::copy(annotation.polygons, std::back_inserter(polygons));
        }
    }
    return of(polygons);
}

Region Region::united(const Region& other) const {
    if (empty() || shape_ == other.shape_) {
        return other;
    }
    return other.empty() ? *this : shape_->overlay(GEOSUnion_r, *other.shape_);
}

Region Region::intersected(const Region& other) const {
    if (empty() || shape_ == other.shape_) {
        return *this;
    }
    return other.empty() ? other : shape_->overlay(GEOSIntersection_r, *other.shape_);
}

Region Region::subtracted(const Region& other) const {
    if (empty() || shape_ == other.shape_) {
        return {};
    }
    return other.empty() ? *this : shape_->overlay(GEOSDifference_r, *other.shape_);
}

double Region::area() const {
    if (empty()) {
        return 0;
    }
    const std::scoped_lock lock(shape_->mutex);
    return shape_->geos.area(shape_->geometry.get());
}

bool Region::covers(SlidePoint point) const {
    if (empty()) {
        return false;
    }
    const std::scoped_lock lock(shape_->mutex);
    const Geos& geos = shape_->geos;
    return geos.answer(GEOSPreparedIntersectsXY_r(geos.handle(), shape_->prepared.get(), point.x, point.y));
}

bool Region::covers(const SlideRect& rect) const {
    // Most cells of a slide are outside, and a point tells so without allocating.
    if (!covers(rect.center())) {
        return false;
    }
    const std::scoped_lock lock(shape_->mutex);
    const Geos& geos = shape_->geos;
    const Geos::Geometry box =
        geos.own(GEOSGeom_createRectangle_r(geos.handle(), rect.x, rect.y, rect.right(), rect.bottom()));
    return geos.answer(GEOSPreparedCovers_r(geos.handle(), shape_->prepared.get(), box.get()));
}

Polygons Region::polygons() const {
    if (empty()) {
        return {};
    }
    const std::scoped_lock lock(shape_->mutex);
    return shape_->geos.polygonsOf(shape_->geometry.get());
}

std::vector<SlideRect> Region::partBounds() const {
    std::vector<SlideRect> bounds;
    for (const Polygon& polygon : polygons()) {
        bounds.push_back(boundsOf(polygon.outline));
    }
    return bounds;
}

}  // namespace immunoslide
