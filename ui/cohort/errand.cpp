#include "ui/cohort/errand.h"

#include "core/base/errors.h"

namespace immunoslide {

Errand::Errand() {
    setTextVisible(false);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

Errand::~Errand() {
    end();
}

Progress Errand::begin() {
    end();
    current_ = std::make_shared<State>();
    // The bar shows only at the first tick, so that quick work does not make it flicker.
    timer_ = startTimer(200);
    return Progress([state = current_](std::string_view /*stage*/, double fraction) {
        if (state->cancelled) {
            throw Cancelled();
        }
        state->percent = static_cast<int>(100 * fraction);
    });
}

void Errand::end() {
    if (current_) {
        current_->cancelled = true;
        current_.reset();
        killTimer(timer_);
        hide();
    }
}

void Errand::timerEvent(QTimerEvent* event) {
    if (event->timerId() != timer_ || !current_) {
        QProgressBar::timerEvent(event);
        return;
    }
    const int percent = current_->percent;
    setRange(0, percent > 0 ? 100 : 0);
    setValue(percent);
    show();
}

}  // namespace immunoslide
