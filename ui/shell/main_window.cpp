#include "ui/shell/main_window.h"

#include <algorithm>

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QUrl>

#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/shell/analysis_actions.h"
#include "ui/shell/demo_banner.h"
#include "ui/shell/jobs_panel.h"
#include "ui/shell/notices.h"
#include "ui/shell/slide_list.h"
#include "ui/shell/slide_page.h"
#include "ui/study/study_panel.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

constexpr auto geometryKey = "windowGeometry";
constexpr auto lastSlideKey = "lastSlideFingerprint";

QStringList localFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

QWidget* stacked(std::initializer_list<QWidget*> widgets, const QWidget* growing) {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget, widget == growing ? 1 : 0);
    }
    return box;
}

}  // namespace

MainWindow::MainWindow(const QString& workerProgram)
    : runner_(workerProgram, session_),
      demo_(session_, runner_),
      opener_(session_),
      studyActions_(session_, runner_, *this),
      notices_(new Notices),
      slideList_(new SlideList),
      tabs_(new QTabWidget),
      slidePages_(new QStackedWidget),
      slidePage_(new SlidePage(session_, runner_)),
      studyPanel_(new StudyPanel(session_)),
      analysisActions_(new AnalysisActions(session_, runner_, *slidePage_, slidePage_)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    buildPanels();
    buildCommands();
    buildStatusBar();
    connectStudy();
    connectSlides();
    connectJobs();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
}

MainWindow::~MainWindow() {
    // The panels refer to our members, which would otherwise go first.
    runner_.queue().disconnect();
    delete centralWidget();
}

QWidget* MainWindow::buildStartPage() {
    auto* page = new EmptyState(QStringLiteral(":/icons/application.svg"));
    page->explain(tr("Open a slide to begin"),
                  tr("Drop slide files on this window, or press Open slide. Then press Detect tumour and watch the map "
                     "fill in. Slides and results are kept in the study as you go: there is nothing to save."));
    connect(page->addButton(tr("Open slide…"), true), &QPushButton::clicked, &studyActions_,
            &StudyActions::chooseSlides);
    QPushButton* demo = page->addButton(tr("Try the demo study"), false);
    connect(demo, &QPushButton::clicked, this, [this] { open({.demoFolder = defaultDemoFolder()}); });
    connect(&session_, &StudySession::opened, demo, [this, demo] { demo->setHidden(session_.contents().synthetic); });
    return page;
}

void MainWindow::buildPanels() {
    slidePages_->addWidget(buildStartPage());
    slidePages_->addWidget(slidePage_);
    tabs_->addTab(slidePages_, tr("Slide"));
    tabs_->addTab(studyPanel_, tr("Study"));

    QWidget* side = stacked({slideList_, new JobsPanel(runner_.queue())}, slideList_);
    side->setMinimumWidth(13 * fontMetrics().height());
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(side);
    splitter->addWidget(tabs_);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({18 * fontMetrics().height(), 1000});
    setCentralWidget(stacked({new DemoBanner(session_, demo_), notices_, splitter}, splitter));
}

void MainWindow::buildCommands() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* openSlide = file->addAction(QIcon(QStringLiteral(":/icons/open.svg")), tr("Open slide…"),
                                         QKeySequence::Open, &studyActions_, &StudyActions::chooseSlides);
    file->addSeparator();
    file->addAction(tr("New study…"), QKeySequence::New, &studyActions_, &StudyActions::chooseNewStudy);
    file->addAction(tr("Open study…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, &studyActions_, &StudyActions::chooseStudy);
    file->addAction(tr("Open My slides"), this, [this] { open({.study = defaultStudyFile()}); });
    file->addAction(tr("Open the demo study"), this, [this] { open({.demoFolder = defaultDemoFolder()}); });
    file->addSeparator();
    file->addAction(tr("Import cohort table…"), &studyActions_, &StudyActions::chooseCohortTable);
    file->addSeparator();
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("Slide"), Qt::CTRL | Qt::Key_1, this, [this] { tabs_->setCurrentWidget(slidePages_); });
    view->addAction(tr("Study"), Qt::CTRL | Qt::Key_2, this, [this] { tabs_->setCurrentWidget(studyPanel_); });
    view->addSeparator();
    view->addActions(slidePage_->viewActions());

    QMenu* analyze = menuBar()->addMenu(tr("&Analyse"));
    analyze->addActions(analysisActions_->methods());
    analyze->addSeparator();
    analyze->addAction(analysisActions_->pixelSize());
    menuBar()->addMenu(tr("&Help"))->addAction(tr("About ImmunoSlide"), this, &MainWindow::showAbout);

    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->addAction(openSlide);
    tools->addSeparator();
    tools->addActions(analysisActions_->methods());
}

void MainWindow::buildStatusBar() {
    auto* activity = new ElidedLabel(Tone::Faint);
    QLabel* device = plainLabel(Tone::Faint);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(activity, 1);
    statusBar()->addPermanentWidget(device);
    statusBar()->addPermanentWidget(plainLabel(Tone::Strong, tr("Research use only")));

    connect(&session_, &StudySession::activityChanged, activity, &QLabel::setText);
    connect(&opener_, &SlideOpener::awaitedChanged, activity, [this, activity] {
        const Path& file = opener_.awaited();
        activity->setText(file.empty() ? QString() : tr("Opening %1…").arg(pathText(file.filename())));
    });
    connect(&runner_.queue(), &JobQueue::changed, device, [this, device] {
        const QString name = runner_.queue().device();
        device->setText(name.isEmpty() ? QString() : tr("Analysis runs on: %1").arg(name));
    });
}

void MainWindow::connectStudy() {
    connect(&studyActions_, &StudyActions::leaving, this, [this] {
        demo_.stop();
        runner_.abandonAll();
        opener_.forget();
    });
    connect(&studyActions_, &StudyActions::arrived, this, &MainWindow::arrive);
    connect(&studyActions_, &StudyActions::failed, notices_, &Notices::showError);
    connect(&studyActions_, &StudyActions::imported, notices_, &Notices::showInformation);
    connect(&session_, &StudySession::failed, notices_, &Notices::showError);
    connect(&session_, &StudySession::opened, this, [this] {
        wantsFirstSlide_ = false;
        opener_.forget();
        showSlide(nullptr);
    });
    connect(&session_, &StudySession::changed, this, [this] {
        slideList_->list(session_.contents());
        markShownSlide();
        showFirstSlide();
    });
    connect(studyPanel_, &StudyPanel::importRequested, &studyActions_, &StudyActions::chooseCohortTable);
}

void MainWindow::connectSlides() {
    connect(&opener_, &SlideOpener::opened, this, &MainWindow::showSlide);
    connect(&opener_, &SlideOpener::failed, notices_, &Notices::showError);
    connect(&opener_, &SlideOpener::awaitedChanged, this, &MainWindow::markShownSlide);
    connect(slideList_, &SlideList::chosen, this, [this](SlideId id) {
        tabs_->setCurrentWidget(slidePages_);
        const StudySlide* slide = findSlide(session_.contents(), id);
        const bool shown = slide == slidePage_->studySlide() && opener_.awaited().empty();
        if (!shown && slide->path != opener_.awaited()) {
            opener_.open(*slide);
        }
    });
}

void MainWindow::connectJobs() {
    connect(&demo_, &DemoBuilder::failed, notices_, &Notices::showError);
    connect(analysisActions_, &AnalysisActions::started, this, [this] {
        tabs_->setCurrentWidget(slidePages_);
        slidePage_->setFocus();
    });
    connect(&runner_, &JobRunner::finished, this,
            [this](int /*id*/, const JobSpec& spec, JobEnd end, const QString& message) {
                if (end == JobEnd::Failed) {
                    notices_->showError(tr("“%1” failed. %2").arg(toQt(titleOf(spec)), message));
                }
            });
}

void MainWindow::arrive(const Launch& launch) {
    if (!launch.demoFolder.empty()) {
        demo_.resume();
    }
    wantsFirstSlide_ = launch.slides.empty();
    if (!launch.slides.empty()) {
        tabs_->setCurrentWidget(slidePages_);
    }
    opener_.add(launch.slides);
    showFirstSlide();
}

void MainWindow::showSlide(const std::shared_ptr<const Slide>& slide) {
    slidePages_->setCurrentIndex(slide ? 1 : 0);
    slidePage_->setSlide(slide);
    analysisActions_->refresh();
    QStringList title{toQt(session_.contents().title)};
    if (slide) {
        title.prepend(pathText(slide->path().filename()));
        QSettings().setValue(lastSlideKey, toQt(slide->info().fingerprint));
        // Someone stepping through the list with the arrow keys stays there.
        const bool stepping = slideList_->isAncestorOf(focusWidget()) && slidePage_->studySlide() != nullptr;
        if (slidePage_->isVisible() && !stepping) {
            slidePage_->setFocus();
        }
    }
    setWindowTitle(title.join(QStringLiteral(" – ")));
}

void MainWindow::showFirstSlide() {
    const StudyContents& contents = session_.contents();
    if (wantsFirstSlide_ && !contents.slides.empty()) {
        wantsFirstSlide_ = false;
        const StudySlide* last = findSlide(contents, QSettings().value(lastSlideKey).toString().toStdString());
        opener_.open(last != nullptr ? *last : contents.slides.front());
    }
}

void MainWindow::markShownSlide() {
    if (opener_.awaited().empty()) {
        const StudySlide* slide = slidePage_->studySlide();
        slideList_->mark(slide != nullptr ? slide->id : 0);
    }
}

void MainWindow::showAbout() {
    QMessageBox::about(this, tr("About ImmunoSlide"),
                       tr("<h3>ImmunoSlide %1</h3><p>For research use only. Not for diagnosis or treatment "
                          "decisions.</p><p>Drag or use the arrow keys to pan. Scroll, double-click or press + and − "
                          "to zoom. F fits the slide, and H hides the maps.</p>")
                           .arg(QCoreApplication::applicationVersion()));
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
    try {
        open(launchOf(localFiles(*event->mimeData())));
    } catch (const InputError& error) {
        notices_->showError(toQt(error.what()));
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // The demo carries on where it stopped, so its one job is not worth a question.
    const bool onlyDemo = demo_.state() == DemoBuilder::State::Building && runner_.queue().jobs().size() <= 1;
    if (quitConfirmed_ || runner_.idle() || onlyDemo) {
        QSettings().setValue(geometryKey, saveGeometry());
        return;
    }
    event->ignore();
    studyActions_.whenJobsMayEnd(tr("Quit"), [this] {
        quitConfirmed_ = true;
        close();
    });
}

}  // namespace immunoslide
