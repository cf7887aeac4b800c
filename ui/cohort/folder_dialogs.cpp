#include "ui/cohort/folder_dialogs.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QPointer>
#include <QPushButton>

#include "ui/cohort/cohort_index.h"
#include "ui/cohort/errand.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

enum class LeftOver : std::uint8_t { Add, NewPatient, Skip };

Cell matchCell(const SlideMatch& match) {
    const std::array labels{FolderDialog::tr("By the table"),    FolderDialog::tr("By its name"),
                            FolderDialog::tr("New patient"),     FolderDialog::tr("In the study already"),
                            FolderDialog::tr("No patient fits"), FolderDialog::tr("Unclear"),
                            FolderDialog::tr("Not added"),       FolderDialog::tr("Does not open")};
    QString text = labels.at(static_cast<std::size_t>(match.kind));
    if (!match.detail.empty()) {
        text += QStringLiteral(": ") + shownWithoutPlace(match.detail, pathText(match.slide.path));
    }
    return {.text = text, .look = match.patient.empty() ? Look::Warning : Look::Faint};
}

RowGrid slideGrid(const std::shared_ptr<const FolderMatch>& match) {
    RowGrid grid;
    const auto add = [&](const QString& title, const auto& cellOf) {
        grid.columns.push_back({title, [match, cellOf](std::size_t row) { return cellOf(match->slides[row]); }});
    };
    add(FolderDialog::tr("File"), [folder = match->folder](const SlideMatch& each) {
        return Cell{.text = pathText(each.slide.path.lexically_relative(folder))};
    });
    add(FolderDialog::tr("Patient"), [](const SlideMatch& each) { return Cell{.text = toQt(each.patient)}; });
    add(FolderDialog::tr("Stain"), [](const SlideMatch& each) { return Cell{.text = toQt(each.stain)}; });
    add(FolderDialog::tr("Match"), matchCell);
    grid.showAll(match->slides.size());
    std::ranges::stable_partition(grid.rows, [&](std::size_t row) { return match->slides[row].patient.empty(); });
    return grid;
}

RowGrid missingGrid(const std::shared_ptr<const FolderMatch>& match) {
    const std::size_t named = match->notFound.size();
    RowGrid grid{.columns = {{FolderDialog::tr("Patient"),
                              [=](std::size_t row) {
                                  return Cell{.text = toQt(row < named ? match->notFound[row].patient
                                                                       : match->patientsWithoutSlide[row - named])};
                              }},
                             {FolderDialog::tr("Lacks"), [=](std::size_t row) {
                                  return Cell{.text = row < named ? toQt(match->notFound[row].name)
                                                                  : FolderDialog::tr("Any slide"),
                                              .look = Look::Faint};
                              }}}};
    std::set<std::string_view> listed;
    for (const AwaitedSlide& awaited : match->notFound) {
        listed.insert(awaited.patient);
    }
    grid.showAll(named + match->patientsWithoutSlide.size());
    std::erase_if(grid.rows, [&](std::size_t row) {
        return row >= named && listed.contains(match->patientsWithoutSlide[row - named]);
    });
    return grid;
}

}  // namespace

FolderDialog::FolderDialog(StudySession& session, const Path& folder, QWidget* parent)
    : StudyDialog(session, tr("Add a folder of slides"), tr("Add slides"), parent),
      stain_(new QComboBox),
      trial_(new QComboBox),
      leftOver_(new QComboBox),
      slidesTitle_(plainLabel(Tone::Section, tr("Slides"))),
      missingTitle_(plainLabel(Tone::Section, tr("Patients"))),
      slides_(new GridView("matches")),
      missing_(new GridView("missing")) {
    auto* name = new ElidedLabel(Tone::Headline);
    name->setText(pathText(folder));
    auto* sides = new QGridLayout;
    sides->addWidget(slidesTitle_, 0, 0);
    sides->addWidget(missingTitle_, 0, 1);
    sides->addWidget(slides_, 1, 0);
    sides->addWidget(missing_, 1, 1);
    sides->setColumnStretch(0, 7);
    sides->setColumnStretch(1, 3);
    content().addWidget(name);
    content().addLayout(buildOptions());
    content().addLayout(sides, 1);
    resizeWithinScreen({1100, 620});

    connect(&goButton(), &QPushButton::clicked, this, &FolderDialog::store);
    goButton().setEnabled(false);
    say(tr("Opening the slides…"));
    errand().run(
        [folder](const Progress& progress) {
            return std::make_shared<const SlideFolder>(openSlideFolder(folder, progress));
        },
        [this](std::shared_ptr<const SlideFolder> opened) {
            folder_ = std::move(opened);
            rematch();
        },
        sayFailure());
}

QLayout* FolderDialog::buildOptions() {
    stain_->addItem(tr("H&E"), QStringLiteral("H&E"));
    stain_->addItem(tr("PD-L1 IHC"), QStringLiteral("IHC"));
    trial_->addItem(tr("Any"), QString());
    const CohortNames names(session().contents().patients);
    for (const std::string& trial : names.trials) {
        trial_->addItem(toQt(trial), toQt(trial));
    }
    leftOver_->addItems({tr("Add it with no patient"), tr("Make a patient for it"), tr("Leave it out")});
    auto* row = new QHBoxLayout;
    for (const auto& [box, name, label] : {std::tuple(stain_, "stain", tr("Stain, unless the name says:")),
                                           {leftOver_, "leftOver", tr("If no patient fits a slide:")},
                                           {trial_, "trial", tr("Trial:")}}) {
        QLabel* title = plainLabel(Tone::Plain, label);
        box->setObjectName(name);
        box->setAccessibleName(label);
        row->addWidget(title);
        row->addWidget(box);
        row->addSpacing(16);
        if (box->count() == 1) {
            title->hide();
            box->hide();
        }
        connect(box, &QComboBox::activated, this, &FolderDialog::rematch);
    }
    row->addStretch();
    return row;
}

void FolderDialog::rematch() {
    if (!folder_) {
        return;
    }
    goButton().setEnabled(false);
    const MatchOptions options{.stain = stain_->currentData().toString().toStdString(),
                               .trial = trial_->currentData().toString().toStdString(),
                               .newPatients = leftOver_->currentIndex() == static_cast<int>(LeftOver::NewPatient)};
    errand().run(
        [contents = session().snapshot(), folder = folder_, options](const Progress&) {
            return std::make_shared<const FolderMatch>(matchSlides(*contents, *folder, options));
        },
        [this](const std::shared_ptr<const FolderMatch>& match) { present(match); }, sayFailure());
}

void FolderDialog::present(const std::shared_ptr<const FolderMatch>& match) {
    match_ = match;
    slides_->present(slideGrid(match));
    missing_->present(missingGrid(match));
    const std::size_t unmatched = match->count(MatchKind::Unmatched) + match->count(MatchKind::Ambiguous);
    const std::size_t refused = match->slides.size() - match->matched() - unmatched;
    QString title = tr("Slides: %L1 matched, %L2 unmatched").arg(match->matched()).arg(unmatched);
    slidesTitle_->setText(refused == 0 ? title : tr("%1, %L2 that cannot be added").arg(title).arg(refused));
    title = tr("Patients with no slide: %L1").arg(match->patientsWithoutSlide.size());
    missingTitle_->setText(
        match->notFound.empty() ? title : tr("%1; files not found: %L2").arg(title).arg(match->notFound.size()));
    const bool keepsUnmatched = leftOver_->currentIndex() != static_cast<int>(LeftOver::Skip);
    goButton().setEnabled(match->matched() > 0 || (keepsUnmatched && unmatched > 0));
    say(keepsUnmatched && unmatched > 0
            ? tr("You can give the unmatched slides their patients afterwards, in the list of slides.")
            : QString());
}

void FolderDialog::store() {
    commit([match = match_, skip = leftOver_->currentIndex() == static_cast<int>(LeftOver::Skip)](Study& study,
                                                                                                  const Progress&) {
        FolderMatch chosen = *match;
        if (skip) {
            chosen.dropUnmatched();
        }
        return tr("Slides added: %L1. With a patient: %L2.").arg(study.addSlides(chosen)).arg(chosen.matched());
    });
}

CheckDialog::CheckDialog(StudySession& session, QWidget* parent)
    : StudyDialog(session, tr("Check the cohort"), {}, parent),
      verdict_(plainLabel(Tone::Headline, tr("Checking…"))),
      list_(new GridView("findings")),
      relink_(new QPushButton(tr("Relink…"))) {
    verdict_->setObjectName("verdict");
    content().addWidget(verdict_);
    content().addWidget(list_, 1);
    footer().insertWidget(2, relink_);
    relink_->setAutoDefault(false);
    relink_->hide();
    resizeWithinScreen({900, 480});
    connect(relink_, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT relinkRequested();
    });
    connect(list_, &GridView::doubleClicked, this, [this](const QModelIndex& index) {
        if (const SlideId slide = slides_.at(list_->rowOf(index)); slide != 0) {
            accept();
            Q_EMIT slideChosen(slide);
        }
    });
    session.read([](const Study& study) { return study.checkFile(); },
                 [self = QPointer(this)](const std::vector<std::string>& damage) {
                     if (self) {
                         self->errand().run(
                             [contents = self->session().snapshot()](const Progress& progress) {
                                 return checkCohort(*contents, progress);
                             },
                             [self, damage](const std::vector<Finding>& findings) { self->present(damage, findings); },
                             self->sayFailure());
                     }
                 },
                 sayFailure());
}

void CheckDialog::present(const std::vector<std::string>& damage, const std::vector<Finding>& findings) {
    const std::array labels{tr("Does not open"),    tr("No pixel size"), tr("Possible duplicate"),
                            tr("Seen in training"), tr("No patient"),    tr("No stain"),
                            tr("No slide")};
    const auto lines = std::make_shared<std::vector<std::array<Cell, 2>>>();
    for (const std::string& text : damage) {
        lines->push_back({Cell{.text = tr("Study or model"), .look = Look::Warning}, Cell{.text = shownText(text)}});
        slides_.push_back(0);
    }
    for (const Finding& finding : findings) {
        const Look look = finding.concern < Concern::NoPatient ? Look::Warning : Look::Plain;
        lines->push_back({Cell{.text = labels.at(static_cast<std::size_t>(finding.concern)), .look = look},
                          Cell{.text = shownText(finding.text)}});
        slides_.push_back(finding.slide);
    }
    RowGrid grid{.columns = {{tr("Finding"), [lines](std::size_t row) { return (*lines)[row][0]; }},
                             {tr("Where"), [lines](std::size_t row) { return (*lines)[row][1]; }}}};
    grid.showAll(lines->size());
    list_->present(std::move(grid));
    const std::size_t slides = session().contents().slides.size();
    verdict_->setText(lines->empty() ? tr("Slides checked: %L1. All is well.").arg(slides)
                                     : tr("Slides checked: %L1. Findings: %L2.").arg(slides).arg(lines->size()));
    say(lines->empty()
            ? tr("Every slide opens and has a pixel size, a patient and a stain, and none looks like a duplicate.")
            : tr("Double-click a finding to see its slide."));
    relink_->setVisible(std::ranges::contains(findings, Concern::DoesNotOpen, &Finding::concern));
}

}  // namespace immunoslide
