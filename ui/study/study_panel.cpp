#include "ui/study/study_panel.h"

#include <algorithm>
#include <set>

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>

#include "ui/common/empty_state.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/model_choice.h"
#include "ui/study/study_session.h"
#include "ui/study/survival_chart.h"
#include "ui/study/survival_summary.h"

namespace immunoslide {
namespace {

/// A label, and the value that it stands for.
using Options = std::vector<std::pair<QString, QString>>;

/// Leaves an unchanged list alone, since results arrive while the user has it open.
void offer(QComboBox* box, const Options& options, const QString& value) {
    Options present;
    for (int index = 0; index < box->count(); ++index) {
        present.emplace_back(box->itemText(index), box->itemData(index).toString());
    }
    if (present != options) {
        box->clear();
        for (const auto& [label, data] : options) {
            box->addItem(label, data);
        }
    }
    box->setCurrentIndex(box->findData(value));
}

QString selected(const QComboBox* box) {
    return box->currentData().toString();
}

}  // namespace

StudyPanel::StudyPanel(StudySession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      model_(new QComboBox),
      role_(new QComboBox),
      arm_(new QComboBox),
      endpoint_(new QComboBox),
      score_(new QPushButton),
      cautions_(paragraph(Tone::Warning)),
      pages_(new QStackedWidget),
      empty_(new EmptyState(QStringLiteral(":/icons/survival.svg"))),
      import_(empty_->addButton(tr("Import cohort table…"), true)),
      addFirstModel_(empty_->addButton(tr("Add model folder…"), true)),
      curves_(new QFrame),
      chart_(new SurvivalChart),
      summary_(new SurvivalSummary) {
    curves_->setProperty("card", true);
    summary_->setFixedWidth(23 * fontMetrics().height());
    auto* beside = new QHBoxLayout(curves_);
    beside->setContentsMargins(4, 4, 4, 4);
    beside->addWidget(chart_, 1);
    beside->addWidget(summary_);
    pages_->addWidget(empty_);
    pages_->addWidget(curves_);

    selectors_ = buildSelectors();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(8);
    layout->addWidget(selectors_);
    layout->addWidget(cautions_);
    layout->addWidget(pages_, 1);

    connect(import_, &QPushButton::clicked, this, &StudyPanel::importRequested);
    connect(addFirstModel_, &QPushButton::clicked, this, &StudyPanel::addModel);
    connect(score_, &QPushButton::clicked, this, [this] { Q_EMIT scoringRequested(AnalysisSpec(unscored_)); });
    connect(&session_, &StudySession::opened, this, [this] { chosen_ = {}; });
    connect(&session_, &StudySession::changed, this, &StudyPanel::refresh);
}

QWidget* StudyPanel::buildSelectors() {
    auto* selectors = new QWidget;
    auto* row = new QHBoxLayout(selectors);
    row->setContentsMargins({});
    const auto add = [this, row](QComboBox* box, const char* name, const QString& title, auto remember) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setToolTip(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(110);
        box->setMaximumWidth(300);
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, [this, box, remember] {
            remember(selected(box));
            refresh();
        });
    };
    add(endpoint_, "endpoint", tr("Endpoint"), [](const QString& /*value*/) {});
    add(role_, "cohort", tr("Cohort"), [this](const QString& value) { chosen_.role = value; });
    add(arm_, "arm", tr("Treatment arm"), [this](const QString& value) { chosen_.arm = value; });
    add(model_, "model", tr("AIPCO model"), [this](const QString& value) { chosen_.model = value; });
    endpoint_->addItem(tr("Overall survival"), static_cast<int>(Endpoint::OverallSurvival));
    endpoint_->addItem(tr("Progression-free survival"), static_cast<int>(Endpoint::ProgressionFreeSurvival));
    model_->setPlaceholderText(tr("Choose a model"));

    auto* another = new QPushButton(tr("Add model…"));
    connect(another, &QPushButton::clicked, this, &StudyPanel::addModel);
    score_->setObjectName("scoreCohort");
    score_->setProperty("primary", true);
    row->addWidget(another);
    row->addStretch();
    row->addWidget(score_);
    return selectors;
}

void StudyPanel::setScoring(bool scoring) {
    if (std::exchange(scoring_, scoring) != scoring) {
        refresh();
    }
}

void StudyPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StudyPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    fillSelectors();
    unscored_ = {};
    if (explainWhatIsMissing()) {
        cautions_->hide();
        pages_->setCurrentWidget(empty_);
    } else {
        present(
            analyzeCohort(session_.contents(), {.modelHash = selected(model_).toStdString(),
                                                .role = role(),
                                                .arm = selected(arm_).toStdString(),
                                                .endpoint = static_cast<Endpoint>(endpoint_->currentData().toInt())}));
    }
    score_->setText(scoring_ ? tr("Scoring…") : tr("Score cohort"));
    score_->setEnabled(!scoring_ && !unscored_.slides.empty());
    score_->setToolTip(tr("Slides that this model has yet to score: %1").arg(unscored_.slides.size()));
}

void StudyPanel::fillSelectors() {
    const StudyContents& contents = session_.contents();
    Options models;
    for (const StudyModel& model : contents.models) {
        if (model.task == Method::Aipco) {
            models.emplace_back(modelLabel(model.identity), toQt(model.identity.hash));
        }
    }
    offer(model_, models, chosen_.model.value_or(toQt(defaultModel(contents, Method::Aipco, contents.synthetic))));

    Options roles;
    const QString everyone = QStringLiteral("all");
    for (const auto& [candidate, label] : {std::pair(Role::Test, tr("Test cohort")),
                                           {Role::Cutoff, tr("Cut-off cohort")},
                                           {Role::Train, tr("Training cohort")}}) {
        if (std::ranges::count(contents.patients, std::optional(candidate), &Patient::role) > 0) {
            roles.emplace_back(label, toQt(nameOf(candidate)));
        }
    }
    const QString test = toQt(nameOf(Role::Test));
    const QString usual = !roles.empty() && roles.front().second == test ? test : everyone;
    roles.emplace_back(tr("All patients"), everyone);
    offer(role_, roles, chosen_.role.value_or(usual));
    role_->setCurrentIndex(std::max(role_->currentIndex(), 0));

    std::set<std::string> names;
    const std::optional<Role> wanted = role();
    for (const Patient& patient : contents.patients) {
        if (!patient.arm.empty() && (!wanted || patient.role == wanted)) {
            names.insert(patient.arm);
        }
    }
    Options arms{{tr("All arms"), {}}};
    for (const std::string& name : names) {
        arms.emplace_back(toQt(name), toQt(name));
    }
    offer(arm_, arms, chosen_.arm);
    arm_->setCurrentIndex(names.size() > 1 ? std::max(arm_->currentIndex(), 0) : 0);
    arm_->setVisible(names.size() > 1);
}

std::optional<Role> StudyPanel::role() const {
    return roleNamed(selected(role_).toStdString());
}

bool StudyPanel::explainWhatIsMissing() {
    const StudyContents& contents = session_.contents();
    const bool noPatients = contents.patients.empty();
    const bool noModels = model_->count() == 0;
    selectors_->setVisible(!noPatients && !noModels);
    import_->setVisible(noPatients && !contents.synthetic);
    addFirstModel_->setVisible(!noPatients && noModels && !contents.synthetic);

    if (contents.synthetic && (noPatients || noModels)) {
        empty_->explain(tr("The demo is not ready yet"),
                        tr("The curves appear here once its AIPCO model has been trained and has scored the cohort."));
    } else if (noPatients) {
        empty_->explain(tr("Compare survival across a cohort"),
                        tr("Start with a CSV table that has one row for each slide, and the columns patient, slide, "
                           "os_months and os_event (1 if the patient died). It may also have role, arm, pfs_months "
                           "and pfs_event."));
    } else if (noModels) {
        empty_->explain(tr("Add an AIPCO model"),
                        tr("The curves compare the patients that a model calls AIPCO+ with those it calls AIPCO-. "
                           "The command “immunoslide-cli train aipco” makes a model folder."));
    } else if (model_->currentIndex() < 0) {
        empty_->explain(tr("Choose a model"),
                        tr("This study has only demo models, whose scores mean nothing for real patients."));
    } else {
        return false;
    }
    return true;
}

void StudyPanel::present(const CohortAnalysis& analysis) {
    findUnscored(analysis);
    showText(cautions_, cautions(analysis).join(u'\n'));
    if (analysis.all.curve.patients() > 0) {
        chart_->plot(plottedGroups(analysis), endpoint_->currentText());
        summary_->summarize(analysis);
        pages_->setCurrentWidget(curves_);
        return;
    }
    QString advice = tr("No patient here has both a score and follow-up for this endpoint.");
    if (scoring_) {
        advice = tr("The curves appear as the slides are scored.");
    } else if (!unscored_.slides.empty()) {
        advice = tr("Press Score cohort to run the model on these patients’ slides. You can keep working meanwhile.");
    }
    empty_->explain(tr("No curves yet"), tr("%1\n\nPatients:\n%2").arg(advice, describeExclusions(analysis)));
    pages_->setCurrentWidget(empty_);
}

void StudyPanel::findUnscored(const CohortAnalysis& analysis) {
    const StudyContents& contents = session_.contents();
    const StudyModel& model = *findModel(contents, analysis.query.modelHash);
    std::set<std::string> patients;
    for (const PatientRow& row : analysis.rows) {
        patients.insert(row.patient.id);
    }
    std::set<Path> needed;
    for (const SlideInput& slide : slidesNeeding(contents, model)) {
        needed.insert(slide.path);
    }

    unscored_ = {.method = Method::Aipco, .model = model.folder, .gradCam = true, .allTissue = model.allTissue};
    withoutPixelSize_ = 0;
    for (const StudySlide& slide : contents.slides) {
        if (patients.contains(slide.patient) && needed.contains(slide.path)) {
            if (slide.mpp) {
                unscored_.slides.push_back(slide.input());
            } else {
                ++withoutPixelSize_;
            }
        }
    }
}

QStringList StudyPanel::cautions(const CohortAnalysis& analysis) const {
    QStringList lines;
    if (analysis.model.demo) {
        lines << tr("Demo model: it was trained on synthetic slides, so these curves say nothing about real patients.");
    }
    if (analysis.seenInTraining > 0) {
        lines << tr("Development figures, not a test: the model was trained, or its cut-off set, on %1 of these %2 "
                    "patients.")
                     .arg(analysis.seenInTraining)
                     .arg(analysis.all.curve.patients());
    }
    if (!arm_->isHidden() && analysis.query.arm.empty()) {
        lines << tr("These patients come from more than one treatment arm.");
    }
    if (withoutPixelSize_ > 0) {
        lines << tr("Slides that cannot be scored until you set their pixel size: %1.").arg(withoutPixelSize_);
    }
    return lines;
}

void StudyPanel::addModel() {
    choosePaths(this, Choose::Folder, tr("Add an AIPCO model folder"), {}, [this](const std::vector<Path>& folders) {
        session_.addModel(folders.front(), Method::Aipco, [this](const std::string& hash) {
            chosen_.model = toQt(hash);
            refresh();
        });
    });
}

}  // namespace immunoslide
