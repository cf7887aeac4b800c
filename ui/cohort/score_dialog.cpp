#include "ui/cohort/score_dialog.h"

#include <algorithm>
#include <array>
#include <memory>
#include <ranges>

#include <QComboBox>
#include <QFormLayout>
#include <QPointer>
#include <QPushButton>

#include "core/model/model_card.h"
#include "core/study/outline_store.h"
#include "core/study/score_store.h"
#include "ui/cohort/cohort_picker.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/cluster_choice.h"
#include "ui/study/assay_choice.h"
#include "ui/study/model_choice.h"

namespace immunoslide {
namespace {

/// In the list, where a model has its hash.
constexpr auto counting = "cells";

std::set<SlideId> slidesWithTumor(const Study& study) {
    std::set<SlideId> slides;
    for (const OutlinedSlide& outlined : study.outlines().outlinedSlides(Method::Tumor)) {
        if (study.outlines().of(outlined.slide).hasTumor) {
            slides.insert(outlined.slide);
        }
    }
    return slides;
}

}  // namespace

ScoreDialog::ScoreDialog(StudySession& session, const CohortFilter& filter, QWidget* parent)
    : StudyDialog(session, tr("Score the cohort"), tr("Score"), parent),
      form_(new QFormLayout),
      model_(new QComboBox),
      assay_(new AssayChoice),
      patients_(new CohortPicker),
      place_(new ClusterChoice),
      summary_(paragraph(Tone::Plain)),
      cautions_(paragraph(Tone::Warning)) {
    model_->setObjectName("model");
    summary_->setObjectName("plan");
    auto* another = new QPushButton(tr("Add model…"));
    another->setAutoDefault(false);
    auto* models = new QHBoxLayout;
    models->addWidget(model_, 1);
    models->addWidget(another);
    form_->addRow(tr("Model"), models);
    form_->addRow(tr("Assay"), assay_);
    form_->addRow(tr("Patients"), patients_);
    form_->addRow(tr("Run on"), place_);
    content().addLayout(form_);
    form_->setRowVisible(place_, place_->isOffered());
    content().addWidget(summary_);
    content().addWidget(cautions_);
    content().addStretch();
    resize(600, 260);

    const StudyContents& contents = session.contents();
    const CohortNames names(contents.patients);
    patients_->offer(names);
    patients_->choose(filter);
    form_->setRowVisible(patients_, names != CohortNames());
    connect(another, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choose::Folder, tr("Add a model folder"), {}, [this](const std::vector<Path>& folders) {
            addModel([folder = folders.front()] { return folder; });
        });
    });
    connect(model_, &QComboBox::activated, this, &ScoreDialog::chooseModel);
    connect(assay_, &AssayChoice::loaded, this, &ScoreDialog::plan);
    connect(assay_, &AssayChoice::chosen, this, &ScoreDialog::plan);
    connect(assay_, &AssayChoice::failed, this, sayFailure());
    connect(place_, &ClusterChoice::changed, this, &ScoreDialog::plan);
    connect(patients_, &CohortPicker::changed, this, &ScoreDialog::plan);
    connect(&session, &StudySession::changed, this, &ScoreDialog::plan);
    connect(&goButton(), &QPushButton::clicked, this, [this] {
        assay_->makeUsual();
        Q_EMIT scoringRequested(spec_, place_->usesCluster());
        accept();
    });
    const std::string aipco = defaultModel(contents, Method::Aipco, contents.synthetic);
    listModels(aipco.empty() ? defaultTrainedModel(contents, Method::Tps, contents.synthetic) : aipco);
    chooseModel();
}

void ScoreDialog::listModels(const std::string& chosenHash) {
    const std::array tasks{tr("Tumour"), tr("AIPCO"), tr("PD-L1 TPS")};
    model_->clear();
    for (const StudyModel& model : session().contents().models | std::views::reverse) {
        if (!model.folder.empty()) {
            model_->addItem(
                tr("%1: %2").arg(tasks.at(static_cast<std::size_t>(model.task)), modelLabel(model.identity)),
                toQt(model.identity.hash));
        }
    }
    model_->addItem(tr("PD-L1 TPS: count the cells in Tumor outlines"), QString(counting));
    model_->addItem(tr("The built-in tumour detector"), QString());
    model_->setCurrentIndex(model_->findData(toQt(chosenHash)));
}

void ScoreDialog::chooseModel() {
    plan();
    if (model_->currentData().toString().isEmpty()) {
        addModel(shippedDetector);
    } else if (model_->currentData() == counting && !outlined_) {
        readOutlines();
    }
}

void ScoreDialog::readOutlines() {
    session().read(
        slidesWithTumor,
        [self = QPointer(this)](const std::set<SlideId>& slides) {
            if (self) {
                self->outlined_ = slides;
                self->plan();
            }
        },
        sayFailure());
}

std::optional<StudyModel> ScoreDialog::chosenModel() const {
    if (model_->currentData() == counting) {
        const std::optional<Assay> assay = assay_->assay();
        return assay && outlined_ ? std::optional(cellCountModel(*assay)) : std::nullopt;
    }
    const StudyModel* model = findModel(session().contents(), model_->currentData().toString().toStdString());
    return model != nullptr ? std::optional(*model) : std::nullopt;
}

void ScoreDialog::addModel(const std::function<Path()>& folder) {
    const auto hash = std::make_shared<std::string>();
    session().change([=](Study& study) { *hash = study.registerModel(folder()).identity.hash; },
                     [self = QPointer(this), hash] {
                         if (self) {
                             self->listModels(*hash);
                             self->plan();
                         }
                     },
                     sayFailure());
}

void ScoreDialog::plan() {
    const StudyContents& contents = session().contents();
    const std::optional<StudyModel> model = chosenModel();
    const std::optional<Assay> assay = model && model->task == Method::Tps ? assay_->assay() : std::nullopt;
    form_->setRowVisible(assay_, assay.has_value());
    spec_ = {};
    QStringList lines;
    QStringList cautions;
    if (model) {
        ScoringPlan plan = planScoring(contents, *model, patients_->filter());
        const std::size_t unoutlined = std::erase_if(plan.needing, [&](const StudySlide* slide) {
            return model->folder.empty() && !outlined_->contains(slide->id);
        });
        if (unoutlined > 0) {
            cautions << tr("Slides whose cells cannot be counted until you outline their tumour: %L1.").arg(unoutlined);
        }
        spec_ = {.method = model->task,
                 .model = model->folder,
                 .assay = assay ? AssayChoice::sourceOf(assay->name) : std::string(),
                 .gradCam = model->task == Method::Aipco,
                 .allTissue = model->allTissue};
        std::size_t unknownStain = 0;
        for (const StudySlide* slide : plan.needing) {
            if (slide->mpp) {
                spec_.slides.push_back(slide->input());
                unknownStain += slide->stain.empty() ? 1 : 0;
            }
        }
        lines << tr("Slides to score: %L1").arg(spec_.slides.size())
              << tr("Finished earlier, and not done again: %L1").arg(plan.finished);
        if (plan.otherStain > 0) {
            lines << tr("Left out, because they are not %1: %L2").arg(toQt(model->stain)).arg(plan.otherStain);
        }
        if (model->identity.demo) {
            cautions << tr(
                "Demo model: it was trained on synthetic slides, so its scores say nothing about real patients.");
        }
        if (plan.needing.size() > spec_.slides.size()) {
            cautions << tr("Slides that cannot be scored until you set their pixel size: %L1.")
                            .arg(plan.needing.size() - spec_.slides.size());
        }
        if (unknownStain > 0) {
            cautions << tr("Slides of unknown stain, which will be taken for %1: %L2.")
                            .arg(toQt(model->stain))
                            .arg(unknownStain);
        }
    }
    summary_->setText(lines.join(u'\n'));
    showText(cautions_, cautions.join(u'\n'));
    const QString advice = place_->usesCluster()
                               ? tr("The cluster goes on if you quit. Open this study again to collect the results.")
                               : tr("Each result is saved as it comes, so you can stop and carry on later.");
    say(spec_.slides.empty() ? QString() : advice);
    goButton().setEnabled(!spec_.slides.empty());
}

}  // namespace immunoslide
