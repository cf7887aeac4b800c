#pragma once

#include <map>
#include <memory>
#include <string>

#include <QWidget>

#include "core/slide/slide.h"
#include "core/study/study_contents.h"

class QLabel;
class QToolButton;

namespace immunoslide {

class JobRunner;
class ResultCard;
class SlideView;
class StudySession;

/// One slide, with what the study and the running jobs know about it: its maps and its results.
class SlidePage : public QWidget {
    Q_OBJECT

public:
    SlidePage(StudySession& session, JobRunner& runner, QWidget* parent = nullptr);

    /// Null shows nothing.
    void setSlide(std::shared_ptr<const Slide> slide);
    [[nodiscard]] SlideView& view() const { return *view_; }
    [[nodiscard]] QList<QAction*> viewActions() const { return controls_->actions(); }
    /// Null if no slide is shown, or the study does not have it yet.
    [[nodiscard]] const StudySlide* studySlide() const;

    /// Shows the map of what the user has just started.
    void follow(Method method);

Q_SIGNALS:
    void pixelSizeRequested();

private:
    [[nodiscard]] QWidget* buildHeader();
    [[nodiscard]] QWidget* buildResults();
    void refresh();
    void refreshHeader(const StudySlide* slide);
    void loadMaps(Method method, const std::string& resultId);
    [[nodiscard]] bool isFilling(Method method) const;
    void dropFinishedMaps();

    StudySession& session_;
    JobRunner& runner_;
    SlideView* view_;
    QWidget* controls_;
    QLabel* name_;
    QLabel* facts_;
    QLabel* synthetic_;
    QToolButton* pixelSize_;
    std::map<Method, ResultCard*> cards_;
    /// The result whose maps are on screen, or on their way there.
    std::map<Method, std::string> mapped_;
    /// Until the user picks a map on this slide, the newest result's is shown.
    bool mapChosen_ = false;
};

}  // namespace immunoslide
