#pragma once

#include <QWidget>

#include "core/study/cohort_analysis.h"

class QGridLayout;
class QLabel;

namespace immunoslide {

/// "p = 0.032" or "p < 0.001", with the decimals that it takes to stay on the true side of 0.05.
[[nodiscard]] QString formatP(double p);

/// One line for each reason: "2 not scored yet".
[[nodiscard]] QString describeExclusions(const CohortAnalysis& analysis);

/// The figures that go with the curves: each group's size, events and median, the tests, and who was left out.
class SurvivalSummary : public QWidget {
    Q_OBJECT

public:
    explicit SurvivalSummary(QWidget* parent = nullptr);

    void summarize(const CohortAnalysis& analysis);

private:
    void setCell(int row, int column, const QString& text);

    QGridLayout* groups_;
    QLabel* logRank_;
    QLabel* hazardRatio_;
    QLabel* hazardInterval_;
    QLabel* patients_;
    QLabel* model_;
};

}  // namespace immunoslide
