#include "ui/annotate/editor_tool.h"

#include <QKeyEvent>
#include <QPainter>

#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/qt_text.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {

EditorTool::EditorTool(AnnotationEditor& editor) : editor_(editor) {
    connect(&editor, &AnnotationEditor::reset, this, &ViewTool::changed);
    connect(&editor, &AnnotationEditor::selectionChanged, this, &ViewTool::changed);
    connect(&editor.workspace(), &AnnotationWorkspace::settingsChanged, this, &ViewTool::changed);
}

bool EditorTool::wantsKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_Escape && (busy() || !editor_.selection().empty());
}

void EditorTool::keyPress(const QKeyEvent& /*event*/) {
    if (busy()) {
        cancel();
    } else {
        editor_.select({});
    }
}

QString EditorTool::hint() const {
    if (!editor_.canEdit()) {
        return {};
    }
    return editor_.layer() == ShapeLayer::Own ? advice() : tr("Adjudication") + factSeparator() + advice();
}

const Viewport& EditorTool::viewport() const {
    return editor_.view().viewport();
}

bool EditorTool::begins(const ToolEvent& event) {
    if (event.button != Qt::LeftButton || !editor_.canEdit()) {
        return false;
    }
    editor_.reveal();
    return true;
}

Combine EditorTool::combining(Qt::KeyboardModifiers modifiers, Combine usual) {
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return Combine::Cut;
    }
    return modifiers.testFlag(Qt::ShiftModifier) && usual == Combine::NewShape ? Combine::Add : usual;
}

QColor EditorTool::ink(Combine combine) const {
    return combine == Combine::Cut ? QColor(Qt::white) : classColor(editor_.workspace().drawingClass());
}

void EditorTool::draw(const QString& text, const std::function<Polygons()>& outline, Combine combine) {
    const std::string className = editor_.workspace().drawingClass();
    drawArea(editor_, combine == Combine::Cut ? tr("Erase") : text, outline, className, combine);
}

void EditorTool::paintLine(QPainter& painter, const QPolygonF& line, const QColor& color) {
    // Edge by edge, because the time to stroke one wide path grows faster than its length.
    const QColor halo = color.lightnessF() > 0.3F ? QColor(30, 30, 30) : QColor(Qt::white);
    for (const QPen& pen : {QPen(halo, 3), QPen(color, 1.8)}) {
        painter.setPen(pen);
        for (qsizetype index = 1; index < line.size(); ++index) {
            painter.drawLine(line[index - 1], line[index]);
        }
    }
}

void EditorTool::paintHandle(QPainter& painter, QPointF center, const QColor& color, bool hot) {
    const double radius = hot ? 5.5 : 3.2;
    painter.setPen(QPen(hot ? QColor(Qt::white) : QColor(30, 30, 30), hot ? 2 : 1));
    painter.setBrush(hot ? color : QColor(Qt::white));
    painter.drawEllipse(center, radius, radius);
}

QPolygonF EditorTool::onScreen(const Polyline& path, const QTransform& transform, bool closed) {
    QPolygonF line;
    for (const SlidePoint& vertex : path) {
        const QPointF point = transform.map(toQt(vertex));
        if (line.empty() || (point - line.back()).manhattanLength() > 1.5) {
            line.push_back(point);
        }
    }
    if (closed && !line.empty()) {
        line.push_back(QPointF(line.front()));
    }
    return line;
}

std::unique_ptr<ViewTool> makeTool(DrawingTool tool, AnnotationEditor& editor) {
    switch (tool) {
        case DrawingTool::Select:
            return makeSelectTool(editor);
        case DrawingTool::Brush:
        case DrawingTool::Eraser:
        case DrawingTool::Wand:
            return makePaintingTool(tool, editor);
        default:
            return makeOutlineTool(tool, editor);
    }
}

}  // namespace immunoslide
