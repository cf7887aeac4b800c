#pragma once

#include <memory>

#include <QWidget>

#include "core/study/study_contents.h"

class QLabel;
class QLineEdit;
class QTabBar;

namespace immunoslide {

class CohortIndex;
class CohortPicker;
class Errand;
class GridView;
class StudySession;

/// The table of patients, or of slides, with its filters. Sorting and filtering happen off the GUI thread.
class CohortList : public QWidget {
    Q_OBJECT

public:
    explicit CohortList(StudySession& session);

    [[nodiscard]] CohortFilter filter() const;

Q_SIGNALS:
    void slideChosen(immunoslide::SlideId slide);
    void failed(const QString& message);
    void informed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void forget();
    void refresh();
    void openRow(const QModelIndex& index);
    void showMenu(QPoint position);
    /// Opens a dialog on the selected rows.
    void change(bool remove);

    StudySession& session_;
    /// What the table's rows refer to, which may lag behind the session and the tab.
    std::shared_ptr<const CohortIndex> index_;
    bool showsSlides_ = false;
    bool outdated_ = false;
    /// By title, since columns come and go.
    QString sortedBy_;

    QTabBar* tabs_;
    CohortPicker* picker_;
    QLineEdit* search_;
    QLabel* count_;
    GridView* table_;
    Errand* errand_;
    QAction* edit_;
    QAction* remove_;
};

}  // namespace immunoslide
