#include "core/annotation/mosaic.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_set>

namespace immunoslide {

Mosaic::Mosaic(std::span<const Polygons> layers, const Progress& progress) {
    std::vector<Geos::Geometry> unions;
    std::vector<Geos::Geometry> outlines;
    std::vector<const GEOSGeometry*> parts;
    std::vector<std::size_t> layerOfPart;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        progress.part(0, 0.1).report(comparingStage, layer, layers.size());
        unions.push_back(geos_.validUnion(layers[layer]));
        for (const GEOSGeometry* part : geos_.partsOf(unions.back().get())) {
            parts.push_back(part);
            layerOfPart.push_back(layer);
            outlines.push_back(geos_.make(GEOSBoundary_r, part));
        }
    }
    // The union of lines splits them wherever they cross.
    const Geos::Geometry noded =
        geos_.make(GEOSUnaryUnion_r, geos_.collection(GEOS_GEOMETRYCOLLECTION, std::move(outlines)).get());
    progress.report(comparingStage, 0.45);
    const GEOSGeometry* edges = noded.get();
    polygons_ = geos_.make(GEOSPolygonize_r, &edges, 1U);
    progress.report(comparingStage, 0.8);
    PolygonIndex index(geos_, std::move(parts));
    for (const GEOSGeometry* polygon : geos_.partsOf(polygons_.get())) {
        Face face{.geometry = polygon, .area = geos_.area(polygon)};
        for (const std::size_t part : index.covering(geos_.pointInside(polygon))) {
            face.layers.push_back(layerOfPart[part]);
        }
        if (!face.layers.empty()) {
            faces_.push_back(std::move(face));
        }
    }
    findNeighbors();
}

void Mosaic::findNeighbors() {
    // An edge goes by a hash of its middle. A collision only makes a group larger than it need be.
    std::vector<std::pair<std::uint64_t, std::size_t>> edges;
    for (std::size_t face = 0; face < faces_.size(); ++face) {
        const Annotation shape{.polygons = geos_.polygonsOf(faces_[face].geometry)};
        for (const Polyline* path : pathsOf(shape)) {
            const Polyline& ring = *path;
            for (std::size_t end = 0, start = ring.size() - 1; end < ring.size(); start = end++) {
                const auto x = std::bit_cast<std::uint64_t>(ring[start].x + ring[end].x);
                const auto y = std::bit_cast<std::uint64_t>(ring[start].y + ring[end].y);
                edges.emplace_back(x ^ std::rotl(y, 32), face);
            }
        }
    }
    std::ranges::sort(edges);
    for (std::size_t one = 0; one < edges.size(); ++one) {
        for (std::size_t other = one + 1; other < edges.size() && edges[other].first == edges[one].first; ++other) {
            faces_[edges[one].second].neighbors.push_back(edges[other].second);
            faces_[edges[other].second].neighbors.push_back(edges[one].second);
        }
    }
    for (Face& face : faces_) {
        std::ranges::sort(face.neighbors);
        face.neighbors.erase(std::unique(face.neighbors.begin(), face.neighbors.end()), face.neighbors.end());
    }
}

std::vector<Mosaic::Selection> Mosaic::connectedGroups(const Selection& selection) const {
    std::unordered_set<std::size_t> left(selection.begin(), selection.end());
    std::vector<Selection> groups;
    for (const std::size_t first : selection) {
        if (left.erase(first) == 0) {
            continue;
        }
        Selection& group = groups.emplace_back(1, first);
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const std::size_t neighbor : faces_[group[next]].neighbors) {
                if (left.erase(neighbor) > 0) {
                    group.push_back(neighbor);
                }
            }
        }
    }
    return groups;
}

Polygons Mosaic::joined(const Selection& selection) const {
    Polygons polygons;
    // Group by group, because GEOS tries every hole against every outline.
    for (const Selection& group : connectedGroups(selection)) {
        std::vector<const GEOSGeometry*> members;
        members.reserve(group.size());
        for (const std::size_t face : group) {
            members.push_back(faces_[face].geometry);
        }
        Geos::Geometry whole = geos_.multiPolygon(members);
        if (group.size() > 1) {
            // The quick union checks its own area, and rounding can fail that check on slivers.
            GEOSGeometry* quick = GEOSCoverageUnion_r(geos_.handle(), whole.get());
            whole = quick != nullptr ? geos_.own(quick) : geos_.make(GEOSUnaryUnion_r, whole.get());
        }
        std::ranges::move(geos_.polygonsOf(whole.get()), std::back_inserter(polygons));
    }
    return polygons;
}

}  // namespace immunoslide
