#include "ui/workspace/slide_pane.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QBoxLayout>
#include <QEvent>
#include <QPointer>
#include <QStyle>
#include <QToolButton>

#include "core/study/outline_store.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/job_runner.h"
#include "ui/signout/score_review.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

constexpr std::array methods{Method::Tumor, Method::Aipco, Method::Tps};

bool usesDemoModel(const AnalysisSpec& spec, const StudyContents& contents) {
    return std::ranges::any_of(
        contents.models, [&](const StudyModel& model) { return model.identity.demo && model.folder == spec.model; });
}

TpsMethod tpsMethodOf(const AnalysisSpec& spec) {
    return spec.model.empty() ? TpsMethod::CellCount : TpsMethod::RegionNetwork;
}

std::vector<std::string> outdatedByOutlines(const StudyContents& contents) {
    std::vector<std::string> ids;
    for (const StudyResult& stored : contents.results) {
        if (outlinesChanged(stored.result)) {
            ids.push_back(stored.result.id);
        }
    }
    return ids;
}

LayerBlock asBlock(const Layer& layer) {
    return {.kind = layer.kind,
            .grid = layer.grid,
            .scale = layer.scale,
            .columns = layer.grid.columns,
            .values = layer.values};
}

}  // namespace

SlidePane::SlidePane(StudySession& session, JobRunner& runner, QWidget* parent)
    : QWidget(parent),
      session_(session),
      runner_(runner),
      opener_(session),
      view_(new SlideView),
      review_(new ScoreReview(session, *view_, this)),
      header_(new QFrame),
      name_(new ElidedLabel(Tone::Strong)),
      facts_(new ElidedLabel(Tone::Faint, Qt::ElideRight)),
      synthetic_(plainLabel(Tone::Badge, tr("synthetic slide"))),
      pixelSize_(new QToolButton) {
    buildHeader();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header_);
    column->addWidget(view_, 1);
    setFocusProxy(view_);
    for (QWidget* part : std::initializer_list<QWidget*>{view_, header_, pixelSize_}) {
        part->installEventFilter(this);
    }
    refreshHeader(nullptr);

    connect(&opener_, &SlideOpener::opened, this, &SlidePane::setSlide);
    // Or the last slide and its results would pass for this one's.
    connect(&opener_, &SlideOpener::lost, this, [this](SlideId slide) {
        clear();
        lost_ = slide;
        refresh();
    });
    connect(review_, &ScoreReview::changed, this, [this] { dropFinishedMaps(Method::Tps); });
    connect(&session_, &StudySession::opened, this, &SlidePane::clear);
    connect(&session_, &StudySession::changed, this, &SlidePane::refresh);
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

void SlidePane::buildHeader() {
    pixelSize_->setObjectName("pixelSize");
    pixelSize_->setProperty("link", true);
    pixelSize_->setToolTip(tr("Change the pixel size"));
    pixelSize_->setFocusPolicy(Qt::TabFocus);
    connect(pixelSize_, &QToolButton::clicked, this, &SlidePane::pixelSizeRequested);

    header_->setObjectName("paneHeader");
    header_->setFixedHeight(fontMetrics().height() + 16);
    facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(header_);
    row->setContentsMargins(10, 2, 6, 4);
    row->setSpacing(8);
    row->addWidget(name_);
    row->addWidget(synthetic_);
    row->addWidget(facts_, 1);
    row->addWidget(pixelSize_);
}

bool SlidePane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress) {
        return false;
    }
    // The click that brings the tool over from the other pane must not also draw or erase here.
    const ViewTool* before = view_->tool();
    Q_EMIT touched();
    return watched == view_ && view_->tool() != before;
}

void SlidePane::setMarked(bool marked) {
    header_->setProperty("active", marked);
    header_->style()->unpolish(header_);
    header_->style()->polish(header_);
    header_->update();
}

void SlidePane::clear() {
    opener_.forget();
    setSlide(nullptr);
}

void SlidePane::setSlide(const std::shared_ptr<const Slide>& slide) {
    wasInStudy_ = false;
    lost_ = 0;
    view_->setSlide(slide);
    mapped_.clear();
    mapChosen_ = false;
    latest_.clear();
    if (const JobRunner::PartialMaps& partial = runner_.partialMaps(); isFilling(partial.method)) {
        for (const auto& [kind, layer] : partial.layers) {
            view_->maps().fill(partial.method, asBlock(layer));
        }
        if (const auto* job = runner_.unfinishedAnalysis(Lane::Interactive, partial.method); job != nullptr) {
            follow(*job);
        }
    }
    refresh();
    Q_EMIT slideShown();
}

const std::shared_ptr<const Slide>& SlidePane::slide() const {
    return view_->sharedSlide();
}

const StudySlide* SlidePane::studySlide() const {
    return view_->slide() ? findSlide(session_.contents(), view_->slide()->info().fingerprint) : nullptr;
}

SlideId SlidePane::slideId() const {
    const StudySlide* slide = studySlide();
    return slide != nullptr ? slide->id : 0;
}

SlideId SlidePane::place() const {
    return !opener_.awaited().isEmpty() ? opener_.awaitedId() : lost_ != 0 ? lost_ : slideId();
}

QString SlidePane::name() const {
    if (const StudySlide* slide = studySlide(); slide != nullptr) {
        return toQt(slide->name);
    }
    return view_->slide() && !session_.contents().blinded ? pathText(view_->slide()->path().filename()) : QString();
}

std::map<Method, SlidePane::Analysis> SlidePane::analyses() const {
    const StudySlide* slide = session_.contents().blinded ? nullptr : studySlide();
    const auto results = newestResults(session_.contents());
    std::map<Method, Analysis> analyses;
    for (const Method method : methods) {
        Analysis& analysis = analyses[method];
        if (slide != nullptr) {
            const auto found = results.find({slide->id, method});
            analysis = {.result = found != results.end() ? found->second : nullptr,
                        .job = runner_.unfinishedAnalysis(Lane::Interactive, method, slide->path)};
        }
    }
    return analyses;
}

void SlidePane::follow(const AnalysisSpec& job) {
    mapChosen_ = true;
    view_->maps().showOnly(job.method, tpsMethodOf(job));
    view_->maps().setHidden(false);
    Q_EMIT followed(job.method);
}

void SlidePane::checkOutlines() {
    if (!std::ranges::contains(session_.contents().results, slideId(), &StudyResult::slide)) {
        return;
    }
    // One check at a time, so that a run of strokes is not saved behind as many of them.
    if (std::exchange(checkingOutlines_, true)) {
        outlinesChangedAgain_ = true;
        return;
    }
    const auto ended = [self = QPointer(this)] {
        if (self) {
            self->checkingOutlines_ = false;
            if (std::exchange(self->outlinesChangedAgain_, false)) {
                self->checkOutlines();
            }
        }
    };
    session_.read([](const Study& study) { return outdatedByOutlines(study.contents()); },
                  [session = &session_, ended](const std::vector<std::string>& changed) {
                      if (changed != outdatedByOutlines(session->contents())) {
                          session->change([](Study& /*study*/) {});
                      }
                      ended();
                  },
                  [session = &session_, ended](const QString& message) {
                      Q_EMIT session->failed(message);
                      ended();
                  });
}

void SlidePane::refresh() {
    const StudySlide* slide = studySlide();
    if (view_->slide() && slide == nullptr && (wasInStudy_ || session_.contents().blinded)) {
        clear();
        return;
    }
    wasInStudy_ = slide != nullptr;
    refreshHeader(slide);
    if (session_.contents().blinded) {
        dropFinishedMaps();
    }

    const Result* newest = nullptr;
    const AnalysisSpec* working = nullptr;
    for (const auto& [method, analysis] : analyses()) {
        const auto [result, job] = analysis;
        view_->maps().setDemo(method, job != nullptr ? usesDemoModel(*job, session_.contents())
                                                     : result != nullptr && result->model.demo);
        if (job != nullptr) {
            working = job;
        }
        const bool hasMaps = result != nullptr && result->status != Status::Failed && !isStale(*result, *slide);
        if (method == Method::Tps) {
            review_->follow(slide != nullptr && !session_.contents().blinded ? slide->id : 0, job != nullptr);
        } else {
            loadMaps(method, hasMaps ? result->id : std::string());
        }
        if (hasMaps && (newest == nullptr || result->created >= newest->created)) {
            newest = result;
        }
    }
    // Only once for each, so that a map which was switched off stays off.
    const std::string latest = working != nullptr  ? std::string(nameOf(working->method))
                               : newest != nullptr ? newest->id
                                                   : "";
    if (std::exchange(latest_, latest) != latest && !latest.empty() && !mapChosen_) {
        if (working != nullptr) {
            view_->maps().showOnly(working->method, tpsMethodOf(*working));
        } else {
            view_->maps().showOnly(newest->method, newest->tpsMethod.value_or(TpsMethod::RegionNetwork));
        }
    }
    Q_EMIT changed();
}

void SlidePane::refreshHeader(const StudySlide* slide) {
    pixelSize_->setVisible(view_->slide() != nullptr);
    synthetic_->setVisible(view_->slide() && view_->slide()->info().synthetic);
    name_->setText(view_->slide() ? name()
                   : lost_ != 0   ? tr("This slide did not open")
                                  : tr("Choose a slide in the list"));
    if (!view_->slide()) {
        facts_->clear();
        return;
    }
    const SlideInfo& info = view_->slide()->info();
    QStringList facts{tr("%L1 × %L2 px").arg(info.width).arg(info.height)};
    if (slide != nullptr) {
        facts = QStringList{toQt(slide->patient), toQt(slide->stain)} + facts;
        facts.removeAll(QString());
    }
    facts_->setText(facts.join(factSeparator()));

    pixelSize_->setEnabled(slide != nullptr && !session_.contents().blinded);
    if (slide != nullptr && slide->userMpp) {
        view_->setPixelSize(PixelSize{.x = *slide->userMpp, .y = *slide->userMpp});
        pixelSize_->setText(tr("%1 µm/px, as entered").arg(shownNumber(slide->userMpp->value, 'g', 4)));
    } else {
        view_->setPixelSize(info.pixelSize);
        pixelSize_->setText(info.pixelSize ? tr("%1 µm/px").arg(shownNumber(info.pixelSize->mean().value, 'g', 4))
                                           : tr("No pixel size: set it…"));
    }
}

void SlidePane::loadMaps(Method method, const std::string& resultId) {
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

bool SlidePane::isFilling(Method method) const {
    const JobRunner::PartialMaps& partial = runner_.partialMaps();
    return view_->slide() && !session_.contents().blinded && partial.method == method &&
           partial.fingerprint == view_->slide()->info().fingerprint;
}

void SlidePane::dropFinishedMaps() {
    for (const Method method : methods) {
        dropFinishedMaps(method);
    }
}

void SlidePane::dropFinishedMaps(Method method) {
    const bool awaited = method == Method::Tps && review_->loading() && !session_.contents().blinded;
    if (!isFilling(method) && !awaited) {
        view_->maps().dropPartial(method);
    }
}

}  // namespace immunoslide
