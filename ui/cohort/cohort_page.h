#pragma once

#include <QList>
#include <QWidget>

#include "core/study/study_contents.h"

class QAction;
class QPushButton;
class QStackedWidget;

namespace immunoslide {

class CohortList;
class EmptyState;
class Errand;
class StudyDialog;
class StudySession;

/// The study's patients with their slides, results and covariates, and all that changes them.
class CohortPage : public QWidget {
    Q_OBJECT

public:
    explicit CohortPage(StudySession& session, QWidget* parent = nullptr);

    /// For a menu: Import table, Add folder, Check, Score cohort and Relink. They work while the page is hidden.
    [[nodiscard]] QList<QAction*> studyActions() const;

    /// Asks for a table, and opens its preview.
    void chooseTable();
    /// Opens the preview of a CSV, TSV or xlsx file. Nothing is stored until the user agrees.
    void importTable(const Path& table);
    /// Opens the preview of a folder's slides, matched to the patients.
    void addFolder(const Path& folder);
    /// Finds moved slides in `folder` by their content.
    void relink(const Path& folder);
    /// Asks which model is to score which patients.
    void scoreCohort();
    /// While a cohort is being scored, no second run can be started.
    void setScoring(bool scoring);

Q_SIGNALS:
    void slideChosen(immunoslide::SlideId slide);
    /// `spec` has the slides that the model has yet to score, and no `out`.
    void scoringRequested(const immunoslide::AnalysisSpec& spec, bool onCluster);
    void failed(const QString& message);
    void informed(const QString& message);

private:
    void refresh();
    /// Says why not, if not.
    [[nodiscard]] bool mayChange();
    void present(StudyDialog* dialog);
    void chooseFolder();
    void chooseRelinkFolder();
    void check();

    StudySession& session_;
    bool scoring_ = false;
    QWidget* buttons_;
    QStackedWidget* pages_;
    EmptyState* empty_;
    CohortList* list_;
    Errand* errand_;
    QList<QPushButton*> starters_;
    QAction* import_;
    QAction* addFolder_;
    QAction* check_;
    QAction* relink_;
    QAction* score_;
};

}  // namespace immunoslide
