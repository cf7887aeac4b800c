#include "ui/shell/main_window.h"

#include <algorithm>
#include <array>
#include <tuple>

#include <QActionGroup>
#include <QBoxLayout>
#include <QDialog>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>
#include <QUrl>

#include "ui/annotate/annotation_panel.h"
#include "ui/cohort/cohort_page.h"
#include "ui/common/preferences.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/cluster_scoring.h"
#include "ui/models/model_manager.h"
#include "ui/review/review_actions.h"
#include "ui/shell/banners.h"
#include "ui/shell/notices.h"
#include "ui/shell/shortcuts.h"
#include "ui/shell/start_page.h"
#include "ui/study/study_panel.h"
#include "ui/wizard/training_wizard.h"
#include "ui/workspace/analysis_actions.h"
#include "ui/workspace/pane_pair.h"
#include "ui/workspace/workspace.h"

namespace immunoslide {
namespace {

constexpr auto geometryKey = "windowGeometry";

QStringList localFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

}  // namespace

MainWindow::MainWindow(const QString& workerProgram)
    : runner_(workerProgram, session_),
      demo_(session_, runner_),
      studyActions_(session_, runner_, *this),
      recent_(session_),
      notices_(new Notices),
      workspace_(new Workspace(session_, runner_, buildStartPage())),
      patients_(new CohortPage(session_)),
      statistics_(new StudyPanel(session_)),
      review_(new ReviewActions(session_, this)),
      wizard_(new TrainingWizard(session_, runner_, patients_->studyActions().first(2), this)),
      cluster_(new ClusterScoring(session_)),
      pages_(new QStackedWidget),
      pageActions_(new QActionGroup(this)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    buildPages();
    buildFileMenu();
    buildOtherMenus();
    buildToolBar();
    buildStatusBar();
    putShortcutsInTooltips(*menuBar());
    connectStudy();
    connectJobs();
    connectTraining();
    apply(Preferences::load());
    showPage(workspace_);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
}

MainWindow::~MainWindow() {
    // The pages and their dialogs refer to our members, which would otherwise go first.
    runner_.queue().disconnect();
    workspace_->panes().disconnect(this);
    while (auto* dialog = findChild<QDialog*>(Qt::FindDirectChildrenOnly)) {
        delete dialog;
    }
    delete review_;
    delete centralWidget();
}

QWidget* MainWindow::buildStartPage() {
    auto* page = new StartPage(recent_);
    connect(page, &StartPage::slideRequested, &studyActions_, &StudyActions::chooseSlides);
    connect(page, &StartPage::cohortRequested, this, [this] { showPage(patients_); });
    connect(page, &StartPage::trainingRequested, this, [this] { wizard_->present(); });
    connect(page, &StartPage::demoRequested, this, [this] { open({.demoFolder = defaultDemoFolder()}); });
    connect(page, &StartPage::fileChosen, this, [this](const QString& file) { openFiles({file}); });
    return page;
}

void MainWindow::buildPages() {
    const std::array<std::tuple<QWidget*, QString, Qt::Key>, 3> pages{{{workspace_, tr("Slide"), Qt::Key_1},
                                                                       {patients_, tr("Patients"), Qt::Key_2},
                                                                       {statistics_, tr("Statistics"), Qt::Key_3}}};
    for (const auto& [page, title, key] : pages) {
        pages_->addWidget(page);
        QAction* action = pageActions_->addAction(title);
        action->setCheckable(true);
        action->setShortcut(Qt::CTRL | key);
        connect(action, &QAction::triggered, this, [this, page] { showPage(page); });
    }

    auto* center = new QWidget;
    auto* column = new QVBoxLayout(center);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new DemoBanner(session_, demo_));
    column->addWidget(new AccessBanner(session_));
    // Notices float over the page: one that moved it would bend a stroke, or put another button under a click.
    auto* floating = new QVBoxLayout;
    // Clear of the scale bar and the zoom buttons.
    floating->setContentsMargins(18 * fontMetrics().height(), 0, 0, 48);
    floating->addStretch();
    // Centred by alignment, they would get the height that their text needs at the page's width, and be cut short.
    auto* middle = new QHBoxLayout;
    middle->addStretch();
    middle->addWidget(notices_);
    middle->addStretch();
    floating->addLayout(middle);
    auto* stack = new QGridLayout;
    column->addLayout(stack, 1);
    stack->addWidget(pages_, 0, 0);
    stack->addLayout(floating, 0, 0);
    notices_->raise();
    setCentralWidget(center);

    const auto relay = [this]<typename Part>(const Part* part) {
        connect(part, &Part::failed, notices_, &Notices::showError);
        connect(part, &Part::informed, notices_, &Notices::showInformation);
    };
    relay(workspace_);
    relay(patients_);
    relay(statistics_);
    relay(review_);
    connect(review_, &ReviewActions::covered, this, [this](bool covered) {
        centralWidget()->setHidden(covered);
        menuBar()->setDisabled(covered);
        findChild<QToolBar*>(Qt::FindDirectChildrenOnly)->setDisabled(covered);
        refreshTitle();
    });
    connect(patients_, &CohortPage::slideChosen, this, [this](SlideId slide) {
        showPage(workspace_);
        workspace_->panes().openCase(slide);
    });
    connect(statistics_, &StudyPanel::importRequested, patients_, &CohortPage::chooseTable);
    connect(statistics_, &StudyPanel::patientsRequested, this, [this] { showPage(patients_); });
    connect(&workspace_->panes(), &PanePair::changed, this, &MainWindow::refreshTitle);
    for (SlidePane* pane : workspace_->panes().panes()) {
        connect(&pane->opener(), &SlideOpener::added, &recent_, &RecentFiles::note);
    }
}

void MainWindow::connectStudy() {
    connect(&studyActions_, &StudyActions::leaving, this, [this] {
        demo_.stop();
        runner_.abandonAll();
        for (SlidePane* pane : workspace_->panes().panes()) {
            pane->opener().forget();
        }
    });
    connect(&studyActions_, &StudyActions::arrived, this, &MainWindow::arrive);
    connect(&studyActions_, &StudyActions::failed, notices_, &Notices::showError);
    connect(&session_, &StudySession::failed, notices_, &Notices::showError);
    connect(&session_, &StudySession::changed, this, [this] {
        const bool blinded = session_.contents().blinded;
        if (blinded && openSlide_->isEnabled()) {
            notices_->clear();
            showPage(workspace_);
        }
        openSlide_->setEnabled(!blinded);
        for (QAction* page : pageActions_->actions().mid(1)) {
            page->setEnabled(!blinded);
        }
    });
}

void MainWindow::changeEvent(QEvent* event) {
    // Another program may have started or ended a blinded round while the user was away.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !session_.contents().file.empty()) {
        session_.read([](const Study& study) { return study.contents().blinded; },
                      [this](bool blinded) {
                          if (blinded != session_.contents().blinded) {
                              session_.change([](Study& /*study*/) {});
                          }
                      });
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::connectJobs() {
    connect(&demo_, &DemoBuilder::failed, notices_, &Notices::showError);
    connect(patients_, &CohortPage::scoringRequested, this, [this](const AnalysisSpec& spec, bool onCluster) {
        onCluster ? cluster_->submit(spec) : runner_.analyze(spec, Lane::Batch);
    });
    const auto showScoring = [this] {
        patients_->setScoring(
            cluster_->isScoring() ||
            std::ranges::any_of(std::array{Method::Tumor, Method::Aipco, Method::Tps}, [this](Method method) {
                return runner_.unfinishedAnalysis(Lane::Batch, method) != nullptr;
            }));
    };
    connect(&runner_, &JobRunner::jobsChanged, this, showScoring);
    connect(cluster_, &ClusterScoring::changed, this, showScoring);
    connect(cluster_, &ClusterScoring::informed, notices_, &Notices::showInformation);
    connect(cluster_, &ClusterScoring::failed, notices_, &Notices::showError);
    connect(&runner_, &JobRunner::finished, this,
            [this](int id, const JobSpec& spec, JobEnd end, const QString& message) {
                // The model manager and the wizard report their own jobs.
                if (end == JobEnd::Failed && !wizard_->run().submitted(id) &&
                    !(std::holds_alternative<ModelSpec>(spec) && findChild<ModelManager*>() != nullptr)) {
                    notices_->showError(session_.contents().blinded
                                            ? tr("A job from before the blinded round failed.")
                                            : tr("“%1” failed. %2").arg(shownText(titleOf(spec)), message));
                }
            });
}

void MainWindow::connectTraining() {
    connect(wizard_, &TrainingWizard::informed, notices_, &Notices::showInformation);
    connect(wizard_, &TrainingWizard::managerRequested, this, &MainWindow::showModels);
    connect(wizard_, &TrainingWizard::cohortScoringRequested, this, [this] {
        showPage(patients_);
        patients_->scoreCohort();
    });
    connect(wizard_, &TrainingWizard::useRequested, this, [this](Method method, const Path& model) {
        showPage(workspace_);
        const StudySlide* slide = workspace_->panes().active().studySlide();
        const std::string stain = method == Method::Tps ? "IHC" : "H&E";
        if (slide == nullptr || !suits(*slide, {.stain = stain})) {
            notices_->showInformation(
                tr("Open an %1 slide first. The model is then on offer in the Analyse menu.").arg(toQt(stain)));
        } else {
            workspace_->analysisActions().runModel(method, model);
        }
    });
}

void MainWindow::showModels(const Path& selected) {
    auto* manager = new ModelManager(runner_, Preferences::load().modelFolder, this, selected);
    connect(manager, &ModelManager::trainingRequested, wizard_, &TrainingWizard::present);
    const auto follow = [this, manager] { manager->withholdResults(session_.contents().blinded); };
    connect(&session_, &StudySession::changed, manager, follow);
    follow();
    manager->open();
}

void MainWindow::openFiles(const QStringList& files) {
    try {
        open(launchOf(files));
    } catch (const InputError& error) {
        notices_->showError(shownText(error.what()));
    }
}

void MainWindow::arrive(const Launch& launch) {
    if (!launch.demoFolder.empty()) {
        demo_.resume();
    }
    if (!launch.slides.empty() || !launch.annotations.empty()) {
        showPage(workspace_);
    }
    workspace_->showFiles(launch.slides);
    if (!launch.annotations.empty()) {
        workspace_->annotations().importFile(launch.annotations);
    }
    if (!launch.table.empty()) {
        showPage(patients_);
        patients_->importTable(launch.table);
    }
}

void MainWindow::showPage(QWidget* page) {
    if (session_.contents().blinded) {
        page = workspace_;
    }
    pages_->setCurrentWidget(page);
    pageActions_->actions().at(pages_->currentIndex())->setChecked(true);
    for (QAction* action : std::as_const(slideOnly_)) {
        action->setVisible(page == workspace_);
    }
    page->setFocus();
}

void MainWindow::apply(const Preferences& preferences) {
    if (&themeColors(preferences.theme) != &themeColors()) {
        applyTheme(preferences.theme);
    }
    workspace_->panes().apply(preferences);
    runner_.queue().setCpuOnly(preferences.cpuOnly);
}

void MainWindow::refreshTitle() {
    QStringList parts{centralWidget()->isHidden() ? QString() : workspace_->panes().active().name(),
                      toQt(session_.contents().title)};
    parts.removeAll(QString());
    setWindowTitle(parts.join(QStringLiteral(" – ")));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty()) {
        // A move would have the file manager delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(localFiles(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // The demo carries on where it stopped, so its one job is not worth a question.
    const bool onlyDemo = demo_.state() == DemoBuilder::State::Building && runner_.queue().jobs().size() <= 1;
    if (quitConfirmed_ || runner_.idle() || onlyDemo) {
        QSettings().setValue(geometryKey, saveGeometry());
        workspace_->rememberLayout();
        return;
    }
    event->ignore();
    studyActions_.whenJobsMayEnd(tr("Quit"), [this] {
        quitConfirmed_ = true;
        close();
    });
}

}  // namespace immunoslide
