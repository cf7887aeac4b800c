#include "core/annotation/geos.h"

#include <algorithm>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

/// For the GEOS constructors, which take their parts over.
std::vector<GEOSGeometry*> released(std::vector<Geos::Geometry>& geometries) {
    std::vector<GEOSGeometry*> pointers;
    pointers.reserve(geometries.size());
    for (Geos::Geometry& geometry : geometries) {
        pointers.push_back(geometry.release());
    }
    return pointers;
}

bool canEncloseArea(const Polyline& ring) {
    return ring.size() >= 3;
}

}  // namespace

Geos::Geos() : handle_(GEOS_init_r()) {
    GEOSContext_setErrorMessageHandler_r(
        handle_, [](const char* message, void* lastError) { *static_cast<std::string*>(lastError) = message; },
        &lastError_);
}

Geos::~Geos() {
    GEOS_finish_r(handle_);
}

void Geos::require(bool succeeded) const {
    if (!succeeded) {
        throw InputError("The outlines cannot be processed ({})", lastError_);
    }
}

GEOSCoordSequence* Geos::sequence(std::span<const SlidePoint> points) const {
    GEOSCoordSequence* made = GEOSCoordSeq_copyFromBuffer_r(handle_, reinterpret_cast<const double*>(points.data()),
                                                            static_cast<unsigned>(points.size()), 0, 0);
    require(made != nullptr);
    return made;
}

Geos::Geometry Geos::line(std::span<const SlidePoint> points) const {
    return make(points.size() == 1 ? GEOSGeom_createPoint_r : GEOSGeom_createLineString_r, sequence(points));
}

Geos::Geometry Geos::ring(const Polyline& points) const {
    Polyline closed;
    closed.reserve(points.size() + 1);
    closed = points;
    closed.push_back(points.front());
    return make(GEOSGeom_createLinearRing_r, sequence(closed));
}

Geos::Geometry Geos::collection(int type, std::vector<Geometry> parts) const {
    std::vector<GEOSGeometry*> pointers = released(parts);
    return make(GEOSGeom_createCollection_r, type, pointers.data(), static_cast<unsigned>(pointers.size()));
}

Geos::Geometry Geos::multiPolygon(std::span<const Polygon> polygons) const {
    std::vector<Geometry> parts;
    for (const Polygon& polygon : polygons) {
        if (!canEncloseArea(polygon.outline)) {
            continue;
        }
        Geometry outline = ring(polygon.outline);
        std::vector<Geometry> holes;
        for (const Polyline& hole : polygon.holes) {
            if (canEncloseArea(hole)) {
                holes.push_back(ring(hole));
            }
        }
        std::vector<GEOSGeometry*> rings = released(holes);
        parts.push_back(
            make(GEOSGeom_createPolygon_r, outline.release(), rings.data(), static_cast<unsigned>(rings.size())));
    }
    return collection(GEOS_MULTIPOLYGON, std::move(parts));
}

Geos::Geometry Geos::multiPolygon(std::span<const GEOSGeometry* const> polygons) const {
    std::vector<Geometry> copies;
    copies.reserve(polygons.size());
    for (const GEOSGeometry* polygon : polygons) {
        copies.push_back(make(GEOSGeom_clone_r, polygon));
    }
    return collection(GEOS_MULTIPOLYGON, std::move(copies));
}

Geos::Geometry Geos::validUnion(std::span<const Polygon> polygons) const {
    // The structure method keeps what a freehand outline loops over twice, where the default would cut a hole.
    const auto options = own(GEOSMakeValidParams_create_r(handle_), GEOSMakeValidParams_destroy_r);
    GEOSMakeValidParams_setMethod_r(handle_, options.get(), GEOS_MAKE_VALID_STRUCTURE);
    const Geometry drawn = multiPolygon(polygons);
    std::vector<Geometry> repairs;
    std::vector<const GEOSGeometry*> valid;
    for (const GEOSGeometry* part : partsOf(drawn.get())) {
        if (flawOf(part)) {
            repairs.push_back(make(GEOSMakeValidWithParams_r, part, options.get()));
            std::ranges::copy(partsOf(repairs.back().get()), std::back_inserter(valid));
        } else {
            valid.push_back(part);
        }
    }
    Geometry all = multiPolygon(valid);
    return valid.size() <= 1 ? std::move(all) : make(GEOSDisjointSubsetUnion_r, all.get());
}

Geos::Prepared Geos::prepare(const GEOSGeometry* geometry) const {
    return own(GEOSPrepare_r(handle_, geometry), GEOSPreparedGeom_destroy_r);
}

std::vector<const GEOSGeometry*> Geos::partsOf(const GEOSGeometry* geometry) const {
    std::vector<const GEOSGeometry*> parts;
    const int type = GEOSGeomTypeId_r(handle_, geometry);
    if (type == GEOS_POLYGON && !answer(GEOSisEmpty_r(handle_, geometry))) {
        parts.push_back(geometry);
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int part = 0; part < GEOSGetNumGeometries_r(handle_, geometry); ++part) {
            std::ranges::copy(partsOf(GEOSGetGeometryN_r(handle_, geometry, part)), std::back_inserter(parts));
        }
    }
    return parts;
}

Polyline Geos::pointsOf(const GEOSGeometry* closedRing) const {
    Polyline points(static_cast<std::size_t>(GEOSGeomGetNumPoints_r(handle_, closedRing)));
    require(GEOSCoordSeq_copyToBuffer_r(handle_, GEOSGeom_getCoordSeq_r(handle_, closedRing),
                                        reinterpret_cast<double*>(points.data()), 0, 0) != 0);
    points.pop_back();
    return points;
}

Polygons Geos::polygonsOf(const GEOSGeometry* geometry) const {
    Polygons polygons;
    for (const GEOSGeometry* part : partsOf(geometry)) {
        Polygon& polygon = polygons.emplace_back(Polygon{.outline = pointsOf(GEOSGetExteriorRing_r(handle_, part))});
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(handle_, part); ++hole) {
            polygon.holes.push_back(pointsOf(GEOSGetInteriorRingN_r(handle_, part, hole)));
        }
    }
    return polygons;
}

double Geos::area(const GEOSGeometry* geometry) const {
    double value = 0;
    require(GEOSArea_r(handle_, geometry, &value) != 0);
    return value;
}

SlidePoint Geos::positionOf(const Geometry& point) const {
    SlidePoint position;
    require(GEOSGeomGetX_r(handle_, point.get(), &position.x) == 1 &&
            GEOSGeomGetY_r(handle_, point.get(), &position.y) == 1);
    return position;
}

SlidePoint Geos::pointInside(const GEOSGeometry* polygon) const {
    return positionOf(make(GEOSPointOnSurface_r, polygon));
}

std::optional<Flaw> Geos::flawOf(const GEOSGeometry* geometry) const {
    char* reason = nullptr;
    GEOSGeometry* place = nullptr;
    if (answer(GEOSisValidDetail_r(handle_, geometry, 0, &reason, &place))) {
        return std::nullopt;
    }
    Flaw flaw{.reason = reason};
    GEOSFree_r(handle_, reason);
    flaw.place = positionOf(own(place));
    return flaw;
}

PolygonIndex::PolygonIndex(const Geos& geos, std::vector<const GEOSGeometry*> polygons)
    : geos_(geos),
      polygons_(std::move(polygons)),
      prepared_(polygons_.size()),
      tree_(geos.own(GEOSSTRtree_create_r(geos.handle(), 10), GEOSSTRtree_destroy_r)) {
    for (std::size_t index = 0; index < polygons_.size(); ++index) {
        GEOSSTRtree_insert_r(geos.handle(), tree_.get(), polygons_[index], &prepared_[index]);
    }
}

std::vector<std::size_t> PolygonIndex::covering(SlidePoint point) {
    return meeting(geos_.make(GEOSGeom_createPointFromXY_r, point.x, point.y).get());
}

std::vector<std::size_t> PolygonIndex::meeting(const GEOSGeometry* shape) {
    using Candidates = std::vector<Geos::Prepared*>;
    Candidates candidates;
    GEOSSTRtree_query_r(
        geos_.handle(), tree_.get(), shape,
        [](void* item, void* list) { static_cast<Candidates*>(list)->push_back(static_cast<Geos::Prepared*>(item)); },
        &candidates);
    std::vector<std::size_t> found;
    for (Geos::Prepared* prepared : candidates) {
        const auto index = static_cast<std::size_t>(prepared - prepared_.data());
        if (!*prepared) {
            *prepared = geos_.prepare(polygons_[index]);
        }
        if (geos_.answer(GEOSPreparedIntersects_r(geos_.handle(), prepared->get(), shape))) {
            found.push_back(index);
        }
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace immunoslide
