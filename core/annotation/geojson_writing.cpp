#include <array>
#include <format>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/annotation/classes.h"
#include "core/annotation/formats.h"

namespace immunoslide {
namespace {

using Json = nlohmann::json;

Json positionsOf(const Polyline& path, bool closed) {
    Json positions = Json::array();
    for (std::size_t index = 0; index < path.size() + (closed && !path.empty() ? 1 : 0); ++index) {
        const SlidePoint& point = path[index % path.size()];
        positions.push_back(std::array{point.x, point.y});
    }
    return positions;
}

/// One for each kind that the annotation has, because QuPath reads no GeometryCollection.
std::vector<Json> geometriesOf(const Annotation& annotation) {
    std::vector<Json> geometries;
    const auto add = [&](const std::string& type, Json parts) {
        if (!parts.empty()) {
            Json& geometry = geometries.emplace_back(Json{{"type", parts.size() == 1 ? type : "Multi" + type}});
            geometry["coordinates"] = std::move(parts.size() == 1 ? parts.front() : parts);
        }
    };
    Json polygons;
    for (const Polygon& polygon : annotation.polygons) {
        Json& rings = polygons.emplace_back();
        rings.push_back(positionsOf(polygon.outline, true));
        for (const Polyline& hole : polygon.holes) {
            rings.push_back(positionsOf(hole, true));
        }
    }
    Json lines;
    for (const Polyline& line : annotation.lines) {
        lines.push_back(positionsOf(line, false));
    }
    add("Polygon", std::move(polygons));
    add("LineString", std::move(lines));
    add("Point", positionsOf(annotation.points, false));
    return geometries;
}

Json propertiesOf(const Annotation& annotation) {
    Json properties{{"objectType", "annotation"}};
    if (!annotation.className.empty()) {
        const std::uint32_t color = annotationColor(annotation.className);
        properties["classification"] = {{"name", annotation.className},
                                        {"color", {color >> 16U, (color >> 8U) & 0xFFU, color & 0xFFU}}};
    }
    if (!annotation.author.empty()) {
        properties["metadata"]["author"] = annotation.author;
    }
    if (!annotation.note.empty()) {
        properties["metadata"][descriptionKey] = annotation.note;
    }
    return properties;
}

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string geoJsonText(std::span<const Annotation> annotations, std::optional<SlidePoint> origin,
                        const std::string& notice) {
    Json own{{"notice", notice}};
    if (origin) {
        own["origin"] = std::array{origin->x, origin->y};
    }
    const SlidePoint corner = origin.value_or(SlidePoint{});
    // Feature by feature, so that a map of a million cells is never one tree.
    std::string text = std::format(R"({{"type":"FeatureCollection","{}":{},"features":[)", ownKey, dumped(own));
    for (const Annotation& annotation : annotations) {
        std::string id = annotation.id;
        for (Json& geometry : geometriesOf(movedBy(annotation, -corner.x, -corner.y))) {
            Json feature{{"type", "Feature"}, {"properties", propertiesOf(annotation)}};
            feature["geometry"] = std::move(geometry);
            if (!id.empty()) {
                feature["id"] = std::exchange(id, "");
            }
            text += (text.back() == '[' ? "\n" : ",\n") + dumped(feature);
        }
    }
    text += "\n]}\n";
    return text;
}

}  // namespace immunoslide
