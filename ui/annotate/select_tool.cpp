#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include <QCoreApplication>
#include <QPainter>

#include "core/annotation/editing.h"
#include "ui/annotate/editor_tool.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

/// Calls `visit` with each path of pathsOf(), and whether it is a ring.
template <typename Visit>
void forEachPath(const Annotation& annotation, Visit visit) {
    const std::vector<const Polyline*> paths = pathsOf(annotation);
    const std::size_t rings = paths.size() - annotation.lines.size() - (annotation.points.empty() ? 0 : 1);
    for (std::size_t path = 0; path < paths.size(); ++path) {
        visit(path, *paths[path], path < rings);
    }
}

/// Selects, moves and reshapes. A drag only paints a preview, and the shapes change when it ends.
class SelectTool : public EditorTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(AnnotationEditor& editor) : EditorTool(editor) {
        const auto forget = [this] {
            cancel();
            grip_.reset();
        };
        connect(&editor, &AnnotationEditor::reset, this, forget);
        connect(&editor, &AnnotationEditor::shapesChanged, this, forget);
        connect(&editor, &AnnotationEditor::selectionChanged, this, forget);
    }

    void press(const ToolEvent& event) override {
        if (busy()) {
            return;
        }
        editor().overlay().setVisible(true);
        move(event);
        const std::optional<ShapeId> hit = shapeAt(event);
        if (event.button == Qt::LeftButton) {
            start_ = event.slide;
            dragging_ = false;
            drag_ = grip_ ? Drag::Vertex : overSelection_ ? Drag::Shapes : Drag::Band;
        } else if (grip_ && !grip_->onEdge) {
            reshape(tr("Delete vertex"), withVertexRemoved);
        } else if (hit) {
            if (!editor().isSelected(*hit)) {
                editor().select({*hit});
            }
            Q_EMIT editor().menuRequested(editor().view().mapToGlobal(event.screen.toPoint()));
        }
    }

    void move(const ToolEvent& event) override {
        cursor_ = event.slide;
        if (!busy()) {
            hover(event);
        } else if (!dragging_ && std::hypot(event.slide.x - start_.x, event.slide.y - start_.y) * event.scale > 3) {
            dragging_ = true;
            if (drag_ == Drag::Shapes) {
                makeGhost();
            }
        }
    }

    void release(const ToolEvent& event) override {
        if (event.button != Qt::LeftButton || !busy()) {
            return;
        }
        move(event);
        const Drag drag = drag_;
        cancel();
        if (!dragging_) {
            click(event);
        } else if (drag == Drag::Band) {
            selectWithin(event);
        } else if (drag == Drag::Shapes) {
            moveSelection(editor(), event.slide.x - start_.x, event.slide.y - start_.y);
        } else if (grip_->onEdge) {
            insertVertex(event.slide);
        } else {
            reshape(tr("Move vertex"), [&](const Annotation& shape, const Vertex& vertex) {
                return withVertexMoved(shape, vertex, event.slide);
            });
        }
        hover(event);
    }

    void doubleClick(const ToolEvent& event) override {
        if (event.button == Qt::LeftButton && grip_ && grip_->onEdge) {
            insertVertex(grip_->vertex.position);
        } else {
            press(event);
        }
    }

    void leave() override {
        if (!busy()) {
            cursor_.reset();
            grip_.reset();
        }
    }

    void cancel() override {
        drag_ = Drag::None;
        ghost_ = {};
    }

    [[nodiscard]] QCursor cursor() const override {
        return grip_ ? Qt::CrossCursor : overSelection_ ? Qt::SizeAllCursor : Qt::ArrowCursor;
    }

    void paint(QPainter& painter, const Viewport& view) const override {
        if (!busy() || !dragging_) {
            paintHandles(painter, view);
        } else if (drag_ == Drag::Band) {
            const QRectF band = QRectF(view.toScreen(start_), view.toScreen(*cursor_)).normalized();
            painter.fillRect(band, QColor(255, 255, 255, 50));
            paintLine(painter, QPolygonF(band), Qt::white);
        } else if (drag_ == Drag::Shapes) {
            const QTransform shift = QTransform::fromTranslate(cursor_->x - start_.x, cursor_->y - start_.y);
            painter.save();
            painter.setTransform(ghostView_.inverse() * shift * view.transform(), true);
            painter.drawImage(QPointF(), ghost_);
            painter.restore();
        } else {
            paintDraggedVertex(painter, view);
        }
    }

private:
    enum class Drag : std::uint8_t { None, Band, Shapes, Vertex };

    /// The vertex under the cursor, or the one that dragging its edge would add.
    struct Grip {
        ShapePtr shape;
        Vertex vertex;
        bool onEdge = false;
    };

    [[nodiscard]] bool busy() const override { return drag_ != Drag::None; }

    [[nodiscard]] QString advice() const override {
        if (editor().selection().empty()) {
            return tr("Click a shape, or drag a box around several · Shift adds to the selection");
        }
        if (reshapeable()) {
            return tr("Drag the shape, a vertex or an edge · A right click deletes a vertex");
        }
        return editor().canEdit(*editor().document()->find(editor().selection().front()))
                   ? tr("Drag to move · A number key sets the class · A right click offers more")
                   : tr("Only your own shapes in this layer can be changed");
    }

    [[nodiscard]] std::optional<ShapeId> shapeAt(const ToolEvent& event) const {
        return editor().overlay().shapeAt(event.slide, reach / event.scale);
    }

    /// The one selected shape, if it is the actor's and large enough on screen to tell its vertices from its inside.
    [[nodiscard]] ShapePtr reshapeable() const {
        const std::vector<ShapeId>& selection = editor().selection();
        ShapePtr shape = selection.size() == 1 ? editor().document()->find(selection.front()) : nullptr;
        const bool large = shape && std::max(shape->bounds.width, shape->bounds.height) * viewport().scale > 4 * reach;
        return large && editor().canEdit(*shape) && editor().overlay().isVisible() ? shape : nullptr;
    }

    void hover(const ToolEvent& event) {
        grip_.reset();
        overSelection_ = false;
        if (editor().selection().empty() || event.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
            return;
        }
        const double tolerance = reach / event.scale;
        if (const ShapePtr shape = reshapeable()) {
            if (const auto vertex = nearestVertex(shape->annotation, event.slide, tolerance)) {
                grip_ = Grip{.shape = shape, .vertex = *vertex};
            } else if (const auto edge = nearestEdge(shape->annotation, event.slide, tolerance / 2)) {
                grip_ = Grip{.shape = shape, .vertex = *edge, .onEdge = true};
            }
        }
        const SlideRect near = SlideRect{.x = event.slide.x, .y = event.slide.y}.grownBy(tolerance, tolerance);
        overSelection_ = !grip_ && std::ranges::any_of(editor().overlay().query(near), [&](ShapeId id) {
            const ShapePtr shape = editor().isSelected(id) ? editor().document()->find(id) : nullptr;
            return shape && editor().canEdit(*shape) && hitTest(shape->annotation, event.slide, tolerance);
        });
    }

    [[nodiscard]] std::vector<ShapeId> keptSelection(const ToolEvent& event) const {
        return event.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? editor().selection()
                                                                                     : std::vector<ShapeId>();
    }

    void click(const ToolEvent& event) {
        if (grip_) {
            return;
        }
        std::vector<ShapeId> ids = keptSelection(event);
        if (const std::optional<ShapeId> hit = shapeAt(event); hit && std::erase(ids, *hit) == 0) {
            ids.push_back(*hit);
        }
        editor().select(std::move(ids));
    }

    /// Largest first, which is the one that merging keeps and subtracting cuts from.
    void selectWithin(const ToolEvent& event) {
        const QRectF band = QRectF(viewport().toScreen(start_), event.screen).normalized();
        const QTransform transform = viewport().transform();
        std::vector<std::pair<double, ShapeId>> found;
        for (const ShapeId id : editor().overlay().query(viewport().toSlide(band))) {
            const ShapePtr shape = editor().document()->find(id);
            if (std::ranges::all_of(pathsOf(shape->annotation), [&](const Polyline* path) {
                    return std::ranges::all_of(*path,
                                               [&](SlidePoint at) { return band.contains(transform.map(toQt(at))); });
                })) {
                found.emplace_back(-shape->area, id);
            }
        }
        std::ranges::sort(found);
        std::vector<ShapeId> ids = keptSelection(event);
        for (const auto& [order, id] : found) {
            ids.push_back(id);
        }
        editor().select(std::move(ids));
    }

    void reshape(const QString& text, const std::function<Annotation(const Annotation&, const Vertex&)>& change) {
        const Grip grip = *grip_;
        replaceShape(editor(), text, grip.shape, [&](const Annotation& shape) { return change(shape, grip.vertex); });
    }

    void insertVertex(SlidePoint position) {
        grip_->vertex.position = position;
        reshape(tr("Insert vertex"), withVertexInserted);
    }

    /// The selection's outlines are drawn once, so that each move only shifts a picture.
    void makeGhost() {
        const double ratio = editor().view().devicePixelRatio();
        ghostView_ = viewport();
        ghost_ = QImage((ghostView_.size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        ghost_.setDevicePixelRatio(ratio);
        ghost_.fill(Qt::transparent);
        QPainter painter(&ghost_);
        painter.setPen(QPen(Qt::white, 0));
        const QTransform transform = ghostView_.transform();
        for (const ShapePtr& shape : editor().editableSelection()) {
            forEachPath(shape->annotation, [&](std::size_t /*path*/, const Polyline& points, bool ring) {
                const QPolygonF line = onScreen(points, transform, ring);
                if (&points != &shape->annotation.points) {
                    painter.drawPolyline(line);
                    return;
                }
                for (const QPointF point : line) {
                    painter.drawEllipse(point, 4, 4);
                }
            });
        }
        // A shadow, so that it shows on glass as well as on stain.
        QImage shadow = ghost_.copy();
        shadow.invertPixels();
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.drawImage(QPointF(1, 1), shadow);
    }

    void paintDraggedVertex(QPainter& painter, const Viewport& view) const {
        const Annotation& annotation = grip_->shape->annotation;
        const QColor color = classColor(annotation.className);
        const QPointF at = view.toScreen(*cursor_);
        forEachPath(annotation, [&](std::size_t path, const Polyline& points, bool ring) {
            if (path != grip_->vertex.path || &points == &annotation.points) {
                return;
            }
            const auto index = static_cast<std::ptrdiff_t>(grip_->vertex.index);
            const std::ptrdiff_t count = std::ssize(points);
            for (const std::ptrdiff_t other : {index - 1, grip_->onEdge ? index : index + 1}) {
                if (ring || (other >= 0 && other < count)) {
                    paintLine(painter, {at, view.toScreen(points[static_cast<std::size_t>((other + count) % count)])},
                              color);
                }
            }
        });
        paintHandle(painter, at, color, true);
    }

    /// A simple shape shows all its vertices. A detailed one shows those near the cursor, as far as they do not touch.
    void paintHandles(QPainter& painter, const Viewport& view) const {
        const ShapePtr shape = reshapeable();
        if (!shape) {
            return;
        }
        const bool all = vertexCount(shape->annotation) <= 40;
        const double radius = 70 / view.scale;
        const QColor color = classColor(shape->annotation.className);
        const QTransform transform = view.transform();
        std::vector<QPointF> shown;
        for (const Polyline* path : pathsOf(shape->annotation)) {
            for (const SlidePoint& vertex : *path) {
                if (!all && !(cursor_ && std::abs(vertex.x - cursor_->x) < radius &&
                              std::abs(vertex.y - cursor_->y) < radius)) {
                    continue;
                }
                const QPointF at = transform.map(toQt(vertex));
                if (std::none_of(shown.rbegin(), shown.rend(),
                                 [&](QPointF other) { return (other - at).manhattanLength() < 1.6 * reach; })) {
                    shown.push_back(at);
                    paintHandle(painter, at, color, false);
                }
            }
        }
        if (grip_) {
            paintHandle(painter, view.toScreen(grip_->vertex.position), color, !grip_->onEdge);
        }
    }

    Drag drag_ = Drag::None;
    bool dragging_ = false;
    SlidePoint start_;
    std::optional<SlidePoint> cursor_;
    std::optional<Grip> grip_;
    bool overSelection_ = false;
    QImage ghost_;
    Viewport ghostView_;
};

}  // namespace

std::unique_ptr<ViewTool> makeSelectTool(AnnotationEditor& editor) {
    return std::make_unique<SelectTool>(editor);
}

}  // namespace immunoslide
