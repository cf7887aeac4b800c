#pragma once

#include <optional>

#include <QWidget>

#include "core/study/review_records.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace immunoslide {

class StudySession;

/// A side dock in which the rater scores the slide on screen. It follows the session by itself.
class ReadPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReadPanel(StudySession& session, QWidget* parent = nullptr);

    /// 0 for none. What was typed for another slide is dropped.
    void setSlide(SlideId slide);

Q_SIGNALS:
    /// The rater asks for this slide, which is their next unread case.
    void slideChosen(SlideId slide);
    void failed(const QString& message);
    void informed(const QString& message);

private:
    [[nodiscard]] QWidget* makeEntry();
    [[nodiscard]] QWidget* makeLockedCard();
    void refresh();
    void showRound(const Round* round);
    void showOtherReads(const Read* own);
    void clearEntry();
    void validate();
    [[nodiscard]] std::optional<VisualScore> enteredScore() const;
    void confirm();
    void submit(SlideId slide, const VisualScore& score);

    StudySession& session_;
    SlideId slide_ = 0;
    SlideId nextUnread_ = 0;
    bool submitting_ = false;

    QLabel* heading_;
    QLabel* rater_;
    QProgressBar* progressBar_;
    QLabel* progress_;
    QLabel* caution_;
    QLineEdit* tps_;
    QCheckBox* notEvaluable_;
    QComboBox* reason_;
    QLabel* hint_;
    QPushButton* submit_;
    QLabel* lockedScore_;
    QLabel* lockedFacts_;
    QPushButton* next_;
    QLabel* othersHeading_;
    QLabel* others_;
    QWidget* entry_;
    QWidget* lockedCard_;
};

}  // namespace immunoslide
