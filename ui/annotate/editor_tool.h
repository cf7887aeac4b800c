#pragma once

#include <functional>
#include <memory>

#include <QColor>
#include <QPolygonF>

#include "ui/annotate/annotation_editor.h"
#include "ui/annotate/shape_edits.h"
#include "ui/viewer/view_tool.h"

namespace immunoslide {

/// What the editor's tools share. A tool keeps its stroke in slide coordinates, so the view may move under it.
class EditorTool : public ViewTool {
    Q_OBJECT

public:
    explicit EditorTool(AnnotationEditor& editor);

    /// Esc drops the stroke, then the selection, and only then reaches the window.
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    [[nodiscard]] QString hint() const override;

protected:
    /// In screen pixels: how near a click must be, and how far a drag must go.
    static constexpr double reach = 7;

    /// A stroke is in progress.
    [[nodiscard]] virtual bool busy() const { return false; }
    [[nodiscard]] virtual QString advice() const = 0;

    [[nodiscard]] AnnotationEditor& editor() const { return editor_; }
    [[nodiscard]] const Viewport& viewport() const;
    /// Whether this press may begin a stroke. If so, the actor's shapes are brought into sight.
    [[nodiscard]] bool begins(const ToolEvent& event);
    /// `usual`, unless Ctrl or Alt asks to cut or Shift to add.
    [[nodiscard]] static Combine combining(Qt::KeyboardModifiers modifiers, Combine usual);
    [[nodiscard]] QColor ink(Combine combine) const;
    /// In the drawing class.
    void draw(const QString& text, const std::function<Polygons()>& outline, Combine combine);

    /// A line that shows on any stain.
    static void paintLine(QPainter& painter, const QPolygonF& line, const QColor& color);
    static void paintHandle(QPainter& painter, QPointF center, const QColor& color, bool hot);
    /// Leaves out vertices that fall on the pixel of the one before.
    [[nodiscard]] static QPolygonF onScreen(const Polyline& path, const QTransform& transform, bool closed);

private:
    AnnotationEditor& editor_;
};

/// Not for Pan.
[[nodiscard]] std::unique_ptr<ViewTool> makeTool(DrawingTool tool, AnnotationEditor& editor);

// Its parts, by source file.
[[nodiscard]] std::unique_ptr<ViewTool> makeSelectTool(AnnotationEditor& editor);
[[nodiscard]] std::unique_ptr<ViewTool> makeOutlineTool(DrawingTool tool, AnnotationEditor& editor);
[[nodiscard]] std::unique_ptr<ViewTool> makePaintingTool(DrawingTool tool, AnnotationEditor& editor);

}  // namespace immunoslide
