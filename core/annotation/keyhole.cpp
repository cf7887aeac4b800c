#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <set>

#include "core/annotation/formats.h"
#include "core/annotation/plane.h"

namespace immunoslide {
namespace {

using Edge = std::array<double, 4>;

Edge edge(SlidePoint from, SlidePoint to) {
    return {from.x, from.y, to.x, to.y};
}

/// A ring as a linked list, into which holes are spliced.
class KeyholeRing {
public:
    explicit KeyholeRing(const Polygon& polygon) {
        const Polyline& outline = polygon.outline;
        noteEdges(outline);
        for (const Polyline& hole : polygon.holes) {
            noteEdges(hole);
        }
        nodes_.push_back({.point = outline.front()});
        byX_.emplace(outline.front().x, 0);
        insertAfter(0, std::span(outline).subspan(1));
    }

    void add(Polyline hole) {
        const std::size_t anchor = nearestTo(hole.front());
        edges_.insert(edge(nodes_[anchor].point, hole.front()));
        hole.push_back(hole.front());
        hole.push_back(nodes_[anchor].point);
        insertAfter(anchor, hole);
    }

    [[nodiscard]] Polyline points() const {
        Polyline ring;
        for (std::size_t node = 0; ring.size() < nodes_.size(); node = nodes_[node].next) {
            ring.push_back(nodes_[node].point);
        }
        return ring;
    }

private:
    struct Node {
        SlidePoint point;
        std::size_t next = 0;
    };

    void noteEdges(const Polyline& ring) {
        for (std::size_t end = 0, start = ring.size() - 1; end < ring.size(); start = end++) {
            edges_.insert(edge(ring[start], ring[end]));
        }
    }

    void insertAfter(std::size_t node, std::span<const SlidePoint> points) {
        for (const SlidePoint& point : points) {
            nodes_.push_back({.point = point, .next = nodes_[node].next});
            node = nodes_[node].next = nodes_.size() - 1;
            byX_.emplace(point.x, node);
        }
    }

    /// To be recognised, a bridge needs a length and must not retrace an edge, as it might where rings touch.
    [[nodiscard]] std::size_t nearestTo(SlidePoint point) const {
        std::size_t nearest = 0;
        double least = std::numeric_limits<double>::infinity();
        const auto search = [&](auto entry, const auto& end) {
            for (; entry != end && (entry->first - point.x) * (entry->first - point.x) < least; ++entry) {
                const SlidePoint from = nodes_[entry->second].point;
                const double distance = squaredDistance(from, point);
                if (distance > 0 && distance < least && !edges_.contains(edge(from, point)) &&
                    !edges_.contains(edge(point, from))) {
                    least = distance;
                    nearest = entry->second;
                }
            }
        };
        const auto middle = byX_.lower_bound(point.x);
        search(std::make_reverse_iterator(middle), byX_.rend());
        search(middle, byX_.end());
        return nearest;
    }

    std::vector<Node> nodes_;
    std::multimap<double, std::size_t> byX_;
    std::set<Edge> edges_;
};

}  // namespace

Polyline keyholeRing(const Polygon& polygon) {
    std::vector<Polyline> holes = polygon.holes;
    std::erase_if(holes, [](const Polyline& hole) { return hole.size() < 3; });
    if (holes.empty() || polygon.outline.empty()) {
        return polygon.outline;
    }
    const bool clockwise = signedAreaOf(polygon.outline) > 0;
    for (Polyline& hole : holes) {
        if ((signedAreaOf(hole) > 0) == clockwise) {
            std::ranges::reverse(hole);
        }
        std::ranges::rotate(hole, std::ranges::min_element(hole, {}, &SlidePoint::x));
    }
    // From the left, so that each hole finds its neighbours joined already and its bridge is short.
    std::ranges::stable_sort(holes, {}, [](const Polyline& hole) { return hole.front().x; });
    KeyholeRing ring(polygon);
    for (Polyline& hole : holes) {
        ring.add(std::move(hole));
    }
    return ring.points();
}

Polygon polygonOfKeyholeRing(Polyline ring) {
    // An edge that retraces an earlier one ends a bridge, and what lies between the two is a hole.
    Polygon polygon;
    Polyline& path = polygon.outline;
    std::map<Edge, std::size_t> edgeEnds;
    for (const SlidePoint& point : ring) {
        if (path.empty()) {
            path.push_back(point);
            continue;
        }
        const auto bridge = edgeEnds.find(edge(point, path.back()));
        if (bridge == edgeEnds.end()) {
            edgeEnds[edge(path.back(), point)] = path.size();
            path.push_back(point);
            continue;
        }
        const std::size_t start = bridge->second;
        for (std::size_t end = start; end < path.size(); ++end) {
            edgeEnds.erase(edge(path[end - 1], path[end]));
        }
        if (path.size() - start > 3) {
            polygon.holes.emplace_back(path.begin() + static_cast<std::ptrdiff_t>(start), path.end() - 1);
        }
        path.resize(start);
    }
    const double outline = signedAreaOf(path);
    const auto runsBack = [&](const Polyline& hole) { return signedAreaOf(hole) * outline < 0; };
    const bool isKeyhole =
        !polygon.holes.empty() && std::ranges::all_of(polygon.holes, runsBack) && areaOf({&polygon, 1}) > 0;
    return isKeyhole ? polygon : Polygon{.outline = std::move(ring)};
}

}  // namespace immunoslide
