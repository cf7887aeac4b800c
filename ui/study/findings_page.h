#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <QCoreApplication>
#include <QScrollArea>

#include "ui/study/analyst.h"

class QLabel;
class QTabBar;
class QVBoxLayout;

namespace immunoslide {

class FigureView;

/// In the order of the panel's tabs.
enum class StatisticsView : std::uint8_t { Curves, Cox, Response, Outcomes, Association, Flow, Agreement };

/// One view of some findings: a plot, or a choice of several, above its tables.
class FindingsPage : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(FindingsPage)

public:
    FindingsPage();

    /// Returns false if the findings have nothing for this view.
    bool present(const Findings& findings, StatisticsView view);
    /// The one to save, or null.
    [[nodiscard]] const Figure* figure() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChosenFigure();
    void fitFigure();

    StatisticsView view_ = StatisticsView::Curves;
    std::vector<Figure> figures_;
    /// The name of the plot that the user last picked.
    std::string chosen_;
    QTabBar* plots_;
    QLabel* cautions_;
    FigureView* figureView_;
    QVBoxLayout* tables_;
};

}  // namespace immunoslide
