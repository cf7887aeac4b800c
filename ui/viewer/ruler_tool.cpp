#include "ui/viewer/ruler_tool.h"

#include <algorithm>

#include <QKeyEvent>
#include <QPainter>

#include "ui/viewer/slide_view.h"
#include "ui/viewer/view_furniture.h"

namespace immunoslide {
namespace {

/// A press and release closer than this, in screen pixels, is the first of two clicks.
constexpr double clickSlack = 4;

}  // namespace

RulerTool::RulerTool(SlideView& view) : ViewTool(&view), view_(view) {}

QString RulerTool::measurement() const {
    return start_ ? distanceLabel(*start_, end_, view_.pixelSize()) : QString();
}

void RulerTool::press(const ToolEvent& event) {
    if (event.button != Qt::LeftButton) {
        cancel();
        return;
    }
    if (!measuring_) {
        start_ = event.slide;
    }
    measuring_ = true;
    end_ = event.slide;
}

void RulerTool::move(const ToolEvent& event) {
    if (measuring_) {
        end_ = event.slide;
    }
}

void RulerTool::release(const ToolEvent& event) {
    move(event);
    measuring_ = measuring_ && QLineF(toQt(*start_), toQt(end_)).length() * event.scale < clickSlack;
}

bool RulerTool::wantsKey(const QKeyEvent& event) const {
    return start_ && event.key() == Qt::Key_Escape;
}

void RulerTool::keyPress(const QKeyEvent& /*event*/) {
    cancel();
}

void RulerTool::cancel() {
    start_.reset();
    measuring_ = false;
    Q_EMIT changed();
}

QString RulerTool::hint() const {
    return start_ ? tr("Esc clears the ruler") : tr("Drag, or click twice, to measure");
}

void RulerTool::paint(QPainter& painter, const Viewport& view) const {
    if (!start_ || *start_ == end_) {
        return;
    }
    const QLineF line(view.toScreen(*start_), view.toScreen(end_));
    const QLineF normal = line.normalVector().unitVector();
    const QPointF tick = 6 * (normal.p2() - normal.p1());
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 1.75)}) {
        painter.setPen(pen);
        painter.drawLines(
            {line, QLineF(line.p1() - tick, line.p1() + tick), QLineF(line.p2() - tick, line.p2() + tick)});
    }
    // Beside the line, and in sight even when its middle is not.
    const QPointF beside = line.center() + QPointF(9 * tick.x(), 4 * tick.y()) * (tick.y() > 0 ? -1 : 1);
    QRectF room(0, 0, 200, 40);
    room.moveCenter(
        {std::clamp(beside.x(), 50.0, view.size.width() - 50), std::clamp(beside.y(), 20.0, view.size.height() - 20)});
    paintNote(painter, room, Qt::AlignCenter, measurement());
}

}  // namespace immunoslide
