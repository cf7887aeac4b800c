#include <map>

#include "core/annotation/editing.h"
#include "core/annotation/formats.h"
#include "core/annotation/xml_reader.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

using namespace Qt::StringLiterals;

/// The texts of an element's children, by name.
class Fields {
public:
    explicit Fields(XmlReader& xml) : xml_(xml) {}

    void readOne() {
        std::string& text = texts_[xml_.name().toString().toStdString()];
        text = xml_.text();
    }
    [[nodiscard]] bool has(const std::string& name) const { return texts_.contains(name); }
    [[nodiscard]] std::string text(const std::string& name) const { return has(name) ? texts_.at(name) : ""; }
    [[nodiscard]] double microns(const std::string& name) const { return xml_.coordinate(text(name), name) / 1000; }
    [[nodiscard]] SlidePoint point(const std::string& suffix = "") const {
        return {.x = microns("x" + suffix), .y = microns("y" + suffix)};
    }

private:
    XmlReader& xml_;
    std::map<std::string, std::string> texts_;
};

/// Goes by what the element holds, since versions of NDP.view name rulers and arrows differently.
void readGeometry(XmlReader& xml, Annotation& annotation) {
    Fields fields(xml);
    Polyline points;
    xml.children([&] {
        if (xml.name() != "pointlist"_L1) {
            fields.readOne();
            return;
        }
        xml.children("point"_L1, [&] {
            Fields position(xml);
            xml.children([&] { position.readOne(); });
            points.push_back(position.point());
        });
    });
    if (!points.empty()) {
        const bool closed = fields.has("closed") ? fields.text("closed") != "0" : points.size() > 2;
        if (closed) {
            annotation.polygons.push_back({.outline = std::move(points)});
        } else {
            annotation.lines.push_back(std::move(points));
        }
    } else if (fields.has("radius")) {
        const SlidePoint center = fields.point();
        const double radius = fields.microns("radius");
        annotation.polygons = ellipseShape(SlideRect{.x = center.x, .y = center.y}.grownBy(radius, radius));
    } else if (fields.has("x1")) {
        annotation.lines.push_back({fields.point("1"), fields.point("2")});
    } else if (fields.has("x")) {
        annotation.points.push_back(fields.point());
    }
}

void readViewState(XmlReader& xml, DrawnFile& file) {
    const std::size_t first = file.shapes.size();
    Fields fields(xml);
    xml.children([&] {
        if (xml.name() == "annotation"_L1) {
            readGeometry(xml, file.addShape().annotation);
        } else {
            fields.readOne();
        }
    });
    if (const std::string unit = folded(fields.text("coordformat")); !unit.empty() && unit != "nanometers") {
        xml.fail(std::format("the coordinates are in \"{:.40}\"; only nanometers can be read", unit));
    }
    if (file.shapes.size() == first) {
        file.remarks.push_back(std::format("\"{}\" is a saved view with no shape", fields.text("title")));
    }
    for (DrawnShape& shape : std::span(file.shapes).subspan(first)) {
        shape.annotation.className = fields.text("title");
        shape.annotation.note = fields.text("details");
    }
}

}  // namespace

DrawnFile readNdpa(XmlReader& xml) {
    DrawnFile file{.format = AnnotationFormat::Ndpa};
    xml.children("ndpviewstate"_L1, [&] { readViewState(xml, file); });
    return file;
}

}  // namespace immunoslide
