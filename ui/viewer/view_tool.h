#pragma once

#include <QCursor>
#include <QObject>
#include <QString>

#include "ui/viewer/viewport.h"

class QKeyEvent;
class QPainter;

namespace immunoslide {

struct ToolEvent {
    QPointF screen;
    /// May lie outside the slide.
    SlidePoint slide;
    /// What was pressed or released: the left or the right button. None in a move.
    Qt::MouseButton button = Qt::NoButton;
    /// What is held after the event.
    Qt::MouseButtons buttons;
    Qt::KeyboardModifiers modifiers;
    /// Screen pixels for each level-0 pixel, to turn a tolerance on screen into one on the slide.
    double scale = 1;
};

/// What the mouse does in a SlideView, in place of panning. The view keeps for itself the wheel, the middle button,
/// dragging with Space held, the overview and the compass. It calls a tool only while it shows a slide.
class ViewTool : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void press(const ToolEvent& /*event*/) {}
    /// With or without a button held, and also when the slide moves under a resting cursor.
    virtual void move(const ToolEvent& /*event*/) {}
    virtual void release(const ToolEvent& /*event*/) {}
    /// A double click arrives as press, release, doubleClick, release.
    virtual void doubleClick(const ToolEvent& /*event*/) {}
    /// The cursor has left the view.
    virtual void leave() {}

    /// Whether the tool takes this key now, even from a shortcut of the window. If so, keyPress() gets it.
    [[nodiscard]] virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void keyPress(const QKeyEvent& /*event*/) {}

    /// Drops the stroke in progress: when the tool or the slide is replaced, and on an Esc that nothing else took.
    virtual void cancel() {}

    [[nodiscard]] virtual QCursor cursor() const { return Qt::CrossCursor; }
    /// One line of plain text at the top of the view, saying what to do next.
    [[nodiscard]] virtual QString hint() const { return {}; }
    /// Paints above the slide and its overlays, in screen pixels, with antialiasing on. The scene is not drawn again.
    virtual void paint(QPainter& /*painter*/, const Viewport& /*view*/) const {}
    /// Whether what it paints belongs in a snapshot, as a measurement does.
    [[nodiscard]] virtual bool inSnapshots() const { return false; }

Q_SIGNALS:
    /// What it paints, its cursor or its hint changed. The view assumes so after each event that it hands over.
    void changed();
};

}  // namespace immunoslide
