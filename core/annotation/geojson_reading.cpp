#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/annotation/formats.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

using Json = nlohmann::json;

/// Bounds the memory of the parsed tree. A vertex is three values: a list and two numbers.
constexpr std::size_t maxValues = 30'000'000;

/// QuPath writes undefined measurements as bare words, which JSON forbids. They become empty texts of the same length.
void blankNonNumber(std::string& text, std::size_t at) {
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
        if (std::string_view(text).substr(at).starts_with(word)) {
            text.replace(at, word.size(), std::format("{:<{}}", "\"\"", word.size()));
        }
    }
}

/// Looks before parsing, which would first build a tree as deep or as large as the file allows.
void screen(const Path& path, std::string& text) {
    int depth = 0;
    std::size_t values = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size() && depth <= maxNesting && values <= maxValues; ++at) {
        if (!inString && (text[at] == 'N' || text[at] == 'I' || text[at] == '-')) {
            blankNonNumber(text, at);
        }
        const char c = text[at];
        if (c == '"') {
            inString = !inString;
        } else if (inString) {
            at += c == '\\' ? 1 : 0;
        } else if (c == '[' || c == '{') {
            ++depth;
            ++values;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if (c == ',') {
            ++values;
        }
    }
    if (depth > maxNesting) {
        throw InputError("{}: this is not GeoJSON (it nests more than {} levels deep)", path.string(), maxNesting);
    }
    if (values > maxValues) {
        throw InputError("{}: the file is over the limit of {} million values", path.string(), maxValues / 1'000'000);
    }
}

Json parse(const Path& path, std::string text) {
    screen(path, text);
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
    return value.is_string() ? value.get<std::string>() : "";
}

std::string firstText(std::initializer_list<const Json*> sources) {
    for (const Json* source : sources) {
        if (std::string text = textOf(*source); !trimmed(text).empty()) {
            return text;
        }
    }
    return "";
}

/// Null counts as an empty list.
std::span<const Json> asList(const Json& value, std::string_view what) {
    if (value.is_null()) {
        return {};
    }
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
    if (!isPlausible(point.x) || !isPlausible(point.y)) {
        throw InputError("the position {}, {} is on no slide", point.x, point.y);
    }
    return point;
}

Polyline readPath(const Json& positions) {
    Polyline path;
    std::ranges::transform(asList(positions, "a ring or line"), std::back_inserter(path), readPoint);
    return path;
}

void addPart(std::string_view type, const Json& coordinates, Annotation& annotation) {
    const std::span<const Json> list = asList(coordinates, "coordinates");
    if (list.empty()) {
        return;
    }
    if (type == "Point") {
        annotation.points.push_back(readPoint(coordinates));
    } else if (type == "LineString") {
        annotation.lines.push_back(readPath(coordinates));
    } else {
        Polygon& polygon = annotation.polygons.emplace_back(Polygon{.outline = readPath(list.front())});
        std::ranges::transform(list.subspan(1), std::back_inserter(polygon.holes), readPath);
    }
}

void addGeometry(const Json& geometry, Annotation& annotation) {
    const std::string type = textOf(member(geometry, "type"));
    const Json& coordinates = member(geometry, "coordinates");
    if (type == "Point" || type == "LineString" || type == "Polygon") {
        addPart(type, coordinates, annotation);
    } else if (type == "MultiPoint" || type == "MultiLineString" || type == "MultiPolygon") {
        for (const Json& part : asList(coordinates, "coordinates")) {
            addPart(std::string_view(type).substr(std::string_view("Multi").size()), part, annotation);
        }
    } else if (type == "GeometryCollection") {
        for (const Json& part : asList(member(geometry, "geometries"), "geometries")) {
            addGeometry(part, annotation);
        }
    } else if (type.empty()) {
        throw InputError("this is not a GeoJSON feature or geometry");
    } else {
        throw InputError("\"{:.40}\" is not a GeoJSON geometry", type);
    }
}

void readLabels(const Json& properties, Annotation& annotation) {
    const Json& classification = member(properties, "classification");
    const Json& metadata = member(properties, "metadata");
    std::string& className = annotation.className;
    className = firstText({&member(classification, "name"), &classification});
    if (className.empty()) {
        // A derived class, which QuPath shows as "Tumor: Positive".
        for (const Json& name : asList(member(classification, "names"), "a class's names")) {
            className += (className.empty() ? "" : ": ") + textOf(name);
        }
    }
    annotation.author = firstText({&member(metadata, "author"), &member(properties, "author")});
    annotation.note =
        firstText({&member(metadata, descriptionKey), &member(properties, "description"), &member(properties, "note")});
    const std::string name = firstText({&member(properties, "name")});
    if (className.empty()) {
        className = name;
    } else if (!name.empty() && name != annotation.note) {
        annotation.note = name + (annotation.note.empty() ? "" : "\n") + annotation.note;
    }
}

class FeatureReader {
public:
    void add(const Json& feature) {
        const Json& properties = member(feature, "properties");
        DrawnShape& shape = file_.addShape();
        shape.annotation.id = textOf(member(feature, "id"));
        file_.fromQuPath = file_.fromQuPath || !shape.annotation.id.empty();
        readLabels(properties, shape.annotation);
        const Json& geometry = feature.contains("geometry") ? feature["geometry"] : feature;
        // QuPath gives the root of its hierarchy an empty object.
        if (!geometry.is_null() && !(geometry.is_object() && geometry.empty() && &geometry != &feature)) {
            addGeometry(geometry, shape.annotation);
        }
        if (geometry.contains("plane")) {
            shape.remarks.emplace_back("it was drawn on another focal plane or time point, which was not kept");
        }
        nuclei_ += feature.contains("nucleusGeometry") ? 1 : 0;
        measured_ += member(properties, "measurements").empty() ? 0 : 1;
        for (const Json& child : asList(member(properties, "childObjects"), "childObjects")) {
            add(child);
        }
    }
    [[nodiscard]] std::size_t count() const { return file_.shapes.size(); }

    DrawnFile finish() {
        if (nuclei_ > 0) {
            file_.remarks.push_back(std::format("cells keep their outline, but not their nucleus ({})", nuclei_));
        }
        if (measured_ > 0) {
            file_.remarks.push_back(std::format("shapes do not keep QuPath's measurements ({})", measured_));
        }
        return std::move(file_);
    }

private:
    DrawnFile file_;
    std::size_t nuclei_ = 0;
    std::size_t measured_ = 0;
};

}  // namespace

DrawnFile readGeoJson(const Path& path, std::string text) {
    const Json root = parse(path, std::move(text));
    const Json& features = root.contains("features") ? root["features"] : root;
    if (!features.is_structured()) {
        throw InputError("{}: this is JSON, but holds no GeoJSON features", path.string());
    }
    FeatureReader reader;
    try {
        for (const Json& feature : features.is_array() ? asList(features, "") : std::span(&features, 1)) {
            reader.add(feature);
        }
    } catch (const InputError& error) {
        throw InputError("{}, feature {}: {}", path.string(), reader.count(), error.what());
    }
    DrawnFile file = reader.finish();
    if (const Json& origin = member(member(root, ownKey), "origin"); !origin.is_null()) {
        try {
            file.origin = readPoint(origin);
        } catch (const InputError& error) {
            throw InputError("{}, its origin: {}", path.string(), error.what());
        }
    }
    return file;
}

}  // namespace immunoslide
