#pragma once

#include <array>

#include <QWidget>

#include "ui/common/background.h"

class QGridLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace immunoslide {

class AssayChoice;
class FocusStepper;
class FragmentList;
class ScoreReview;

/// Where a pathologist checks, corrects and signs one view's TPS. The scores and the buttons stay in sight while the
/// sections between them scroll.
class SignoutPanel : public QWidget {
    Q_OBJECT
public:
    /// `sections` is the layout of `scrolling`, which the panel fills and takes over.
    SignoutPanel(ScoreReview& review, QWidget* scrolling, QVBoxLayout& sections);

    /// By 1 or -1.
    void stepFocus(int direction);
    void saveReport();

Q_SIGNALS:
    void failed(const QString& message);
    void informed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* buildScores();
    void buildSections(QVBoxLayout& sections);
    void refresh();
    void refreshScores();
    void refreshFrames();
    void sign();

    ScoreReview& review_;
    QWidget* scrolling_;
    /// Raw, corrected and signed.
    std::array<QLabel*, 3> scores_{};
    QLabel* method_;
    QLabel* standing_;
    QLabel* cautions_;
    QLabel* cutoffs_;
    QGridLayout* figures_;
    QWidget* threshold_;
    FragmentList* fragments_;
    FocusStepper* foci_;
    AssayChoice* assay_;
    QPushButton* sign_;
    QPushButton* report_;
    Background writing_{1};
};

}  // namespace immunoslide
