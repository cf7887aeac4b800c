#include "core/tps/corrections.h"

#include <algorithm>
#include <array>
#include <format>

#include "core/annotation/annotation_file.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/spec/json.h"

namespace immunoslide {
namespace {

constexpr std::array<std::string_view, 4> roleNames{"unmarked", "patient", "control", "ignore"};
constexpr std::array<std::string_view, 3> editNames{"exclude", "reclassify", "count_as_tumor"};

template <typename Enum>
Enum named(const auto& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError("the corrections have \"{}\", which this version does not know", name);
    }
    return static_cast<Enum>(found - names.begin());
}

std::array<std::string_view, regionClassCount> classNames() {
    std::array<std::string_view, regionClassCount> names;
    for (std::size_t index = 0; index < names.size(); ++index) {
        names.at(index) = nameOf(static_cast<RegionClass>(index));
    }
    return names;
}

/// x, y, x, y and so on.
Json flat(const Polyline& ring) {
    std::vector<double> numbers;
    for (const SlidePoint& point : ring) {
        numbers.insert(numbers.end(), {point.x, point.y});
    }
    return numbers;
}

Polyline ringOf(const Json& numbers) {
    Polyline ring;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        ring.push_back({.x = numbers.at(index), .y = numbers.at(index + 1)});
    }
    return ring;
}

Json jsonOf(const RegionEdit& edit) {
    Json polygons = Json::array();
    for (const Polygon& polygon : edit.area) {
        Json& rings = polygons.emplace_back(Json::array());
        rings.push_back(flat(polygon.outline));
        std::ranges::transform(polygon.holes, std::back_inserter(rings), flat);
    }
    return {{"kind", editNames.at(static_cast<std::size_t>(edit.kind))},
            {"becomes", nameOf(edit.becomes)},
            {"polygons", std::move(polygons)}};
}

RegionEdit editOf(const Json& json) {
    RegionEdit edit{.kind = named<EditKind>(editNames, json.at("kind")),
                    .becomes = named<RegionClass>(classNames(), json.at("becomes"))};
    for (const Json& rings : json.at("polygons")) {
        Polygon& polygon = edit.area.emplace_back(Polygon{.outline = ringOf(rings.at(0))});
        std::transform(rings.begin() + 1, rings.end(), std::back_inserter(polygon.holes), ringOf);
    }
    return edit;
}

std::optional<RegionEdit> editFor(const Annotation& shape) {
    if (keepsOut(shape)) {
        return RegionEdit{.area = shape.polygons};
    }
    for (int index = 0; index < regionClassCount; ++index) {
        if (const auto becomes = static_cast<RegionClass>(index); isClass(shape, nameOf(becomes))) {
            return RegionEdit{.area = shape.polygons, .kind = EditKind::Reclassify, .becomes = becomes};
        }
    }
    return std::nullopt;
}

}  // namespace

std::string_view nameOf(PieceRole role) {
    return roleNames.at(static_cast<std::size_t>(role));
}

std::string toJsonText(const Corrections& corrections) {
    Json json{{"marks", Json::array()},
              {"edits", Json::array()},
              {"assay", orNull(corrections.assay)},
              {"threshold", orNull(corrections.threshold)},
              {"note", corrections.note}};
    for (const PieceMark& mark : corrections.marks) {
        json["marks"].push_back({{"at", mark.at}, {"role", nameOf(mark.role)}});
    }
    std::ranges::transform(corrections.edits, std::back_inserter(json["edits"]), jsonOf);
    return dumped(json);
}

Corrections correctionsFromJsonText(std::string_view text) try {
    const Json json = Json::parse(text);
    Corrections corrections;
    for (const Json& mark : json.at("marks")) {
        corrections.marks.push_back({.at = mark.at("at"), .role = named<PieceRole>(roleNames, mark.at("role"))});
    }
    std::ranges::transform(json.at("edits"), std::back_inserter(corrections.edits), editOf);
    const FieldReader field{json};
    field("assay", corrections.assay);
    field("threshold", corrections.threshold);
    field("note", corrections.note);
    return corrections;
} catch (const Json::exception& error) {
    throw InputError("the stored corrections are damaged: {}", error.what());
}

std::string describe(const Corrections& corrections) {
    std::vector<std::string> parts;
    const auto count = [&](std::ptrdiff_t number, std::string_view noun, std::string_view what) {
        if (number > 0) {
            parts.push_back(std::format("{} {}{} {}", number, noun, number == 1 ? "" : "s", what));
        }
    };
    for (const PieceRole role : {PieceRole::Patient, PieceRole::Control, PieceRole::Ignore}) {
        count(std::ranges::count(corrections.marks, role, &PieceMark::role), "fragment",
              std::format("marked {}", nameOf(role)));
    }
    const auto excluded = std::ranges::count(corrections.edits, EditKind::Exclude, &RegionEdit::kind);
    count(excluded, "region", "excluded");
    count(std::ssize(corrections.edits) - excluded, "region", "reclassified");
    if (corrections.assay) {
        parts.push_back("read as " + corrections.assay->name);
    }
    if (corrections.threshold) {
        parts.push_back(std::format("threshold {:.3g}", *corrections.threshold));
    }
    return parts.empty() ? "none" : listed(parts);
}

bool keepsOut(const Annotation& shape) {
    return std::ranges::any_of(std::array{"Exclude", "Control", "Ignore", "Ignore*"},
                               [&](std::string_view name) { return isClass(shape, name); });
}

std::vector<RegionEdit> readRegionEdits(const Path& file, const SlideInfo& slide) {
    const AnnotationFile read = readAnnotations(file, {.slide = slide});
    for (const ImportRemark& remark : read.remarks) {
        if (remark.unreadClass) {
            throw InputError("{}, feature {}: it has no outline that can be read", file.string(), remark.shape);
        }
    }
    std::vector<RegionEdit> edits;
    for (std::size_t index = 0; index < read.annotations.size(); ++index) {
        const Annotation& shape = read.annotations[index];
        const std::optional<RegionEdit> edit = editFor(shape);
        if (!edit) {
            throw InputError(
                "{}, feature {}: the class \"{}\" is no correction; make it Exclude, Control or one of the map's "
                "classes, such as TC+, TC- or Stroma",
                file.string(), read.shapeNumbers[index], shape.className);
        }
        if (shape.polygons.empty()) {
            throw InputError("{}, feature {}: this {} is a point or a line; draw it as an area", file.string(),
                             read.shapeNumbers[index], shape.className);
        }
        edits.push_back(*edit);
    }
    if (edits.empty()) {
        throw InputError("{}: it holds no shapes", file.string());
    }
    // A file's order says nothing, and what is excluded must stay so.
    std::ranges::stable_partition(edits, [](const RegionEdit& edit) { return edit.kind != EditKind::Exclude; });
    return edits;
}

}  // namespace immunoslide
