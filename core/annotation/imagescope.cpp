#include <algorithm>
#include <utility>

#include "core/annotation/classes.h"
#include "core/annotation/editing.h"
#include "core/annotation/formats.h"
#include "core/annotation/xml_reader.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

using namespace Qt::StringLiterals;

/// What users typed into the attribute table of a layer or a region. Some type it as the name of the attribute.
std::string readAttributes(XmlReader& xml, bool nameCounts) {
    std::string typed;
    xml.children("Attribute"_L1, [&] {
        const std::string name = xml.attribute("Name");
        if (typed.empty()) {
            typed = trimmed(xml.attribute("Value"));
        }
        if (typed.empty() && nameCounts && name != "Description") {
            typed = trimmed(name);
        }
    });
    return typed;
}

void addGeometry(std::string_view type, Polyline points, DrawnShape& shape) {
    constexpr std::string_view pen = "0";
    constexpr std::string_view rectangle = "1";
    constexpr std::string_view ellipse = "2";
    constexpr std::string_view arrow = "3";
    constexpr std::string_view ruler = "4";
    Annotation& annotation = shape.annotation;
    if (points.size() <= 1) {
        annotation.points = std::move(points);
    } else if (type == arrow || type == ruler) {
        annotation.lines.push_back(std::move(points));
    } else if (type == ellipse && points.size() <= 4) {
        annotation.polygons = ellipseShape(boundsOf(points));
    } else if (type == rectangle && points.size() == 2) {
        annotation.polygons = rectangleShape(boundsOf(points));
    } else {
        annotation.polygons.push_back({.outline = std::move(points)});
        if (type != pen && type != rectangle && type != ellipse && !type.empty()) {
            shape.remarks.push_back(std::format("its type, \"{}\", is unknown; it was read as a polygon", type));
        }
    }
}

void readRegion(XmlReader& xml, DrawnShape& shape) {
    const std::string type = xml.attribute("Type");
    const std::string negative = folded(xml.attribute("NegativeROA"));
    shape.negative = negative == "1" || negative == "true";
    shape.storedArea = XmlReader::numberIn(xml.attribute("Area"));
    std::string& note = shape.annotation.note;
    note = trimmed(xml.attribute("Text"));
    Polyline points;
    xml.children([&] {
        if (xml.name() == "Attributes"_L1 && note.empty()) {
            note = readAttributes(xml, false);
        } else if (xml.name() == "Vertices"_L1) {
            xml.children([&] {
                points.push_back(
                    {.x = xml.coordinate(xml.attribute("X"), "X"), .y = xml.coordinate(xml.attribute("Y"), "Y")});
            });
        }
    });
    addGeometry(trimmed(type), std::move(points), shape);
}

bool isStandard(std::string_view className) {
    return std::ranges::contains(standardClasses(), canonicalClassName(className));
}

void readLayer(XmlReader& xml, std::size_t layer, DrawnFile& file) {
    const std::string id = xml.attribute("Id");
    std::string name(trimmed(xml.attribute("Name")));
    const std::size_t first = file.shapes.size();
    xml.children([&] {
        if (xml.name() == "Attributes"_L1 && name.empty()) {
            name = readAttributes(xml, true);
        } else if (xml.name() == "Regions"_L1) {
            xml.children("Region"_L1, [&] { readRegion(xml, file.addShape()); });
        }
    });
    // ImageScope has no classes: users name the layer, or label each region, or only go by the layer's colour.
    for (DrawnShape& shape : std::span(file.shapes).subspan(first)) {
        Annotation& annotation = shape.annotation;
        shape.layer = layer;
        if (isStandard(annotation.note) || (name.empty() && !annotation.note.empty())) {
            annotation.className = std::exchange(annotation.note, "");
        } else {
            annotation.className = name.empty() ? "Layer " + (id.empty() ? std::to_string(layer) : id) : name;
        }
    }
}

}  // namespace

DrawnFile readImageScope(XmlReader& xml) {
    DrawnFile file{.format = AnnotationFormat::ImageScope,
                   .micronsPerPixel = XmlReader::numberIn(xml.attribute("MicronsPerPixel"))};
    std::size_t layer = 0;
    xml.children("Annotation"_L1, [&] { readLayer(xml, ++layer, file); });
    return file;
}

}  // namespace immunoslide
