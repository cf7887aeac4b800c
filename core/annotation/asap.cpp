#include <algorithm>
#include <set>

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include "core/annotation/classes.h"
#include "core/annotation/editing.h"
#include "core/annotation/formats.h"
#include "core/annotation/xml_reader.h"
#include "core/base/text.h"

// ASAP has neither holes nor shapes of several parts. We write holes as keyholes, and tie parts together by an Id.
// ASAP ignores that attribute, and Author and Note.

namespace immunoslide {
namespace {

using namespace Qt::StringLiterals;

constexpr std::string_view noGroup = "None";
constexpr std::string_view creator = "ImmunoSlide";

Polyline readCoordinates(XmlReader& xml) {
    std::vector<std::pair<double, SlidePoint>> ordered;
    xml.children("Coordinates"_L1, [&] {
        xml.children("Coordinate"_L1, [&] {
            const double order = XmlReader::numberIn(xml.attribute("Order")).value_or(ordered.size());
            ordered.emplace_back(order, SlidePoint{.x = xml.coordinate(xml.attribute("X"), "X"),
                                                   .y = xml.coordinate(xml.attribute("Y"), "Y")});
        });
    });
    std::ranges::stable_sort(ordered, {}, &std::pair<double, SlidePoint>::first);
    Polyline points;
    points.reserve(ordered.size());
    for (const auto& entry : ordered) {
        points.push_back(entry.second);
    }
    return points;
}

void addAsapGeometry(const std::string& type, Polyline points, DrawnShape& shape) {
    Annotation& annotation = shape.annotation;
    if (points.empty()) {
        return;
    }
    if (type == "dot" || type == "pointset") {
        std::ranges::copy(points, std::back_inserter(annotation.points));
    } else if (type == "measurement" && !annotation.lines.empty() && annotation.lines.back().back() == points.front()) {
        annotation.lines.back().insert(annotation.lines.back().end(), points.begin() + 1, points.end());
    } else if (type == "measurement") {
        annotation.lines.push_back(std::move(points));
    } else if (type == "rectangle" && points.size() == 2) {
        std::ranges::move(rectangleShape(boundsOf(points)), std::back_inserter(annotation.polygons));
    } else {
        annotation.polygons.push_back(polygonOfKeyholeRing(std::move(points)));
        if (type == "spline") {
            shape.remarks.emplace_back("the spline's points were joined by straight edges, as in ASAP's masks");
        } else if (type != "polygon" && type != "rectangle") {
            shape.remarks.push_back(std::format("its type, \"{}\", is unknown; it was read as a polygon", type));
        }
    }
}

/// Such as "Annotation 12", or Camelyon's "_12".
bool isAutomaticName(const std::string& name) {
    static const QRegularExpression pattern(uR"(^(Annotation |_)?\d*$)"_s);
    return pattern.match(QString::fromStdString(name)).hasMatch();
}

void readLabels(const XmlReader& xml, bool ours, Annotation& annotation) {
    const std::string group = xml.attribute("PartOfGroup");
    std::string name = xml.attribute("Name");
    name = ours || isAutomaticName(name) ? "" : name;
    annotation.id = xml.attribute("Id");
    annotation.author = xml.attribute("Author");
    const bool grouped = group != noGroup && !group.empty();
    annotation.className = grouped ? group : name;
    annotation.note = grouped && !name.empty() ? name : xml.attribute("Note");
}

/// The Camelyon challenges outline normal tissue inside a metastasis in a group of its own.
void applyCamelyonGroups(DrawnFile& file) {
    struct Convention {
        std::set<std::string> tumor;
        std::string cutOut;
    };
    std::set<std::string> groups;
    for (const DrawnShape& shape : file.shapes) {
        groups.insert(classKey(shape.annotation.className));
    }
    for (const auto& [tumor, cutOut] :
         {Convention{{"_0", "_1"}, "_2"}, Convention{{"tumor"}, "exclusion"}, Convention{{"metastases"}, "normal"}}) {
        std::set<std::string> others = groups;
        others.erase(cutOut);
        if (others.empty() || !std::ranges::includes(tumor, others)) {
            continue;
        }
        const bool numbered = cutOut == "_2";
        if (numbered) {
            file.remarks.emplace_back("the groups _0 and _1 were read as Tumor, as in Camelyon16");
        }
        for (DrawnShape& shape : file.shapes) {
            shape.negative = classKey(shape.annotation.className) == cutOut;
            if (numbered && !shape.negative) {
                shape.annotation.className = "Tumor";
            }
        }
    }
}

class AsapWriter {
public:
    explicit AsapWriter(const std::string& notice) : xml_(&bytes_) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(-1);
        xml_.writeStartDocument();
        xml_.writeStartElement("ASAP_Annotations");
        attribute("Creator", creator);
        attribute("Notice", notice);
        xml_.writeStartElement("Annotations");
    }

    void add(Annotation annotation) {
        annotation.id = annotation.id.empty() ? newAnnotationId() : annotation.id;
        for (const Polygon& polygon : annotation.polygons) {
            addPart(annotation, "Polygon", keyholeRing(polygon));
        }
        for (const Polyline& line : annotation.lines) {
            for (std::size_t end = 1; end < line.size(); ++end) {
                addPart(annotation, "Measurement", std::span(line).subspan(end - 1, 2));
            }
        }
        if (!annotation.points.empty()) {
            addPart(annotation, annotation.points.size() == 1 ? "Dot" : "PointSet", annotation.points);
        }
    }

    std::string finish() {
        xml_.writeEndElement();
        xml_.writeStartElement("AnnotationGroups");
        for (const std::string& group : groups_) {
            xml_.writeStartElement("Group");
            attribute("Name", group);
            attribute("PartOfGroup", noGroup);
            attribute("Color", colorOf(group));
            xml_.writeEmptyElement("Attributes");
            xml_.writeEndElement();
        }
        xml_.writeEndDocument();
        return bytes_.toStdString();
    }

private:
    static std::string colorOf(std::string_view className) {
        return std::format("#{:06X}", annotationColor(className));
    }

    /// XML cannot hold control characters, even escaped.
    void attribute(const char* name, std::string_view value) {
        QString text = QString::fromUtf8(value);
        for (QChar& c : text) {
            const bool allowed = (c >= u' ' && c < u'\uFFFE') || c == u'\n' || c == u'\r' || c == u'\t';
            c = allowed ? c : QChar(QChar::ReplacementCharacter);
        }
        xml_.writeAttribute(name, text);
    }

    void addPart(const Annotation& annotation, std::string_view type, std::span<const SlidePoint> points) {
        // A space keeps a class that is called None apart from no group.
        const std::string group = annotation.className + (annotation.className == noGroup ? " " : "");
        if (!group.empty()) {
            groups_.insert(group);
        }
        xml_.writeStartElement("Annotation");
        attribute("Name", annotation.note.empty() ? std::format("Annotation {}", count_++) : annotation.note);
        attribute("Type", type);
        attribute("PartOfGroup", group.empty() ? noGroup : group);
        attribute("Color", colorOf(group));
        attribute("Id", annotation.id);
        if (!annotation.author.empty()) {
            attribute("Author", annotation.author);
        }
        if (!annotation.note.empty()) {
            attribute("Note", annotation.note);
        }
        xml_.writeStartElement("Coordinates");
        for (std::size_t order = 0; order < points.size(); ++order) {
            xml_.writeEmptyElement("Coordinate");
            xml_.writeAttribute("Order", std::to_string(order));
            xml_.writeAttribute("X", std::format("{}", points[order].x));
            xml_.writeAttribute("Y", std::format("{}", points[order].y));
        }
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    QByteArray bytes_;
    QXmlStreamWriter xml_;
    std::set<std::string> groups_;
    std::size_t count_ = 0;
};

}  // namespace

DrawnFile readAsap(XmlReader& xml) {
    DrawnFile file{.format = AnnotationFormat::Asap};
    const bool ours = xml.attribute("Creator") == creator;
    std::size_t count = 0;
    xml.children("Annotations"_L1, [&] {
        xml.children("Annotation"_L1, [&] {
            DrawnShape shape{.number = ++count};
            readLabels(xml, ours, shape.annotation);
            const auto continues = [&](const Annotation& last) {
                return !last.id.empty() && last.id == shape.annotation.id &&
                       last.className == shape.annotation.className;
            };
            if (!ours || file.shapes.empty() || !continues(file.shapes.back().annotation)) {
                file.addShape() = std::move(shape);
            }
            const std::string type = folded(xml.attribute("Type"));
            addAsapGeometry(type, readCoordinates(xml), file.shapes.back());
        });
    });
    if (!ours) {
        applyCamelyonGroups(file);
    }
    return file;
}

std::string asapText(std::span<const Annotation> annotations, const std::string& notice) {
    AsapWriter writer(notice);
    for (const Annotation& annotation : annotations) {
        writer.add(annotation);
    }
    return writer.finish();
}

}  // namespace immunoslide
