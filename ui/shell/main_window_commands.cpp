// The main window's menus, toolbar and status bar.

#include <array>

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

#include "ui/annotate/annotation_panel.h"
#include "ui/cohort/cohort_page.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/cluster_scoring.h"
#include "ui/jobs/jobs_panel.h"
#include "ui/review/review_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences_dialog.h"
#include "ui/shell/shortcuts.h"
#include "ui/wizard/training_wizard.h"
#include "ui/workspace/analysis_actions.h"
#include "ui/workspace/export_actions.h"
#include "ui/workspace/pane_pair.h"
#include "ui/workspace/view_actions.h"
#include "ui/workspace/workspace.h"

namespace immunoslide {

void MainWindow::buildFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    openSlide_ = file->addAction(themeIcon(QStringLiteral("open")), tr("Open slide…"), QKeySequence::Open,
                                 &studyActions_, &StudyActions::chooseSlides);
    QMenu* recent = file->addMenu(tr("Open recent"));
    const auto listRecent = [this, recent] {
        recent->clear();
        for (const QString& path : recent_.files()) {
            recent->addAction(menuText(pathText(toPath(path).filename())), this, [this, path] { openFiles({path}); })
                ->setToolTip(plainTooltip(path));
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("Clear this list"), &recent_, &RecentFiles::clear);
    };
    recent->setToolTipsVisible(true);
    // Queued, since one of the menu's own actions may be the cause.
    connect(&recent_, &RecentFiles::changed, recent, listRecent, Qt::QueuedConnection);

    file->addSeparator();
    file->addAction(tr("New study…"), QKeySequence::New, &studyActions_, &StudyActions::chooseNewStudy);
    file->addAction(tr("Open study…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, &studyActions_, &StudyActions::chooseStudy);
    file->addAction(tr("Open My slides"), this, [this] { open({.study = defaultStudyFile()}); });
    file->addAction(tr("Open the demo study"), this, [this] { open({.demoFolder = defaultDemoFolder()}); });
    file->addSeparator();
    file->addActions(patients_->studyActions());
    file->addSeparator();
    file->addActions(workspace_->exportActions().all());
    slideOnly_ << workspace_->exportActions().all();
    file->addSeparator();
    file->addAction(tr("Preferences…"), Qt::CTRL | Qt::Key_Comma, this, &MainWindow::editPreferences)
        ->setMenuRole(QAction::PreferencesRole);
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::buildOtherMenus() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(pageActions_->actions());
    const qsizetype pageCount = view->actions().size();
    view->addSeparator();
    view->addActions(workspace_->caseActions());
    view->addSeparator();
    workspace_->viewActions().fill(*view);
    view->addSeparator();
    view->addAction(workspace_->labelAction());
    view->addMenu(tr("Panels"))->addActions(workspace_->dockActions());
    slideOnly_ << view->actions().mid(pageCount);

    QMenu* analyze = menuBar()->addMenu(tr("&Analyse"));
    analyze->addActions(workspace_->analysisActions().methods());
    analyze->addSeparator();
    analyze->addActions(workspace_->resultActions());
    analyze->addSeparator();
    analyze->addActions(workspace_->analysisActions().others());
    slideOnly_ << analyze->actions();
    analyze->addSeparator();
    const std::array training{
        analyze->addAction(tr("Train a model…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, wizard_, &TrainingWizard::present),
        analyze->addAction(tr("Quick PD-L1 training"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, wizard_,
                           &TrainingWizard::trainQuickly)};
    analyze->addAction(tr("Models…"), this, [this] { showModels({}); });
    training[1]->setToolTip(tr("Train on the study’s outlines for about a minute, then map the slide on screen"));
    connect(&session_, &StudySession::changed, this, [this, training] {
        for (QAction* action : training) {
            action->setDisabled(session_.contents().blinded);
        }
    });

    QMenu* annotate = menuBar()->addMenu(tr("A&nnotate"));
    annotate->addMenu(tr("Tool"))->addActions(workspace_->annotations().toolActions());
    annotate->addActions(workspace_->annotations().editActions());
    annotate->addSeparator();
    annotate->addActions(workspace_->annotations().fileActions());
    slideOnly_ << annotate->menuAction();

    menuBar()->addMenu(tr("&Review"))->addActions(review_->actions());
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("Keys and mouse"), Qt::Key_Question, this, [this] { showShortcuts(*menuBar()); });
    help->addAction(tr("About ImmunoSlide"), this, &MainWindow::showAbout);
}

void MainWindow::buildToolBar() {
    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QAction* page : pageActions_->actions()) {
        tools->addAction(page);
        tools->widgetForAction(page)->setProperty("tab", true);
    }
    tools->addSeparator();
    tools->addAction(openSlide_);
    for (QAction* step : workspace_->caseActions()) {
        tools->addAction(step);
        step->setPriority(QAction::LowPriority);
    }
    slideOnly_ << tools->addSeparator();
    tools->addActions(workspace_->analysisActions().methods());
    slideOnly_ << tools->addSeparator();
    tools->addActions({workspace_->viewActions().sideBySide(), workspace_->viewActions().link(),
                       workspace_->exportActions().snapshot()});
}

void MainWindow::buildStatusBar() {
    auto* jobs = new JobsPanel(runner_.queue());
    auto* activity = new ElidedLabel(Tone::Faint);
    QLabel* device = plainLabel(Tone::Faint);
    statusBar()->setSizeGripEnabled(false);
    // Tall enough for a job, so that the slide does not jump when one starts.
    statusBar()->setMinimumHeight(fontMetrics().height() + 15);
    statusBar()->addWidget(cluster_);
    statusBar()->addWidget(jobs, 1);
    statusBar()->addPermanentWidget(buildTrainingLink());
    statusBar()->addPermanentWidget(activity);
    statusBar()->addPermanentWidget(device);
    statusBar()->addPermanentWidget(plainLabel(Tone::Strong, tr("Research use only")));

    // A job's title holds its slide's name.
    connect(&session_, &StudySession::changed, jobs, [this, jobs] { jobs->setHidden(session_.contents().blinded); });

    for (SlidePane* pane : workspace_->panes().panes()) {
        connect(&pane->opener(), &SlideOpener::awaitedChanged, activity, [pane, activity] {
            const QString& name = pane->opener().awaited();
            activity->setText(name.isEmpty() ? QString() : tr("Opening %1…").arg(name));
        });
    }
    connect(&runner_.queue(), &JobQueue::changed, device, [this, device] {
        const QString name = runner_.queue().device();
        device->setText(name.isEmpty() ? QString() : tr("Analysis runs on: %1").arg(name));
    });
}

QWidget* MainWindow::buildTrainingLink() {
    auto* link = new QToolButton;
    link->setProperty("link", true);
    link->hide();
    const auto follow = [this, link] {
        link->setText(session_.contents().blinded ? QString() : wizard_->reminder());
        link->setHidden(link->text().isEmpty());
    };
    connect(wizard_, &TrainingWizard::changed, link, follow);
    connect(&session_, &StudySession::changed, link, follow);
    connect(link, &QToolButton::clicked, wizard_, &TrainingWizard::present);
    return link;
}

void MainWindow::editPreferences() {
    auto* dialog = new PreferencesDialog(Preferences::load(), this);
    connect(dialog, &PreferencesDialog::chosen, this, [this](const Preferences& preferences) {
        const bool renamed = preferences.raterName != Preferences::load().raterName;
        preferences.save();
        if (renamed) {
            session_.setActor(preferences.raterName);
        }
        apply(preferences);
    });
    dialog->open();
}

void MainWindow::showAbout() {
    QMessageBox::about(
        this, tr("About ImmunoSlide"),
        tr("<h3>ImmunoSlide %1</h3><p>For research use only. Not for diagnosis or treatment decisions.</p>")
            .arg(QCoreApplication::applicationVersion()));
}

}  // namespace immunoslide
