#include "core/report/curves_plot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <ranges>
#include <span>
#include <utility>

#include <QPainterPath>

#include "core/analysis/text_tables.h"
#include "core/report/axes.h"
#include "core/report/text_grid.h"

namespace immunoslide {
namespace {

constexpr double riskHeading = 18;
constexpr int nameLines = 3;

/// The step in force at `time`.
SurvivalStep stepAt(const SurvivalCurve& curve, double time) {
    const auto next = std::ranges::upper_bound(curve.steps, time, {}, &SurvivalStep::time);
    return next == curve.steps.begin() ? SurvivalStep() : *(next - 1);
}

QPolygonF stairsOf(const SurvivalCurve& curve, const Axes& axes, double SurvivalStep::* level, bool toZero) {
    std::vector<QPointF> corners{axes.at(0, 100)};
    double last = 1;
    for (const SurvivalStep& step : curve.steps) {
        // Where survival reaches 0 the band just ends.
        last = step.survival > 0 || toZero ? step.*level : last;
        corners.push_back(axes.at(step.time, 100 * last));
    }
    corners.push_back(axes.at(curve.lastTime(), 100 * last));
    return staircase(corners);
}

void paintBand(const FigureCanvas& canvas, const Axes& axes, const SurvivalCurve& curve, const QColor& color) {
    QPolygonF lower = stairsOf(curve, axes, &SurvivalStep::lower, false);
    std::ranges::reverse(lower);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(color);
    canvas.painter.drawPolygon(stairsOf(curve, axes, &SurvivalStep::upper, false) + lower);
    canvas.painter.setBrush(Qt::NoBrush);
}

void paintCensorMarks(const FigureCanvas& canvas, const Axes& axes, const SurvivalCurve& curve, const QColor& color) {
    // Any closer, and the marks of a large cohort would merge into a thick line.
    const double spacing = curve.censorTimes.size() > 1000 ? 4 : resolution;
    QPainterPath marks;
    double previous = -spacing;
    for (const double time : curve.censorTimes) {
        if (const double x = axes.xOf(time); x - previous >= spacing) {
            const double y = axes.yOf(100 * curve.survivalAt(time));
            marks.moveTo(x, y - 3.5);
            marks.lineTo(x, y + 3.5);
            previous = x;
        }
    }
    canvas.painter.setPen(QPen(color, 1));
    canvas.painter.drawPath(marks);
}

class CurvesPlot : public Plot {
public:
    CurvesPlot(std::shared_ptr<const SurvivalResult> result, const CurveOptions& options)
        : result_(std::move(result)), bands_(options.bands) {
        for (const GroupResult& group : result_->groups) {
            shown_.push_back(&group);
        }
        if (options.allPatients && compares()) {
            shown_.push_back(&result_->all);
        }
    }

    [[nodiscard]] Heights heights(double width) const override {
        const double around = key(width, {}).height() + testHeight() + Axes::below + riskHeight(width) + 12;
        return {.least = around + 170, .best = around + 310, .most = around + (0.7 * width)};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        const TextGrid table = key(box.width(), canvas.ink);
        const QSizeF keySize(table.width(), table.height() + testHeight());
        Axes axes = axesIn(box.adjusted(0, 0, 0, -riskHeight(box.width())));
        std::optional<QPointF> corner = freeCorner(axes, keySize);
        if (!corner) {
            corner = QPointF(std::min(axes.area.left(), box.right() - keySize.width()), box.top());
            axes.area.setTop(axes.area.top() + keySize.height() + 4);
        }
        axes.paintY(canvas);
        axes.paintX(canvas);
        canvas.painter.fillRect(QRectF(*corner, keySize).adjusted(-4, 0, 4, 0), canvas.ink.paper);
        table.paint(canvas, *corner);
        if (compares()) {
            const auto p = result_->logRank ? std::optional(result_->logRank->p) : std::nullopt;
            canvas.label(*corner + QPointF(FigureCanvas::keyWidth, table.height() + 2), Qt::AlignLeft,
                         worded("Log-rank " + formatPClause(p)), Type::Strong);
        }
        paintCurves(canvas, axes);
        paintAtRisk(canvas, axes, box);
        return [this, axes, ink = canvas.ink](QPointF point) { return read(axes, ink, point); };
    }

private:
    [[nodiscard]] bool compares() const { return result_->groups.size() > 1; }
    [[nodiscard]] double testHeight() const { return compares() ? lineHeight() + 2 : 0; }

    [[nodiscard]] TextGrid key(double width, const Ink& ink) const {
        std::vector<GridRow> rows{
            {.cells = {"", "n", worded("Events"), worded("Median (95% CI)")}, .type = Type::Small}};
        if (compares()) {
            rows.front().cells << worded("Hazard ratio (95% CI)");
        }
        for (const GroupResult* group : shown_) {
            const SurvivalCurve& curve = group->curve;
            rows.push_back(
                {.cells = {wordedName(group->name), QString::number(curve.patients()), QString::number(curve.events()),
                           worded(formatMedian(curve.median, curve.patients()))},
                 .key = groupPen(*result_, *group, ink)});
            if (compares() && group != &result_->all) {
                const bool reference = group == &result_->groups[result_->reference];
                rows.back().cells << worded(reference ? "reference" : formatRatio(group->hazardRatio));
            }
        }
        return {std::move(rows), width, 0};
    }

    [[nodiscard]] double nameWidth(double width) const {
        double widest = 0;
        for (const GroupResult* group : shown_) {
            widest = std::max(widest, textWidth(wordedName(group->name)));
        }
        return std::min(widest, 0.24 * width);
    }

    [[nodiscard]] double riskHeight(double width) const {
        const double room = nameWidth(width);
        qsizetype lines = 0;
        for (const GroupResult* group : shown_) {
            lines += wrapped(wordedName(group->name), room, Type::Body, nameLines).size();
        }
        return riskHeading + (static_cast<double>(lines) * lineHeight());
    }

    [[nodiscard]] Axes axesIn(const QRectF& box) const {
        const double countWidth = textWidth(QString::number(result_->all.curve.patients()));
        QRectF area = Axes::within(box).adjusted(0, 0, -countWidth / 4, 0);
        area.setLeft(std::max(area.left(),
                              box.left() + FigureCanvas::keyWidth + nameWidth(box.width()) + 10 + (countWidth / 2)));
        return {.area = area,
                .x = timeAxis(result_->all.curve.lastTime(), area.width() / std::max(46.0, countWidth + 14),
                              result_->timeUnit == "months", worded(result_->timeAxis)),
                .y = {.high = 100, .ticks = {0, 25, 50, 75, 100}, .title = wordedName(result_->endpointName) + " (%)"}};
    }

    /// Curves only fall, so the top right and the bottom left are where the key may hide none of them.
    [[nodiscard]] std::optional<QPointF> freeCorner(const Axes& axes, QSizeF size) const {
        const QRectF room = axes.area.adjusted(10, 0, 0, -6);
        if (size.width() > room.width() || size.height() > room.height()) {
            return std::nullopt;
        }
        const auto clear = [&](double x, auto holds) {
            return std::ranges::all_of(shown_, [&](const GroupResult* group) {
                const SurvivalStep step = stepAt(group->curve, axes.valueAt(x));
                const bool banded = hasBand(*group);
                return holds(axes.yOf(100 * (banded ? step.upper : step.survival)),
                             axes.yOf(100 * (banded ? step.lower : step.survival)));
            });
        };
        if (clear(room.right() - size.width() - 6,
                  [&](double top, double /*bottom*/) { return top > room.top() + size.height() + 6; })) {
            return QPointF(room.right() - size.width(), room.top());
        }
        if (clear(room.left() + size.width() + 6,
                  [&](double /*top*/, double bottom) { return bottom < room.bottom() - size.height() - 6; })) {
            return QPointF(room.left(), room.bottom() - size.height());
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasBand(const GroupResult& group) const { return bands_ && &group != &result_->all; }

    void paintCurves(const FigureCanvas& canvas, const Axes& axes) const {
        const double opacity = std::clamp(0.3 / static_cast<double>(result_->groups.size()), 0.04, 0.15);
        for (const GroupResult* group : shown_) {
            if (hasBand(*group) && group->curve.patients() > 0) {
                paintBand(canvas, axes, group->curve,
                          translucent(groupPen(*result_, *group, canvas.ink).color(), opacity));
            }
        }
        for (const GroupResult* group : shown_ | std::views::reverse) {
            const QPen pen = groupPen(*result_, *group, canvas.ink);
            if (group->curve.patients() > 0) {
                canvas.painter.setPen(pen);
                canvas.painter.drawPolyline(stairsOf(group->curve, axes, &SurvivalStep::survival, true));
            }
            if (group != &result_->all) {
                paintCensorMarks(canvas, axes, group->curve, pen.color());
            }
        }
    }

    void paintAtRisk(const FigureCanvas& canvas, const Axes& axes, const QRectF& box) const {
        const double room = nameWidth(box.width());
        double top = axes.area.bottom() + Axes::below;
        canvas.label({box.left(), top}, Qt::AlignLeft, worded("Number at risk"), Type::Strong);
        top += riskHeading;
        for (const GroupResult* group : shown_) {
            canvas.key({box.left(), top + (lineHeight() / 2)}, groupPen(*result_, *group, canvas.ink));
            for (const double time : axes.x.ticks) {
                canvas.label({axes.xOf(time), top}, Qt::AlignHCenter, QString::number(group->curve.atRisk(time)));
            }
            top += canvas.lines({box.left() + FigureCanvas::keyWidth, top}, Qt::AlignLeft,
                                wrapped(wordedName(group->name), room, Type::Body, nameLines));
        }
    }

    [[nodiscard]] PlotReading read(const Axes& axes, const Ink& ink, QPointF point) const {
        if (!axes.area.contains(point)) {
            return {};
        }
        // The values are those at the time as it is shown.
        const double time = QString::number(axes.valueAt(point.x()), 'f', axes.x.high < 5 ? 2 : 1).toDouble();
        const double x = axes.xOf(time);
        PlotReading reading{.lines = {{.text = axes.x.title + ": " + tickText(time)}},
                            .guide = {x, axes.area.top(), x, axes.area.bottom()}};
        for (const GroupResult* group : shown_) {
            PlotReading::Line line{.text = wordedName(group->name) + ": ", .pen = groupPen(*result_, *group, ink)};
            if (const std::size_t atRisk = group->curve.atRisk(time); atRisk == 0) {
                line.text += worded("nobody at risk");
            } else {
                const SurvivalStep step = stepAt(group->curve, time);
                line.text += worded(formatPercent(Estimate{step.survival, step.lower, step.upper})) +
                             worded(std::format(", {} at risk", atRisk));
                line.point = axes.at(time, 100 * step.survival);
            }
            reading.lines.push_back(std::move(line));
        }
        return reading;
    }

    std::shared_ptr<const SurvivalResult> result_;
    bool bands_;
    /// A curve, its key and its row at risk all come from one of these.
    std::vector<const GroupResult*> shown_;
};

}  // namespace

std::shared_ptr<const Plot> curvesPlot(std::shared_ptr<const SurvivalResult> result, const CurveOptions& options) {
    return std::make_shared<CurvesPlot>(std::move(result), options);
}

QPen groupPen(const SurvivalResult& result, const GroupResult& group, const Ink& ink) {
    if (&group == &result.all) {
        return {ink.faint, 1.3, Qt::DashLine, Qt::FlatCap};
    }
    const auto index = static_cast<std::size_t>(&group - result.groups.data());
    // On the slide's maps, orange speaks for benefit and blue against.
    constexpr std::array<std::size_t, 3> warm{1, 4, 3};
    constexpr std::array<std::size_t, 3> cool{0, 5, 2};
    const auto isOf = [](bool positive) {
        return [label = aipcoLabel(positive)](const GroupResult& each) { return each.name.contains(label); };
    };
    if (!std::ranges::all_of(result.groups,
                             [&](const GroupResult& each) { return isOf(true)(each) != isOf(false)(each); })) {
        return ink.series(index);
    }
    const bool positive = isOf(true)(group);
    const auto rank =
        static_cast<std::size_t>(std::ranges::count_if(std::span(result.groups).first(index), isOf(positive)));
    return ink.series((positive ? warm : cool).at(rank % warm.size()) +
                      rank / warm.size() * (warm.size() + cool.size()));
}

}  // namespace immunoslide
