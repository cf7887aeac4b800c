#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "core/annotation/annotation.h"

namespace immunoslide {

/// Why polygons are not valid, in GEOS's words.
struct Flaw {
    std::string reason;
    SlidePoint place;
};

/// A GEOS context for one thread. It turns GEOS's failures into InputError and its pointers into owners, which it must
/// outlive. Private to this library.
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
    using Prepared = Owned<const GEOSPreparedGeometry>;

    Geos();
    ~Geos();
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;

    [[nodiscard]] GEOSContextHandle_t handle() const { return handle_; }

    void require(bool succeeded) const;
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
    /// Calls a GEOS function that makes a geometry.
    template <typename Function, typename... Arguments>
    [[nodiscard]] Geometry make(Function function, Arguments... arguments) const {
        return own(function(handle_, arguments...));
    }

    [[nodiscard]] Geometry line(std::span<const SlidePoint> points) const;
    [[nodiscard]] Geometry collection(int type, std::vector<Geometry> parts) const;
    /// As they are, valid or not, but for rings of fewer than three vertices.
    [[nodiscard]] Geometry multiPolygon(std::span<const Polygon> polygons) const;
    /// A multipolygon of copies.
    [[nodiscard]] Geometry multiPolygon(std::span<const GEOSGeometry* const> polygons) const;
    /// The union of the polygons, each repaired if need be.
    [[nodiscard]] Geometry validUnion(std::span<const Polygon> polygons) const;
    [[nodiscard]] Prepared prepare(const GEOSGeometry* geometry) const;

    /// Without the lines and points that remain where shapes only touch. They belong to `geometry`.
    [[nodiscard]] std::vector<const GEOSGeometry*> partsOf(const GEOSGeometry* geometry) const;
    [[nodiscard]] Polygons polygonsOf(const GEOSGeometry* geometry) const;
    [[nodiscard]] double area(const GEOSGeometry* geometry) const;
    [[nodiscard]] SlidePoint pointInside(const GEOSGeometry* polygon) const;
    [[nodiscard]] std::optional<Flaw> flawOf(const GEOSGeometry* geometry) const;

private:
    [[nodiscard]] GEOSCoordSequence* sequence(std::span<const SlidePoint> points) const;
    [[nodiscard]] Geometry ring(const Polyline& points) const;
    [[nodiscard]] Polyline pointsOf(const GEOSGeometry* closedRing) const;
    [[nodiscard]] SlidePoint positionOf(const Geometry& point) const;

    GEOSContextHandle_t handle_;
    std::string lastError_;
};

/// Finds which of many valid polygons cover a point, or meet a shape. They must outlive it.
class PolygonIndex {
public:
    PolygonIndex(const Geos& geos, std::vector<const GEOSGeometry*> polygons);

    // Positions in `polygons`, in rising order.
    [[nodiscard]] std::vector<std::size_t> covering(SlidePoint point);
    [[nodiscard]] std::vector<std::size_t> meeting(const GEOSGeometry* shape);

private:
    const Geos& geos_;
    std::vector<const GEOSGeometry*> polygons_;
    std::vector<Geos::Prepared> prepared_;
    Geos::Owned<GEOSSTRtree> tree_;
};

}  // namespace immunoslide
