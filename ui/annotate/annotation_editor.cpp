#include "ui/annotate/annotation_editor.h"

#include <algorithm>
#include <utility>

#include "core/annotation/classes.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/concordance_review.h"
#include "ui/annotate/editor_tool.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {

AnnotationEditor::AnnotationEditor(StudySession& session, SlideView& view, QObject* parent)
    : QObject(parent),
      view_(view),
      workspace_(AnnotationWorkspace::of(session)),
      overlay_(tr("Annotations")),
      concordance_(std::make_unique<ConcordanceReview>(*this)) {
    view.addOverlay(&overlay_);
    for (std::size_t tool = 1; tool < drawingToolCount; ++tool) {
        tools_.at(tool) = makeTool(static_cast<DrawingTool>(tool), *this);
    }
    connect(&view, &SlideView::slideChanged, this, &AnnotationEditor::followStudy);
    connect(&session, &StudySession::opened, this, [this] { setDocument(nullptr); });
    connect(&session, &StudySession::changed, this, [this] {
        const std::shared_ptr<ShapeDocument> before = document_;
        followStudy();
        if (document_ && document_ == before) {
            document_->refresh();
        }
    });
}

AnnotationEditor::~AnnotationEditor() {
    if (document_) {
        document_->disconnect(this);
        document_->removeView();
    }
}

void AnnotationEditor::setSlide(SlideId slide) {
    slide_ = slide;
    followStudy();
}

void AnnotationEditor::setLayer(ShapeLayer layer) {
    if (std::exchange(layer_, layer) != layer) {
        cancelStroke();
        select({});
        showAfresh();
        if (layer == ShapeLayer::Adjudication) {
            reveal();
        }
    }
}

bool AnnotationEditor::canEdit() const {
    return document_ && document_->loaded() && !workspace_.session().contents().readOnly &&
           (layer_ == ShapeLayer::Own || !document_->blinded());
}

bool AnnotationEditor::canEdit(const Shape& shape) const {
    return canEdit() && shape.layer == layer_ && shape.annotation.author == document_->rater();
}

void AnnotationEditor::setRaterShown(const std::string& rater, bool shown) {
    if (shown ? hiddenRaters_.erase(rater) > 0 : hiddenRaters_.insert(rater).second) {
        showAfresh();
    }
}

bool AnnotationEditor::isShown(const Shape& shape) const {
    return shape.layer == ShapeLayer::Own ? isRaterShown(shape.annotation.author) : layer_ == shape.layer;
}

void AnnotationEditor::reveal() {
    overlay_.setVisible(true);
    // Maps that were hidden stay off, and an adjudicator should not judge by a model's.
    if (SlideMaps& maps = view_.maps(); maps.hidden() || layer_ == ShapeLayer::Adjudication) {
        for (const ShownMap& map : maps.all()) {
            maps.setVisible(map.key, false);
        }
        maps.setHidden(false);
    }
    if (document_ && layer_ == ShapeLayer::Own) {
        setRaterShown(document_->rater(), true);
    }
}

void AnnotationEditor::setTool(DrawingTool tool) {
    view_.setTool(tools_.at(static_cast<std::size_t>(tool)).get());
}

std::optional<DrawingTool> AnnotationEditor::tool() const {
    const auto found = std::ranges::find(tools_, view_.tool(), &std::unique_ptr<ViewTool>::get);
    return found == tools_.end() ? std::nullopt : std::optional(static_cast<DrawingTool>(found - tools_.begin()));
}

std::vector<ShapePtr> AnnotationEditor::editableSelection() const {
    std::vector<ShapePtr> shapes;
    for (const ShapeId id : selection_) {
        if (ShapePtr shape = document_->find(id); shape && canEdit(*shape)) {
            shapes.push_back(std::move(shape));
        }
    }
    return shapes;
}

void AnnotationEditor::select(std::vector<ShapeId> ids) {
    if (!ids.empty() && view_.maps().hidden()) {
        reveal();
    }
    std::unordered_set<ShapeId> chosen;
    std::erase_if(ids, [&](ShapeId id) { return overlay_.find(id) == nullptr || !chosen.insert(id).second; });
    if (ids == selection_) {
        return;
    }
    selection_ = std::move(ids);
    const std::unordered_set<ShapeId> before = std::exchange(selected_, std::move(chosen));
    for (const auto* side : {&before, &std::as_const(selected_)}) {
        for (const ShapeId id : *side) {
            if (before.contains(id) != isSelected(id) && overlay_.find(id) != nullptr) {
                overlay_.setStyle(id, styleOf(id, *document_->find(id)));
            }
        }
    }
    // So that the brush carries on with the shape that was picked.
    if (const ShapePtr only = selection_.size() == 1 ? document_->find(selection_.front()) : nullptr;
        only && canEdit(*only) && !only->classKey.empty()) {
        workspace_.setDrawingClass(canonicalClassName(only->annotation.className));
    }
    Q_EMIT selectionChanged();
}

void AnnotationEditor::showArea(const SlideRect& area) {
    const double margin = std::max(std::max(area.width, area.height) / 3, 150.0);
    view_.showArea(area.grownBy(margin, margin));
}

void AnnotationEditor::followStudy() {
    const StudySlide* slide = findSlide(workspace_.session().contents(), slide_);
    const bool onScreen =
        slide != nullptr && view_.slide() != nullptr && view_.slide()->info().fingerprint == slide->fingerprint;
    const auto sides = [this] {
        return pixelSize_ ? std::pair(pixelSize_->x.value, pixelSize_->y.value) : std::pair(0.0, 0.0);
    };
    const auto sidesBefore = sides();
    if (onScreen) {
        pixelSize_ = slide->userMpp ? PixelSize::square(*slide->userMpp) : view_.slide()->info().pixelSize;
    }
    if (std::shared_ptr<ShapeDocument> wanted = onScreen ? workspace_.document(slide_) : nullptr; wanted != document_) {
        setDocument(std::move(wanted));
    } else if (sides() != sidesBefore) {
        Q_EMIT reset();
    }
}

void AnnotationEditor::setDocument(std::shared_ptr<ShapeDocument> document) {
    cancelStroke();
    select({});
    if (const std::shared_ptr<ShapeDocument> before = std::exchange(document_, std::move(document))) {
        before->disconnect(this);
        before->removeView();
    }
    if (document_) {
        document_->addView();
        connect(document_.get(), &ShapeDocument::reset, this, &AnnotationEditor::showAfresh);
        connect(document_.get(), &ShapeDocument::shapesChanged, this, &AnnotationEditor::follow);
    }
    showAfresh();
}

void AnnotationEditor::follow(const std::vector<ShapeChange>& changes) {
    bool touchesSelection = false;
    for (const ShapeChange& change : changes) {
        touchesSelection = touchesSelection || isSelected(change.id);
        if (change.after && isShown(*change.after)) {
            put(change.id, *change.after);
        } else {
            overlay_.remove(change.id);
        }
    }
    if (touchesSelection) {
        dropHiddenSelection();
    }
    Q_EMIT shapesChanged(changes);
}

void AnnotationEditor::showAfresh() {
    overlay_.clear();
    if (document_) {
        for (const auto& [id, shape] : document_->shapes()) {
            if (isShown(*shape)) {
                put(id, *shape);
            }
        }
    }
    dropHiddenSelection();
    Q_EMIT reset();
}

void AnnotationEditor::put(ShapeId id, const Shape& shape) {
    const Annotation& annotation = shape.annotation;
    const QString author = toQt(annotation.author);
    overlay_.put(id, {.polygons = annotation.polygons,
                      .lines = annotation.lines,
                      .points = annotation.points,
                      .style = styleOf(id, shape),
                      .label = classLabel(annotation.className) + factSeparator() +
                               (shape.layer == ShapeLayer::Own ? author : tr("adjudicated by %1").arg(author))});
}

void AnnotationEditor::dropHiddenSelection() {
    select(selection_);
}

void AnnotationEditor::cancelStroke() {
    for (const std::unique_ptr<ViewTool>& tool : tools_) {
        if (tool) {
            tool->cancel();
        }
    }
    view_.update();
}

ShapeStyle AnnotationEditor::styleOf(ShapeId id, const Shape& shape) const {
    return {.color = annotationColor(shape.annotation.className),
            .filled = shape.layer == layer_ && shape.annotation.author == document_->rater(),
            .selected = isSelected(id)};
}

}  // namespace immunoslide
