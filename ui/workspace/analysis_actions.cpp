#include "ui/workspace/analysis_actions.h"

#include <QAction>

#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/jobs/job_runner.h"
#include "ui/study/assay_choice.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/model_dialog.h"
#include "ui/workspace/pane_pair.h"
#include "ui/workspace/pixel_size_dialog.h"

namespace immunoslide {

AnalysisActions::AnalysisActions(StudySession& session, JobRunner& runner, PanePair& panes, QObject* parent)
    : QObject(parent),
      session_(session),
      runner_(runner),
      panes_(panes),
      otherDetector_(new QAction(tr("Detect tumour with another model…"), this)),
      pixelSize_(new QAction(tr("Pixel size…"), this)) {
    const auto add = [this](Method method, const QString& text, const QKeySequence& shortcut, const QString& tip) {
        auto* action = new QAction(themeIcon(toQt(nameOf(method))), text, this);
        action->setShortcut(shortcut);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this,
                [this, method] { method == Method::Tumor ? runModel(method, {}) : askForModel(method); });
        methods_[method] = action;
    };
    add(Method::Tumor, tr("Detect tumour"), Qt::CTRL | Qt::Key_T, tr("Map tumour on an H&E slide"));
    add(Method::Aipco, tr("Score AIPCO…"), Qt::CTRL | Qt::Key_R,
        tr("Estimate benefit from immunotherapy on an H&E slide"));
    add(Method::Tps, tr("Map PD-L1 (TPS)…"), Qt::CTRL | Qt::Key_L,
        tr("Score PD-L1 on an IHC slide, by a model or by counting cells"));

    connect(otherDetector_, &QAction::triggered, this, [this] { askForModel(Method::Tumor); });
    connect(pixelSize_, &QAction::triggered, this, [this] { askPixelSize({}); });
    connect(&panes_, &PanePair::pixelSizeRequested, pixelSize_, &QAction::trigger);
    connect(&panes_, &PanePair::changed, this, &AnalysisActions::refresh);
    refresh();
}

QList<QAction*> AnalysisActions::methods() const {
    QList<QAction*> actions;
    for (const auto& [method, action] : methods_) {
        actions << action;
    }
    return actions;
}

void AnalysisActions::refresh() {
    const StudySlide* slide = session_.contents().blinded ? nullptr : panes_.active().studySlide();
    pixelSize_->setEnabled(slide != nullptr);
    for (const auto& [method, action] : methods_) {
        action->setEnabled(slide != nullptr &&
                           runner_.unfinishedAnalysis(Lane::Interactive, method, slide->path) == nullptr);
    }
    otherDetector_->setEnabled(methods_[Method::Tumor]->isEnabled());
}

void AnalysisActions::withSlide(const std::function<void(const StudySlide&)>& then) {
    const StudySlide* slide = session_.contents().blinded ? nullptr : panes_.active().studySlide();
    if (slide == nullptr) {
        return;
    }
    if (slide->mpp) {
        then(*slide);
        return;
    }
    askPixelSize([this, then, id = slide->id] {
        if (panes_.active().slideId() == id) {
            withSlide(then);
        }
    });
}

void AnalysisActions::runModel(Method method, const Path& model) {
    withSlide([this, method, model](const StudySlide& slide) {
        submit({.method = method,
                .model = model,
                .assay = method == Method::Tps ? AssayChoice::sourceOf(AssayChoice::usualName()) : std::string(),
                .gradCam = method == Method::Aipco},
               slide.id);
    });
}

void AnalysisActions::askForModel(Method method) {
    withSlide([this, method](const StudySlide& slide) {
        auto* dialog = new ModelDialog(session_, method, slide, panes_.window());
        connect(dialog, &QDialog::accepted, this, [this, dialog, method, id = slide.id] {
            const AnalysisSpec spec = dialog->spec();
            if (spec.model.empty()) {
                submit(spec, id);
                return;
            }
            // A model from the model folder joins the study, whose statistics need its card.
            session_.addModel(spec.model, method, [this, spec, id](const std::string& /*hash*/) { submit(spec, id); });
        });
        connect(dialog, &ModelDialog::outliningRequested, this, &AnalysisActions::outliningRequested);
        dialog->open();
    });
}

void AnalysisActions::submit(AnalysisSpec spec, SlideId id) {
    const StudySlide* slide = findSlide(session_.contents(), id);
    if (slide == nullptr) {
        return;
    }
    spec.slides = {slide->input()};
    // Another slide may have finished opening while a dialog was up.
    if (slide == panes_.active().studySlide()) {
        spec.focus = panes_.active().view().viewport().center;
        panes_.active().follow(spec);
    }
    runner_.analyze(spec, Lane::Interactive);
    Q_EMIT started();
}

void AnalysisActions::askPixelSize(const std::function<void()>& then) {
    const StudySlide* slide = panes_.active().studySlide();
    const std::optional<PixelSize>& stated = panes_.active().view().slide()->info().pixelSize;
    auto* dialog = new PixelSizeDialog(toQt(slide->name), stated ? std::optional(stated->mean()) : std::nullopt,
                                       slide->userMpp, panes_.window());
    connect(&session_, &StudySession::opened, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog, then, id = slide->id] {
        session_.change([id, size = dialog->pixelSize()](Study& study) { study.setPixelSize(id, size); }, then);
    });
    dialog->open();
}

}  // namespace immunoslide
