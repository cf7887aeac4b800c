#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/report/axes.h"
#include "core/report/figure.h"

namespace immunoslide {

struct IntervalRow {
    /// A name, and the cells that go before the plot and after it. A heading has only the name.
    QString name;
    QStringList before;
    QStringList after;
    bool heading = false;
    /// Drawn as a square on a line. With no interval it is an open square, as for a reference level.
    std::optional<double> value;
    std::optional<std::pair<double, double>> interval;
    /// Empty means the text's colour.
    std::function<QColor(const Ink&)> color;
};

struct Intervals {
    IntervalRow header;
    std::vector<IntervalRow> rows;
    Axis axis;
    /// The value that means no effect.
    std::optional<double> neutral;
};

/// A forest plot. An interval that runs off the axis ends in an arrow.
[[nodiscard]] std::shared_ptr<const Plot> intervalPlot(Intervals intervals);

struct Guide {
    Qt::Orientation orientation = Qt::Horizontal;
    double value = 0;
    QString label;
    Qt::PenStyle style = Qt::DashLine;
};

struct Scatter {
    std::vector<QPointF> points;
    /// Inter-rater variability from 0 to 1, for each point or for none.
    std::vector<double> sizes;
    /// Of the point with this index.
    std::function<QString(std::size_t)> describe;
    Axis x;
    Axis y;
    std::vector<Guide> guides;
    /// Makes the plot square, with the line where x equals y.
    bool identity = false;
    /// Printed beside the plot.
    QStringList statistics;
};

/// Past 2,000, points are counted in small squares, which keeps painting quick and files small.
[[nodiscard]] std::shared_ptr<const Plot> scatterPlot(Scatter scatter);
/// What a mark stands for, where `unit` is "patient" or "case".
[[nodiscard]] std::string scatterKey(const Scatter& scatter, const std::string& unit);

void paintGuide(const FigureCanvas& canvas, const Axes& axes, const Guide& guide);

}  // namespace immunoslide
