#include "core/report/table_plots.h"

#include <algorithm>
#include <map>
#include <utility>

namespace immunoslide {
namespace {

class TablePlot : public Plot {
public:
    explicit TablePlot(TextTable table) : table_(std::move(table)) {}

    [[nodiscard]] Heights heights(double width) const override {
        const double height = gridOf(table_, width).height();
        return {.least = height, .best = height, .most = height};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        const TextGrid grid = gridOf(table_, box.width());
        QPointF next = box.topLeft();
        for (std::size_t row = 0; row < grid.rows(); ++row) {
            next.ry() += paintRuledRow(canvas, grid, row, next);
        }
        return {};
    }

private:
    TextTable table_;
};

class FlowPlot : public Plot {
public:
    FlowPlot(const Flow& flow, const std::string& unit) {
        using enum FlowStep::Kind;
        const auto box = [](const std::string& heading, std::size_t count) {
            return Box{.heading = worded(heading) + ": " + QString::number(count)};
        };
        const auto aside = [&flow](Box made, FlowStep::Kind kind) {
            for (const FlowStep& step : flow.steps) {
                if (step.kind == kind) {
                    made.reasons << QString::number(step.ids.size()) + u' ' + worded(step.reason);
                }
            }
            made.aside = true;
            return made;
        };
        boxes_.push_back(box(unit, flow.total));
        if (const std::size_t left = flow.count(NotSelected); left > 0) {
            boxes_.push_back(aside(box("Not selected", left), NotSelected));
            boxes_.push_back(box("Selected", flow.total - left));
        }
        boxes_.push_back(aside(box("Excluded", flow.excluded()), Excluded));
        Box analysed = aside(box("Analysed", flow.analysed()), Partly);
        analysed.aside = false;
        boxes_.push_back(std::move(analysed));
    }

    [[nodiscard]] Heights heights(double width) const override {
        double height = -gap;
        for (const Box& box : boxes_) {
            height += heightOf(box, width) + gap;
        }
        return {.least = height, .best = height, .most = height};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& area) const override {
        const QPen pen(canvas.ink.faint, 1);
        const double spine = area.left() + 70;
        const auto arrow = [&](QPointF from, QPointF to) {
            const QPointF back = 6 * (from - to) / (from - to).manhattanLength();
            canvas.line(from, to, pen);
            canvas.painter.drawPolyline(
                QPolygonF({to + back + (back.transposed() / 2), to, to + back - (back.transposed() / 2)}));
        };
        double top = area.top();
        double spineTop = top;
        for (const Box& box : boxes_) {
            const QRectF frame(area.left() + (box.aside ? 140 : 0.5), top, boxWidth(area.width()),
                               heightOf(box, area.width()));
            if (box.aside) {
                arrow({spine, frame.center().y()}, {frame.left(), frame.center().y()});
            } else {
                if (top > spineTop) {
                    arrow({spine, spineTop}, {spine, top});
                }
                spineTop = frame.bottom();
                canvas.painter.fillRect(frame, canvas.ink.tint(canvas.ink.series(0).color(), 0.12));
            }
            canvas.painter.setPen(pen);
            canvas.painter.drawRect(frame);
            const QPointF text = frame.topLeft() + QPointF(10, padding);
            canvas.label(text, Qt::AlignLeft, box.heading, Type::Strong);
            canvas.lines(text + QPointF(0, lineHeight()), Qt::AlignLeft, reasonLines(box, area.width()));
            top = frame.bottom() + gap;
        }
        return {};
    }

private:
    struct Box {
        QString heading;
        QStringList reasons;
        bool aside = false;
    };

    static constexpr double gap = 10;
    static constexpr double padding = 6;

    static double boxWidth(double width) { return std::min(width - 141, 400.0); }

    static QStringList reasonLines(const Box& box, double width) {
        QStringList lines;
        for (const QString& reason : box.reasons) {
            lines << wrapped(reason, boxWidth(width) - 20);
        }
        return lines;
    }

    static double heightOf(const Box& box, double width) {
        return (static_cast<double>(reasonLines(box, width).size() + 1) * lineHeight()) + (2 * padding);
    }

    std::vector<Box> boxes_;
};

/// Of the cells that hold users' text, by their column's heading or their row's.
std::optional<Phrase> phraseUnder(std::string_view heading) {
    using enum Phrase;
    static const std::map<std::string_view, Phrase> phrases{
        {"Group", Name},  {"Variable", Name},    {"Level", Name},    {"Treatment", Name},
        {"Within", Name}, {"Trial", Name},       {"Arm", Name},      {"Reference", Name},
        {"Other", Name},  {"Scorer", Name},      {"Category", Name}, {"Who", Place},
        {"Class", Stock}, {"Trained on", Stock}, {"Encoder", Stock}, {"Classes ignored", Stock}};
    const auto found = phrases.find(heading);
    return found == phrases.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

QString wordedCell(const TextTable& table, std::size_t row, std::size_t column) {
    const std::vector<std::string>& cells = table.rows[row];
    const std::string& heading = table.header[column];
    if (heading == "Patient" || heading == "Case") {
        return printable(cells[column]);
    }
    return worded(cells[column], phraseUnder(heading == "Value" ? cells.front() : heading).value_or(Phrase::Text));
}

TextGrid gridOf(const TextTable& table, double width) {
    std::vector<GridRow> rows(table.rows.size() + 1);
    rows.front().type = Type::Strong;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        rows.front().cells << worded(table.header[column]);
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            rows[row + 1].cells << wordedCell(table, row, column);
        }
    }
    return {std::move(rows), width, 3};
}

double paintRuledRow(const FigureCanvas& canvas, const TextGrid& grid, std::size_t row, QPointF topLeft) {
    grid.paintRow(canvas, row, topLeft);
    const QPointF across(grid.width(), 0);
    if (row == 0) {
        canvas.line(topLeft, topLeft + across, QPen(canvas.ink.text, 1));
    }
    const QPointF foot = topLeft + QPointF(0, grid.rowHeight(row));
    canvas.line(foot, foot + across, QPen(row == 0 || row + 1 == grid.rows() ? canvas.ink.text : canvas.ink.rule, 0.7));
    return grid.rowHeight(row);
}

std::shared_ptr<const Plot> tablePlot(TextTable table) {
    return std::make_shared<TablePlot>(std::move(table));
}

std::shared_ptr<const Plot> flowPlot(const Flow& flow, const std::string& unit) {
    return std::make_shared<FlowPlot>(flow, unit);
}

}  // namespace immunoslide
