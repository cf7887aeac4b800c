#include "ui/annotate/shape_edits.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "core/annotation/classes.h"
#include "core/annotation/editing.h"
#include "core/annotation/region.h"
#include "core/words/words.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

using Changes = std::vector<ShapeChange>;

/// In square pixels. A smaller difference is rounding.
constexpr double noArea = 1e-3;

template <typename Item>
void append(std::vector<Item>& to, const std::vector<Item>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

ShapeChange creating(const AnnotationEditor& editor, Annotation annotation) {
    annotation.id = newAnnotationId();
    annotation.author = editor.document()->rater();
    return {.after = makeShape(std::move(annotation), editor.layer())};
}

ShapeChange replacing(const ShapePtr& shape, Annotation annotation) {
    return {.before = shape, .after = annotation.empty() ? nullptr : makeShape(std::move(annotation), shape->layer)};
}

void edit(AnnotationEditor& editor, const QString& text, const std::function<Changes()>& plan) {
    if (!editor.canEdit()) {
        return;
    }
    try {
        editor.document()->edit(text, plan());
    } catch (const std::exception& error) {
        Q_EMIT editor.workspace().failed(
            AnnotationEditor::tr("“%1” changed nothing. %2").arg(text, shownText(error.what())));
    }
}

void editEach(AnnotationEditor& editor, const QString& text, const std::function<void(Annotation&)>& change) {
    edit(editor, text, [&] {
        Changes changes;
        for (const ShapePtr& shape : editor.editableSelection()) {
            Annotation annotation = shape->annotation;
            change(annotation);
            changes.push_back(replacing(shape, std::move(annotation)));
        }
        return changes;
    });
}

std::vector<ShapePtr> editableNear(AnnotationEditor& editor, const Polygons& area) {
    std::vector<ShapePtr> shapes;
    for (const ShapeId id : editor.overlay().query(boundsOf(area))) {
        if (ShapePtr shape = editor.document()->find(id); editor.canEdit(*shape)) {
            shapes.push_back(std::move(shape));
        }
    }
    return shapes;
}

SlideRect extentOf(const AnnotationEditor& editor) {
    const SlideInfo& info = editor.view().slide()->info();
    return {.width = static_cast<double>(info.width), .height = static_cast<double>(info.height)};
}

/// The first of `shapes` gets `polygons`, and the others' lines, points and notes.
Changes absorbing(std::span<const ShapePtr> shapes, Polygons polygons) {
    Annotation whole = shapes.front()->annotation;
    whole.polygons = std::move(polygons);
    Changes changes;
    for (const ShapePtr& shape : shapes.subspan(1)) {
        const Annotation& part = shape->annotation;
        append(whole.lines, part.lines);
        append(whole.points, part.points);
        if (!whole.note.contains(part.note)) {
            whole.note += (whole.note.empty() ? "" : "; ") + part.note;
        }
        changes.push_back({.before = shape});
    }
    changes.push_back(replacing(shapes.front(), std::move(whole)));
    return changes;
}

Changes adding(AnnotationEditor& editor, const Polygons& area, const std::string& className) {
    const std::string key = classKey(className);
    const double strokeArea = areaOf(area);
    std::vector<ShapePtr> touched;
    Polygons joined;
    for (const ShapePtr& shape : editableNear(editor, area)) {
        if (shape->classKey != key) {
            continue;
        }
        Polygons both = unite(shape->annotation.polygons, area);
        if (areaOf(both) < shape->area + strokeArea - noArea) {
            joined = touched.empty() ? std::move(both) : unite(joined, shape->annotation.polygons);
            touched.push_back(shape);
        }
    }
    if (touched.empty()) {
        return {creating(editor, {.className = className, .polygons = area})};
    }
    if (touched.size() == 1 && areaOf(joined) < touched.front()->area + noArea) {
        return {};
    }
    return absorbing(touched, std::move(joined));
}

Changes cutting(std::span<const ShapePtr> shapes, const Polygons& area) {
    const Annotation cutter{.polygons = area};
    Changes changes;
    for (const ShapePtr& shape : shapes) {
        Annotation rest = shape->annotation;
        rest.polygons = subtract(rest.polygons, area);
        const std::size_t erased =
            std::erase_if(rest.points, [&](SlidePoint point) { return hitTest(cutter, point, 0); });
        if (erased > 0 || rest.empty() || areaOf(rest.polygons) < shape->area - noArea) {
            changes.push_back(replacing(shape, std::move(rest)));
        }
    }
    return changes;
}

Polygons unionOf(std::span<const ShapePtr> shapes) {
    Polygons all;
    for (const ShapePtr& shape : shapes) {
        append(all, shape->annotation.polygons);
    }
    return Region::of(all).polygons();
}

}  // namespace

void drawArea(AnnotationEditor& editor, const QString& text, const std::function<Polygons()>& outline,
              const std::string& className, Combine combine) {
    edit(editor, text, [&]() -> Changes {
        Polygons area = outline();
        if (combine != Combine::Cut && !toQt(extentOf(editor)).contains(toQt(boundsOf(area)))) {
            area = intersect(area, rectangleShape(extentOf(editor)));
        }
        if (area.empty()) {
            return {};
        }
        if (combine == Combine::Cut) {
            const std::vector<ShapePtr> selected = editor.editableSelection();
            return cutting(selected.empty() ? editableNear(editor, area) : selected, area);
        }
        // Otherwise the next class key would change a shape that the user has left behind.
        editor.select({});
        return combine == Combine::Add ? adding(editor, area, className)
                                       : Changes{creating(editor, {.className = className, .polygons = area})};
    });
}

void drawPoint(AnnotationEditor& editor, SlidePoint point) {
    edit(editor, AnnotationEditor::tr("Point"), [&]() -> Changes {
        if (!toQt(extentOf(editor)).contains(toQt(point))) {
            return {};
        }
        editor.select({});
        return {creating(editor, {.className = editor.workspace().drawingClass(), .points = {point}})};
    });
}

void replaceShape(AnnotationEditor& editor, const QString& text, const ShapePtr& shape,
                  const std::function<Annotation(const Annotation&)>& change) {
    edit(editor, text, [&] {
        const bool allowed = editor.canEdit(*shape) && editor.document()->find(shape->key) == shape;
        return allowed ? Changes{replacing(shape, change(shape->annotation))} : Changes{};
    });
}

void adjudicateArea(AnnotationEditor& editor, const Polygons& area, const std::string& className) {
    edit(editor, AnnotationEditor::tr("Settle conflict"), [&] {
        Changes changes = cutting(editableNear(editor, area), area);
        changes.push_back(creating(editor, {.className = className, .polygons = area}));
        return changes;
    });
}

void moveSelection(AnnotationEditor& editor, double dx, double dy) {
    editEach(editor, AnnotationEditor::tr("Move"),
             [&](Annotation& annotation) { annotation = movedBy(std::move(annotation), dx, dy); });
}

void classifySelection(AnnotationEditor& editor, const std::string& className) {
    editEach(editor, AnnotationEditor::tr("Change class"),
             [&](Annotation& annotation) { annotation.className = className; });
}

void deleteSelection(AnnotationEditor& editor) {
    editEach(editor, AnnotationEditor::tr("Delete"), [](Annotation& annotation) { annotation = {}; });
}

void mergeSelection(AnnotationEditor& editor) {
    const std::vector<ShapePtr> shapes = editor.editableSelection();
    if (shapes.size() < 2) {
        return;
    }
    edit(editor, AnnotationEditor::tr("Merge"), [&] { return absorbing(shapes, unionOf(shapes)); });
    const Shape& first = *shapes.front();
    if (std::ranges::any_of(shapes, [&](const ShapePtr& shape) { return shape->classKey != first.classKey; })) {
        Q_EMIT editor.workspace().informed(
            AnnotationEditor::tr("The merged shape is %1, the class of the first one selected.")
                .arg(classLabel(first.annotation.className)));
    }
}

void subtractSelection(AnnotationEditor& editor) {
    const std::vector<ShapePtr> own = editor.editableSelection();
    if (own.empty()) {
        return;
    }
    edit(editor, AnnotationEditor::tr("Subtract"), [&]() -> Changes {
        std::vector<ShapePtr> others;
        for (const ShapeId id : editor.selection()) {
            others.push_back(editor.document()->find(id));
        }
        std::erase(others, own.front());
        Changes changes = cutting(std::span(own).first(1), unionOf(others));
        if (!changes.empty() && changes.front().after) {
            return changes;
        }
        Q_EMIT editor.workspace().informed(
            changes.empty() ? AnnotationEditor::tr("The other shapes do not overlap the first one selected.")
                            : AnnotationEditor::tr("That would leave nothing. Select the shape to cut from first."));
        return {};
    });
}

void fillHoles(AnnotationEditor& editor) {
    editEach(editor, AnnotationEditor::tr("Fill holes"), [](Annotation& annotation) {
        std::size_t filled = 0;
        for (Polygon& polygon : annotation.polygons) {
            filled += std::exchange(polygon.holes, {}).size();
        }
        // A part may have lain in a hole.
        if (filled > 0 && annotation.polygons.size() > 1) {
            annotation.polygons = Region::of(annotation.polygons).polygons();
        }
    });
}

void splitIntoParts(AnnotationEditor& editor) {
    edit(editor, AnnotationEditor::tr("Split"), [&] {
        Changes changes;
        for (const ShapePtr& shape : editor.editableSelection()) {
            if (!hasParts(shape)) {
                continue;
            }
            Annotation first = shape->annotation;
            for (const Polygon& part : std::span(first.polygons).subspan(1)) {
                changes.push_back(
                    creating(editor, {.className = first.className, .note = first.note, .polygons = {part}}));
            }
            first.polygons.resize(1);
            changes.push_back(replacing(shape, std::move(first)));
        }
        return changes;
    });
}

bool hasHoles(const ShapePtr& shape) {
    return std::ranges::any_of(shape->annotation.polygons, [](const Polygon& part) { return !part.holes.empty(); });
}

bool hasParts(const ShapePtr& shape) {
    return shape->annotation.polygons.size() > 1;
}

}  // namespace immunoslide
