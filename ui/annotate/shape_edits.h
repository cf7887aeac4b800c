#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <QString>

#include "ui/annotate/annotation_editor.h"

// Each is one undoable step in the editor's layer, and touches only shapes that the actor may change.
// A failure of the geometry, in the functions passed too, is reported and changes nothing.

namespace immunoslide {

enum class Combine : std::uint8_t {
    NewShape,
    /// Joins the shapes of its class that it touches.
    Add,
    /// Comes out of the selected shapes, or with none selected out of all.
    Cut,
};

/// `outline` gives valid polygons. What lies outside the slide is left out.
void drawArea(AnnotationEditor& editor, const QString& text, const std::function<Polygons()>& outline,
              const std::string& className, Combine combine);
void drawPoint(AnnotationEditor& editor, SlidePoint point);
/// Removes the shape if nothing is left of it.
void replaceShape(AnnotationEditor& editor, const QString& text, const ShapePtr& shape,
                  const std::function<Annotation(const Annotation&)>& change);
/// Gives all of `area` the class, in place of what the actor had adjudicated there.
void adjudicateArea(AnnotationEditor& editor, const Polygons& area, const std::string& className);

void moveSelection(AnnotationEditor& editor, double dx, double dy);
void classifySelection(AnnotationEditor& editor, const std::string& className);
void deleteSelection(AnnotationEditor& editor);
/// Into the first one selected.
void mergeSelection(AnnotationEditor& editor);
/// Takes the others, whoever drew them, out of the first of the actor's. They stay as they are.
void subtractSelection(AnnotationEditor& editor);
void fillHoles(AnnotationEditor& editor);
void splitIntoParts(AnnotationEditor& editor);

[[nodiscard]] bool hasHoles(const ShapePtr& shape);
[[nodiscard]] bool hasParts(const ShapePtr& shape);

}  // namespace immunoslide
