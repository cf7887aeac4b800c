#include "ui/study/survival_chart.h"

#include <algorithm>

#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include "ui/common/qt_text.h"
#include "ui/common/theme.h"

namespace immunoslide {
namespace {

constexpr int censorMarkSize = 11;
/// A heading and three groups.
constexpr int riskTableRows = 4;

/// Months between ticks: a natural part of a year, or a number of years.
double tickStep(double lastTime) {
    constexpr double mostTicks = 9;
    double step = lastTime <= mostTicks ? 1 : 3;
    while (lastTime > mostTicks * step) {
        step *= 2;
    }
    return step;
}

QImage censorMark(const QColor& color) {
    constexpr int side = 4 * censorMarkSize;
    QImage mark(side, side, QImage::Format_ARGB32_Premultiplied);
    mark.fill(Qt::transparent);
    QPainter(&mark).fillRect(side / 2 - 4, 0, 8, side, color);
    return mark;
}

}  // namespace

SurvivalChart::SurvivalChart(QWidget* parent) : QChartView(parent), months_(new QValueAxis), percent_(new QValueAxis) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setBackgroundBrush(Qt::white);
    setMinimumSize(380, 320);
    setAccessibleName(tr("Kaplan-Meier curves"));

    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({36, 4, 28, riskTableRows * rowHeight() + 16});
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart()->legend()->setFont(font());
    chart()->addAxis(months_, Qt::AlignBottom);
    chart()->addAxis(percent_, Qt::AlignLeft);
    for (QValueAxis* axis : {months_, percent_}) {
        axis->setLabelFormat(QStringLiteral("%.0f"));
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setGridLineColor(QColor(ruleColor));
        axis->setLabelsColor(QColor(faintInkColor));
        axis->setLabelsFont(font());
        axis->setTitleFont(font());
        axis->setTitleBrush(QColor(inkColor));
    }
    months_->setTitleText(tr("Months"));
    // Room above 100 keeps the start of each curve from being clipped.
    percent_->setRange(0, 102);
    percent_->setTickInterval(25);
}

void SurvivalChart::plot(const std::vector<PlottedGroup>& groups, const QString& endpoint) {
    double lastTime = 1;
    for (const PlottedGroup& group : groups) {
        lastTime = std::max(lastTime, group.survival.curve.lastTime());
    }
    const double step = tickStep(lastTime);
    ticks_ = {0};
    while (ticks_.back() < lastTime) {
        ticks_.push_back(ticks_.back() + step);
    }
    // In this order, no moment has a small step on a long axis.
    months_->setRange(0, 1);
    months_->setTickInterval(step);
    months_->setRange(0, ticks_.back() * 1.01);
    percent_->setTitleText(tr("%1 (%)").arg(endpoint));

    chart()->removeAllSeries();
    riskTable_.clear();
    for (const PlottedGroup& group : groups) {
        addCurve(group);
        RiskRow row{.name = toQt(group.survival.name), .color = group.color};
        for (const double time : ticks_) {
            row.atRisk.push_back(group.survival.curve.atRisk(time));
        }
        riskTable_.push_back(row);
    }
    viewport()->update();
}

void SurvivalChart::addCurve(const PlottedGroup& group) {
    const SurvivalCurve& curve = group.survival.curve;
    if (curve.patients() == 0) {
        return;
    }
    QList<QPointF> corners{{0, 100}};
    for (const SurvivalStep& step : curve.steps) {
        corners << QPointF(step.time, corners.back().y()) << QPointF(step.time, 100 * step.survival);
    }
    corners << QPointF(curve.lastTime(), corners.back().y());

    auto* line = new QLineSeries;
    // Qt Charts reads names as HTML.
    line->setName(toQt(group.survival.name).toHtmlEscaped());
    line->replace(corners);
    line->setPen(QPen(group.color, group.line == Qt::SolidLine ? 2.25 : 1.25, group.line, Qt::FlatCap, Qt::MiterJoin));
    add(line);

    auto* marks = new QScatterSeries;
    marks->setLightMarker(censorMark(group.color));
    marks->setMarkerSize(censorMarkSize);
    marks->setPen(QPen(Qt::transparent));
    marks->setBrush(Qt::transparent);
    for (const double time : curve.censorTimes) {
        marks->append(time, 100 * curve.survivalAt(time));
    }
    add(marks);
    chart()->legend()->markers(marks).front()->setVisible(false);
}

void SurvivalChart::add(QAbstractSeries* series) {
    chart()->addSeries(series);
    series->attachAxis(months_);
    series->attachAxis(percent_);
}

int SurvivalChart::rowHeight() const {
    return fontMetrics().height() + 4;
}

void SurvivalChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF plot = chart()->plotArea();
    QRectF row(14, chart()->size().height() - riskTableRows * rowHeight() - 10, plot.width(), rowHeight());
    painter->setFont(font());
    painter->setPen(QColor(faintInkColor));
    painter->drawText(row, Qt::AlignVCenter, tr("Number at risk"));
    for (const RiskRow& risk : riskTable_) {
        row.translate(0, rowHeight());
        painter->setPen(risk.color);
        painter->drawText(row, Qt::AlignVCenter, risk.name);
        for (std::size_t tick = 0; tick < ticks_.size(); ++tick) {
            const double x = plot.left() + plot.width() * ticks_[tick] / months_->max();
            painter->drawText(QRectF(x - 30, row.top(), 60, row.height()), Qt::AlignCenter,
                              QString::number(risk.atRisk[tick]));
        }
    }
}

}  // namespace immunoslide
