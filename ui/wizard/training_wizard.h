#pragma once

#include <array>
#include <cstdint>

#include <QDialog>

#include "ui/wizard/training_run.h"

class QLabel;
class QStackedWidget;
class QToolButton;

namespace immunoslide {

class CheckPage;
class ClusterChoice;
class DataPage;
class ProgressPage;
class ReportView;
class TaskPage;
class WizardPage;

/// Takes the user from their data to a validated model. It leaves the main window free, and closing it only hides it:
/// a training goes on, and the choices stay.
class TrainingWizard : public QDialog {
    Q_OBJECT

public:
    /// `importers` add a spreadsheet and a folder of slides to the study.
    TrainingWizard(StudySession& session, JobRunner& runner, const QList<QAction*>& importers, QWidget* parent);

    /// At the step that it is at.
    void present();
    /// Trains a small PD-L1 model on all the study's outlines, going on from the last such model, and asks for it to be
    /// used. The wizard shows itself only if that fails.
    void trainQuickly();

    [[nodiscard]] const TrainingRun& run() const { return run_; }
    /// For a button that brings it back: "Show training", "Resume training…". Empty if nothing awaits the user.
    [[nodiscard]] QString reminder() const;

Q_SIGNALS:
    /// The reminder changed, or whether it is training.
    void changed();
    void informed(const QString& message);
    /// Run the model on the slide on screen.
    void useRequested(immunoslide::Method method, const immunoslide::Path& model);
    void cohortScoringRequested();
    void managerRequested(const immunoslide::Path& model);

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Step : std::uint8_t { Task, Data, Endpoint, Settings, Check, Training, Results };
    static constexpr std::size_t stepCount = 7;

    void buildLayout();
    [[nodiscard]] QWidget* buildSteps();
    void connectRun();

    /// Of the pages before `step`. Throws InputError.
    [[nodiscard]] TrainingPlan planBefore(Step step) const;
    [[nodiscard]] bool skips(Step step) const;
    void goTo(Step step);
    void goBack();
    void goOn();
    void refresh();
    void refreshButtons();
    [[nodiscard]] bool usesCluster() const;

    void train(const TrainingPlan& plan);
    void resume(const TrainingSpec& spec);
    void showResults(const std::shared_ptr<const TrainingReport>& report);
    /// After `chore`, if any.
    void listUnfinished(const std::function<void()>& chore = {});

    StudySession& session_;
    TrainingRun run_;
    Step step_ = Step::Task;
    /// The training was set up on the pages, rather than resumed or started by trainQuickly.
    bool planned_ = false;
    bool quick_ = false;
    Path lastQuickModel_;
    TrainingRun::Stop stop_;
    bool hasModel_ = false;
    /// The training ended while the wizard was hidden.
    bool unseen_ = false;
    bool anyUnfinished_ = false;

    TaskPage* task_;
    DataPage* data_;
    CheckPage* check_;
    ProgressPage* progress_;
    ReportView* results_;
    QStackedWidget* pages_;
    std::array<QToolButton*, stepCount> steps_{};
    QLabel* problem_;
    ClusterChoice* place_;
    QPushButton* close_;
    QPushButton* back_;
    QPushButton* again_;
    QPushButton* manager_;
    QPushButton* next_;
    Background files_{1};
};

}  // namespace immunoslide
