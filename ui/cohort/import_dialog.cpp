#include "ui/cohort/import_dialog.h"

#include <algorithm>
#include <utility>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

#include "ui/cohort/cohort_index.h"
#include "ui/cohort/errand.h"
#include "ui/cohort/import_preview.h"
#include "ui/cohort/mapping_cards.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

ImportDialog::ImportDialog(StudySession& session, Path file, QWidget* parent)
    : StudyDialog(session, tr("Import a table"), tr("Import"), parent),
      file_(std::move(file)),
      sheet_(new QComboBox),
      pages_(new QStackedWidget),
      empty_(new EmptyState(QStringLiteral(":/icons/import_table.svg"))),
      cards_(new QHBoxLayout),
      tabs_(new QTabWidget),
      rows_(new GridView("rows")),
      incomplete_(new GridView("incomplete")),
      problems_(new GridView("problems")),
      replace_(new QCheckBox(tr("Same patients: replace the study’s values"))) {
    auto* name = new ElidedLabel(Tone::Headline);
    name->setText(pathText(file_.filename()));
    sheet_->setObjectName("sheet");
    sheet_->setAccessibleName(tr("Sheet"));
    sheet_->setPlaceholderText(tr("Choose a sheet…"));
    sheet_->setMinimumWidth(260);
    auto* heading = new QHBoxLayout;
    heading->addWidget(name, 1);
    heading->addWidget(sheet_);
    pages_->addWidget(empty_);
    pages_->addWidget(buildPreview());
    content().addLayout(heading);
    content().addWidget(pages_, 1);
    replace_->setObjectName("replace");
    footer().insertWidget(2, replace_);
    sheet_->hide();
    resizeWithinScreen({1280, 700});
    // Enter in a name field must not import.
    goButton().setDefault(false);
    goButton().setAutoDefault(false);

    connect(sheet_, &QComboBox::activated, this, [this] { load(sheet_->currentText().toStdString()); });
    connect(replace_, &QCheckBox::clicked, this, &ImportDialog::judge);
    connect(rows_->horizontalHeader(), &QHeaderView::sectionClicked, this, &ImportDialog::toggleCovariate);
    connect(&goButton(), &QPushButton::clicked, this, &ImportDialog::store);
    explain(tr("Reading the table…"), {});
    errand().run([file = file_](const Progress&) { return Table::sheetsOf(file); },
                 [this](const std::vector<std::string>& sheets) { offerSheets(sheets); },
                 [this](const QString& message) { explain(tr("This file cannot be read"), message); });
}

QWidget* ImportDialog::buildPreview() {
    tabs_->addTab(rows_, {});
    tabs_->addTab(incomplete_, {});
    tabs_->addTab(problems_, {});
    tabs_->setCornerWidget(
        plainLabel(Tone::Faint, tr("Other columns become covariates. Click a heading to leave one out.")));
    rows_->setSelectionMode(QAbstractItemView::NoSelection);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    cards_->setSpacing(8);
    layout->addLayout(cards_);
    layout->addWidget(tabs_, 1);
    return page;
}

void ImportDialog::explain(const QString& title, const QString& text) {
    empty_->explain(title, text);
    pages_->setCurrentWidget(empty_);
    preview_.reset();
    goButton().setEnabled(false);
    replace_->hide();
    say({});
}

void ImportDialog::offerSheets(const std::vector<std::string>& sheets) {
    if (sheets.size() <= 1) {
        load({});
        return;
    }
    for (const std::string& sheet : sheets) {
        sheet_->addItem(toQt(sheet));
    }
    sheet_->show();
    sheet_->setFocus();
    explain(tr("Which sheet has the patients?"), tr("Each sheet is imported on its own."));
    for (int index = 0; index < sheet_->count() && sheets.size() <= 4; ++index) {
        QPushButton* button = empty_->addButton(sheet_->itemText(index).replace(u'&', QStringLiteral("&&")), false);
        connect(button, &QPushButton::clicked, this, [this, index, sheets] {
            sheet_->setCurrentIndex(index);
            load(sheets.at(static_cast<std::size_t>(index)));
        });
    }
}

void ImportDialog::load(const std::string& sheet) {
    explain(tr("Reading the table…"), {});
    errand().run(
        [file = file_, sheet](const Progress&) { return std::make_shared<const Table>(Table::read(file, {}, sheet)); },
        [this](std::shared_ptr<const Table> table) {
            table_ = std::move(table);
            mapping_ = suggestedMapping(*table_);
            buildCards();
            refresh();
        },
        [this](const QString& message) { explain(tr("This table cannot be read"), message); });
}

void ImportDialog::buildCards() {
    qDeleteAll(findChildren<MappingCard*>());
    const std::vector<std::string>& columns = table_->columns();
    patients_ = new MappingCard(tr("Patients"), columns);
    patients_->addColumn("patient", tr("Id"), tr("Number the rows"), mapping_.patient);
    patients_->addFact("trial", tr("Trial"), mapping_.trial);
    patients_->addFlag("trialInIds", tr("Put the trial before each id"),
                       tr("Patient 318 of OAK becomes OAK-318, and so stays apart from another trial’s patient 318."),
                       mapping_.trialInIds);
    patients_->addFact("arm", tr("Arm"), mapping_.arm);
    MappingCard::Choices roles;
    for (const Role role : {Role::Train, Role::Cutoff, Role::Test}) {
        roles.emplace_back(roleLabel(role), nameOf(role));
    }
    patients_->addFact("role", tr("Role"), mapping_.role, roles);
    dateOrder_ = patients_->addChoice(
        "dateOrder", tr("Dates"), {{tr("Day first: 31/12/2020"), "day"}, {tr("Month first: 12/31/2020"), "month"}},
        [this](const std::string& first) {
            mapping_.dateOrder = first == "day" ? DateOrder::DayFirst : DateOrder::MonthFirst;
        });

    os_ = new EndpointCard(tr("Overall survival (OS)"), columns, mapping_.os);
    pfs_ = new EndpointCard(tr("Progression-free survival (PFS)"), columns, mapping_.pfs);

    markers_ = new MappingCard(tr("Response, PD-L1 and slides"), columns);
    markers_->addColumn("response", tr("Response"), tr("None"), mapping_.response);
    markers_->addColumn("pdL1", tr("PD-L1"), tr("None"), mapping_.pdL1);
    pdL1Scale_ = markers_->addChoice(
        "pdL1Scale", tr("%1 means").arg(shownNumber(0.5)),
        {{shownNumber(0.5) + u'%', "percent"}, {tr("50%"), "fraction"}}, [this](const std::string& scale) {
            mapping_.pdL1Scale = scale == "percent" ? PdL1Scale::Percentage : PdL1Scale::Fraction;
        });
    markers_->addColumn("slide", tr("Slide file"), tr("None"), mapping_.slide);
    markers_->addFact("stain", tr("Stain"), mapping_.stain, {{tr("H&E"), "H&E"}, {tr("PD-L1 IHC"), "IHC"}});
    markers_->addColumn("mpp", tr("Pixel size"), tr("From each file"), mapping_.mpp);

    for (const auto& [card, name] :
         {std::pair(patients_, "patients"), {os_, "os"}, {pfs_, "pfs"}, {markers_, "markers"}}) {
        card->setObjectName(name);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cards_->addWidget(card, 1);
        connect(card, &MappingCard::changed, this, &ImportDialog::refresh);
    }
    tabs_->setCurrentWidget(rows_);
}

void ImportDialog::refresh() {
    goButton().setEnabled(false);
    // Leave to replace values is for the differences that the user saw.
    replace_->setChecked(false);
    CohortMapping mapping = mapping_;
    mapping.os = os_->effective();
    mapping.pfs = pfs_->effective();
    errand().run([table = table_, mapping, contents = session().snapshot()](
                     const Progress&) { return std::make_shared<const ImportPreview>(table, mapping, *contents); },
                 [this](std::shared_ptr<const ImportPreview> preview) { present(std::move(preview)); }, sayFailure());
}

void ImportDialog::present(std::shared_ptr<const ImportPreview> preview) {
    preview_ = std::move(preview);
    const Cohort& cohort = *preview_->cohort;
    const CohortImport& effect = preview_->effect;
    pages_->setCurrentIndex(1);
    rows_->present(preview_->rows);
    incomplete_->present(preview_->incomplete);
    problems_->present(preview_->problems);
    tabs_->setTabText(0, tr("Rows (%L1)").arg(table_->rowCount()));
    tabs_->setTabText(1, tr("Rows with missing values (%L1)").arg(cohort.incomplete.size()));
    const std::size_t problems = cohort.problems.size() + effect.otherTrial + effect.differing;
    tabs_->setTabText(
        2, (cohort.problems.size() < Cohort::maxProblems ? tr("Problems (%L1)") : tr("Problems (%L1 or more)"))
               .arg(problems));

    patients_->showRow(dateOrder_, mapping_.dateOrder || preview_->asks(Topic::DateOrder));
    patients_->conclude(preview_->asks(Topic::DateOrder) ? tr("Say how the dates are written.")
                                                         : tr("Patients: %L1").arg(effect.patients),
                        preview_->asks(Topic::DateOrder));
    os_->present(preview_->osValues, cohort.os);
    pfs_->present(preview_->pfsValues, cohort.pfs);
    markers_->showRow(pdL1Scale_, mapping_.pdL1Scale || preview_->asks(Topic::PdL1Scale));
    if (effect.awaitedSlides > 0) {
        markers_->conclude(tr("Slides: %L1, of which %L2 have no file here. Add their folder afterwards.")
                               .arg(effect.slides)
                               .arg(effect.awaitedSlides));
    } else {
        markers_->conclude(effect.slides > 0 ? tr("Slides: %L1").arg(effect.slides) : QString());
    }
    judge();
}

void ImportDialog::judge() {
    if (!preview_ || errand().isRunning()) {
        return;
    }
    const Cohort& cohort = *preview_->cohort;
    const bool readable = cohort.problems.empty() && cohort.questions.empty();
    replace_->setVisible(readable && preview_->effect.differing > 0 && preview_->effect.otherTrial == 0);
    const QString obstacle = os_->awaitsStart() || pfs_->awaitsStart() ? tr("Choose the column of start dates.")
                                                                       : preview_->obstacle(replace_->isChecked());
    say(obstacle.isEmpty() ? preview_->summary() : obstacle, !obstacle.isEmpty());
    goButton().setEnabled(obstacle.isEmpty());
}

void ImportDialog::toggleCovariate(int column) {
    const std::string name = preview_ ? preview_->covariateColumns.at(static_cast<std::size_t>(column)) : "";
    if (!name.empty()) {
        if (std::erase(mapping_.ignored, name) == 0) {
            mapping_.ignored.push_back(name);
        }
        refresh();
    }
}

void ImportDialog::store() {
    const Differences differences = replace_->isChecked() ? Differences::Replace : Differences::Refuse;
    commit([cohort = preview_->cohort, differences](Study& study, const Progress& progress) {
        const CohortImport counts = study.importCohort(*cohort, differences, progress);
        QString message =
            tr("The table was imported. Patients: %L1 (%L2 new).").arg(counts.patients).arg(counts.newPatients);
        if (counts.slides > counts.awaitedSlides) {
            message += tr(" Slides: %L1 (%L2 new).").arg(counts.slides - counts.awaitedSlides).arg(counts.newSlides);
        }
        return counts.awaitedSlides == 0
                   ? message
                   : message + tr(" Slides to find with Add folder: %L1.").arg(counts.awaitedSlides);
    });
}

}  // namespace immunoslide
