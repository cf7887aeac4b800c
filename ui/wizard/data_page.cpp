#include "ui/wizard/data_page.h"

#include <algorithm>
#include <array>

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QPushButton>
#include <QRadioButton>

#include "core/base/text.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"
#include "ui/wizard/role_table.h"

namespace immunoslide {
namespace {

template <typename Enum>
std::string valueOf(Enum choice) {
    return std::to_string(static_cast<int>(choice));
}

std::vector<ChoiceOption> cohortUses() {
    using enum CohortUse;
    return {{valueOf(Train), WizardPage::tr("Training")},
            {valueOf(Cutoff), WizardPage::tr("Cut-off")},
            {valueOf(Test), WizardPage::tr("Test")},
            {valueOf(TrainAndTest), WizardPage::tr("Split: 70% training, 30% test")},
            {valueOf(AllRoles), WizardPage::tr("Split: 60% training, 20% cut-off, 20% test")},
            {valueOf(Unused), WizardPage::tr("Not used")}};
}

std::vector<ChoiceOption> outlineRoles(bool hasOutlines) {
    const std::vector<ChoiceOption> all{{valueOf(TrainingRole::Train), WizardPage::tr("Training")},
                                        {valueOf(TrainingRole::Validation), WizardPage::tr("Validation")},
                                        {"", WizardPage::tr("Not used")}};
    return {all.begin() + (hasOutlines ? 0 : 1), all.end()};
}

QString orDash(std::string_view text) {
    return text.empty() ? QStringLiteral("–") : toQt(text);
}

QString classesText(const std::vector<std::string>& classes) {
    std::vector<std::string> names;
    names.reserve(classes.size());
    for (const std::string& name : classes) {
        names.push_back(shownText(name, Phrase::Stock).toStdString());
    }
    return names.empty() ? orDash({}) : shownText(listed(names), Phrase::Place);
}

QString studyAdvice(Method method) {
    if (method == Method::Aipco) {
        return WizardPage::tr(
            "Training patients must all have had the immunotherapy. The cut-off is set on other patients, in the paper "
            "the standard-of-care arm. Test patients show whether the model works, best if they are from another "
            "trial. With only one cohort, split it.");
    }
    return (method == Method::Tps
                ? WizardPage::tr("The model learns from the regions outlined as TC+, TC-, Stroma and so on, where all "
                                 "who outlined a slide agree.")
                : WizardPage::tr("The model learns from the regions outlined as Tumor, against Other, Stroma and the "
                                 "like, where all who outlined a slide agree.")) +
           u' ' + WizardPage::tr("Validation patients are kept from it, and show how well it does.");
}

QString tableAdvice(Method method) {
    return method == Method::Aipco
               ? WizardPage::tr(
                     "One row for each slide, with the columns patient, slide and role (train, cutoff or test), and "
                     "response (CR, PR, SD, PD) or os_months and os_event. For a spreadsheet laid out in any other "
                     "way, choose “This study” and import it.")
               : WizardPage::tr(
                     "One row for each slide and rater, with the columns patient, slide, role (train, validation or "
                     "unlabelled), annotations and rater. Files are named relative to the table.");
}

}  // namespace

DataPage::DataPage(StudySession& session, const QList<QAction*>& importers)
    : session_(session),
      headline_(plainLabel(Tone::Headline)),
      sources_(new QButtonGroup(this)),
      advice_(paragraph(Tone::Faint)),
      roles_(new RoleTable(std::bind_front(&DataPage::choose, this))),
      note_(paragraph(Tone::Warning)),
      unlabelled_(new QCheckBox(tr("Also learn from the other IHC slides, without labels (AC-GAN and autoencoders)"))),
      fileName_(new ElidedLabel(Tone::Plain)) {
    QBoxLayout* column = layOutPage(*this, headline_);
    auto* sources = new QHBoxLayout;
    sources->setSpacing(22);
    for (const QString& title : {tr("This study"), tr("A prepared training table"), tr("A folder of patches")}) {
        auto* button = new QRadioButton(title);
        sources_->addButton(button, static_cast<int>(sources_->buttons().size()));
        sources->addWidget(button);
    }
    sources->addStretch();
    sources_->button(0)->setChecked(true);
    column->addLayout(sources);
    column->addWidget(advice_);
    column->addWidget(studyPart_ = buildStudyPart(importers), 1);
    column->addWidget(filePart_ = buildFilePart(), 1);

    connect(sources_, &QButtonGroup::idToggled, this, [this] {
        file_.clear();
        mpp_->clear();
        showSource();
    });
    connect(&session_, &StudySession::opened, this, [this] { choices_ = {}; });
    connect(&session_, &StudySession::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QWidget* DataPage::buildStudyPart(const QList<QAction*>& importers) {
    auto* buttons = new QHBoxLayout;
    for (QAction* action : importers) {
        auto* button = new QPushButton(action->icon(), action->text());
        button->setAutoDefault(false);
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    buttons->addWidget(plainLabel(Tone::Faint, tr("Select several rows to give them one role.")));
    auto* part = new QWidget;
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->addWidget(note_);
    column->addLayout(buttons);
    column->addWidget(roles_, 1);
    column->addWidget(unlabelled_);
    return part;
}

QWidget* DataPage::buildFilePart() {
    auto* button = new QPushButton(tr("Choose…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, &DataPage::chooseFile);
    auto* row = new QHBoxLayout;
    row->addWidget(button);
    row->addWidget(fileName_, 1);
    auto* form = new SettingsForm;
    mpp_ = form->add("mpp", tr("Pixel size"), new NumberField(0.01, 1000, [] {}), tr("In µm per pixel"));
    auto* part = new QWidget;
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(form);
    column->addStretch();
    return part;
}

DataPage::Source DataPage::source() const {
    return static_cast<Source>(sources_->checkedId());
}

void DataPage::enter(const TrainingPlan& plan) {
    if (std::exchange(method_, plan.spec.method) != method_) {
        sources_->button(0)->setChecked(true);
        choices_ = {};
        outlined_.clear();
        roles_->present({{}, {}}, {});
    }
    headline_->setText(method_ == Method::Aipco ? tr("Which patients play which role?")
                                                : tr("Which outlines does it learn from?"));
    sources_->button(static_cast<int>(Source::Patches))->setVisible(method_ == Method::Tumor);
    unlabelled_->setVisible(method_ == Method::Tps);
    showSource();
    refresh();
}

void DataPage::showSource() {
    const std::array advice{studyAdvice(method_), tableAdvice(method_),
                            tr("The folder holds two folders of small pictures, named tumor and other.")};
    advice_->setText(advice.at(static_cast<std::size_t>(std::max(0, sources_->checkedId()))));
    studyPart_->setVisible(source() == Source::Study);
    filePart_->setVisible(source() != Source::Study);
    fileName_->setText(file_.empty() ? tr("Nothing is chosen yet") : pathText(file_));
    mpp_->setPlaceholderText(source() == Source::Patches ? tr("%1 for PatchCamelyon").arg(shownNumber(0.972))
                                                         : tr("As each slide says"));
}

void DataPage::chooseFile() {
    const bool patches = source() == Source::Patches;
    choosePaths(window(), patches ? Choose::Folder : Choose::File,
                patches ? tr("Choose the folder of patches") : tr("Choose the training table"),
                patches ? QString() : tr("Tables (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)"),
                [this](const std::vector<Path>& paths) {
                    file_ = paths.front();
                    showSource();
                });
}

void DataPage::refresh() {
    if (method_ == Method::Aipco) {
        listCohorts();
        return;
    }
    session_.read([method = method_](const Study& study) { return outlinedPatients(study, method); },
                  [this, method = method_](OutlinedPatients found) {
                      if (method == method_) {
                          listOutlines(std::move(found));
                      }
                  },
                  [this](const QString& message) { showText(note_, message); });
}

CohortUse DataPage::useOf(const CohortKey& cohort) const {
    if (choices_.cohorts.contains(cohort)) {
        return choices_.cohorts.at(cohort);
    }
    if (cohort.role) {
        constexpr std::array uses{CohortUse::Train, CohortUse::Cutoff, CohortUse::Test};
        return uses.at(static_cast<std::size_t>(*cohort.role));
    }
    // Among several, only the user knows who had the immunotherapy.
    return cohorts_.size() == 1 ? CohortUse::AllRoles : CohortUse::Unused;
}

void DataPage::listCohorts() {
    const auto cohorts = cohortsOf(session_.contents());
    const std::set<std::string> withSlide = patientsWithHeSlide(session_.contents());
    cohorts_.clear();
    for (const auto& [key, patients] : cohorts) {
        cohorts_.push_back(key);
    }
    std::ranges::stable_sort(cohorts_, {}, [](const CohortKey& key) { return std::pair(!key.role, key.role); });
    std::vector<RoleTable::Row> rows;
    std::ptrdiff_t usable = 0;
    for (const CohortKey& key : cohorts_) {
        const auto count = std::ranges::count_if(
            cohorts.at(key), [&](const Patient* patient) { return withSlide.contains(patient->id); });
        usable += count;
        rows.push_back({.facts = {orDash(key.trial), orDash(key.arm), orDash(key.role ? nameOf(*key.role) : ""),
                                  QString::number(cohorts.at(key).size()), QString::number(count)},
                        .options = cohortUses(),
                        .chosen = valueOf(useOf(key))});
    }
    roles_->present({tr("Trial"), tr("Arm"), tr("Imported role"), tr("Patients"), tr("With H&E"), tr("Role")},
                    std::move(rows));
    roles_->setColumnHidden(3, false);
    QString note;
    if (usable == 0) {
        note = cohorts.empty() ? tr("This study has no patients yet. Import your spreadsheet with the button below, "
                                    "then add the folder of slides.")
                               : tr("No patient has an H&E slide yet. Add the folder of slides with the button below.");
    }
    showText(note_, note);
}

std::optional<TrainingRole> DataPage::roleOf(std::size_t row) const {
    const OutlinedPatient& patient = outlined_.at(row);
    if (choices_.outlined.contains(patient.name)) {
        return choices_.outlined.at(patient.name);
    }
    if (patient.slides.empty()) {
        return std::nullopt;
    }
    // Every fifth, from the third on: with fewer, a class could be left with nothing to learn from.
    return row % 5 == 2 ? TrainingRole::Validation : TrainingRole::Train;
}

void DataPage::listOutlines(OutlinedPatients found) {
    const bool tps = method_ == Method::Tps;
    outlined_ = std::move(found.patients);
    std::vector<RoleTable::Row> rows;
    for (const OutlinedPatient& patient : outlined_) {
        const std::optional<TrainingRole> role = roleOf(rows.size());
        rows.push_back({.facts = {toQt(patient.name), classesText(patient.classes),
                                  orDash(listed(std::vector(patient.raters.begin(), patient.raters.end()))),
                                  patient.readSlides.empty() ? orDash({}) : tr("yes")},
                        .options = outlineRoles(!patient.slides.empty()),
                        .chosen = role ? valueOf(*role) : ""});
    }
    roles_->present({tr("Patient"), tr("Outlined"), tr("By"), tr("TPS read"), tr("Role")}, std::move(rows));
    roles_->setColumnHidden(3, !tps);
    QStringList notes;
    if (outlined_.empty() || outlined_.front().slides.empty()) {
        notes
            << tr("Nothing is outlined yet. Open a slide, pick a class in the Annotate panel and draw a few regions of "
                  "%1. This window can stay open.")
                   .arg(tps ? tr("TC+, TC- and Stroma") : tr("Tumor and Other"));
    }
    const auto nobodys = std::ranges::count_if(outlined_, [this](const OutlinedPatient& patient) {
        const StudySlide* slide = patient.slides.empty() ? nullptr : findSlide(session_.contents(), patient.slides[0]);
        return slide != nullptr && slide->patient.empty();
    });
    if (nobodys > 0 && outlined_.size() > 1) {
        notes << tr("Outlined slides with no patient: %1. Give one patient’s slides the same role, or validation will "
                    "look better than it is.")
                     .arg(nobodys);
    }
    if (found.otherStain > 0) {
        notes << tr("Outlined slides that are left out because their stain is not %1: %2.")
                     .arg(tps ? tr("IHC") : tr("H&E"))
                     .arg(found.otherStain);
    }
    showText(note_, notes.join(u'\n'));
}

void DataPage::choose(std::size_t row, const std::string& value) {
    if (method_ == Method::Aipco) {
        choices_.cohorts[cohorts_.at(row)] = static_cast<CohortUse>(std::stoi(value));
    } else {
        choices_.outlined[outlined_.at(row).name] =
            value.empty() ? std::nullopt : std::optional(static_cast<TrainingRole>(std::stoi(value)));
    }
}

void DataPage::applyCohorts(TrainingPlan& plan) const {
    for (const CohortKey& cohort : cohorts_) {
        plan.cohorts[cohort] = useOf(cohort);
    }
    const auto someone = [&](std::initializer_list<CohortUse> uses) {
        return std::ranges::any_of(cohorts_,
                                   [&](const CohortKey& cohort) { return std::ranges::contains(uses, useOf(cohort)); });
    };
    using enum CohortUse;
    if (!someone({Train, TrainAndTest, AllRoles})) {
        refuse(cohorts_.empty() ? tr("Import your spreadsheet and slides first.")
                                : tr("Give the patients who had the immunotherapy the role Training, or split them."));
    }
    if (!someone({Cutoff, AllRoles})) {
        refuse(tr("Give a cohort the role Cut-off, or split one three ways."));
    }
}

void DataPage::apply(TrainingPlan& plan) const {
    if (source() != Source::Study) {
        if (file_.empty()) {
            refuse(source() == Source::Table ? tr("Choose the table.") : tr("Choose the folder."));
        }
        plan.spec.input = file_;
        if (const std::optional<double> mpp = mpp_->number()) {
            plan.spec.mpp = MicronsPerPixel{*mpp};
        } else if (source() == Source::Patches) {
            refuse(tr("Give the patches’ pixel size."));
        }
    } else if (method_ == Method::Aipco) {
        applyCohorts(plan);
    } else {
        for (std::size_t row = 0; row < outlined_.size(); ++row) {
            plan.outlined[outlined_[row].name] = roleOf(row);
        }
        plan.unlabelled = method_ == Method::Tps && unlabelled_->isChecked();
        if (std::ranges::none_of(plan.outlined, [](const auto& each) { return each.second == TrainingRole::Train; })) {
            refuse(tr("At least one patient with outlines needs the role Training."));
        }
    }
}

}  // namespace immunoslide
