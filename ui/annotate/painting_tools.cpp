#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

#include "core/annotation/editing.h"
#include "core/annotation/wand.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/editor_tool.h"
#include "ui/common/background.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

/// -1 for [, 1 for ], and otherwise 0.
int bracketStep(const QKeyEvent& event) {
    return static_cast<int>(event.key() == Qt::Key_BracketRight) - static_cast<int>(event.key() == Qt::Key_BracketLeft);
}

class BrushTool : public EditorTool {
    Q_DECLARE_TR_FUNCTIONS(BrushTool)

public:
    BrushTool(AnnotationEditor& editor, Combine usual) : EditorTool(editor), usual_(usual), combine_(usual) {}

    void press(const ToolEvent& event) override {
        if (!busy() && begins(event)) {
            move(event);
            radius_ = screenRadius() / event.scale;
            path_ = {event.slide};
        }
    }

    void doubleClick(const ToolEvent& event) override { press(event); }

    void move(const ToolEvent& event) override {
        cursor_ = event.screen;
        if (!busy()) {
            combine_ = combining(event.modifiers, usual_);
        } else if (std::hypot(event.slide.x - path_.back().x, event.slide.y - path_.back().y) * event.scale >= 2) {
            path_.push_back(event.slide);
        }
    }

    void release(const ToolEvent& event) override {
        if (event.button == Qt::LeftButton && busy()) {
            move(event);
            draw(tr("Brush"), [this] { return brushStroke(path_, radius_); }, combine_);
            cancel();
        }
    }

    void leave() override { cursor_.reset(); }

    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override {
        return bracketStep(event) != 0 || EditorTool::wantsKey(event);
    }

    void keyPress(const QKeyEvent& event) override {
        if (const int step = bracketStep(event); step != 0) {
            const int size = editor().workspace().brushSize().value;
            editor().workspace().setBrushSize(size + step * std::max(size / 5, 2));
        } else {
            EditorTool::keyPress(event);
        }
    }

    void cancel() override {
        path_.clear();
        trail_ = {};
    }

    void paint(QPainter& painter, const Viewport& view) const override {
        if (busy()) {
            extendTrail(view, painter.device()->devicePixelRatio());
            painter.setOpacity(0.5);
            painter.drawImage(QPointF(), trail_);
            painter.setOpacity(1);
        }
        if (cursor_ && editor().canEdit()) {
            const double radius = busy() ? radius_ * view.scale : screenRadius();
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(QColor(30, 30, 30), 3), QPen(ink(combine_), 1.8)}) {
                painter.setPen(pen);
                painter.drawEllipse(*cursor_, radius, radius);
            }
        }
    }

private:
    [[nodiscard]] bool busy() const override { return !path_.empty(); }
    [[nodiscard]] double screenRadius() const { return editor().workspace().brushSize().value / 2.0; }

    [[nodiscard]] QString advice() const override {
        if (usual_ == Combine::Add) {
            return tr("Paint an area, or add to one of this class · Ctrl erases · [ and ] set the size");
        }
        return editor().selection().empty() ? tr("Erase from your shapes · [ and ] set the size")
                                            : tr("Erase from the selected shapes only · [ and ] set the size");
    }

    /// Paints only what is new, so that a long stroke costs no more for each move than a short one.
    void extendTrail(const Viewport& view, double ratio) const {
        if (trail_.isNull() || trailView_ != view) {
            trail_ = QImage((view.size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
            trail_.setDevicePixelRatio(ratio);
            trail_.fill(Qt::transparent);
            trailView_ = view;
            trailLength_ = 0;
        }
        QPainter painter(&trail_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink(combine_), 2 * radius_ * view.scale, Qt::SolidLine, Qt::RoundCap));
        for (; trailLength_ < path_.size(); ++trailLength_) {
            const QPointF to = view.toScreen(path_[trailLength_]);
            if (trailLength_ == 0) {
                painter.drawPoint(to);
            } else {
                painter.drawLine(view.toScreen(path_[trailLength_ - 1]), to);
            }
        }
    }

    Combine usual_;
    Combine combine_;
    Polyline path_;
    /// In level-0 pixels.
    double radius_ = 0;
    std::optional<QPointF> cursor_;

    mutable QImage trail_;
    mutable Viewport trailView_;
    mutable std::size_t trailLength_ = 0;
};

/// Grows an area of like colour from each place that a drag passes, within what was on screen when it began.
class WandTool : public EditorTool {
    Q_DECLARE_TR_FUNCTIONS(WandTool)

public:
    using EditorTool::EditorTool;

    void press(const ToolEvent& event) override {
        if (held_ || !begins(event)) {
            return;
        }
        const std::shared_ptr<const Slide> slide = editor().view().sharedSlide();
        const QRectF area = toQt(viewport().visible()) & toQt(slide->info().bounds);
        if (!area.contains(toQt(event.slide))) {
            return;
        }
        const double scale = std::min({1.0, event.scale, longestSide / std::max(area.width(), area.height())});
        held_ = std::make_shared<Stroke>(Stroke{
            .picture = std::make_shared<Picture>(Picture{
                .slide = slide, .area = toSlideRect(area), .size = (area.size() * scale).toSize().expandedTo({1, 1})}),
            .document = editor().document(),
            .layer = editor().layer(),
            .className = editor().workspace().drawingClass(),
            .combine = combining(event.modifiers, Combine::Add)});
        grow(held_, event.slide);
    }

    void doubleClick(const ToolEvent& event) override { press(event); }

    void move(const ToolEvent& event) override {
        if (held_ && !held_->growing && !hitTest(held_->found, event.slide, 0)) {
            grow(held_, event.slide);
        }
    }

    void release(const ToolEvent& event) override {
        if (event.button == Qt::LeftButton && held_) {
            const std::shared_ptr<Stroke> stroke = std::exchange(held_, nullptr);
            stroke->released = true;
            finishIfReady(*stroke);
        }
    }

    /// A stroke that was released still lands.
    void cancel() override { held_.reset(); }

    [[nodiscard]] QCursor cursor() const override { return reading_ > 0 ? Qt::BusyCursor : Qt::CrossCursor; }

    void paint(QPainter& painter, const Viewport& view) const override {
        if (held_) {
            for (const Polyline* ring : pathsOf(std::as_const(held_->found))) {
                paintLine(painter, onScreen(*ring, view.transform(), true), ink(held_->combine));
            }
        }
    }

private:
    static constexpr double longestSide = 1024;

    /// The worker's alone.
    struct Picture {
        std::shared_ptr<const Slide> slide;
        SlideRect area;
        QSize size;
        std::optional<RgbImage> pixels;
    };

    struct Stroke {
        std::shared_ptr<Picture> picture;
        std::weak_ptr<ShapeDocument> document;
        ShapeLayer layer = ShapeLayer::Own;
        std::string className;
        Combine combine = Combine::Add;
        Annotation found;
        bool growing = false;
        bool released = false;
    };

    [[nodiscard]] bool busy() const override { return held_ != nullptr; }

    [[nodiscard]] QString advice() const override {
        return tr("Click or drag over an area of like colour · Zoom sets the detail · Ctrl cuts it out");
    }

    void grow(const std::shared_ptr<Stroke>& stroke, SlidePoint seed) {
        stroke->growing = true;
        ++reading_;
        worker_.run(
            [picture = stroke->picture, seed, known = stroke->found.polygons,
             tolerance = editor().workspace().wandTolerance().value] {
                if (!picture->pixels) {
                    picture->pixels =
                        picture->slide->read(picture->area, picture->size.width(), picture->size.height());
                }
                return unite(known, wandShape(*picture->pixels, picture->area, seed, tolerance));
            },
            [this, stroke](Polygons found) {
                --reading_;
                stroke->found.polygons = std::move(found);
                stroke->growing = false;
                finishIfReady(*stroke);
                Q_EMIT changed();
            },
            [this](const QString& /*cause*/) {
                --reading_;
                Q_EMIT changed();
                // The cause would name the file, which a blinded rater must not see.
                Q_EMIT editor().workspace().failed(tr("The wand could not read this part of the slide."));
            });
    }

    void finishIfReady(Stroke& stroke) {
        if (stroke.released && !stroke.growing && stroke.document.lock() == editor().document() &&
            stroke.layer == editor().layer()) {
            drawArea(editor(), tr("Wand"), [&] { return stroke.found.polygons; }, stroke.className, stroke.combine);
        }
    }

    std::shared_ptr<Stroke> held_;
    int reading_ = 0;
    Background worker_{1};
};

}  // namespace

std::unique_ptr<ViewTool> makePaintingTool(DrawingTool tool, AnnotationEditor& editor) {
    if (tool == DrawingTool::Wand) {
        return std::make_unique<WandTool>(editor);
    }
    return std::make_unique<BrushTool>(editor, tool == DrawingTool::Brush ? Combine::Add : Combine::Cut);
}

}  // namespace immunoslide
