#include "ui/workspace/pane_pair.h"

#include "ui/common/preferences.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"
#include "ui/viewer/view_link.h"

namespace immunoslide {
namespace {

/// Another slide of the same patient, of another stain if possible; 0 if there is none.
SlideId partnerOf(const StudySlide& slide, const StudyContents& contents) {
    SlideId sameStain = 0;
    for (const StudySlide& other : contents.slides) {
        if (other.id != slide.id && !slide.patient.empty() && other.patient == slide.patient) {
            if (other.stain != slide.stain) {
                return other.id;
            }
            sameStain = sameStain != 0 ? sameStain : other.id;
        }
    }
    return sameStain;
}

}  // namespace

PanePair::PanePair(StudySession& session, JobRunner& runner, QWidget* parent)
    : QSplitter(parent),
      session_(session),
      panes_{new SlidePane(session, runner), new SlidePane(session, runner)},
      active_(panes_[0]) {
    setHandleWidth(3);
    setChildrenCollapsible(false);
    for (SlidePane* pane : panes_) {
        addWidget(pane);
        connect(pane, &SlidePane::touched, this, [this, pane] { activate(*pane); });
        connect(pane, &SlidePane::slideShown, this, [this] { setLinked(false); });
        connect(pane, &SlidePane::changed, this, &PanePair::changed);
        connect(&pane->opener(), &SlideOpener::awaitedChanged, this, &PanePair::changed);
        connect(pane, &SlidePane::pixelSizeRequested, this, &PanePair::pixelSizeRequested);
    }
    panes_[1]->hide();
    setFocusProxy(active_);
    connect(&session_, &StudySession::opened, this, [this] { setSideBySide(false); });
}

PanePair::~PanePair() = default;

void PanePair::open(SlideId slide, SlidePane& pane) {
    const SlideOpener& opener = pane.opener();
    const StudySlide* wanted = findSlide(session_.contents(), slide);
    if (wanted != nullptr && slide != (opener.awaited().isEmpty() ? pane.slideId() : opener.awaitedId())) {
        pane.opener().open(*wanted);
    }
}

void PanePair::openCase(SlideId slide) {
    open(slide, *panes_[0]);
    if (sideBySide()) {
        openPartnerOf(slide);
    }
}

void PanePair::openPartnerOf(SlideId slide) {
    const StudySlide* first = findSlide(session_.contents(), slide);
    if (const SlideId partner = first != nullptr ? partnerOf(*first, session_.contents()) : 0; partner != 0) {
        open(partner, *panes_[1]);
    } else {
        // Or the last patient's slide would pass for this one's.
        panes_[1]->clear();
    }
}

void PanePair::setSideBySide(bool on) {
    if (on == sideBySide()) {
        return;
    }
    panes_[1]->setVisible(on);
    if (on) {
        setSizes({width(), width()});
        openPartnerOf(panes_[0]->slideId());
    } else {
        panes_[1]->clear();
    }
    shareCache();
    // An empty pane is the one that the next slide chosen should fill.
    activate(*panes_[on && panes_[1]->opener().awaited().isEmpty() ? 1 : 0]);
}

void PanePair::setLinked(bool on) {
    link_ = on && canLink() ? std::make_unique<ViewLink>(active().view(), other().view()) : nullptr;
    Q_EMIT changed();
}

void PanePair::activate(SlidePane& pane) {
    active_ = &pane;
    setFocusProxy(active_);
    for (SlidePane* each : panes_) {
        each->setMarked(sideBySide() && each == active_);
    }
    if (isVisible()) {
        active_->setFocus();
    }
    Q_EMIT changed();
}

void PanePair::apply(const Preferences& preferences) {
    cacheBudget_ = static_cast<std::size_t>(preferences.cacheMegabytes) * megabyte;
    shareCache();
    for (const SlidePane* pane : panes_) {
        pane->view().setColorManaged(preferences.colorManaged);
        pane->view().setTrackpadPans(preferences.trackpadPans);
    }
}

void PanePair::shareCache() {
    for (const SlidePane* pane : panes_) {
        pane->view().setCacheBudget(cacheBudget_ / (sideBySide() ? 2 : 1));
    }
}

}  // namespace immunoslide
