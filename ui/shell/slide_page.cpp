#include "ui/shell/slide_page.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/shell/job_runner.h"
#include "ui/shell/result_card.h"
#include "ui/shell/view_controls.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

constexpr std::array methods{Method::Tumor, Method::Aipco, Method::Tps};

bool usesDemoModel(const AnalysisSpec& spec, const StudyContents& contents) {
    return std::ranges::any_of(
        contents.models, [&](const StudyModel& model) { return model.identity.demo && model.folder == spec.model; });
}

LayerBlock asBlock(const Layer& layer) {
    return {.kind = layer.kind,
            .grid = layer.grid,
            .scale = layer.scale,
            .columns = layer.grid.columns,
            .values = layer.values};
}

}  // namespace

SlidePage::SlidePage(StudySession& session, JobRunner& runner, QWidget* parent)
    : QWidget(parent),
      session_(session),
      runner_(runner),
      view_(new SlideView),
      controls_(new ViewControls(*view_)),
      name_(new ElidedLabel(Tone::Strong)),
      facts_(new ElidedLabel(Tone::Faint, Qt::ElideRight)),
      synthetic_(plainLabel(Tone::Badge, tr("synthetic slide"))),
      pixelSize_(new QToolButton) {
    auto* viewer = new QWidget;
    auto* column = new QVBoxLayout(viewer);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(buildHeader());
    column->addWidget(view_, 1);
    column->addWidget(controls_);

    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(viewer);
    splitter->addWidget(buildResults());
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({700, 20 * fontMetrics().height()});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(view_);

    connect(&session_, &StudySession::changed, this, &SlidePage::refresh);
    connect(&runner_, &JobRunner::jobsChanged, this, [this] {
        refresh();
        // After the stored maps that replace them have loaded, so that nothing blinks.
        session_.afterPending({}, [this] { dropFinishedMaps(); });
    });
    connect(&runner_, &JobRunner::blockReady, this, [this](const LayerBlock& block) {
        if (const Method method = runner_.partialMaps().method; isFilling(method)) {
            view_->maps().fill(method, block);
        }
    });
}

QWidget* SlidePage::buildHeader() {
    pixelSize_->setObjectName("pixelSize");
    pixelSize_->setProperty("link", true);
    pixelSize_->setToolTip(tr("Change the pixel size"));
    connect(pixelSize_, &QToolButton::clicked, this, &SlidePage::pixelSizeRequested);

    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 5, 8, 5);
    row->setSpacing(10);
    row->addWidget(name_);
    row->addWidget(synthetic_);
    row->addWidget(facts_);
    row->addStretch();
    row->addWidget(pixelSize_);
    return header;
}

QWidget* SlidePage::buildResults() {
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(8);
    for (const Method method : methods) {
        auto* card = new ResultCard(method, view_->maps());
        connect(card, &ResultCard::mapChosen, this, [this] { mapChosen_ = true; });
        connect(card, &ResultCard::areaChosen, view_, &SlideView::showArea);
        column->addWidget(card);
        cards_[method] = card;
    }
    column->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Results"));
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumWidth(15 * fontMetrics().height());
    scroll->setWidgetResizable(true);
    scroll->setWidget(cards);
    return scroll;
}

void SlidePage::setSlide(std::shared_ptr<const Slide> slide) {
    view_->setSlide(std::move(slide));
    mapped_.clear();
    mapChosen_ = false;
    if (const JobRunner::PartialMaps& partial = runner_.partialMaps(); isFilling(partial.method)) {
        for (const auto& [kind, layer] : partial.layers) {
            view_->maps().fill(partial.method, asBlock(layer));
        }
        follow(partial.method);
    }
    refresh();
}

const StudySlide* SlidePage::studySlide() const {
    const Slide* slide = view_->slide();
    return slide != nullptr ? findSlide(session_.contents(), slide->info().fingerprint) : nullptr;
}

void SlidePage::follow(Method method) {
    mapChosen_ = true;
    view_->maps().showOnly(method);
    view_->maps().setHidden(false);
    findChild<QScrollArea*>()->ensureWidgetVisible(cards_[method]);
}

void SlidePage::refresh() {
    const StudySlide* slide = studySlide();
    refreshHeader(slide);

    const auto results = newestResults(session_.contents());
    const Result* newest = nullptr;
    std::optional<Method> working;
    for (const auto& [method, card] : cards_) {
        const auto found = slide != nullptr ? results.find({slide->id, method}) : results.end();
        const Result* result = found != results.end() ? found->second : nullptr;
        const AnalysisSpec* job =
            slide != nullptr ? runner_.unfinishedAnalysis(Lane::Interactive, method, slide->path) : nullptr;
        view_->maps().setDemo(method, job != nullptr ? usesDemoModel(*job, session_.contents())
                                                     : result != nullptr && result->model.demo);
        if (job != nullptr) {
            card->showWorking();
            working = method;
        } else if (result != nullptr) {
            card->showResult(*result, *slide);
        } else {
            card->showNothing();
        }
        const bool hasMaps = result != nullptr && result->status != Status::Failed && !isStale(*result, *slide);
        loadMaps(method, hasMaps ? result->id : std::string());
        if (hasMaps && (newest == nullptr || result->created >= newest->created)) {
            newest = result;
        }
    }
    if (!mapChosen_ && (working || newest != nullptr)) {
        view_->maps().showOnly(working ? *working : newest->method);
    }
}

void SlidePage::refreshHeader(const StudySlide* slide) {
    if (view_->slide() == nullptr) {
        return;
    }
    const SlideInfo& info = view_->slide()->info();
    name_->setText(pathText(view_->slide()->path().filename()));
    synthetic_->setVisible(info.synthetic);
    QStringList facts{tr("%L1 × %L2 px").arg(info.width).arg(info.height)};
    if (slide != nullptr) {
        facts = QStringList{toQt(slide->patient), toQt(slide->stain)} + facts;
        facts.removeAll(QString());
    }
    facts_->setText(facts.join(factSeparator()));

    pixelSize_->setEnabled(slide != nullptr);
    if (slide != nullptr && slide->userMpp) {
        view_->setPixelSize(PixelSize::square(*slide->userMpp));
        pixelSize_->setText(tr("%1 µm/px, as entered").arg(slide->userMpp->value, 0, 'g', 4));
    } else if (info.pixelSize) {
        view_->setPixelSize(info.pixelSize);
        pixelSize_->setText(tr("%1 µm/px").arg(info.pixelSize->mean().value, 0, 'g', 4));
    } else {
        view_->setPixelSize(std::nullopt);
        pixelSize_->setText(tr("No pixel size: set it…"));
    }
}

void SlidePage::loadMaps(Method method, const std::string& resultId) {
    if (std::exchange(mapped_[method], resultId) == resultId) {
        return;
    }
    view_->maps().setStored(method, {});
    if (!resultId.empty()) {
        session_.read([resultId](const Study& study) { return study.layers(resultId); },
                      [this, method, resultId](std::vector<Layer> layers) {
                          if (mapped_[method] == resultId) {
                              view_->maps().setStored(method, std::move(layers));
                          }
                      });
    }
}

bool SlidePage::isFilling(Method method) const {
    const JobRunner::PartialMaps& partial = runner_.partialMaps();
    return view_->slide() != nullptr && partial.method == method &&
           partial.fingerprint == view_->slide()->info().fingerprint;
}

void SlidePage::dropFinishedMaps() {
    for (const Method method : methods) {
        if (!isFilling(method)) {
            view_->maps().dropPartial(method);
        }
    }
}

}  // namespace immunoslide
