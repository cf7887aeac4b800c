#pragma once

#include <map>
#include <memory>
#include <string>

#include <QWidget>

#include "core/slide/slide.h"
#include "core/study/study_contents.h"
#include "ui/workspace/slide_opener.h"

class QFrame;
class QLabel;
class QToolButton;

namespace immunoslide {

class JobRunner;
class ScoreReview;
class SlideView;
class StudySession;

/// One slide under its name, with the maps that the study and the running jobs have for it.
class SlidePane : public QWidget {
    Q_OBJECT

public:
    /// What the slide has for one method.
    struct Analysis {
        /// The newest that is stored. The pointer lasts until the study changes.
        const Result* result = nullptr;
        /// A job that the user is waiting for.
        const AnalysisSpec* job = nullptr;
    };

    SlidePane(StudySession& session, JobRunner& runner, QWidget* parent = nullptr);

    [[nodiscard]] SlideOpener& opener() { return opener_; }
    [[nodiscard]] SlideView& view() const { return *view_; }
    [[nodiscard]] ScoreReview& review() const { return *review_; }
    /// Null if none is shown.
    [[nodiscard]] const std::shared_ptr<const Slide>& slide() const;
    /// Null if no slide is shown, or the study does not have it yet.
    [[nodiscard]] const StudySlide* studySlide() const;
    /// 0 in the same cases.
    [[nodiscard]] SlideId slideId() const;
    /// Where the user is in the study: the slide that is on its way, did not open, or is shown.
    [[nodiscard]] SlideId place() const;
    /// The file's name, or the alias in a blinded round.
    [[nodiscard]] QString name() const;
    [[nodiscard]] std::map<Method, Analysis> analyses() const;

    /// Shows nothing, and forgets any slide that was on its way.
    void clear();
    /// Shows the map of what the user has just started.
    void follow(const AnalysisSpec& job);
    /// Call when the slide's shapes may have changed, so that results which rested on them go out of date.
    void checkOutlines();
    /// The user has picked a map, so a newer result's no longer replaces it.
    void keepChosenMap() { mapChosen_ = true; }
    /// Marks the pane that commands go to, where there are two.
    void setMarked(bool marked);

Q_SIGNALS:
    void slideShown();
    /// The slide, or what the study or the jobs say about it.
    void changed();
    void followed(immunoslide::Method method);
    /// The user clicked in it.
    void touched();
    void pixelSizeRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildHeader();
    void setSlide(const std::shared_ptr<const Slide>& slide);
    void refresh();
    void refreshHeader(const StudySlide* slide);
    void loadMaps(Method method, const std::string& resultId);
    [[nodiscard]] bool isFilling(Method method) const;
    void dropFinishedMaps();
    void dropFinishedMaps(Method method);

    StudySession& session_;
    JobRunner& runner_;
    SlideOpener opener_;

    SlideView* view_;
    ScoreReview* review_;
    QFrame* header_;
    QLabel* name_;
    QLabel* facts_;
    QLabel* synthetic_;
    QToolButton* pixelSize_;
    /// The result whose maps are on screen, or on their way there. TPS's are the review's.
    std::map<Method, std::string> mapped_;
    bool mapChosen_ = false;
    bool checkingOutlines_ = false;
    bool outlinesChangedAgain_ = false;
    /// The newest result or running method.
    std::string latest_;
    /// The study has had the slide, so if it lacks it now, the slide was removed or is withheld.
    bool wasInStudy_ = false;
    SlideId lost_ = 0;
};

}  // namespace immunoslide
