#pragma once

#include <QMainWindow>

#include "ui/jobs/job_runner.h"
#include "ui/shell/demo_builder.h"
#include "ui/shell/recent_files.h"
#include "ui/shell/study_actions.h"
#include "ui/study/study_session.h"

class QActionGroup;
class QStackedWidget;

namespace immunoslide {

class ClusterScoring;
class CohortPage;
class Notices;
struct Preferences;
class ReviewActions;
class StudyPanel;
class TrainingWizard;
class Workspace;

/// Holds the three pages and connects them. Its menus and bars are in main_window_commands.cpp.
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
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QWidget* buildStartPage();
    void buildPages();
    void connectStudy();
    void connectJobs();
    void connectTraining();

    void buildFileMenu();
    void buildOtherMenus();
    void buildToolBar();
    void buildStatusBar();
    [[nodiscard]] QWidget* buildTrainingLink();
    void showModels(const Path& selected);
    void editPreferences();
    void showAbout();

    void openFiles(const QStringList& files);
    void arrive(const Launch& launch);
    void showPage(QWidget* page);
    void apply(const Preferences& preferences);
    void refreshTitle();

    // In this order, the workers end before the study closes.
    StudySession session_;
    JobRunner runner_;
    DemoBuilder demo_;
    StudyActions studyActions_;
    RecentFiles recent_;

    Notices* notices_;
    Workspace* workspace_;
    CohortPage* patients_;
    StudyPanel* statistics_;
    ReviewActions* review_;
    TrainingWizard* wizard_;
    ClusterScoring* cluster_;
    QStackedWidget* pages_;
    /// One for each page, in their order.
    QActionGroup* pageActions_;
    QAction* openSlide_ = nullptr;
    /// The menus and toolbar items that mean something only on the slide page.
    QList<QAction*> slideOnly_;

    bool quitConfirmed_ = false;
};

}  // namespace immunoslide
