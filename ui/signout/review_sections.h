#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <QWidget>

#include "ui/viewer/slide_view.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;
class QToolButton;
class QVBoxLayout;

namespace immunoslide {

class CorrectionTool;
class ScoreReview;

// The parts of the review panel. Each follows the review by itself.

/// Text that acts when clicked, and leaves the keys with the slide.
[[nodiscard]] QToolButton* reviewLink(const char* name, const QString& text = {});

/// The pieces of tissue, each with its score and whose it is.
class FragmentList : public QWidget {
    Q_OBJECT
public:
    explicit FragmentList(ScoreReview& review);
    /// Their numbers, for the slide.
    [[nodiscard]] std::vector<SlideFrame> frames() const;

private:
    struct Row {
        QWidget* widget = nullptr;
        QToolButton* link = nullptr;
        QComboBox* role = nullptr;
    };

    void addRow();
    void refresh();
    void markRestAsPatient();

    ScoreReview& review_;
    QVBoxLayout* list_;
    QToolButton* more_;
    QToolButton* rest_;
    std::vector<Row> rows_;
    bool showsAll_ = false;
};

/// Takes the view from one positive focus to the next, largest first.
class FocusStepper : public QWidget {
    Q_OBJECT
public:
    explicit FocusStepper(ScoreReview& review);
    /// By 1 or -1, round the ends.
    void step(int direction);
    [[nodiscard]] std::optional<SlideFrame> frame() const;

Q_SIGNALS:
    void stepped();

private:
    void refresh();

    ScoreReview& review_;
    QLabel* label_;
    /// Of the focus in view. If a correction has removed that, of the one that took its place.
    int index_ = 0;
    std::optional<SlideRect> shown_;
};

/// Draws, undoes and carries over corrections.
class CorrectionBar : public QWidget {
    Q_OBJECT
public:
    explicit CorrectionBar(ScoreReview& review);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void setDrawing(bool drawing);
    void refresh();

    ScoreReview& review_;
    CorrectionTool* tool_;
    QComboBox* effect_;
    QPushButton* draw_;
    QToolButton* undo_;
    QToolButton* redo_;
    QLabel* summary_;
    QToolButton* clear_;
    QToolButton* carryOver_;
    std::optional<bool> listedForCells_;
};

/// The membrane density from which a counted cell is positive.
class ThresholdSlider : public QWidget {
    Q_OBJECT
public:
    explicit ThresholdSlider(ScoreReview& review);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] double assaysThreshold() const;
    void apply();
    void refresh();

    ScoreReview& review_;
    QLabel* label_;
    QToolButton* reset_;
    QSlider* slider_;
};

}  // namespace immunoslide
