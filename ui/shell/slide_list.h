#pragma once

#include <QWidget>

#include "core/study/study_contents.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace immunoslide {

/// The study's slides, each with its patient, stain and main result.
class SlideList : public QWidget {
    Q_OBJECT

public:
    explicit SlideList(QWidget* parent = nullptr);

    void list(const StudyContents& contents);
    /// Highlights a slide, or with 0 none, without choosing it.
    void mark(SlideId slide);

Q_SIGNALS:
    void chosen(immunoslide::SlideId slide);

private:
    void applyFilter();

    QLabel* title_;
    QLabel* count_;
    QLineEdit* filter_;
    QListWidget* items_;
    /// The user is not who is changing the current row.
    bool updating_ = false;
};

}  // namespace immunoslide
