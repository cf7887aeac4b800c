#include "ui/shell/analysis_actions.h"

#include <QAction>

#include "ui/common/qt_text.h"
#include "ui/shell/job_runner.h"
#include "ui/shell/model_dialog.h"
#include "ui/shell/pixel_size_dialog.h"
#include "ui/shell/slide_page.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {

AnalysisActions::AnalysisActions(StudySession& session, JobRunner& runner, SlidePage& page, QObject* parent)
    : QObject(parent),
      session_(session),
      runner_(runner),
      page_(page),
      pixelSize_(new QAction(tr("Pixel size…"), this)) {
    const auto add = [this](Method method, const QString& text, const QKeySequence& shortcut, const QString& tip) {
        auto* action = new QAction(QIcon(QStringLiteral(":/icons/%1.svg").arg(toQt(nameOf(method)))), text, this);
        action->setShortcut(shortcut);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(tip, shortcut.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, method] { start(method); });
        methods_[method] = action;
    };
    add(Method::Tumor, tr("Detect tumour"), Qt::CTRL | Qt::Key_T, tr("Map tumour on an H&E slide"));
    add(Method::Aipco, tr("Score AIPCO…"), Qt::CTRL | Qt::Key_R,
        tr("Estimate benefit from immunotherapy on an H&E slide"));
    add(Method::Tps, tr("Map PD-L1 (TPS)…"), Qt::CTRL | Qt::Key_L, tr("Score PD-L1 on an IHC slide"));

    connect(pixelSize_, &QAction::triggered, this, [this] { askPixelSize({}); });
    connect(&page_, &SlidePage::pixelSizeRequested, pixelSize_, &QAction::trigger);
    connect(&session_, &StudySession::changed, this, &AnalysisActions::refresh);
    connect(&runner_, &JobRunner::jobsChanged, this, &AnalysisActions::refresh);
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
    const StudySlide* slide = page_.studySlide();
    pixelSize_->setEnabled(slide != nullptr);
    for (const auto& [method, action] : methods_) {
        action->setEnabled(slide != nullptr &&
                           runner_.unfinishedAnalysis(Lane::Interactive, method, slide->path) == nullptr);
    }
}

void AnalysisActions::start(Method method) {
    const StudySlide* slide = page_.studySlide();
    if (slide == nullptr) {
        return;
    }
    if (!slide->mpp) {
        askPixelSize([this, method, id = slide->id] {
            if (const StudySlide* shown = page_.studySlide(); shown != nullptr && shown->id == id) {
                start(method);
            }
        });
    } else if (method == Method::Tumor) {
        submit({.method = method}, slide->id);
    } else {
        auto* dialog = new ModelDialog(session_, method, *slide, page_.window());
        connect(dialog, &QDialog::accepted, this, [this, dialog, id = slide->id] { submit(dialog->spec(), id); });
        dialog->open();
    }
}

void AnalysisActions::submit(AnalysisSpec spec, SlideId id) {
    const StudySlide* slide = findSlide(session_.contents(), id);
    spec.slides = {slide->input()};
    // Another slide may have finished opening while a dialog was up.
    if (slide == page_.studySlide()) {
        spec.focus = page_.view().viewport().center;
        page_.follow(spec.method);
    }
    runner_.submit(spec, Lane::Interactive);
    Q_EMIT started();
}

void AnalysisActions::askPixelSize(const std::function<void()>& then) {
    const StudySlide* slide = page_.studySlide();
    const std::optional<PixelSize>& stated = page_.view().slide()->info().pixelSize;
    auto* dialog =
        new PixelSizeDialog(pathText(slide->path.filename()), stated ? std::optional(stated->mean()) : std::nullopt,
                            slide->userMpp, page_.window());
    connect(&session_, &StudySession::opened, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog, then, id = slide->id] {
        session_.change([id, size = dialog->pixelSize()](Study& study) { study.setPixelSize(id, size); }, then);
    });
    dialog->open();
}

}  // namespace immunoslide
