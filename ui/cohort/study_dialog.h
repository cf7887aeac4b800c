#pragma once

#include <functional>

#include <QDialog>

#include "ui/study/study_session.h"

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace immunoslide {

class Errand;

/// A dialog about the open study. It deletes itself once closed, and closes if another study opens or the rater is
/// blinded.
class StudyDialog : public QDialog {
    Q_OBJECT

public:
    /// `action` names the button that goes ahead. Without one there is only Close.
    StudyDialog(StudySession& session, const QString& title, const QString& action, QWidget* parent);

Q_SIGNALS:
    void informed(const QString& message);

protected:
    /// As much of it as the screen has room for.
    void resizeWithinScreen(QSize size);
    /// Beside the buttons.
    void say(const QString& text, bool warning = false);
    [[nodiscard]] FailureHandler sayFailure();
    /// Runs `work` on the study. Then closes and reports what it returns or, if it fails, says why and stays open.
    void commit(std::function<QString(Study&, const Progress&)> work);

    [[nodiscard]] StudySession& session() const { return session_; }
    [[nodiscard]] QVBoxLayout& content() const { return *content_; }
    [[nodiscard]] QHBoxLayout& footer() const { return *footer_; }
    [[nodiscard]] QPushButton& goButton() const { return *go_; }
    [[nodiscard]] Errand& errand() const { return *errand_; }

private:
    StudySession& session_;
    QWidget* body_;
    QVBoxLayout* content_;
    QHBoxLayout* footer_;
    QLabel* remark_;
    QLabel* warning_;
    QPushButton* go_;
    Errand* errand_;
};

}  // namespace immunoslide
