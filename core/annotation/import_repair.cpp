#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <set>

#include <QUuid>

#include "core/annotation/checksum.h"
#include "core/annotation/classes.h"
#include "core/annotation/editing.h"
#include "core/annotation/formats.h"
#include "core/annotation/geos.h"
#include "core/annotation/plane.h"
#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

constexpr double maxCrossings = 100000;

/// Files repeat vertices freely, and most repeat the first at the end. Neither changes the shape.
void dropRepeats(Polyline& ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
}

std::size_t dropCollapsedRings(Polygons& polygons) {
    const auto collapsed = [](const Polyline& ring) { return ring.size() < 3; };
    std::size_t dropped = 0;
    for (Polygon& polygon : polygons) {
        dropRepeats(polygon.outline);
        std::ranges::for_each(polygon.holes, dropRepeats);
        dropped += std::erase_if(polygon.holes, collapsed);
    }
    return dropped + std::erase_if(polygons, [&](const Polygon& polygon) { return collapsed(polygon.outline); });
}

/// The cost of a repair grows with the crossings, and a small file of random vertices has billions. A sample of pairs
/// of edges tells.
bool isTangled(const Annotation& annotation) {
    std::vector<std::pair<SlidePoint, SlidePoint>> edges;
    for (const Polyline* path : pathsOf(annotation)) {
        for (std::size_t end = 1; end < path->size(); ++end) {
            edges.emplace_back((*path)[end - 1], (*path)[end]);
        }
    }
    const double pairs = std::pow(edges.size(), 2) / 2;
    if (pairs <= maxCrossings) {
        return false;
    }
    Random random(1);
    const std::size_t samples = 20 * edges.size();
    double crossings = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const auto& [a, b] = edges[random.below(edges.size())];
        const auto& [c, d] = edges[random.below(edges.size())];
        crossings += turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0 ? 1 : 0;
    }
    constexpr double beyondChance = 20;
    return crossings >= beyondChance && crossings / static_cast<double>(samples) * pairs > maxCrossings;
}

std::string inOurWords(const std::string& reason) {
    const std::string words = folded(reason);
    if (words.contains("self-intersection")) {
        return "its edges crossed or touched";
    }
    if (words.contains("hole lies outside")) {
        return "a hole lay outside its outline";
    }
    return std::format("it was not valid ({})", words);
}

class Finisher {
public:
    Finisher(std::vector<DrawnShape> shapes, AnnotationFile& file)
        : shapes_(std::move(shapes)), file_(file), unit_(file.inPixels ? "px²" : "µm²") {}

    void run() {
        std::map<std::size_t, std::vector<DrawnShape*>> layers;
        for (DrawnShape& shape : shapes_) {
            shape.annotation.className = canonicalClassName(shape.annotation.className);
            repair(shape);
            if (!shape.annotation.polygons.empty()) {
                layers[shape.layer].push_back(&shape);
            }
        }
        for (const auto& [layer, members] : layers) {
            cutOutNegatives(members);
        }
        std::map<std::size_t, std::string> ids;
        for (DrawnShape& shape : shapes_) {
            if (!shape.annotation.empty()) {
                ids[shape.number] = shape.annotation.id = idFor(shape.annotation);
                file_.annotations.push_back(std::move(shape.annotation));
                file_.shapeNumbers.push_back(shape.number);
            }
        }
        std::ranges::stable_sort(file_.remarks, {}, &ImportRemark::shape);
        for (ImportRemark& remark : file_.remarks) {
            remark.annotationId = ids[remark.shape];
        }
    }

private:
    void remark(const DrawnShape& shape, std::optional<SlidePoint> place, std::string change) {
        file_.remarks.push_back({.shape = shape.number, .place = place, .change = std::move(change)});
    }

    void repair(DrawnShape& shape) {
        Annotation& annotation = shape.annotation;
        if (vertexCount(annotation) == 0) {
            remark(shape, {}, "it has no outline that can be read, and was left out");
            file_.remarks.back().unreadClass = annotation.className;
            annotation = {};
            return;
        }
        const SlidePoint center = boundsOf(annotation).center();
        for (std::string& change : shape.remarks) {
            remark(shape, center, std::move(change));
        }
        for (const Polyline& line : annotation.lines) {
            if (line.size() == 1) {
                annotation.points.push_back(line.front());
                remark(shape, line.front(), "a line of one vertex became a point");
            }
        }
        std::erase_if(annotation.lines, [](const Polyline& line) { return line.size() < 2; });

        const std::size_t dropped = dropCollapsedRings(annotation.polygons);
        const double drawnArea = areaOf(annotation.polygons);
        const std::optional<Flaw> flaw = geos_.flawOf(geos_.multiPolygon(annotation.polygons).get());
        if (flaw && isTangled(annotation)) {
            throw InputError("shape {} crosses itself more than {} times, so it is no outline", shape.number,
                             maxCrossings);
        }
        if (flaw) {
            annotation.polygons = geos_.polygonsOf(geos_.validUnion(annotation.polygons).get());
        }
        if (annotation.empty()) {
            remark(shape, center, "it encloses no area, and was left out");
            return;
        }
        const double area = areaOf(annotation.polygons);
        if (dropped > 0) {
            remark(shape, center, std::format("rings of fewer than three vertices were left out ({})", dropped));
        }
        if (flaw) {
            remark(shape, flaw->place,
                   std::format("{}; the repair took its area from {:.1f} to {:.1f} {}", inOurWords(flaw->reason),
                               drawnArea, area, unit_));
        }
        if (const double stored = std::abs(shape.storedArea.value_or(0));
            stored > 0 && area > 0 && std::abs(area - stored) > 0.005 * stored + 1) {
            remark(shape, center, std::format("its area is {:.1f} px², but the file states {:.1f}", area, stored));
        }
    }

    void cutOutNegatives(const std::vector<DrawnShape*>& layer) {
        std::vector<DrawnShape*> negatives;
        std::vector<Geos::Geometry> owned;
        std::vector<const GEOSGeometry*> areas;
        for (DrawnShape* shape : layer) {
            if (shape->negative) {
                negatives.push_back(shape);
                areas.push_back(owned.emplace_back(geos_.multiPolygon(shape->annotation.polygons)).get());
            }
        }
        if (negatives.empty()) {
            return;
        }
        PolygonIndex index(geos_, areas);
        std::vector<bool> used(negatives.size());
        for (DrawnShape* shape : layer) {
            Polygons& polygons = shape->annotation.polygons;
            Polygons cut;
            for (const std::size_t found :
                 shape->negative ? std::vector<std::size_t>() : index.meeting(geos_.multiPolygon(polygons).get())) {
                std::ranges::copy(negatives[found]->annotation.polygons, std::back_inserter(cut));
                used[found] = true;
            }
            if (!cut.empty()) {
                const SlidePoint center = boundsOf(polygons).center();
                polygons = subtract(polygons, repaired(cut));
                if (polygons.empty()) {
                    remark(*shape, center, "negative regions cover all of it, so it was left out");
                }
            }
        }
        for (std::size_t at = 0; at < negatives.size(); ++at) {
            Annotation& annotation = negatives[at]->annotation;
            remark(*negatives[at], boundsOf(annotation).center(),
                   used[at] ? "this negative region was cut out of the shapes that it overlaps"
                            : "this negative region overlaps no shape of its layer, so it was kept as Exclude");
            annotation.className = "Exclude";
            if (used[at]) {
                annotation = {};
            }
        }
    }

    /// The file's own if it is a UUID and new, or else one made from the content.
    std::string idFor(const Annotation& annotation) {
        QUuid id = QUuid::fromString(annotation.id);
        if (id.isNull() || ids_.contains(id)) {
            id = contentIdOf(annotation);
            id = QUuid::createUuidV5(id, std::to_string(copies_[id]++));
        }
        // A file that we wrote can hold a made id beside an unnamed copy of the same shape.
        while (!ids_.insert(id).second) {
            id = QUuid::createUuidV5(id, "copy");
        }
        return id.toString(QUuid::WithoutBraces).toStdString();
    }

    std::vector<DrawnShape> shapes_;
    AnnotationFile& file_;
    std::string_view unit_;
    Geos geos_;
    std::set<QUuid> ids_;
    std::map<QUuid, std::size_t> copies_;
};

}  // namespace

void finishShapes(std::vector<DrawnShape> shapes, AnnotationFile& file) {
    Finisher(std::move(shapes), file).run();
}

}  // namespace immunoslide
