#include "core/annotation/geojson.h"

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

using Json = nlohmann::json;
using Ring = std::vector<SlidePoint>;

constexpr std::size_t maxFileBytes = 64 * megabyte;
constexpr int maxNesting = 64;
/// Far beyond any slide, and small enough that areas stay exact enough.
constexpr double maxCoordinate = 1e9;

/// Looks before parsing, which would first build a tree as deep as the file is long.
bool nestsTooDeeply(std::string_view text) {
    int depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size() && depth <= maxNesting; ++at) {
        const char c = text[at];
        if (c == '"') {
            inString = !inString;
        } else if (inString) {
            at += c == '\\' ? 1 : 0;
        } else if (c == '[' || c == '{') {
            ++depth;
        } else if (c == ']' || c == '}') {
            --depth;
        }
    }
    return depth > maxNesting;
}

Json parseFile(const Path& path) {
    const std::string text = readFile(path, maxFileBytes);
    if (nestsTooDeeply(text)) {
        throw InputError("{}: this is not GeoJSON (it nests more than {} levels deep)", path.string(), maxNesting);
    }
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw InputError("{}: this is not GeoJSON, or it is cut short (the JSON breaks at byte {})", path.string(),
                         error.byte);
    } catch (const Json::out_of_range&) {
        throw InputError("{}: the file holds a number that is too large", path.string());
    }
}

/// Null if there is none, or if `object` is not an object.
const Json& member(const Json& object, const char* key) {
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

std::string textOf(const Json& value) {
    return value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>())) : "";
}

const Json::array_t& asList(const Json& value, std::string_view what) {
    if (!value.is_array()) {
        throw InputError("{} must be a list", what);
    }
    return value.get_ref<const Json::array_t&>();
}

SlidePoint readPoint(const Json& position) {
    if (!position.is_array() || position.size() < 2 || !position[0].is_number() || !position[1].is_number()) {
        throw InputError("a position must be a pair of numbers");
    }
    const SlidePoint point{.x = position[0].get<double>(), .y = position[1].get<double>()};
    if (std::abs(point.x) > maxCoordinate || std::abs(point.y) > maxCoordinate) {
        throw InputError("the position {}, {} is on no slide", point.x, point.y);
    }
    return point;
}

Ring readRing(const Json& positions) {
    Ring ring;
    for (const Json& position : asList(positions, "a ring")) {
        ring.push_back(readPoint(position));
    }
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
    return ring;
}

void addPolygon(const Json& rings, std::vector<Polygon>& polygons) {
    if (asList(rings, "a polygon's coordinates").empty()) {
        return;
    }
    Polygon& polygon = polygons.emplace_back(Polygon{.outline = readRing(rings[0])});
    for (std::size_t hole = 1; hole < rings.size(); ++hole) {
        polygon.holes.push_back(readRing(rings[hole]));
    }
}

void addGeometry(const Json& geometry, std::vector<Polygon>& polygons) {
    const std::string type = textOf(member(geometry, "type"));
    if (type == "Polygon") {
        addPolygon(member(geometry, "coordinates"), polygons);
    } else if (type == "MultiPolygon") {
        for (const Json& rings : asList(member(geometry, "coordinates"), "coordinates")) {
            addPolygon(rings, polygons);
        }
    } else if (type == "GeometryCollection") {
        for (const Json& part : asList(member(geometry, "geometries"), "geometries")) {
            addGeometry(part, polygons);
        }
    } else if (type.empty()) {
        throw InputError("this is not a GeoJSON feature or geometry");
    } else if (type != "Point" && type != "MultiPoint" && type != "LineString" && type != "MultiLineString") {
        throw InputError("\"{}\" is not a GeoJSON geometry", type);
    }
}

std::string readClassName(const Json& properties) {
    const Json& classification = member(properties, "classification");
    for (const Json* source : {&member(classification, "name"), &classification, &member(properties, "name")}) {
        if (std::string name = textOf(*source); !name.empty()) {
            return name;
        }
    }
    return "";
}

Annotation readFeature(const Json& feature) {
    Annotation annotation{.className = readClassName(member(feature, "properties"))};
    if (!feature.contains("geometry")) {
        addGeometry(feature, annotation.polygons);
    } else if (!feature["geometry"].is_null()) {
        addGeometry(feature["geometry"], annotation.polygons);
    }
    return annotation;
}

Json closedRing(const Ring& ring) {
    Json positions = Json::array();
    for (const SlidePoint& point : ring) {
        positions.push_back(Json::array({point.x, point.y}));
    }
    if (!ring.empty()) {
        positions.push_back(Json(positions.front()));
    }
    return positions;
}

Json featureOf(const Annotation& annotation) {
    Json polygons = Json::array();
    for (const Polygon& polygon : annotation.polygons) {
        Json rings = Json::array();
        rings.push_back(closedRing(polygon.outline));
        for (const Ring& hole : polygon.holes) {
            rings.push_back(closedRing(hole));
        }
        polygons.push_back(std::move(rings));
    }
    const bool single = polygons.size() == 1;
    Json feature{{"type", "Feature"}};
    feature["geometry"]["type"] = single ? "Polygon" : "MultiPolygon";
    feature["geometry"]["coordinates"] = single ? polygons.front() : polygons;
    feature["properties"]["objectType"] = "annotation";
    if (!annotation.className.empty()) {
        feature["properties"]["classification"]["name"] = annotation.className;
    }
    return feature;
}

}  // namespace

std::vector<Annotation> readGeoJson(const Path& path) {
    Json features = parseFile(path);
    if (features.contains("features")) {
        features = Json(std::move(features["features"]));
    }
    if (features.is_object()) {
        features = Json::array({std::move(features)});
    }
    if (!features.is_array()) {
        throw InputError("{}: this is JSON, but holds no GeoJSON features", path.string());
    }
    std::vector<Annotation> annotations;
    for (const Json& feature : features) {
        try {
            annotations.push_back(readFeature(feature));
        } catch (const InputError& error) {
            throw InputError("{}, feature {}: {}", path.string(), annotations.size() + 1, error.what());
        }
    }
    return annotations;
}

void writeGeoJson(const Path& path, std::span<const Annotation> annotations) {
    Json collection{{"type", "FeatureCollection"}, {"features", Json::array()}};
    for (const Annotation& annotation : annotations) {
        if (!annotation.polygons.empty()) {
            collection["features"].push_back(featureOf(annotation));
        }
    }
    writeFile(path, collection.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace immunoslide
