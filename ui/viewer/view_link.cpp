#include "ui/viewer/view_link.h"

#include <utility>

#include <QScopedValueRollback>

#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

/// From the slide to how it lay on screen when the link was made: in µm from the middle if both views know their pixel
/// size, and otherwise in screen pixels.
QTransform commonFrame(const SlideView& view, const Viewport& start, bool inMicrons) {
    const QTransform scaling = inMicrons ? QTransform::fromScale(view.pixelSize()->x.value, view.pixelSize()->y.value)
                                         : QTransform::fromScale(start.scale, start.scale);
    return QTransform::fromTranslate(-start.center.x, -start.center.y) * scaling * QTransform().rotate(start.rotation);
}

}  // namespace

ViewLink::ViewLink(SlideView& first, SlideView& second, QObject* parent)
    : QObject(parent),
      first_{.view = &first, .start = first.viewport()},
      second_{.view = &second, .start = second.viewport()} {
    listen(first_, second_);
    listen(second_, first_);
    lead(first_, second_);
}

ViewLink::~ViewLink() {
    release();
}

SlidePoint ViewLink::carry(SlidePoint point, const End& from, const End& to) {
    const bool inMicrons = from.view->pixelSize() && to.view->pixelSize();
    const QTransform across =
        commonFrame(*from.view, from.start, inMicrons) * commonFrame(*to.view, to.start, inMicrons).inverted();
    return toSlidePoint(across.map(toQt(point)));
}

void ViewLink::listen(End& from, const End& to) {
    from.view->setLinked(true);
    connect(from.view, &SlideView::viewChanged, this, [&] { lead(from, to); });
    connect(from.view, &SlideView::cursorMoved, this, [&] {
        const auto point = from.view->cursorPoint();
        to.view->setCursorMark(point ? std::optional(carry(*point, from, to)) : std::nullopt);
    });
    const auto stop = [this] {
        release();
        Q_EMIT broken();
    };
    connect(from.view, &SlideView::slideChanged, this, stop);
    connect(from.view, &QObject::destroyed, this, [&from, stop] {
        from.view = nullptr;
        stop();
    });
}

void ViewLink::lead(const End& from, const End& to) {
    if (leading_) {
        return;
    }
    const QScopedValueRollback guard(leading_, true);
    const Viewport& leader = from.view->viewport();
    const auto own = from.view->pixelSize();
    const auto other = to.view->pixelSize();
    Viewport view = to.view->viewport();
    view.center = carry(leader.center, from, to);
    view.scale =
        leader.scale * (own && other ? other->mean().value / own->mean().value : to.start.scale / from.start.scale);
    view.rotation = Viewport::normalAngle(leader.rotation + (to.start.rotation - from.start.rotation));
    to.view->follow(view);
}

void ViewLink::release() {
    for (End* end : {&first_, &second_}) {
        if (SlideView* view = std::exchange(end->view, nullptr)) {
            view->disconnect(this);
            view->setLinked(false);
        }
    }
}

}  // namespace immunoslide
