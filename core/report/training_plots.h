#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <QImage>

#include "core/report/figure.h"

namespace immunoslide {

struct LinePanel {
    struct Line {
        QString name;
        /// From left to right, and finite.
        QPolygonF points;
    };

    QString xTitle;
    QString yTitle;
    std::vector<Line> lines;
    /// Both axes run from 0 to 1, with the diagonal of chance.
    bool unitSquare = false;
};

/// Adds a point to the curve named "PLOT/LINE". One at an earlier step starts that curve again from there.
void addCurvePoint(std::vector<LinePanel>& panels, const QString& curve, QPointF point);

/// The panels in rows, each with its own axes and key.
[[nodiscard]] std::shared_ptr<const Plot> linesPlot(std::vector<LinePanel> panels);

struct PrecisionRecall {
    /// Recall and precision, from the highest score down.
    QPolygonF points;
    double chance = 0;
    QString note;
    bool kept = false;
};

/// A small panel for each curve, since those of a few patients each would hide one another.
[[nodiscard]] std::shared_ptr<const Plot> precisionRecallPlot(std::vector<PrecisionRecall> curves);

/// `counts` has a row for each outlined class, which is shaded by its shares.
[[nodiscard]] std::shared_ptr<const Plot> confusionPlot(QStringList classes, std::vector<std::vector<double>> counts);

/// Each picture below its name.
[[nodiscard]] std::shared_ptr<const Plot> picturesPlot(std::vector<std::pair<QString, QImage>> pictures);

}  // namespace immunoslide
