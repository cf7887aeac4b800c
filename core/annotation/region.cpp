#include "core/annotation/region.h"

#include <functional>
#include <mutex>
#include <string>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

/// A GEOS context, which turns GEOS's failures into exceptions and its pointers into owners.
class Geos {
public:
    template <typename Object>
    struct Destroyer {
        GEOSContextHandle_t handle = nullptr;
        void (*destroy)(GEOSContextHandle_t, Object*) = nullptr;
        void operator()(Object* object) const { destroy(handle, object); }
    };
    template <typename Object>
    using Owned = std::unique_ptr<Object, Destroyer<Object>>;
    using Geometry = Owned<GEOSGeometry>;

    Geos() : handle_(GEOS_init_r()) {
        GEOSContext_setErrorMessageHandler_r(
            handle_, [](const char* message, void* lastError) { *static_cast<std::string*>(lastError) = message; },
            &lastError_);
    }
    ~Geos() { GEOS_finish_r(handle_); }
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;

    [[nodiscard]] GEOSContextHandle_t handle() const { return handle_; }

    void require(bool succeeded) const {
        if (!succeeded) {
            throw InputError("The outlines cannot be processed ({})", lastError_);
        }
    }
    [[nodiscard]] bool answer(char predicate) const {
        require(predicate != 2);
        return predicate == 1;
    }
    template <typename Object>
    [[nodiscard]] Owned<Object> own(Object* object, void (*destroy)(GEOSContextHandle_t, Object*)) const {
        require(object != nullptr);
        return Owned<Object>(object, {.handle = handle_, .destroy = destroy});
    }
    [[nodiscard]] Geometry own(GEOSGeometry* geometry) const { return own(geometry, GEOSGeom_destroy_r); }

private:
    GEOSContextHandle_t handle_;
    std::string lastError_;
};

/// For the GEOS constructors, which take their parts over.
std::vector<GEOSGeometry*> released(std::vector<Geos::Geometry>& geometries) {
    std::vector<GEOSGeometry*> pointers;
    pointers.reserve(geometries.size());
    for (Geos::Geometry& geometry : geometries) {
        pointers.push_back(geometry.release());
    }
    return pointers;
}

Geos::Geometry multiPolygon(const Geos& geos, std::vector<Geos::Geometry> polygons) {
    std::vector<GEOSGeometry*> parts = released(polygons);
    return geos.own(GEOSGeom_createCollection_r(geos.handle(), GEOS_MULTIPOLYGON, parts.data(),
                                                static_cast<unsigned>(parts.size())));
}

/// Leaves out the lines and points that remain where shapes only touch.
void copyPolygons(const Geos& geos, const GEOSGeometry* geometry, std::vector<Geos::Geometry>& polygons) {
    const int type = GEOSGeomTypeId_r(geos.handle(), geometry);
    if (type == GEOS_POLYGON && !geos.answer(GEOSisEmpty_r(geos.handle(), geometry))) {
        polygons.push_back(geos.own(GEOSGeom_clone_r(geos.handle(), geometry)));
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int part = 0; part < GEOSGetNumGeometries_r(geos.handle(), geometry); ++part) {
            copyPolygons(geos, GEOSGetGeometryN_r(geos.handle(), geometry, part), polygons);
        }
    }
}

Geos::Geometry closedRing(const Geos& geos, const std::vector<SlidePoint>& points) {
    std::vector<double> coordinates;
    for (std::size_t index = 0; index <= points.size(); ++index) {
        const SlidePoint& point = points[index % points.size()];
        coordinates.insert(coordinates.end(), {point.x, point.y});
    }
    GEOSCoordSequence* sequence = GEOSCoordSeq_copyFromBuffer_r(geos.handle(), coordinates.data(),
                                                                static_cast<unsigned>(points.size() + 1), 0, 0);
    geos.require(sequence != nullptr);
    return geos.own(GEOSGeom_createLinearRing_r(geos.handle(), sequence));
}

bool canEncloseArea(const std::vector<SlidePoint>& ring) {
    return ring.size() >= 3;
}

Geos::Geometry repairedPolygon(const Geos& geos, const Polygon& polygon) {
    Geos::Geometry outline = closedRing(geos, polygon.outline);
    std::vector<Geos::Geometry> holes;
    for (const std::vector<SlidePoint>& hole : polygon.holes) {
        if (canEncloseArea(hole)) {
            holes.push_back(closedRing(geos, hole));
        }
    }
    std::vector<GEOSGeometry*> holeRings = released(holes);
    const Geos::Geometry drawn = geos.own(GEOSGeom_createPolygon_r(geos.handle(), outline.release(), holeRings.data(),
                                                                   static_cast<unsigned>(holeRings.size())));
    // The structure method keeps what a freehand outline loops over twice, where the default would cut a hole.
    const auto options = geos.own(GEOSMakeValidParams_create_r(geos.handle()), GEOSMakeValidParams_destroy_r);
    GEOSMakeValidParams_setMethod_r(geos.handle(), options.get(), GEOS_MAKE_VALID_STRUCTURE);
    return geos.own(GEOSMakeValidWithParams_r(geos.handle(), drawn.get(), options.get()));
}

}  // namespace

struct Region::Shape {
    /// GEOS builds its indexes on first use, so even questions need it.
    std::mutex mutex;
    Geos geos;
    /// A valid multipolygon that is not empty.
    Geos::Geometry geometry;
    Geos::Owned<const GEOSPreparedGeometry> prepared;

    static Region regionOf(const std::function<Geos::Geometry(const Geos&)>& make) {
        auto shape = std::make_shared<Shape>();
        const Geos& context = shape->geos;
        std::vector<Geos::Geometry> polygons;
        copyPolygons(context, make(context).get(), polygons);
        Region region;
        if (!polygons.empty()) {
            shape->geometry = multiPolygon(context, std::move(polygons));
            shape->prepared =
                context.own(GEOSPrepare_r(context.handle(), shape->geometry.get()), GEOSPreparedGeom_destroy_r);
            region.shape_ = shape;
        }
        return region;
    }

    /// `other` is not this shape.
    Region overlay(decltype(GEOSUnion_r)& operation, Shape& other) {
        const std::scoped_lock lock(mutex, other.mutex);
        return regionOf([&](const Geos& context) {
            return context.own(operation(context.handle(), geometry.get(), other.geometry.get()));
        });
    }
};

Region Region::ofClass(std::span<const Annotation> annotations, std::string_view className) {
    return Shape::regionOf([&](const Geos& geos) {
        std::vector<Geos::Geometry> polygons;
        for (const Annotation& annotation : annotations) {
            if (!isClass(annotation, className)) {
                continue;
            }
            for (const Polygon& polygon : annotation.polygons) {
                if (canEncloseArea(polygon.outline)) {
                    copyPolygons(geos, repairedPolygon(geos, polygon).get(), polygons);
                }
            }
        }
        return geos.own(GEOSUnaryUnion_r(geos.handle(), multiPolygon(geos, std::move(polygons)).get()));
    });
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
    double area = 0;
    if (shape_) {
        const std::scoped_lock lock(shape_->mutex);
        shape_->geos.require(GEOSArea_r(shape_->geos.handle(), shape_->geometry.get(), &area) != 0);
    }
    return area;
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

std::vector<SlideRect> Region::partBounds() const {
    std::vector<SlideRect> bounds;
    if (empty()) {
        return bounds;
    }
    const std::scoped_lock lock(shape_->mutex);
    const Geos& geos = shape_->geos;
    for (int index = 0; index < GEOSGetNumGeometries_r(geos.handle(), shape_->geometry.get()); ++index) {
        const GEOSGeometry* part = GEOSGetGeometryN_r(geos.handle(), shape_->geometry.get(), index);
        SlidePoint low;
        SlidePoint high;
        geos.require(GEOSGeom_getExtent_r(geos.handle(), part, &low.x, &low.y, &high.x, &high.y) != 0);
        bounds.push_back({.x = low.x, .y = low.y, .width = high.x - low.x, .height = high.y - low.y});
    }
    return bounds;
}

}  // namespace immunoslide
