#pragma once

#include <array>
#include <memory>

#include <QSplitter>

#include "ui/workspace/slide_pane.h"

namespace immunoslide {

struct Preferences;
class ViewLink;

/// One slide pane, or two side by side, of which one is active: commands and the docks go to it.
class PanePair : public QSplitter {
    Q_OBJECT

public:
    PanePair(StudySession& session, JobRunner& runner, QWidget* parent = nullptr);
    ~PanePair() override;

    /// The left one first. The right one is hidden and empty unless they are side by side.
    [[nodiscard]] const std::array<SlidePane*, 2>& panes() const { return panes_; }
    [[nodiscard]] SlidePane& active() const { return *active_; }
    [[nodiscard]] SlidePane& other() const { return *panes_[active_ == panes_[0] ? 1 : 0]; }

    /// Opens one of the study's slides in `pane`, unless it is there or on its way.
    void open(SlideId slide, SlidePane& pane);

    /// The second pane starts with the same patient's slide of another stain, if there is one.
    void setSideBySide(bool on);
    [[nodiscard]] bool sideBySide() const { return !panes_[1]->isHidden(); }
    /// Ties the views as they lie now.
    void setLinked(bool on);
    [[nodiscard]] bool linked() const { return link_ != nullptr; }
    [[nodiscard]] bool canLink() const { return panes_[0]->slide() && panes_[1]->slide(); }

    /// Opens `slide` on the left and, when side by side, its patient's other stain on the right.
    void openCase(SlideId slide);

    void apply(const Preferences& preferences);

Q_SIGNALS:
    /// The layout, the link, which pane is active, or anything in a pane.
    void changed();
    void pixelSizeRequested();

private:
    void activate(SlidePane& pane);
    void openPartnerOf(SlideId slide);
    void shareCache();

    StudySession& session_;
    std::array<SlidePane*, 2> panes_;
    SlidePane* active_;
    std::unique_ptr<ViewLink> link_;
    std::size_t cacheBudget_ = 0;
};

}  // namespace immunoslide
