#pragma once

#include <memory>

#include <QMainWindow>

#include "ui/shell/demo_builder.h"
#include "ui/shell/job_runner.h"
#include "ui/shell/slide_opener.h"
#include "ui/shell/study_actions.h"
#include "ui/study/study_session.h"

class QStackedWidget;
class QTabWidget;

namespace immunoslide {

class AnalysisActions;
class Notices;
class SlideList;
class SlidePage;
class StudyPanel;

/// Lays out the panels and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `workerProgram` is immunoslide-cli.
    explicit MainWindow(const QString& workerProgram);
    ~MainWindow() override;

    void open(const Launch& launch) { studyActions_.open(launch); }

    [[nodiscard]] StudySession& session() { return session_; }
    [[nodiscard]] JobRunner& runner() { return runner_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QWidget* buildStartPage();
    void buildPanels();
    void buildCommands();
    void buildStatusBar();
    void connectStudy();
    void connectSlides();
    void connectJobs();

    void arrive(const Launch& launch);
    void showSlide(const std::shared_ptr<const Slide>& slide);
    void showFirstSlide();
    void markShownSlide();
    void showAbout();

    // In this order, the workers end before the study closes.
    StudySession session_;
    JobRunner runner_;
    DemoBuilder demo_;
    SlideOpener opener_;
    StudyActions studyActions_;

    Notices* notices_;
    SlideList* slideList_;
    QTabWidget* tabs_;
    QStackedWidget* slidePages_;
    SlidePage* slidePage_;
    StudyPanel* studyPanel_;
    AnalysisActions* analysisActions_;

    /// No slide has been asked for since the study opened, so its first is shown as soon as it has one.
    bool wantsFirstSlide_ = false;
    bool quitConfirmed_ = false;
};

}  // namespace immunoslide
