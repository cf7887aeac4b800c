#pragma once

#include <vector>

#include <QChartView>

#include "ui/study/plotted_group.h"

class QValueAxis;

namespace immunoslide {

/// Kaplan-Meier curves with censor marks, over a table of the numbers at risk at each tick.
class SurvivalChart : public QChartView {
    Q_OBJECT

public:
    struct RiskRow {
        QString name;
        QColor color;
        /// One for each of ticks().
        std::vector<std::size_t> atRisk;
    };

    explicit SurvivalChart(QWidget* parent = nullptr);

    void plot(const std::vector<PlottedGroup>& groups, const QString& endpoint);

    /// In months.
    [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }
    [[nodiscard]] const std::vector<RiskRow>& riskTable() const { return riskTable_; }

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void addCurve(const PlottedGroup& group);
    void add(QAbstractSeries* series);
    [[nodiscard]] int rowHeight() const;

    QValueAxis* months_;
    QValueAxis* percent_;
    std::vector<double> ticks_;
    std::vector<RiskRow> riskTable_;
};

}  // namespace immunoslide
