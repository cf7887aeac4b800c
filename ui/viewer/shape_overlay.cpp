#include "ui/viewer/shape_overlay.h"

#include <algorithm>
#include <limits>
#include <span>
#include <unordered_map>
#include <utility>

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/index/cartesian.hpp>

namespace immunoslide {
namespace {

namespace geometry = boost::geometry;
using Box = geometry::model::box<geometry::model::point<double, 2, geometry::cs::cartesian>>;

Box boxOf(const SlideRect& area) {
    return {{area.x, area.y}, {area.right(), area.bottom()}};
}

PlacedShape place(ShapeId id, OverlayShape shape) {
    std::size_t vertices = shape.points.size();
    std::vector<SlidePoint> corners = shape.points;
    const auto add = [&](std::span<const SlidePoint> path) {
        vertices += path.size();
        if (!path.empty()) {
            const SlideRect box = boundsOf(path);
            corners.insert(corners.end(), {{.x = box.x, .y = box.y}, {.x = box.right(), .y = box.bottom()}});
        }
    };
    for (const Polygon& polygon : shape.polygons) {
        add(polygon.outline);
        std::ranges::for_each(polygon.holes, add);
    }
    std::ranges::for_each(shape.lines, add);
    return {.id = id, .bounds = boundsOf(corners), .vertices = vertices, .shape = std::move(shape)};
}

bool passesNear(SlidePoint from, SlidePoint to, SlidePoint point, double tolerance) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double length = std::max(dx * dx + dy * dy, std::numeric_limits<double>::min());
    const double along = std::clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / length, 0.0, 1.0);
    const double x = from.x + along * dx - point.x;
    const double y = from.y + along * dy - point.y;
    return x * x + y * y <= tolerance * tolerance;
}

bool touches(const Polygon& polygon, SlidePoint point, double tolerance) {
    bool inside = false;
    bool near = false;
    const auto follow = [&](const std::vector<SlidePoint>& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const SlidePoint from = ring[i == 0 ? ring.size() - 1 : i - 1];
            const SlidePoint to = ring[i];
            if (std::min(from.y, to.y) > point.y + tolerance || std::max(from.y, to.y) < point.y - tolerance) {
                continue;
            }
            near = near || passesNear(from, to, point, tolerance);
            if ((from.y > point.y) != (to.y > point.y) &&
                point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
                inside = !inside;
            }
        }
    };
    follow(polygon.outline);
    std::ranges::for_each(polygon.holes, follow);
    return inside || near;
}

bool touches(const OverlayShape& shape, SlidePoint point, double tolerance) {
    const auto near = [&](SlidePoint from, SlidePoint to) { return passesNear(from, to, point, tolerance); };
    return std::ranges::any_of(shape.polygons, [&](const Polygon& part) { return touches(part, point, tolerance); }) ||
           std::ranges::any_of(
               shape.lines, [&](const auto& line) { return std::ranges::adjacent_find(line, near) != line.end(); }) ||
           std::ranges::any_of(shape.points, [&](SlidePoint mark) { return near(mark, mark); });
}

}  // namespace

struct ShapeOverlay::Index {
    using Entry = std::pair<Box, const PlacedShape*>;

    std::unordered_map<ShapeId, PlacedShape> shapes;
    geometry::index::rtree<Entry, geometry::index::quadratic<16>> tree;
};

ShapeOverlay::ShapeOverlay(QString title, QObject* parent)
    : QObject(parent), index_(std::make_unique<Index>()), title_(std::move(title)) {}

ShapeOverlay::~ShapeOverlay() = default;

void ShapeOverlay::put(ShapeId id, OverlayShape shape) {
    remove(id);
    const PlacedShape& placed = index_->shapes[id] = place(id, std::move(shape));
    const SlideRect bounds = placed.bounds;
    index_->tree.insert({boxOf(bounds), &placed});
    Q_EMIT shapesChanged(bounds);
}

void ShapeOverlay::remove(ShapeId id) {
    if (const auto found = index_->shapes.find(id); found != index_->shapes.end()) {
        const SlideRect bounds = found->second.bounds;
        index_->tree.remove(Index::Entry(boxOf(bounds), &found->second));
        index_->shapes.erase(found);
        Q_EMIT shapesChanged(bounds);
    }
}

void ShapeOverlay::setStyle(ShapeId id, ShapeStyle style) {
    const auto found = index_->shapes.find(id);
    if (found != index_->shapes.end() && std::exchange(found->second.shape.style, style) != style) {
        Q_EMIT shapesChanged(found->second.bounds);
    }
}

void ShapeOverlay::clear() {
    if (size() > 0) {
        const auto box = index_->tree.bounds();
        const SlidePoint low{.x = box.min_corner().get<0>(), .y = box.min_corner().get<1>()};
        index_ = std::make_unique<Index>();
        Q_EMIT shapesChanged({.x = low.x,
                              .y = low.y,
                              .width = box.max_corner().get<0>() - low.x,
                              .height = box.max_corner().get<1>() - low.y});
    }
}

std::size_t ShapeOverlay::size() const {
    return index_->shapes.size();
}

const OverlayShape* ShapeOverlay::find(ShapeId id) const {
    const auto found = index_->shapes.find(id);
    return found != index_->shapes.end() ? &found->second.shape : nullptr;
}

std::vector<const PlacedShape*> ShapeOverlay::shapesIn(const SlideRect& area) const {
    std::vector<Index::Entry> entries;
    index_->tree.query(geometry::index::intersects(boxOf(area)), std::back_inserter(entries));
    std::vector<const PlacedShape*> shapes(entries.size());
    std::ranges::transform(entries, shapes.begin(), &Index::Entry::second);
    std::ranges::sort(shapes, {}, &PlacedShape::id);
    return shapes;
}

std::vector<ShapeId> ShapeOverlay::query(const SlideRect& area) const {
    const std::vector<const PlacedShape*> shapes = shapesIn(area);
    std::vector<ShapeId> ids(shapes.size());
    std::ranges::transform(shapes, ids.begin(), &PlacedShape::id);
    return ids;
}

std::optional<ShapeId> ShapeOverlay::shapeAt(SlidePoint point, double tolerance) const {
    std::optional<ShapeId> best;
    double smallest = std::numeric_limits<double>::infinity();
    for (const PlacedShape* placed : shapesIn(SlideRect{.x = point.x, .y = point.y}.grownBy(tolerance, tolerance))) {
        const double area = placed->bounds.width * placed->bounds.height;
        if (area <= smallest && touches(placed->shape, point, tolerance)) {
            smallest = area;
            best = placed->id;
        }
    }
    return best;
}

void ShapeOverlay::setTitle(const QString& title) {
    if (std::exchange(title_, title) != title) {
        Q_EMIT legendChanged();
    }
}

void ShapeOverlay::setSwatches(std::vector<Swatch> swatches) {
    if (swatches != swatches_) {
        swatches_ = std::move(swatches);
        Q_EMIT legendChanged();
    }
}

void ShapeOverlay::setVisible(bool visible) {
    if (std::exchange(visible_, visible) != visible) {
        Q_EMIT appearanceChanged();
    }
}

void ShapeOverlay::setOpacity(double opacity) {
    const double allowed = std::clamp(opacity, 0.0, 1.0);
    if (std::exchange(opacity_, allowed) != allowed) {
        Q_EMIT appearanceChanged();
    }
}

void ShapeOverlay::setOutlined(bool outlined) {
    if (std::exchange(outlined_, outlined) != outlined) {
        Q_EMIT appearanceChanged();
    }
}

}  // namespace immunoslide
