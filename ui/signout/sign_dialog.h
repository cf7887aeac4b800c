#pragma once

#include <string>

#include "ui/review/form_dialog.h"

class QLineEdit;

namespace immunoslide {

class ScoreReview;

/// Shows what is about to be signed and by whom, and signs it. It closes if the slide's result changes under it.
class SignDialog : public FormDialog {
    Q_OBJECT
public:
    /// The review has a score.
    SignDialog(ScoreReview& review, QWidget* parent);

Q_SIGNALS:
    void informed(const QString& message);

private:
    void refresh();
    void sign();

    ScoreReview& review_;
    std::string resultId_;
    bool amends_;
    QLabel* score_ = nullptr;
    QLabel* cutoffs_ = nullptr;
    QLabel* method_ = nullptr;
    QLabel* corrections_ = nullptr;
    QLabel* signer_ = nullptr;
    QLabel* cautions_ = nullptr;
    QLineEdit* note_ = nullptr;
};

}  // namespace immunoslide
