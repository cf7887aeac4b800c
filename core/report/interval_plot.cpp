#include <algorithm>
#include <utility>

#include "core/report/marker_plots.h"

namespace immunoslide {
namespace {

constexpr double labelGap = 14;
constexpr double rowIndent = 10;
constexpr double rowPadding = 3;

class IntervalPlot : public Plot {
public:
    explicit IntervalPlot(Intervals intervals) : intervals_(std::move(intervals)) {
        intervals_.header.heading = true;
        measure(intervals_.header);
        for (const IntervalRow& row : intervals_.rows) {
            measure(row);
            indent_ = row.heading ? rowIndent : indent_;
        }
    }

    [[nodiscard]] Heights heights(double width) const override {
        double height = Axes::below + 4 + rowHeight(intervals_.header, width);
        for (const IntervalRow& row : intervals_.rows) {
            height += rowHeight(row, width);
        }
        return {.least = height, .best = height, .most = height};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        const double header = rowHeight(intervals_.header, box.width());
        const Axes axes{
            .area = {QPointF(box.left() + nameWidth(box.width()) + sum(before_) + (2 * labelGap), box.top() + header),
                     QPointF(box.right() - sum(after_) - labelGap, box.bottom() - Axes::below)},
            .x = intervals_.axis};
        canvas.line({box.left(), axes.area.top()}, {box.right(), axes.area.top()}, QPen(canvas.ink.text, 1));
        paintText(canvas, box, intervals_.header, box.top());
        double top = axes.area.top() + 2;
        for (const IntervalRow& row : intervals_.rows) {
            paintText(canvas, box, row, top);
            paintInterval(canvas, axes, row, top + rowPadding + (lineHeight() / 2));
            top += rowHeight(row, box.width());
        }
        if (intervals_.neutral) {
            paintGuide(canvas, axes, {.orientation = Qt::Vertical, .value = *intervals_.neutral});
        }
        axes.paintX(canvas);
        return {};
    }

private:
    static Type typeOf(const IntervalRow& row) { return row.heading ? Type::Strong : Type::Body; }
    /// A heading with no cells may run across the columns before the plot.
    static bool spans(const IntervalRow& row) { return row.heading && row.before.empty(); }

    static double sum(const std::vector<double>& columns) {
        double total = 0;
        for (const double width : columns) {
            total += width + labelGap;
        }
        return total;
    }

    void measure(const IntervalRow& row) {
        const double name = textWidth(row.name, typeOf(row));
        name_ = std::max(name_, spans(row) ? name - sum(before_) : name + rowIndent);
        for (const auto& [cells, widths] : {std::pair(&row.before, &before_), {&row.after, &after_}}) {
            widths->resize(std::max(widths->size(), static_cast<std::size_t>(cells->size())));
            for (auto width = widths->begin(); const QString& cell : *cells) {
                *width = std::max(*width, textWidth(cell, typeOf(row)));
                ++width;
            }
        }
    }

    [[nodiscard]] double nameWidth(double width) const {
        constexpr double leastPlot = 190;
        return std::min(name_, std::max(90.0, std::min(0.3 * width, width - sum(before_) - sum(after_) - leastPlot)));
    }

    [[nodiscard]] QStringList nameLines(const IntervalRow& row, double width) const {
        const double room = nameWidth(width) + (spans(row) ? sum(before_) : row.heading ? 0 : -indent_);
        return wrapped(row.name, room, typeOf(row), 4);
    }

    [[nodiscard]] double rowHeight(const IntervalRow& row, double width) const {
        return (static_cast<double>(nameLines(row, width).size()) * lineHeight()) + (2 * rowPadding);
    }

    void paintText(const FigureCanvas& canvas, const QRectF& box, const IntervalRow& row, double top) const {
        top += rowPadding;
        canvas.lines({box.left() + (row.heading ? 0 : indent_), top}, Qt::AlignLeft, nameLines(row, box.width()),
                     typeOf(row));
        const auto cells = [&](const QStringList& texts, const std::vector<double>& widths, double right) {
            for (auto width = widths.begin(); const QString& text : texts) {
                right += labelGap + *width++;
                canvas.label({right, top}, Qt::AlignRight, text, typeOf(row));
            }
        };
        cells(row.before, before_, box.left() + nameWidth(box.width()));
        cells(row.after, after_, box.right() - sum(after_));
    }

    static void paintInterval(const FigureCanvas& canvas, const Axes& axes, const IntervalRow& row, double y) {
        const QPen pen(row.color ? row.color(canvas.ink) : canvas.ink.text, 1.4);
        if (row.interval) {
            const auto [lower, upper] = *row.interval;
            canvas.line({axes.xOf(lower), y}, {axes.xOf(upper), y}, pen);
            for (const double end : {lower, upper}) {
                const double back = end < axes.x.low ? 5 : end > axes.x.high ? -5 : 0;
                const double x = axes.xOf(end);
                canvas.painter.drawPolyline(QPolygonF({{x + back, y - 3}, {x, y}, {x + back, y + 3}}));
            }
        }
        if (row.value && *row.value >= axes.x.low && *row.value <= axes.x.high) {
            canvas.painter.setPen(QPen(pen.color(), 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            canvas.painter.setBrush(row.interval ? pen.color() : canvas.ink.paper);
            canvas.painter.drawRect(QRectF(axes.xOf(*row.value) - 3.5, y - 3.5, 7, 7));
            canvas.painter.setBrush(Qt::NoBrush);
        }
    }

    Intervals intervals_;
    double indent_ = 0;
    double name_ = 0;
    std::vector<double> before_;
    std::vector<double> after_;
};

}  // namespace

std::shared_ptr<const Plot> intervalPlot(Intervals intervals) {
    return std::make_shared<IntervalPlot>(std::move(intervals));
}

}  // namespace immunoslide
