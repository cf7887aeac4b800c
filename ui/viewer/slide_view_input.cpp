#include <algorithm>
#include <cmath>
#include <utility>

#include <QLocale>
#include <QMouseEvent>

#include "ui/viewer/scene.h"
#include "ui/viewer/slide_view.h"
#include "ui/viewer/view_tool.h"

namespace immunoslide {
namespace {

constexpr double zoomPerNotch = 1.4;
constexpr double degreesPerNotch = 5;
/// Scrolling this far on a trackpad counts as a notch of the wheel.
constexpr double pixelsPerNotch = 60;

QPointF arrowDirection(int key) {
    switch (key) {
        case Qt::Key_Left:
            return {1, 0};
        case Qt::Key_Right:
            return {-1, 0};
        case Qt::Key_Up:
            return {0, 1};
        case Qt::Key_Down:
            return {0, -1};
        default:
            return {};
    }
}

}  // namespace

std::optional<SlidePoint> SlideView::cursorPoint() const {
    return slide() != nullptr && cursor_ && !onFurniture(*cursor_) ? std::optional(view_.toSlide(*cursor_))
                                                                   : std::nullopt;
}

QString SlideView::cursorText() const {
    const auto point = cursorPoint();
    if (!point) {
        return {};
    }
    const auto whole = [](double value) { return QLocale().toString(static_cast<qint64>(std::floor(value))); };
    return pixelSize_ ? tr("x %1 µm   y %2 µm")
                            .arg(whole(point->x * pixelSize_->x.value), whole(point->y * pixelSize_->y.value))
                      : tr("x %1 px   y %2 px").arg(whole(point->x), whole(point->y));
}

bool SlideView::onFurniture(QPointF position) const {
    return overviewArea().contains(position) || compassArea().contains(position);
}

void SlideView::trackCursor(std::optional<QPointF> position) {
    cursor_ = position;
    update(legendArea_.toAlignedRect());
    Q_EMIT cursorMoved();
}

void SlideView::tellTool(void (ViewTool::*handler)(const ToolEvent&), Qt::MouseButton button) {
    if (tool_ != nullptr && slide() != nullptr && cursor_) {
        (tool_->*handler)({.screen = *cursor_,
                           .slide = view_.toSlide(*cursor_),
                           .button = button,
                           .buttons = toolButtons_,
                           .modifiers = modifiers_,
                           .scale = view_.scale});
        updateCursorShape();
        update();
    }
}

void SlideView::updateCursorShape() {
    QCursor shape = Qt::ArrowCursor;
    if (drag_ == Drag::Slide || drag_ == Drag::Turn) {
        shape = Qt::ClosedHandCursor;
    } else if (drag_ == Drag::Overview || (cursor_ && !toolButtons_ && onFurniture(*cursor_))) {
        shape = Qt::PointingHandCursor;
    } else if (spaceHeld_) {
        shape = Qt::OpenHandCursor;
    } else if (tool_ != nullptr && slide() != nullptr) {
        shape = tool_->cursor();
    }
    if (shape != cursor()) {
        setCursor(shape);
    }
}

void SlideView::centerOnOverview(QPointF position) {
    if (const QRectF area = overviewArea(); !area.isEmpty()) {
        Viewport view = view_;
        view.center = {.x = bounds().x + bounds().width * (position.x() - area.left()) / area.width(),
                       .y = bounds().y + bounds().height * (position.y() - area.top()) / area.height()};
        setViewport(view);
    }
}

bool SlideView::event(QEvent* event) {
    if (slide() == nullptr) {
        return QWidget::event(event);
    }
    if (event->type() == QEvent::NativeGesture && handleGesture(*static_cast<QNativeGestureEvent*>(event))) {
        return true;
    }
    if (event->isPointerEvent() &&
        static_cast<QPointerEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen &&
        !event->isSinglePointEvent()) {
        handleTouch(*static_cast<QTouchEvent*>(event));
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->key() == Qt::Key_Space && !key->modifiers()) || (tool_ != nullptr && tool_->wantsKey(*key))) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::DevicePixelRatioChange) {
        scene_->aim(view_, devicePixelRatioF());
        update();
    }
    return QWidget::event(event);
}

bool SlideView::handleGesture(const QNativeGestureEvent& gesture) {
    switch (gesture.gestureType()) {
        case Qt::ZoomNativeGesture:
            step({}, std::max(1 + gesture.value(), 0.1), gesture.position());
            return true;
        case Qt::PanNativeGesture:
            step(gesture.delta());
            return true;
        case Qt::RotateNativeGesture:
            // Fingers always twist a little as they pinch.
            if (gesture.modifiers().testFlag(Qt::ShiftModifier)) {
                rotateBy(gesture.value());
            }
            return true;
        default:
            return false;
    }
}

void SlideView::handleTouch(const QTouchEvent& touch) {
    const QList<QEventPoint>& fingers = touch.points();
    if (touch.type() == QEvent::TouchBegin) {
        pinching_ = false;
    }
    if (fingers.size() == 1 && !pinching_ && touch.type() != QEvent::TouchCancel) {
        // One finger is the mouse.
        const bool moving = touch.type() == QEvent::TouchUpdate;
        const bool lifted = touch.type() == QEvent::TouchEnd;
        QMouseEvent mouse(moving ? QEvent::MouseMove : (lifted ? QEvent::MouseButtonRelease : QEvent::MouseButtonPress),
                          fingers[0].position(), fingers[0].globalPosition(), moving ? Qt::NoButton : Qt::LeftButton,
                          lifted ? Qt::NoButton : Qt::LeftButton, touch.modifiers());
        QWidget::event(&mouse);
        return;
    }
    pinching_ = true;
    drag_ = Drag::None;
    if (std::exchange(toolButtons_, {})) {
        tool_->cancel();
    }
    if (fingers.size() == 2) {
        const QLineF now(fingers[0].position(), fingers[1].position());
        const QLineF before = std::exchange(fingers_, now);
        if (!touch.isBeginEvent() && before.length() > 0 && now.length() > 0) {
            step(now.center() - before.center(), now.length() / before.length(), before.center());
        }
    } else {
        fingers_ = {};
    }
}

void SlideView::mousePressEvent(QMouseEvent* event) {
    if (slide() == nullptr || drag_ != Drag::None) {
        return;
    }
    stopGlide();
    modifiers_ = event->modifiers();
    trackCursor(event->position());
    const Qt::MouseButton button = event->button();
    const bool left = button == Qt::LeftButton;
    dragButton_ = button;
    if (left && overviewArea().contains(*cursor_)) {
        drag_ = Drag::Overview;
        centerOnOverview(*cursor_);
    } else if (left && compassArea().contains(*cursor_)) {
        setRotation(0);
    } else if (button == Qt::MiddleButton || (left && (spaceHeld_ || tool_ == nullptr))) {
        drag_ = modifiers_.testFlag(Qt::ShiftModifier) ? Drag::Turn : Drag::Slide;
    } else if (tool_ != nullptr && (left || button == Qt::RightButton)) {
        toolButtons_ |= button;
        tellTool(event->type() == QEvent::MouseButtonDblClick ? &ViewTool::doubleClick : &ViewTool::press, button);
    }
    updateCursorShape();
}

void SlideView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const QPointF previous = cursor_.value_or(position);
    modifiers_ = event->modifiers();
    trackCursor(position);
    if (!event->buttons().testFlag(dragButton_)) {
        // A dialog took the release.
        drag_ = Drag::None;
    }
    if (drag_ == Drag::Overview) {
        centerOnOverview(position);
    } else if (drag_ == Drag::Slide) {
        step(position - previous);
    } else if (drag_ == Drag::Turn) {
        rotateBy(QLineF(middle(), position).angleTo(QLineF(middle(), previous)));
    } else {
        tellTool(&ViewTool::move);
        updateCursorShape();
    }
}

void SlideView::mouseReleaseEvent(QMouseEvent* event) {
    modifiers_ = event->modifiers();
    trackCursor(event->position());
    if (drag_ != Drag::None && event->button() == dragButton_) {
        drag_ = Drag::None;
    } else if (toolButtons_.testFlag(event->button())) {
        toolButtons_.setFlag(event->button(), false);
        tellTool(&ViewTool::release, event->button());
    }
    updateCursorShape();
}

void SlideView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (tool_ == nullptr && event->button() == Qt::LeftButton && !onFurniture(event->position())) {
        glide({}, 2, event->position());
    } else {
        mousePressEvent(event);
    }
}

void SlideView::wheelEvent(QWheelEvent* event) {
    if (slide() == nullptr) {
        return;
    }
    // X11 gives pixel deltas for wheels too, so they do not tell the two apart.
    const bool trackpad =
        event->deviceType() == QInputDevice::DeviceType::TouchPad || event->phase() != Qt::NoScrollPhase;
    const QPointF notches = trackpad && !event->pixelDelta().isNull() ? QPointF(event->pixelDelta()) / pixelsPerNotch
                                                                      : QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        // Some systems turn Shift and the wheel into sideways scrolling.
        rotateBy(-degreesPerNotch * (notches.x() + notches.y()));
    } else if (!trackpad) {
        glide({notches.x() * pixelsPerNotch, 0}, std::pow(zoomPerNotch, notches.y()), event->position());
    } else if (trackpadPans_ && !event->modifiers().testFlag(Qt::ControlModifier)) {
        step(notches * pixelsPerNotch);
    } else {
        step({}, std::pow(zoomPerNotch, notches.y()), event->position());
    }
}

void SlideView::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = arrowDirection(event->key());
    if (event->key() == Qt::Key_Space) {
        spaceHeld_ = true;
    } else if (tool_ != nullptr && slide() != nullptr && tool_->wantsKey(*event)) {
        tool_->keyPress(*event);
        update();
    } else if (tool_ != nullptr && event->key() == Qt::Key_Escape) {
        tool_->cancel();
        update();
    } else if (!direction.isNull()) {
        const double share = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.9 : 0.15;
        glide(direction * std::min(width(), height()) * share, 1, glideAnchor_);
    } else {
        QWidget::keyPressEvent(event);
    }
    updateCursorShape();
}

void SlideView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
        updateCursorShape();
    }
    QWidget::keyReleaseEvent(event);
}

void SlideView::focusOutEvent(QFocusEvent* /*event*/) {
    spaceHeld_ = false;
    updateCursorShape();
}

void SlideView::leaveEvent(QEvent* /*event*/) {
    if (drag_ == Drag::None && !toolButtons_) {
        trackCursor(std::nullopt);
        if (tool_ != nullptr) {
            tool_->leave();
            update();
        }
    }
}

}  // namespace immunoslide
