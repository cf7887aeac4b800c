#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include <QObject>
#include <QPoint>

#include "core/base/units.h"
#include "ui/annotate/shape.h"
#include "ui/viewer/shape_overlay.h"

namespace immunoslide {

class AnnotationWorkspace;
class ConcordanceReview;
class ShapeDocument;
class SlideView;
class StudySession;
class ViewTool;

enum class DrawingTool : std::uint8_t {
    Pan,
    Select,
    Polygon,
    Freehand,
    Brush,
    Eraser,
    Rectangle,
    Ellipse,
    Point,
    Wand
};
inline constexpr std::size_t drawingToolCount = 10;

/// The shapes in one slide view: which are shown, which are selected, and the tool that changes them.
/// Destroy it before the view and the session.
class AnnotationEditor : public QObject {
    Q_OBJECT

public:
    AnnotationEditor(StudySession& session, SlideView& view, QObject* parent = nullptr);
    ~AnnotationEditor() override;

    /// 0 for none. Shapes appear only while the view shows that slide's file, so the two may be set in any order.
    void setSlide(SlideId slide);

    [[nodiscard]] SlideView& view() const { return view_; }
    [[nodiscard]] AnnotationWorkspace& workspace() const { return workspace_; }
    [[nodiscard]] ConcordanceReview& concordance() const { return *concordance_; }
    [[nodiscard]] ShapeOverlay& overlay() { return overlay_; }
    /// Null without a slide.
    [[nodiscard]] const std::shared_ptr<ShapeDocument>& document() const { return document_; }
    /// The study's, which may be the user's correction of the file's.
    [[nodiscard]] std::optional<PixelSize> pixelSize() const { return pixelSize_; }

    /// The layer that the tools change. With the adjudication comes the concordance overlay.
    void setLayer(ShapeLayer layer);
    [[nodiscard]] ShapeLayer layer() const { return layer_; }
    [[nodiscard]] bool canEdit() const;
    [[nodiscard]] bool canEdit(const Shape& shape) const;

    void setRaterShown(const std::string& rater, bool shown);
    [[nodiscard]] bool isRaterShown(const std::string& rater) const { return !hiddenRaters_.contains(rater); }
    [[nodiscard]] bool isShown(const Shape& shape) const;
    /// Shows the actor's shapes if they are hidden, so that nothing is changed unseen.
    void reveal();

    void setTool(DrawingTool tool);
    /// Nothing while the view has someone else's tool, such as the ruler.
    [[nodiscard]] std::optional<DrawingTool> tool() const;

    /// In the order selected. Others' shapes can be selected too.
    [[nodiscard]] const std::vector<ShapeId>& selection() const { return selection_; }
    [[nodiscard]] bool isSelected(ShapeId id) const { return selected_.contains(id); }
    /// The selected shapes that the actor may change.
    [[nodiscard]] std::vector<ShapePtr> editableSelection() const;
    void select(std::vector<ShapeId> ids);
    /// Moves the view to `area`, with some of its surroundings.
    void showArea(const SlideRect& area);

Q_SIGNALS:
    /// The document, the layer, the raters shown or the pixel size changed, or whether anything can be edited.
    void reset();
    void shapesChanged(const std::vector<immunoslide::ShapeChange>& changes);
    void selectionChanged();
    void menuRequested(QPoint globalPosition);

private:
    void followStudy();
    void setDocument(std::shared_ptr<ShapeDocument> document);
    void follow(const std::vector<ShapeChange>& changes);
    void showAfresh();
    void put(ShapeId id, const Shape& shape);
    void dropHiddenSelection();
    void cancelStroke();
    [[nodiscard]] ShapeStyle styleOf(ShapeId id, const Shape& shape) const;

    SlideView& view_;
    AnnotationWorkspace& workspace_;
    SlideId slide_ = 0;
    std::shared_ptr<ShapeDocument> document_;
    std::optional<PixelSize> pixelSize_;
    ShapeLayer layer_ = ShapeLayer::Own;
    std::set<std::string> hiddenRaters_;
    std::vector<ShapeId> selection_;
    std::unordered_set<ShapeId> selected_;
    ShapeOverlay overlay_;
    std::unique_ptr<ConcordanceReview> concordance_;
    /// By DrawingTool. The first is null, which pans.
    std::array<std::unique_ptr<ViewTool>, drawingToolCount> tools_;
};

}  // namespace immunoslide
