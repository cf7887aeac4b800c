#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineF>
#include <QPainter>

#include "core/annotation/editing.h"
#include "ui/annotate/editor_tool.h"
#include "ui/annotate/shape_wording.h"

namespace immunoslide {
namespace {

/// A polygon is clicked corner by corner, and may be traced in between. A freehand outline ends with its drag.
class OutlineTool : public EditorTool {
    Q_DECLARE_TR_FUNCTIONS(OutlineTool)

public:
    OutlineTool(AnnotationEditor& editor, bool freehand) : EditorTool(editor), freehand_(freehand) {}

    void press(const ToolEvent& event) override {
        cursor_ = event.slide;
        if (event.button == Qt::RightButton && !freehand_) {
            takeBack();
        } else if (begins(event)) {
            if (path_.empty()) {
                combine_ = combining(event.modifiers, Combine::NewShape);
            }
            if (closes()) {
                finish();
            } else {
                add(event, 1);
                held_ = true;
                tracing_ = freehand_;
            }
        }
    }

    void move(const ToolEvent& event) override {
        cursor_ = event.slide;
        // A hand that slips during a click does not start tracing.
        if (held_ && !path_.empty() && add(event, tracing_ ? 2.5 : reach)) {
            tracing_ = true;
        }
    }

    void release(const ToolEvent& event) override {
        if (event.button == Qt::LeftButton && std::exchange(held_, false) && freehand_) {
            add(event, 1);
            finish();
        }
    }

    void doubleClick(const ToolEvent& event) override {
        if (event.button == Qt::LeftButton && !freehand_) {
            if (path_.size() >= 3) {
                finish();
            }
        } else {
            press(event);
        }
    }

    void leave() override { cursor_.reset(); }

    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override {
        return (busy() && (finishes(event) || takesBack(event))) || EditorTool::wantsKey(event);
    }

    void keyPress(const QKeyEvent& event) override {
        if (finishes(event)) {
            finish();
        } else if (takesBack(event)) {
            takeBack();
        } else {
            EditorTool::keyPress(event);
        }
    }

    void cancel() override {
        path_.clear();
        held_ = false;
    }

    void paint(QPainter& painter, const Viewport& view) const override {
        if (path_.empty()) {
            return;
        }
        const QColor color = ink(combine_);
        QPolygonF line = onScreen(path_, view.transform(), false);
        if (cursor_) {
            line.push_back(closes() ? QPointF(line.front()) : view.toScreen(*cursor_));
        }
        painter.setPen(QPen(color, 1, Qt::DashLine));
        painter.drawLine(line.back(), line.front());
        paintLine(painter, line, color);
        if (!freehand_) {
            for (qsizetype index = 1; index + 1 < line.size(); ++index) {
                if (QLineF(line[index], line[index + 1]).length() > 2 * reach) {
                    paintHandle(painter, line[index], color, false);
                }
            }
            paintHandle(painter, line.front(), color, closes());
        }
    }

private:
    static bool finishes(const QKeyEvent& event) {
        return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    }
    static bool takesBack(const QKeyEvent& event) {
        return event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete || event.matches(QKeySequence::Undo);
    }

    [[nodiscard]] bool busy() const override { return !path_.empty(); }

    [[nodiscard]] QString advice() const override {
        if (freehand_) {
            return tr("Drag around the area · Shift adds to a shape · Ctrl cuts a hole");
        }
        return busy() ? tr("Enter, a double click or the first corner finishes · Backspace takes a corner back")
                      : tr("Click each corner, or drag to trace · Shift adds to a shape · Ctrl cuts a hole");
    }

    [[nodiscard]] double screenDistance(SlidePoint a, SlidePoint b) const {
        return std::hypot(a.x - b.x, a.y - b.y) * viewport().scale;
    }

    [[nodiscard]] bool closes() const {
        return !freehand_ && !held_ && cursor_ && path_.size() >= 3 && screenDistance(*cursor_, path_.front()) <= reach;
    }

    bool add(const ToolEvent& event, double spacing) {
        const bool apart = path_.empty() || screenDistance(event.slide, path_.back()) >= spacing;
        if (apart) {
            path_.push_back(event.slide);
        }
        return apart;
    }

    void takeBack() {
        if (!path_.empty()) {
            path_.pop_back();
        }
    }

    void finish() {
        const Polygons ring{{.outline = std::exchange(path_, {})}};
        held_ = false;
        if (ring.front().outline.size() >= 3) {
            draw(freehand_ ? tr("Freehand") : tr("Polygon"), [&] { return repaired(ring); }, combine_);
        }
    }

    bool freehand_;
    Polyline path_;
    std::optional<SlidePoint> cursor_;
    Combine combine_ = Combine::NewShape;
    bool held_ = false;
    bool tracing_ = false;
};

/// Rectangles and ellipses, upright on the screen however the slide is turned.
class BoxTool : public EditorTool {
    Q_DECLARE_TR_FUNCTIONS(BoxTool)

public:
    BoxTool(AnnotationEditor& editor, bool ellipse) : EditorTool(editor), ellipse_(ellipse) {}

    void press(const ToolEvent& event) override {
        if (begins(event)) {
            anchor_ = event.slide;
            combine_ = combining(event.modifiers & ~Qt::ShiftModifier, Combine::NewShape);
            move(event);
        }
    }

    void doubleClick(const ToolEvent& event) override { press(event); }

    void move(const ToolEvent& event) override {
        corner_ = event.slide;
        square_ = event.modifiers.testFlag(Qt::ShiftModifier);
    }

    void release(const ToolEvent& event) override {
        if (event.button == Qt::LeftButton && anchor_) {
            move(event);
            draw(ellipse_ ? tr("Ellipse") : tr("Rectangle"), [this] { return shape(); }, combine_);
            cancel();
        }
    }

    void cancel() override { anchor_.reset(); }

    void paint(QPainter& painter, const Viewport& view) const override {
        for (const Polygon& polygon : shape()) {
            paintLine(painter, onScreen(polygon.outline, view.transform(), true), ink(combine_));
        }
    }

private:
    [[nodiscard]] bool busy() const override { return anchor_.has_value(); }

    [[nodiscard]] QString advice() const override {
        if (const Polygons area = shape(); !area.empty()) {
            return areaText(areaOf(area), editor().pixelSize());
        }
        return ellipse_ ? tr("Drag an ellipse · Shift makes a circle · Ctrl cuts a hole")
                        : tr("Drag a rectangle · Shift makes a square · Ctrl cuts a hole");
    }

    [[nodiscard]] Polygons shape() const {
        if (!anchor_) {
            return {};
        }
        const Viewport& view = viewport();
        const QPointF from = view.toScreen(*anchor_);
        QPointF span = view.toScreen(corner_) - from;
        if (square_) {
            const double side = std::max(std::abs(span.x()), std::abs(span.y()));
            span = {std::copysign(side, span.x()), std::copysign(side, span.y())};
        }
        if (std::min(std::abs(span.x()), std::abs(span.y())) < 2.5) {
            return {};
        }
        const SlidePoint center = view.toSlide(from + span / 2);
        const SlideRect box = SlideRect{.x = center.x, .y = center.y}.grownBy(std::abs(span.x()) / view.scale / 2,
                                                                              std::abs(span.y()) / view.scale / 2);
        return ellipse_ ? ellipseShape(box, -view.rotation) : rectangleShape(box, -view.rotation);
    }

    bool ellipse_;
    std::optional<SlidePoint> anchor_;
    SlidePoint corner_;
    bool square_ = false;
    Combine combine_ = Combine::NewShape;
};

class PointTool : public EditorTool {
    Q_DECLARE_TR_FUNCTIONS(PointTool)

public:
    using EditorTool::EditorTool;

    void press(const ToolEvent& event) override {
        if (begins(event)) {
            drawPoint(editor(), event.slide);
        }
    }

private:
    [[nodiscard]] QString advice() const override { return tr("Click to mark a point"); }
};

}  // namespace

std::unique_ptr<ViewTool> makeOutlineTool(DrawingTool tool, AnnotationEditor& editor) {
    if (tool == DrawingTool::Polygon || tool == DrawingTool::Freehand) {
        return std::make_unique<OutlineTool>(editor, tool == DrawingTool::Freehand);
    }
    if (tool == DrawingTool::Point) {
        return std::make_unique<PointTool>(editor);
    }
    return std::make_unique<BoxTool>(editor, tool == DrawingTool::Ellipse);
}

}  // namespace immunoslide
