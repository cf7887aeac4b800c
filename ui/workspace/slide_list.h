#pragma once

#include <QWidget>

#include "core/study/study_contents.h"

class QLabel;
class QLineEdit;
class QListView;

namespace immunoslide {

class JobRunner;
class SlideListModel;
class StudySession;

/// The study's slides, each with its picture, patient, stain and status.
class SlideList : public QWidget {
    Q_OBJECT

public:
    SlideList(const StudySession& session, JobRunner& runner, QWidget* parent = nullptr);

    /// Highlights a slide, or with 0 none, without choosing it.
    void mark(SlideId slide);
    /// The slide listed after `from` (`step` 1) or before it (-1); 0 at either end. `byPatient` goes to another
    /// patient, and to their slide of the same stain if they have one.
    [[nodiscard]] SlideId neighbor(SlideId from, int step, bool byPatient) const;

Q_SIGNALS:
    void chosen(immunoslide::SlideId slide);
    /// What is listed changed.
    void changed();

private:
    void refresh();

    const StudySession& session_;
    SlideListModel* model_;
    QLabel* title_;
    QLabel* count_;
    QLineEdit* filter_;
    QListView* items_;
    SlideId marked_ = 0;
    /// The user is not who is changing the current row.
    bool updating_ = false;
};

}  // namespace immunoslide
