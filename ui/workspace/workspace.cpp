#include "ui/workspace/workspace.h"

#include <functional>
#include <utility>

#include <QBoxLayout>
#include <QDockWidget>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

#include "ui/annotate/annotation_editor.h"
#include "ui/annotate/annotation_panel.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/review/read_panel.h"
#include "ui/signout/score_review.h"
#include "ui/signout/signout_panel.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/analysis_actions.h"
#include "ui/workspace/docks.h"
#include "ui/workspace/export_actions.h"
#include "ui/workspace/label_dialog.h"
#include "ui/workspace/layer_panel.h"
#include "ui/workspace/pane_pair.h"
#include "ui/workspace/results_panel.h"
#include "ui/workspace/slide_list.h"
#include "ui/workspace/view_actions.h"

namespace immunoslide {
namespace {

constexpr auto layoutKey = "dockLayout";
constexpr auto lastSlideKey = "lastSlideFingerprint";

}  // namespace

Workspace::Workspace(StudySession& session, JobRunner& runner, QWidget* startPage)
    : session_(session),
      panes_(new PanePair(session, runner)),
      slides_(new SlideList(session, runner)),
      annotations_(new AnnotationPanel),
      read_(new ReadPanel(session)),
      viewActions_(new ViewActions(*panes_, panes_)),
      analysisActions_(new AnalysisActions(session, runner, *panes_, panes_)),
      exportActions_(new ExportActions(*panes_, panes_)),
      center_(new QStackedWidget),
      results_(new QStackedWidget),
      layers_(new QStackedWidget) {
    setWindowFlags(Qt::Widget);
    const auto relay = [this]<typename Part>(const Part* part) {
        connect(part, &Part::failed, this, &Workspace::failed);
        connect(part, &Part::informed, this, &Workspace::informed);
    };
    for (std::size_t side = 0; side < editors_.size(); ++side) {
        SlidePane* pane = panes_->panes()[side];
        editors_[side] = std::make_unique<AnnotationEditor>(session, pane->view());
        connect(editors_[side].get(), &AnnotationEditor::shapesChanged, pane, &SlidePane::checkOutlines);
        connect(editors_[side].get(), &AnnotationEditor::reset, pane, &SlidePane::checkOutlines);
        auto* results = new ResultsPanel(session, *pane);
        results_->addWidget(results);
        relay(&results->signout());
        connect(&pane->review(), &ScoreReview::failed, this, &Workspace::failed);
        connect(&pane->review(), &ScoreReview::changed, this, &Workspace::resultsChanged);
        auto* layers = new LayerPanel(pane->view());
        layers_->addWidget(layers);
        connect(layers, &LayerPanel::mapChosen, pane, &SlidePane::keepChosenMap);
        connect(layers, &LayerPanel::exportRequested, this,
                [this, pane](MapKey key) { exportActions_->exportMap(*pane, key); });
        connect(&pane->opener(), &SlideOpener::failed, this, &Workspace::failed);
        connect(pane, &SlidePane::slideShown, this, [this, pane] {
            followPanes();
            if (pane->slide() && pane == &panes_->active()) {
                QSettings().setValue(lastSlideKey, toQt(pane->slide()->info().fingerprint));
                // Someone stepping through the list, or typing their reads, stays there.
                const QWidget* focus = window()->focusWidget();
                const bool busy = slides_->isAncestorOf(focus) || read_->isAncestorOf(focus);
                if (pane->isVisible() && (!busy || pane->studySlide() == nullptr)) {
                    pane->setFocus();
                }
            }
        });
    }
    buildCenter(startPage);
    buildDocks();
    buildActions();
    buildResultActions();

    connect(panes_, &PanePair::changed, this, &Workspace::followPanes);
    connect(slides_, &SlideList::changed, this, &Workspace::followPanes);
    connect(&session_, &StudySession::opened, this, [this] { wantsFirstSlide_ = false; });
    connect(&session_, &StudySession::changed, this, &Workspace::followStudy);
    connect(slides_, &SlideList::chosen, this, &Workspace::showSlide);
    connect(read_, &ReadPanel::slideChosen, this, &Workspace::showSlide);
    connect(analysisActions_, &AnalysisActions::started, this, [this] {
        resultsDock_->raise();
        panes_->setFocus();
    });
    connect(analysisActions_, &AnalysisActions::outliningRequested, this, &Workspace::outlineTumor);
    relay(annotations_);
    relay(read_);
    relay(exportActions_);
    followPanes();
}

Workspace::~Workspace() {
    // The editors and the docks refer to the panes, so they go first.
    panes_->blockSignals(true);
    for (SlidePane* pane : panes_->panes()) {
        pane->blockSignals(true);
        pane->review().blockSignals(true);
        pane->view().disconnect(viewActions_);
    }
    annotations_->setEditor(nullptr);
    editors_ = {};
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

void Workspace::buildCenter(QWidget* startPage) {
    auto* drawing = new QToolBar(tr("Drawing tools"));
    drawing->setObjectName("drawing");
    drawing->setOrientation(Qt::Vertical);
    drawing->setIconSize({20, 20});
    drawing->setToolButtonStyle(Qt::ToolButtonIconOnly);
    drawing->addActions(annotations_->toolActions());
    drawing->addSeparator();
    drawing->addAction(viewActions_->ruler());

    auto* column = new QVBoxLayout;
    column->addWidget(panes_, 1);
    column->addWidget(viewActions_->buildStrip());
    auto* viewer = new QWidget;
    auto* row = new QHBoxLayout(viewer);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(drawing);
    row->addLayout(column, 1);

    center_->addWidget(startPage);
    center_->addWidget(viewer);
    setCentralWidget(center_);
    setFocusProxy(panes_);
}

void Workspace::buildDocks() {
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
    slidesDock_ = makeDock(*this, "slidesDock", tr("Slides"), slides_);
    resultsDock_ = makeDock(*this, "resultsDock", tr("Results"), results_);
    QDockWidget* annotate = makeDock(*this, "annotateDock", tr("Annotate"), annotations_);
    readDock_ = makeDock(*this, "readDock", tr("Read"), read_);
    addDockWidget(Qt::LeftDockWidgetArea, slidesDock_);
    addDockWidget(Qt::RightDockWidgetArea, resultsDock_);
    dockActions_ = {slidesDock_->toggleViewAction(), resultsDock_->toggleViewAction()};
    for (QDockWidget* dock : {makeDock(*this, "layersDock", tr("Layers"), layers_), annotate, readDock_}) {
        tabifyDockWidget(resultsDock_, dock);
        dockActions_ << dock->toggleViewAction();
    }
    resultsDock_->raise();
    connect(annotations_, &AnnotationPanel::wanted, annotate, [annotate] {
        annotate->show();
        annotate->raise();
    });

    auto* reset = new QAction(tr("Reset panels"), this);
    connect(reset, &QAction::triggered, this, [this, usual = saveState()] {
        restoreState(usual);
        resultsDock_->raise();
        setUsualWidths();
    });
    dockActions_ << reset;
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    // Widths set before the window has its size would be lost.
    if (!std::exchange(laidOut_, true) && !restoreState(QSettings().value(layoutKey).toByteArray())) {
        setUsualWidths();
    }
    showParkedDocks();
}

void Workspace::hideEvent(QHideEvent* /*event*/) {
    // A floating dock is a window of its own, which would stay over the other pages.
    for (QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        if (dock->isFloating() && !dock->isHidden()) {
            parked_ << dock;
            dock->hide();
        }
    }
}

void Workspace::showParkedDocks() {
    for (QDockWidget* dock : std::exchange(parked_, {})) {
        dock->show();
    }
}

void Workspace::setUsualWidths() {
    resizeDocks({slidesDock_, resultsDock_}, {19 * fontMetrics().height(), 21 * fontMetrics().height()},
                Qt::Horizontal);
}

void Workspace::rememberLayout() {
    showParkedDocks();
    if (laidOut_) {
        QSettings().setValue(layoutKey, saveState());
    }
}

void Workspace::buildActions() {
    const auto addStep = [this](const char* icon, const QString& text, Qt::Key key, int step) {
        auto* action = new QAction(themeIcon(icon), text, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, [this, step] { panes_->openCase(neighbor(step)); });
        return action;
    };
    previous_ = addStep("previous", tr("Previous case"), Qt::Key_PageUp, -1);
    next_ = addStep("next", tr("Next case"), Qt::Key_PageDown, 1);

    label_ = new QAction(tr("Label and macro image…"), this);
    connect(label_, &QAction::triggered, this,
            [this] { (new LabelDialog(panes_->active().slide(), window()))->open(); });
}

void Workspace::buildResultActions() {
    const auto add = [this](const QString& text, const QKeySequence& key, Method method,
                            const std::function<void(ResultsPanel&)>& then) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, [this, method, then] {
            resultsDock_->show();
            resultsDock_->raise();
            activeResults().showDetails(method);
            if (then) {
                then(activeResults());
            }
        });
        connect(this, &Workspace::resultsChanged, action,
                [this, action, method] { action->setEnabled(activeResults().hasDetails(method)); });
        resultActions_ << action;
    };
    add(tr("Highest and lowest patches"), Qt::Key_G, Method::Aipco, {});
    add(tr("Review and sign PD-L1"), Qt::Key_S, Method::Tps, {});
    add(tr("Next positive focus"), Qt::Key_J, Method::Tps, [](ResultsPanel& shown) { shown.signout().stepFocus(1); });
    add(tr("Previous positive focus"), Qt::SHIFT | Qt::Key_J, Method::Tps,
        [](ResultsPanel& shown) { shown.signout().stepFocus(-1); });
    add(tr("Case report…"), {}, Method::Tps, [](ResultsPanel& shown) { shown.signout().saveReport(); });
}

void Workspace::outlineTumor() {
    AnnotationWorkspace::of(session_).setDrawingClass("Tumor");
    annotations_->toolActions().at(static_cast<int>(DrawingTool::Freehand))->trigger();
    Q_EMIT informed(tr("Draw around each area of tumour, then press Map PD-L1 again."));
}

ResultsPanel& Workspace::activeResults() const {
    return *qobject_cast<ResultsPanel*>(results_->currentWidget());
}

SlideId Workspace::neighbor(int step) const {
    return slides_->neighbor(panes_->panes()[0]->place(), step, panes_->sideBySide());
}

void Workspace::followPanes() {
    const SlidePane& active = panes_->active();
    const std::size_t side = &active == panes_->panes()[0] ? 0 : 1;
    center_->setCurrentIndex(active.slide() || active.place() != 0 || panes_->sideBySide() ? 1 : 0);
    results_->setCurrentIndex(static_cast<int>(side));
    layers_->setCurrentIndex(static_cast<int>(side));
    for (std::size_t each = 0; each < editors_.size(); ++each) {
        editors_[each]->setSlide(panes_->panes()[each]->slideId());
    }
    annotations_->setEditor(editors_[side].get());
    read_->setSlide(active.slideId());
    slides_->mark(active.place());
    previous_->setEnabled(neighbor(-1) != 0);
    next_->setEnabled(neighbor(1) != 0);
    label_->setEnabled(active.slide() && !session_.contents().blinded);
    Q_EMIT resultsChanged();
}

void Workspace::followStudy() {
    if (const bool blinded = session_.contents().blinded; std::exchange(blinded_, blinded) != blinded && blinded) {
        // A slide that stayed on screen would give its alias away.
        panes_->setSideBySide(false);
        panes_->active().clear();
        QSettings().remove(lastSlideKey);
        wantsFirstSlide_ = true;
        readDock_->show();
        readDock_->raise();
    }
    showFirstSlide();
}

void Workspace::showFiles(const std::vector<Path>& files) {
    SlideOpener& opener = panes_->active().opener();
    wantsFirstSlide_ = files.empty() && !panes_->active().slide() && opener.awaited().isEmpty();
    opener.add(files);
    showFirstSlide();
}

void Workspace::showSlide(SlideId slide) {
    panes_->open(slide, panes_->active());
}

void Workspace::showFirstSlide() {
    const StudyContents& contents = session_.contents();
    if (wantsFirstSlide_ && !contents.slides.empty()) {
        wantsFirstSlide_ = false;
        const StudySlide* last = findSlide(contents, QSettings().value(lastSlideKey).toString().toStdString());
        showSlide(last != nullptr ? last->id : contents.slides.front().id);
    }
}

}  // namespace immunoslide
