#include "ui/cohort/cohort_page.h"

#include <memory>

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

#include "core/base/text.h"
#include "ui/cohort/cohort_list.h"
#include "ui/cohort/errand.h"
#include "ui/cohort/folder_dialogs.h"
#include "ui/cohort/import_dialog.h"
#include "ui/cohort/score_dialog.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_choosers.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"

namespace immunoslide {
namespace {

void follow(QPushButton* button, QAction* action) {
    const auto update = [=] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    update();
    button->setObjectName(action->objectName() + QStringLiteral("Button"));
    QObject::connect(action, &QAction::changed, button, update);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
}

}  // namespace

CohortPage::CohortPage(StudySession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      buttons_(new QWidget),
      pages_(new QStackedWidget),
      empty_(new EmptyState(QStringLiteral(":/icons/patients.svg"))),
      list_(new CohortList(session)),
      errand_(new Errand) {
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    const auto add = [&](const char* name, const QString& text, const QString& shortText, const QString& tip,
                         void (CohortPage::*act)()) {
        auto* action = new QAction(text, this);
        auto* button = new QPushButton;
        action->setObjectName(name);
        action->setIconText(shortText);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, act);
        if (act == &CohortPage::scoreCohort) {
            button->setProperty("primary", true);
            row->addWidget(errand_, 1);
        } else {
            action->setIcon(themeIcon(QString::fromLatin1(name)));
            button->setIcon(action->icon());
        }
        follow(button, action);
        row->addWidget(button);
        return action;
    };
    import_ = add("import_table", tr("Import table…"), tr("Import table…"),
                  tr("Patients and their clinical data, from CSV, TSV or xlsx"), &CohortPage::chooseTable);
    addFolder_ = add("add_folder", tr("Add folder of slides…"), tr("Add folder…"),
                     tr("Match a folder’s slides to the patients"), &CohortPage::chooseFolder);
    check_ = add("check_cohort", tr("Check cohort…"), tr("Check…"),
                 tr("Find slides that do not open, have no pixel size or are duplicates"), &CohortPage::check);
    relink_ = add("relink", tr("Relink moved slides…"), tr("Relink…"),
                  tr("Find moved or renamed slides in a folder, by their content"), &CohortPage::chooseRelinkFolder);
    score_ = add("score_cohort", tr("Score cohort…"), tr("Score cohort…"),
                 tr("Run a model on every slide that it has not done yet"), &CohortPage::scoreCohort);

    for (QAction* action : {import_, addFolder_}) {
        starters_ << empty_->addButton({}, action == import_);
        follow(starters_.back(), action);
        starters_.back()->setObjectName(action->objectName() + QStringLiteral("Starter"));
    }
    pages_->addWidget(empty_);
    pages_->addWidget(list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 6);
    layout->addWidget(buttons_);
    layout->addWidget(pages_, 1);

    connect(list_, &CohortList::slideChosen, this, &CohortPage::slideChosen);
    connect(list_, &CohortList::failed, this, &CohortPage::failed);
    connect(list_, &CohortList::informed, this, &CohortPage::informed);
    connect(&session_, &StudySession::opened, errand_, &Errand::end);
    connect(&session_, &StudySession::changed, this, &CohortPage::refresh);
    refresh();
}

QList<QAction*> CohortPage::studyActions() const {
    return {import_, addFolder_, check_, score_, relink_};
}

void CohortPage::setScoring(bool scoring) {
    scoring_ = scoring;
    refresh();
}

void CohortPage::refresh() {
    const StudyContents& contents = session_.contents();
    const bool writable = !contents.file.empty() && !contents.readOnly;
    const bool hasSlides = !contents.slides.empty();
    const bool empty = !hasSlides && contents.patients.empty();
    import_->setEnabled(writable && !contents.blinded);
    addFolder_->setEnabled(import_->isEnabled());
    check_->setEnabled(!empty && !contents.blinded);
    relink_->setEnabled(writable && hasSlides);
    score_->setEnabled(import_->isEnabled() && hasSlides && !scoring_);
    score_->setIconText(scoring_ ? tr("Scoring…") : tr("Score cohort…"));

    buttons_->setVisible(!empty);
    for (QPushButton* starter : std::as_const(starters_)) {
        starter->setVisible(!contents.blinded);
    }
    if (contents.blinded) {
        empty_->explain(
            tr("Patients are hidden"),
            tr("You are reading a blinded round. Patients, outcomes and results appear once it is unblinded."));
    } else {
        empty_->explain(
            tr("Start with your patients"),
            tr("Import a clinical table as it is, from CSV, TSV or xlsx. You say what its columns mean, and see the "
               "result "
               "before anything is stored. Then add the folder of slides, which are matched to the patients by name."));
    }
    pages_->setCurrentWidget(empty || contents.blinded ? static_cast<QWidget*>(empty_) : list_);
}

bool CohortPage::mayChange() {
    const StudyContents& contents = session_.contents();
    if (contents.blinded) {
        Q_EMIT failed(tr("Nothing can be added while you are reading a blinded round."));
    } else if (contents.file.empty() || contents.readOnly) {
        Q_EMIT failed(contents.readOnly ? tr("This study is read-only.") : tr("No study is open."));
    }
    return import_->isEnabled();
}

void CohortPage::present(StudyDialog* dialog) {
    connect(dialog, &StudyDialog::informed, this, &CohortPage::informed);
    dialog->open();
}

void CohortPage::chooseTable() {
    choosePaths(window(), Choose::File, tr("Import a table"),
                tr("Tables (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)"),
                [this](const std::vector<Path>& files) { importTable(files.front()); });
}

void CohortPage::importTable(const Path& table) {
    if (mayChange()) {
        present(new ImportDialog(session_, table, window()));
    }
}

void CohortPage::chooseFolder() {
    choosePaths(window(), Choose::Folder, tr("Add a folder of slides"), {},
                [this](const std::vector<Path>& folders) { addFolder(folders.front()); });
}

void CohortPage::addFolder(const Path& folder) {
    if (mayChange()) {
        present(new FolderDialog(session_, folder, window()));
    }
}

void CohortPage::check() {
    auto* dialog = new CheckDialog(session_, window());
    connect(dialog, &CheckDialog::slideChosen, this, &CohortPage::slideChosen);
    connect(dialog, &CheckDialog::relinkRequested, this, &CohortPage::chooseRelinkFolder);
    present(dialog);
}

void CohortPage::scoreCohort() {
    if (mayChange() && !scoring_) {
        auto* dialog = new ScoreDialog(session_, list_->filter(), window());
        connect(dialog, &ScoreDialog::scoringRequested, this, &CohortPage::scoringRequested);
        present(dialog);
    }
}

void CohortPage::chooseRelinkFolder() {
    choosePaths(window(), Choose::Folder, tr("Where are the slides now?"), {},
                [this](const std::vector<Path>& folders) { relink(folders.front()); });
}

void CohortPage::relink(const Path& folder) {
    const auto outcome = std::make_shared<Relinking>();
    const auto report = [this, outcome] {
        const QString found = tr("Slides relinked: %L1.").arg(outcome->relinked.size());
        if (outcome->stillMissing.empty()) {
            Q_EMIT informed(tr("%1 None is missing.").arg(found));
        } else {
            Q_EMIT failed(
                tr("%1 Still missing: %2.").arg(found, shownText(listed(outcome->stillMissing, 5), Phrase::Place)));
        }
    };
    Q_EMIT informed(tr("Looking for the slides…"));
    errand_->run([folder](const Progress& progress) { return openSlideFolder(folder, progress); },
                 [this, outcome, report](SlideFolder found) {
                     session_.change(
                         [outcome, slides = std::move(found)](Study& study) { *outcome = study.relink(slides); },
                         report);
                 },
                 [this](const QString& message) { Q_EMIT failed(message); });
}

}  // namespace immunoslide
