#include "ui/wizard/training_wizard.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStyle>
#include <QToolButton>

#include "core/base/errors.h"
#include "core/jobs/training_folders.h"
#include "ui/common/labels.h"
#include "ui/common/preferences.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/cluster_choice.h"
#include "ui/models/report_view.h"
#include "ui/study/study_session.h"
#include "ui/wizard/data_page.h"
#include "ui/wizard/endpoint_page.h"
#include "ui/wizard/run_pages.h"
#include "ui/wizard/settings_page.h"
#include "ui/wizard/task_page.h"

namespace immunoslide {

TrainingWizard::TrainingWizard(StudySession& session, JobRunner& runner, const QList<QAction*>& importers,
                               QWidget* parent)
    : QDialog(parent),
      session_(session),
      run_(session, runner),
      task_(new TaskPage(
          {.chosen = [this] { refresh(); },
           .resume = [this](const TrainingSpec& spec) { resume(spec); },
           .discard = [this](const TrainingSpec& spec) { listUnfinished([spec] { discardTraining(spec); }); }})),
      data_(new DataPage(session, importers)),
      check_(new CheckPage(run_)),
      progress_(new ProgressPage(run_)),
      results_(new ReportView),
      pages_(new QStackedWidget),
      problem_(paragraph(Tone::Warning)),
      place_(new ClusterChoice(tr("Extract features on"))),
      close_(new QPushButton(tr("Close"))),
      back_(new QPushButton),
      again_(new QPushButton(tr("Train again…"))),
      manager_(new QPushButton(tr("Show in Models"))),
      next_(new QPushButton) {
    setWindowTitle(tr("Train a model"));
    for (QWidget* page : std::initializer_list<QWidget*>{task_, data_, new EndpointPage(session), new SettingsPage,
                                                         check_, progress_, results_}) {
        pages_->addWidget(page);
    }
    buildLayout();
    resize(QSize(1120, 780).boundedTo((screen()->availableSize() - QSize(20, 50)).expandedTo({1000, 640})));

    connect(close_, &QPushButton::clicked, this, &QDialog::reject);
    connect(back_, &QPushButton::clicked, this, &TrainingWizard::goBack);
    connect(next_, &QPushButton::clicked, this, &TrainingWizard::goOn);
    connect(again_, &QPushButton::clicked, this, [this] { quick_ ? trainQuickly() : goTo(Step::Data); });
    connect(manager_, &QPushButton::clicked, this, [this] { Q_EMIT managerRequested(run_.spec().out); });
    connect(&session_, &StudySession::opened, this, [this] {
        lastQuickModel_.clear();
        planned_ = false;
        step_ == Step::Training&& run_.isTraining() ? refresh() : goTo(Step::Task);
    });
    connect(&session_, &StudySession::changed, this, [this] {
        if (session_.contents().blinded) {
            hide();
        }
    });
    connectRun();
    goTo(Step::Task);
}

QWidget* TrainingWizard::buildSteps() {
    const std::array<QString, stepCount> titles{tr("Task"),  tr("Data"),     tr("Endpoint"), tr("Settings"),
                                                tr("Check"), tr("Training"), tr("Results")};
    auto* frame = new QFrame;
    frame->setObjectName("steps");
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(10, 16, 10, 16);
    column->setSpacing(4);
    for (std::size_t index = 0; index < stepCount; ++index) {
        QToolButton* button = steps_.at(index) = new QToolButton;
        button->setText(titles.at(index));
        button->setProperty("tab", true);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedWidth(7 * fontMetrics().height());
        connect(button, &QToolButton::clicked, this,
                [this, step = static_cast<Step>(index)] { step < step_ ? goTo(step) : refresh(); });
        column->addWidget(button);
    }
    column->addStretch();
    return frame;
}

void TrainingWizard::buildLayout() {
    problem_->setObjectName("problem");
    next_->setObjectName("next");
    next_->setProperty("primary", true);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {close_, back_, again_, manager_, next_}) {
        button->setAutoDefault(false);
        button->setMinimumWidth(5 * fontMetrics().height());
        buttons->addWidget(button);
    }
    buttons->insertStretch(1);
    buttons->insertWidget(1, place_);
    buttons->insertStretch(1);
    auto* column = new QVBoxLayout;
    column->setContentsMargins(18, 14, 16, 12);
    column->setSpacing(8);
    column->addWidget(pages_, 1);
    column->addWidget(problem_);
    column->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildSteps());
    layout->addLayout(column, 1);
}

void TrainingWizard::connectRun() {
    connect(&run_, &TrainingRun::checked, this, &TrainingWizard::refresh);
    connect(&run_, &TrainingRun::finished, this, &TrainingWizard::showResults);
    connect(&run_, &TrainingRun::stopped, this, [this](const TrainingRun::Stop& stop) {
        stop_ = stop;
        unseen_ = !isVisible() && !stop.problem.isEmpty();
        listUnfinished();
        refresh();
        if (unseen_ && quick_) {
            present();
        } else if (unseen_) {
            Q_EMIT informed(tr("The training did not finish. The status bar leads to the reason."));
        }
    });
}

void TrainingWizard::present() {
    if (session_.contents().blinded) {
        return;
    }
    const bool reopened = !isVisible();
    // What the user has already seen of an ended training does not stand in the way of the next.
    if (reopened && step_ == Step::Training && !run_.isTraining() && !unseen_) {
        goTo(Step::Task);
    } else if (reopened && step_ <= Step::Check) {
        goTo(step_);
    }
    unseen_ = false;
    show();
    raise();
    activateWindow();
    refresh();
}

QString TrainingWizard::reminder() const {
    if (run_.isTraining()) {
        return tr("Show training");
    }
    if (unseen_) {
        return step_ == Step::Results ? tr("Training results") : tr("Training stopped");
    }
    return anyUnfinished_ && (step_ == Step::Task || step_ == Step::Training) ? tr("Unfinished training") : QString();
}

void TrainingWizard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && step_ == Step::Data) {
        data_->refresh();
    }
    QDialog::changeEvent(event);
}

void TrainingWizard::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        run_.abandonCheck();
    }
    QDialog::hideEvent(event);
}

bool TrainingWizard::skips(Step step) const {
    return step == Step::Endpoint && task_->method() != Method::Aipco;
}

TrainingPlan TrainingWizard::planBefore(Step step) const {
    TrainingPlan plan;
    for (int index = 0; index < static_cast<int>(std::min(step, Step::Check)); ++index) {
        if (!skips(static_cast<Step>(index))) {
            dynamic_cast<const WizardPage&>(*pages_->widget(index)).apply(plan);
        }
    }
    return plan;
}

void TrainingWizard::goTo(Step step) try {
    const TrainingPlan plan = step <= Step::Check ? planBefore(step) : TrainingPlan();
    run_.abandonCheck();
    step_ = step;
    QWidget* page = pages_->widget(static_cast<int>(step));
    if (auto* asking = dynamic_cast<WizardPage*>(page)) {
        asking->enter(plan);
    }
    if (step == Step::Task) {
        unseen_ = false;
        listUnfinished();
    }
    pages_->setCurrentWidget(page);
    showText(problem_, {});
    refresh();
    // Enter goes on through the questions, but never starts, stops or leaves a training unasked.
    (step < Step::Check ? next_ : close_)->setFocus();
} catch (const InputError& error) {
    showText(problem_, shownText(error.what()));
    refresh();
}

void TrainingWizard::goBack() {
    if (step_ >= Step::Training) {
        goTo(step_ == Step::Training && planned_ ? Step::Settings : Step::Task);
        return;
    }
    const auto previous = static_cast<Step>(static_cast<int>(step_) - 1);
    goTo(skips(previous) ? Step::Data : previous);
}

void TrainingWizard::goOn() try {
    if (step_ < Step::Check) {
        const auto following = static_cast<Step>(static_cast<int>(step_) + 1);
        goTo(skips(following) ? Step::Settings : following);
    } else if (step_ == Step::Check) {
        const TrainingPlan plan = planBefore(Step::Check);
        planned_ = true;
        quick_ = false;
        train(plan);
    } else if (step_ == Step::Results) {
        hide();
        if (run_.spec().method == Method::Aipco) {
            Q_EMIT cohortScoringRequested();
        } else {
            Q_EMIT useRequested(run_.spec().method, run_.spec().out);
        }
    } else if (run_.isTraining()) {
        run_.stop();
    } else {
        run_.resume(TrainingSpec(run_.spec()), usesCluster());
        progress_->begin(true);
        refresh();
    }
} catch (const InputError& error) {
    showText(problem_, shownText(error.what()));
}

void TrainingWizard::refresh() {
    for (std::size_t index = 0; index < stepCount; ++index) {
        const auto step = static_cast<Step>(index);
        const bool revisitable = step < std::min(step_, Step::Training) && !run_.isTraining() &&
                                 (step_ < Step::Training || planned_ || step == Step::Task);
        steps_.at(index)->setHidden(skips(step));
        steps_.at(index)->setChecked(step == step_);
        steps_.at(index)->setEnabled(step == step_ || revisitable);
    }
    refreshButtons();
    Q_EMIT changed();
}

void TrainingWizard::refreshButtons() {
    const bool results = step_ == Step::Results;
    const bool training = run_.isTraining();
    QString next = tr("Next");
    if (step_ == Step::Check) {
        next = tr("Train");
    } else if (step_ == Step::Training) {
        next = training ? tr("Stop") : tr("Resume");
    } else if (results) {
        next = run_.spec().method == Method::Aipco ? tr("Score cohort…") : tr("Use on this slide");
    }
    next_->setText(next);
    next_->setEnabled(step_ != Step::Check || check_->passed());
    next_->setVisible(results ? hasModel_ : step_ != Step::Training || training || stop_.resumable);
    next_->setDefault(step_ < Step::Check);
    next_->setProperty("primary", !training);
    next_->style()->polish(next_);
    close_->setText(training ? tr("Go on working") : tr("Close"));
    back_->setText(results || (step_ == Step::Training && !planned_) ? tr("New model") : tr("Back"));
    back_->setVisible(step_ != Step::Task && !training);
    again_->setVisible(results && (planned_ || quick_));
    manager_->setVisible(results && hasModel_);
    place_->setVisible(place_->isOffered() && task_->method() == Method::Aipco &&
                       (step_ == Step::Check || (step_ == Step::Training && !training && stop_.resumable)));
}

bool TrainingWizard::usesCluster() const {
    return !place_->isHidden() && place_->usesCluster();
}

void TrainingWizard::train(const TrainingPlan& plan) {
    unseen_ = false;
    run_.train(plan, usesCluster());
    progress_->begin(false);
    goTo(Step::Training);
}

void TrainingWizard::trainQuickly() {
    if (run_.isTraining() || session_.contents().blinded) {
        present();
        return;
    }
    planned_ = false;
    quick_ = true;
    task_->choose(Method::Tps);
    // If the earlier model is the trouble, the next try does without it.
    train({.spec = {.method = Method::Tps,
                    .preset = Preset::Quick,
                    .name = "Quick PD-L1",
                    .trainedOn = "outlines in the study “" + session_.contents().title + "”",
                    .startFrom = std::exchange(lastQuickModel_, {})}});
}

void TrainingWizard::resume(const TrainingSpec& spec) {
    planned_ = quick_ = false;
    task_->choose(spec.method);
    run_.resume(spec, false);
    progress_->begin(false);
    goTo(Step::Training);
}

void TrainingWizard::showResults(const std::shared_ptr<const TrainingReport>& report) {
    hasModel_ = report->hasModel;
    unseen_ = !isVisible();
    results_->present(report);
    goTo(Step::Results);
    listUnfinished();
    if (session_.contents().blinded) {
        return;
    }
    if (quick_ && hasModel_) {
        lastQuickModel_ = run_.spec().out;
        hide();
        Q_EMIT informed(tr("“%1” is trained, and not validated. Outline where its map is wrong, then train again.")
                            .arg(shownText(report->title, Phrase::Stock)));
        Q_EMIT useRequested(Method::Tps, lastQuickModel_);
    } else if (unseen_) {
        Q_EMIT informed(
            hasModel_
                ? tr("“%1” is trained. Its results are in the status bar.").arg(shownText(report->title, Phrase::Stock))
                : tr("The training found no usable model. The status bar leads to the reason."));
    }
}

void TrainingWizard::listUnfinished(const std::function<void()>& chore) {
    files_.run(
        [chore, folder = Preferences::load().modelFolder] {
            if (chore) {
                chore();
            }
            return unfinishedTrainings(folder);
        },
        [this](const std::vector<TrainingSpec>& unfinished) {
            anyUnfinished_ = !unfinished.empty();
            task_->offer(unfinished);
            Q_EMIT changed();
        },
        [this](const QString& message) { showText(problem_, message); });
}

}  // namespace immunoslide
