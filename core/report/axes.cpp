#include "core/report/axes.h"

#include <algorithm>
#include <cmath>

namespace immunoslide {
namespace {

constexpr double tickLength = 4;
constexpr double slack = 1e-9;

double roundStep(double least) {
    const double magnitude = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * magnitude >= least * (1 - slack)) {
            return factor * magnitude;
        }
    }
    return 10 * magnitude;
}

std::vector<double> multiples(double step, double low, double high) {
    std::vector<double> ticks;
    const double first = std::ceil((low / step) - slack);
    for (int index = 0; index < 100 && (first + index) * step <= high + (step * slack); ++index) {
        // As labelled: 3 × 0.1 is above 0.3, and would lose a patient from the count at risk.
        ticks.push_back(QString::number((first + index) * step, 'g', 12).toDouble());
    }
    return ticks;
}

/// All of a linear axis' labels have as many decimals as its step.
QString labelOf(const Axis& axis, double tick) {
    const double step = axis.ticks.size() > 1 ? axis.ticks[1] - axis.ticks[0] : 1;
    if (axis.logarithmic || step >= 1) {
        return tickText(tick);
    }
    return worded(QString::number(tick + 0.0, 'f', qCeil(-std::log10(step) - 0.01))).replace(u'-', u'−');
}

}  // namespace

double Axis::share(double value) const {
    value = std::clamp(value, low, high);
    return logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

QString tickText(double value) {
    return (value < 0 ? QStringLiteral("−") : QString()) + worded(QString::number(std::abs(value), 'g', 9));
}

Axis linearAxis(double low, double high, double steps, const QString& title) {
    if (high - low <= slack * std::max(std::abs(high), 1.0)) {
        const double margin = std::max(std::abs(high) / 10, 1.0);
        low -= margin;
        high += margin;
    }
    const double step = roundStep((high - low) / std::max(steps, 2.0));
    low = step * std::floor((low / step) + slack);
    high = step * std::ceil((high / step) - slack);
    return {.low = low, .high = high, .ticks = multiples(step, low, high), .title = title};
}

Axis timeAxis(double last, double steps, bool months, const QString& title) {
    last = last > slack ? last : 1;
    const double least = last / std::max(steps, 2.0);
    double step = roundStep(least);
    if (months && least > 2) {
        step = least <= 3 ? 3 : least <= 6 ? 6 : 12 * std::max(roundStep(least / 12), 1.0);
    }
    return {.high = last * 1.02, .ticks = multiples(step, 0, last * 1.02), .title = title};
}

Axis ratioAxis(double low, double high, const QString& title) {
    const std::vector<double> round{0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100};
    const auto first = std::ranges::upper_bound(round, std::clamp(low, 0.01, 0.5)) - 1;
    const auto last = std::ranges::lower_bound(round, std::clamp(high, 2.0, 100.0));
    Axis axis{.low = *first, .high = *last, .ticks = {first, last + 1}, .title = title, .logarithmic = true};
    if (axis.ticks.size() > 7) {
        std::erase_if(axis.ticks, [](double tick) { return std::abs(std::remainder(std::log10(tick), 1)) > slack; });
    }
    return axis;
}

double Axes::valueAt(double position) const {
    return x.low + ((position - area.left()) / area.width() * (x.high - x.low));
}

void Axes::paintX(const FigureCanvas& canvas) const {
    QList<QLineF> lines{{area.bottomLeft(), area.bottomRight()}};
    for (const double tick : x.ticks) {
        const QPointF foot(xOf(tick), area.bottom() + tickLength);
        lines.append({foot, foot - QPointF(0, tickLength)});
        canvas.label(foot + QPointF(0, 1), Qt::AlignHCenter, labelOf(x, tick));
    }
    canvas.lines({area.center().x(), area.bottom() + 23}, Qt::AlignHCenter,
                 wrapped(x.title, area.width() + 24, Type::Body, 1));
    canvas.painter.setPen(QPen(canvas.ink.text, 1));
    canvas.painter.drawLines(lines);
}

void Axes::paintY(const FigureCanvas& canvas) const {
    QList<QLineF> lines{{area.bottomLeft(), area.topLeft()}};
    QList<QLineF> grid;
    for (const double tick : y.ticks) {
        const QPointF end(area.left() - tickLength, yOf(tick));
        lines.append({end, end + QPointF(tickLength, 0)});
        grid.append({area.left(), end.y(), area.right(), end.y()});
        canvas.label(end - QPointF(3, 0), Qt::AlignRight | Qt::AlignVCenter, labelOf(y, tick));
    }
    QPainter& painter = canvas.painter;
    painter.save();
    painter.translate(area.left() - left, area.center().y());
    painter.rotate(-90);
    canvas.lines({}, Qt::AlignHCenter, wrapped(y.title, area.height() + 24, Type::Body, 1));
    painter.restore();
    painter.setPen(QPen(canvas.ink.rule, 0.7));
    painter.drawLines(grid);
    painter.setPen(QPen(canvas.ink.text, 1));
    painter.drawLines(lines);
}

QPolygonF staircase(std::span<const QPointF> corners) {
    QPolygonF stairs;
    for (const QPointF& corner : corners) {
        if (stairs.empty()) {
            stairs << corner;
        } else if (stairs.size() > 1 && corner.x() - stairs.back().x() < resolution) {
            stairs.back().setY(corner.y());
        } else {
            stairs << QPointF(corner.x(), stairs.back().y()) << corner;
        }
    }
    return stairs;
}

}  // namespace immunoslide
