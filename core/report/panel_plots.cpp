#include "core/report/panel_plots.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <numbers>
#include <utility>

#include <QPainterPath>

#include "core/analysis/text_tables.h"
#include "core/report/marker_plots.h"
#include "core/report/text_grid.h"

namespace immunoslide {
namespace {

class ViolinPlot : public Plot {
public:
    ViolinPlot(std::shared_ptr<const Association> association, std::optional<double> cutoff)
        : association_(std::move(association)), cutoff_(cutoff) {}

    [[nodiscard]] Heights heights(double width) const override {
        const double names = namesHeight(width);
        return {.least = names + 230, .best = names + 340, .most = names + (0.6 * width)};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        double low = cutoff_.value_or(association_->violins.front().scores.median);
        double high = low;
        for (const Violin& violin : association_->violins) {
            low = std::min(low, violin.scores.values.front());
            high = std::max(high, violin.scores.values.back());
        }
        const Axes axes{.area = box.adjusted(Axes::left, lineHeight() + 12, -14, -namesHeight(box.width())),
                        .x = {.high = span()},
                        .y = linearAxis(low, high, 6, wordedName(association_->of))};
        canvas.label({axes.area.left(), box.top()}, Qt::AlignLeft,
                     worded("Spearman, by category: " + formatSpearman(association_->byCategory)), Type::Strong);
        axes.paintY(canvas);
        axes.paintX(canvas);
        const double slot = axes.area.width() / span();
        for (double place = 0.5; const Violin& violin : association_->violins) {
            const double x = axes.xOf(place++);
            paintViolin(canvas, axes, violin.scores, x, std::min(0.42 * slot, 70.0));
            canvas.lines({x, axes.area.bottom() + 5}, Qt::AlignHCenter, nameLines(violin, slot));
        }
        canvas.label({axes.area.center().x(), box.bottom()}, Qt::AlignHCenter | Qt::AlignBottom,
                     wordedName(association_->against + " category"));
        if (cutoff_) {
            paintGuide(canvas, axes, {.value = *cutoff_, .label = worded("Cut-off")});
        }
        return [this, axes](QPointF point) { return read(axes, point); };
    }

private:
    [[nodiscard]] double count() const { return static_cast<double>(association_->violins.size()); }

    /// With room for the cut-off's label.
    [[nodiscard]] double span() const { return count() * (cutoff_ ? 1.06 : 1); }

    static QStringList nameLines(const Violin& violin, double slot) {
        return wrapped(wordedName(violin.name), slot - 4, Type::Body, 4) +
               wrapped(QStringLiteral("n = %1").arg(violin.scores.values.size()), slot - 4);
    }

    [[nodiscard]] double namesHeight(double width) const {
        qsizetype lines = 0;
        for (const Violin& violin : association_->violins) {
            lines = std::max(lines, nameLines(violin, (width - Axes::left - 14) / span()).size());
        }
        return (static_cast<double>(lines + 1) * lineHeight()) + 9;
    }

    static void paintViolin(const FigureCanvas& canvas, const Axes& axes, const Distribution& scores, double x,
                            double half) {
        const QColor color = canvas.ink.series(0).color();
        const double peak =
            scores.density.empty() ? 1 : std::ranges::max(scores.density, {}, &DensityPoint::density).density;
        QPolygonF outline;
        for (const DensityPoint& point : scores.density) {
            outline.append({x + (half * point.density / peak), axes.yOf(point.value)});
            outline.prepend({x - (half * point.density / peak), axes.yOf(point.value)});
        }
        canvas.painter.setPen(QPen(color, 1));
        canvas.painter.setBrush(translucent(color, 0.18));
        canvas.painter.drawPolygon(outline);
        if (scores.values.size() <= 200) {
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(translucent(color, 0.7));
            // Steps of the golden ratio spread neighbours evenly, and the same way each time.
            for (double turn = 0; const double value : scores.values) {
                const auto near = std::ranges::lower_bound(scores.density, value, {}, &DensityPoint::value);
                const double room = near == scores.density.end() ? 0.5 : 0.85 * near->density / peak;
                const double across = 2 * std::remainder(std::numbers::phi * ++turn, 1);
                canvas.painter.drawEllipse({x + (half * room * across), axes.yOf(value)}, 1.8, 1.8);
            }
        }
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.line({x, axes.yOf(scores.lowerQuartile)}, {x, axes.yOf(scores.upperQuartile)},
                    QPen(canvas.ink.text, 5, Qt::SolidLine, Qt::FlatCap));
        canvas.dot({x, axes.yOf(scores.median)}, 4.2, canvas.ink.text);
        canvas.dot({x, axes.yOf(scores.median)}, 3, canvas.ink.paper);
    }

    [[nodiscard]] PlotReading read(const Axes& axes, QPointF point) const {
        if (!axes.area.contains(point)) {
            return {};
        }
        const auto index = static_cast<std::size_t>(std::min(axes.valueAt(point.x()), count() - 1));
        const auto& [name, scores] = association_->violins[index];
        return {.lines = {{.text = wordedName(name)},
                          {.text = worded("Median " + formatNumber(scores.median, 3))},
                          {.text = worded("Quartiles " + formatNumber(scores.lowerQuartile, 3) + " and " +
                                          formatNumber(scores.upperQuartile, 3))}}};
    }

    std::shared_ptr<const Association> association_;
    std::optional<double> cutoff_;
};

struct Measure {
    const char* name;
    std::optional<double> (*of)(const AgreementMeasures&);
    /// The value that perfect agreement gives.
    double perfect;
};

constexpr std::array panelMeasures{
    Measure{"Lin’s coefficient", [](const AgreementMeasures& each) { return each.lin; }, 1},
    Measure{"Pearson’s r", [](const AgreementMeasures& each) { return each.pearson; }, 1},
    Measure{"MAE (points)", [](const AgreementMeasures& each) { return each.mae; }, 0},
    Measure{"OPA", [](const AgreementMeasures& each) { return each.calls.opa().share(); }, 1},
    Measure{"NPA", [](const AgreementMeasures& each) { return each.calls.npa().share(); }, 1},
    Measure{"PPA", [](const AgreementMeasures& each) { return each.calls.ppa().share(); }, 1}};

class VariabilityPlot : public Plot {
public:
    explicit VariabilityPlot(std::shared_ptr<const AgreementResult> result) : result_(std::move(result)) {}

    [[nodiscard]] Heights heights(double width) const override {
        const double around = legend(width, {}).height() + lineHeight();
        return {.least = around + 280, .best = around + 390, .most = around + (0.62 * width)};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        const SeriesKeys key = legend(box.width(), canvas.ink);
        key.paint(canvas, box.topLeft());
        canvas.label({box.center().x(), box.bottom()}, Qt::AlignHCenter | Qt::AlignBottom,
                     worded("Limit on inter-rater variability (percentage points)"));
        const QSizeF cell(box.width() / 3, (box.height() - key.height() - lineHeight()) / 2);
        std::vector<Axes> panels;
        for (const Measure& measure : panelMeasures) {
            const auto [row, column] = std::div(static_cast<int>(panels.size()), 3);
            const QRectF place(box.topLeft() + QPointF(column * cell.width(), key.height() + (row * cell.height())),
                               cell);
            panels.push_back(paintPanel(canvas, place.adjusted(Axes::left, 8, -10, -26), measure));
        }
        return [this, panels, ink = canvas.ink](QPointF point) { return read(panels, ink, point); };
    }

private:
    [[nodiscard]] SeriesKeys legend(double width, const Ink& ink) const {
        std::vector<SeriesKeys::Entry> entries;
        for (const Comparison& comparison : result_->againstMedian) {
            entries.push_back({wordedName(comparison.other), ink.series(entries.size())});
        }
        entries.push_back({worded("Share of cases within the limit"), QPen(ink.rule, 10, Qt::SolidLine, Qt::FlatCap)});
        return {entries, width};
    }

    [[nodiscard]] Axes paintPanel(const FigureCanvas& canvas, const QRectF& area, const Measure& measure) const {
        const std::vector<VariabilityLevel>& levels = result_->curves;
        double low = measure.perfect - (measure.perfect > 0 ? 0.05 : 0);
        double high = 1;
        for (const VariabilityLevel& level : levels) {
            for (const AgreementMeasures& each : level.measures) {
                low = std::min(low, measure.of(each).value_or(low));
                high = std::max(high, measure.of(each).value_or(high));
            }
        }
        Axes axes{.area = area,
                  .x = linearAxis(0, std::max(levels.back().limit, 2.0), area.width() / 34, {}),
                  .y = linearAxis(low, high, area.height() / 26, worded(measure.name))};
        QPolygonF shares{QPointF(axes.xOf(levels.front().limit), area.bottom())};
        for (const VariabilityLevel& level : levels) {
            shares << QPointF(axes.xOf(level.limit), area.bottom() - (level.share * area.height()));
        }
        shares << QPointF(shares.back().x(), area.bottom());
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(translucent(canvas.ink.rule, 0.7));
        canvas.painter.drawPolygon(shares);
        canvas.painter.setBrush(Qt::NoBrush);
        axes.paintY(canvas);
        axes.paintX(canvas);

        for (std::size_t scorer = 0; scorer < result_->againstMedian.size(); ++scorer) {
            QPainterPath path;
            bool joined = false;
            for (const VariabilityLevel& level : levels) {
                const std::optional<double> value = measure.of(level.measures[scorer]);
                if (value && !joined) {
                    // A value between two undefined ones still shows.
                    path.moveTo(axes.at(level.limit, *value) - QPointF(1.5, 0));
                }
                if (value) {
                    path.lineTo(axes.at(level.limit, *value));
                }
                joined = value.has_value();
            }
            QPen pen = canvas.ink.series(scorer);
            pen.setJoinStyle(Qt::RoundJoin);
            canvas.painter.setPen(pen);
            canvas.painter.drawPath(path);
        }
        return axes;
    }

    [[nodiscard]] PlotReading read(const std::vector<Axes>& panels, const Ink& ink, QPointF point) const {
        const auto axes = std::ranges::find_if(panels, [&](const Axes& each) { return each.area.contains(point); });
        if (axes == panels.end()) {
            return {};
        }
        const Measure& measure = panelMeasures.at(static_cast<std::size_t>(axes - panels.begin()));
        const VariabilityLevel& level = *std::ranges::min_element(
            result_->curves, {}, [&](const auto& each) { return std::abs(each.limit - axes->valueAt(point.x())); });
        const double x = axes->xOf(level.limit);
        PlotReading reading{.lines = {{.text = worded(std::format("{} in the {} cases with a variability up to {:.9g}",
                                                                  measure.name, level.cases, level.limit))}},
                            .guide = {x, axes->area.top(), x, axes->area.bottom()}};
        for (std::size_t scorer = 0; scorer < level.measures.size(); ++scorer) {
            const std::optional<double> value = measure.of(level.measures[scorer]);
            reading.lines.push_back(
                {.text = wordedName(result_->againstMedian[scorer].other) + ": " + worded(formatNumber(value, 3)),
                 .pen = ink.series(scorer),
                 .point = value ? std::optional(axes->at(level.limit, *value)) : std::nullopt});
        }
        return reading;
    }

    std::shared_ptr<const AgreementResult> result_;
};

}  // namespace

std::shared_ptr<const Plot> violinPlot(std::shared_ptr<const Association> association, std::optional<double> cutoff) {
    return std::make_shared<ViolinPlot>(std::move(association), cutoff);
}

std::shared_ptr<const Plot> variabilityPlot(std::shared_ptr<const AgreementResult> result) {
    return std::make_shared<VariabilityPlot>(std::move(result));
}

}  // namespace immunoslide
