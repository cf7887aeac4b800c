#include "ui/signout/correction_tool.h"

#include <utility>

#include <QKeyEvent>
#include <QLineF>
#include <QPainter>

#include "core/annotation/classes.h"
#include "core/annotation/editing.h"
#include "ui/signout/score_review.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

// In screen pixels.
constexpr double vertexSpacing = 2.5;
/// Less than this is a hand that slipped during a click.
constexpr double leastArea = 30;

}  // namespace

CorrectionTool::CorrectionTool(ScoreReview& review, QObject* parent) : ViewTool(parent), review_(review) {}

QRgb CorrectionTool::colorOf(const RegionEdit& edit) {
    if (edit.kind == EditKind::Reclassify) {
        return annotationColor(nameOf(edit.becomes));
    }
    return annotationColor(edit.kind == EditKind::Exclude ? "Exclude" : "Tumor");
}

void CorrectionTool::setEffect(const RegionEdit& effect, const QString& name) {
    effect_ = effect;
    name_ = name;
    Q_EMIT changed();
}

void CorrectionTool::press(const ToolEvent& event) {
    path_.clear();
    if (event.button == Qt::LeftButton) {
        path_.push_back(event.slide);
    }
}

void CorrectionTool::move(const ToolEvent& event) {
    if (!path_.empty() && QLineF(toQt(path_.back()), toQt(event.slide)).length() * event.scale >= vertexSpacing) {
        path_.push_back(event.slide);
    }
}

void CorrectionTool::release(const ToolEvent& event) {
    move(event);
    const Polygons drawn{{.outline = std::exchange(path_, {})}};
    RegionEdit edit = effect_;
    edit.area = drawn[0].outline.size() >= 3 ? repaired(drawn) : Polygons();
    if (areaOf(edit.area) * event.scale * event.scale >= leastArea) {
        // Nothing is changed unseen.
        review_.view().maps().setHidden(false);
        Corrections corrections = review_.corrections();
        corrections.edits.push_back(std::move(edit));
        review_.edit(corrections);
    }
}

bool CorrectionTool::wantsKey(const QKeyEvent& event) const {
    return !path_.empty() && event.key() == Qt::Key_Escape;
}

void CorrectionTool::keyPress(const QKeyEvent& /*event*/) {
    cancel();
}

QString CorrectionTool::hint() const {
    return tr("%1: drag around a region. Esc ends drawing.").arg(name_);
}

void CorrectionTool::paint(QPainter& painter, const Viewport& view) const {
    // Edge by edge, because the time to stroke one wide path grows faster than its length.
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(QColor::fromRgb(colorOf(effect_)), 2)}) {
        painter.setPen(pen);
        for (std::size_t index = 0; index < path_.size(); ++index) {
            painter.drawLine(view.toScreen(path_[index]), view.toScreen(path_[(index + 1) % path_.size()]));
        }
    }
}

}  // namespace immunoslide
