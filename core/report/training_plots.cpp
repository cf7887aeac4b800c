#include "core/report/training_plots.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

#include "core/report/axes.h"
#include "core/report/text_grid.h"

namespace immunoslide {
namespace {

/// Equal cells, filled row by row.
struct Tiling {
    std::size_t count = 0;
    std::size_t columns = 1;

    [[nodiscard]] double rows() const {
        return std::max(1.0, std::ceil(static_cast<double>(count) / static_cast<double>(columns)));
    }
    [[nodiscard]] QRectF cell(const QRectF& box, std::size_t index) const {
        const QSizeF size(box.width() / static_cast<double>(columns), box.height() / rows());
        const std::size_t row = index / columns;
        return {box.topLeft() + QPointF(static_cast<double>(index % columns) * size.width(),
                                        static_cast<double>(row) * size.height()),
                size};
    }
};

class LinesPlot : public Plot {
public:
    explicit LinesPlot(std::vector<LinePanel> panels)
        : panels_(std::move(panels)),
          tiling_{panels_.size(), panels_.size() == 4 ? 2 : std::clamp<std::size_t>(panels_.size(), 1, 3)} {}

    [[nodiscard]] Heights heights(double /*width*/) const override {
        const double rows = tiling_.rows();
        return {.least = 190 * rows, .best = 100 + (200 * rows), .most = 420 * rows};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        std::vector<Axes> placed;
        placed.reserve(panels_.size());
        for (const LinePanel& panel : panels_) {
            placed.push_back(paintPanel(canvas, tiling_.cell(box, placed.size()), panel));
        }
        return [this, placed, ink = canvas.ink](QPointF point) {
            const auto axes = std::ranges::find_if(placed, [&](const Axes& each) { return each.area.contains(point); });
            return axes == placed.end()
                       ? PlotReading()
                       : read(panels_[static_cast<std::size_t>(axes - placed.begin())], *axes, ink, point);
        };
    }

private:
    static Axes paintPanel(const FigureCanvas& canvas, const QRectF& cell, const LinePanel& panel) {
        std::vector<SeriesKeys::Entry> entries;
        QPolygonF all;
        for (const LinePanel::Line& line : panel.lines) {
            entries.push_back({line.name, canvas.ink.series(entries.size())});
            all << line.points;
        }
        const SeriesKeys key(entries, cell.width() - Axes::left);
        key.paint(canvas, cell.topLeft() + QPointF(Axes::left, 0));
        QRectF area = Axes::within(cell.adjusted(0, key.height(), 0, -4));
        if (panel.unitSquare) {
            area.setWidth(std::min(area.width(), area.height()));
        }
        QRectF range = panel.unitSquare ? QRectF(0, 0, 1, 1) : all.boundingRect();
        if (range.height() == 0) {
            range.setCoords(0, std::min(range.top(), 0.0), range.right(), std::max(range.top(), 1.0));
        }
        // Steps are whole numbers, and so are their ticks.
        const double reach = panel.unitSquare ? 1 : std::max(range.right(), 2.0);
        Axes axes{.area = area,
                  .x = linearAxis(0, reach, std::min(reach > 1 ? reach : 5, area.width() / 70), panel.xTitle),
                  .y = linearAxis(range.top(), range.bottom(), area.height() / 36, panel.yTitle)};
        axes.paintY(canvas);
        axes.paintX(canvas);
        if (panel.unitSquare) {
            canvas.line(area.bottomLeft(), area.topRight(), QPen(canvas.ink.faint, 1, Qt::DashLine));
        }
        for (std::size_t index = 0; index < panel.lines.size(); ++index) {
            QPolygonF line;
            for (const QPointF& point : panel.lines[index].points) {
                line << axes.at(point.x(), point.y());
            }
            QPen pen = entries[index].pen;
            pen.setJoinStyle(Qt::RoundJoin);
            canvas.painter.setPen(pen);
            canvas.painter.drawPolyline(line);
            if (line.size() == 1) {
                canvas.dot(line.front(), 3, pen.color());
            }
        }
        return axes;
    }

    static PlotReading read(const LinePanel& panel, const Axes& axes, const Ink& ink, QPointF pointer) {
        PlotReading reading{.guide = {pointer.x(), axes.area.top(), pointer.x(), axes.area.bottom()}};
        for (std::size_t index = 0; index < panel.lines.size(); ++index) {
            const auto& [name, points] = panel.lines[index];
            const auto nearest = std::ranges::min_element(
                points, {}, [&](QPointF point) { return std::abs(axes.xOf(point.x()) - pointer.x()); });
            if (nearest != points.end()) {
                reading.lines.push_back(
                    {.text = name + ": " + worded(std::format("{:.3g} at {:g}", nearest->y(), nearest->x())),
                     .pen = ink.series(index),
                     .point = axes.at(nearest->x(), nearest->y())});
            }
        }
        return reading;
    }

    std::vector<LinePanel> panels_;
    Tiling tiling_;
};

class PrecisionRecallPlot : public Plot {
public:
    explicit PrecisionRecallPlot(std::vector<PrecisionRecall> curves)
        : curves_(std::move(curves)), tiling_{curves_.size(), 5} {}

    [[nodiscard]] Heights heights(double /*width*/) const override {
        const double rows = tiling_.rows();
        return {.least = 20 + (72 * rows), .best = 20 + (125 * rows), .most = 20 + (160 * rows)};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        const QRectF grid = box.adjusted(12, 0, 0, -lineHeight());
        canvas.label({grid.center().x(), box.bottom()}, Qt::AlignHCenter | Qt::AlignBottom,
                     worded("Precision (up) against recall (across), each from 0 to 1"));
        for (std::size_t index = 0; index < curves_.size(); ++index) {
            const PrecisionRecall& curve = curves_[index];
            const QRectF cell = tiling_.cell(grid, index);
            const Axes axes{.area = cell.adjusted(0, lineHeight() + 2, -12, -6)};
            const QColor color = curve.kept ? canvas.ink.series(0).color() : canvas.ink.faint;
            canvas.label(cell.topLeft(), Qt::AlignLeft,
                         worded(std::format("{} {}", index + 1, curve.kept ? "kept" : "dropped")),
                         curve.kept ? Type::Strong : Type::Body, color);
            canvas.label({axes.area.right(), cell.top() + 1}, Qt::AlignRight, curve.note, Type::Small, color);
            canvas.painter.fillRect(axes.area, canvas.ink.tint(color, curve.kept ? 0.13 : 0.06));
            if (index % tiling_.columns == 0) {
                canvas.label(axes.area.topLeft() - QPointF(4, 2), Qt::AlignRight, "1", Type::Small);
                canvas.label(axes.area.bottomLeft() - QPointF(4, 5), Qt::AlignRight | Qt::AlignVCenter, "0",
                             Type::Small);
            }
            canvas.line(axes.at(0, curve.chance), axes.at(1, curve.chance), QPen(canvas.ink.faint, 0.8, Qt::DotLine));
            // Each precision holds for the recall that it gains: a slope would promise what no threshold gives.
            QPolygonF line;
            for (double recall = 0; const QPointF& point : curve.points) {
                line << axes.at(std::exchange(recall, point.x()), point.y()) << axes.at(point.x(), point.y());
            }
            canvas.painter.setPen(QPen(color, curve.kept ? 1.8 : 1.2));
            canvas.painter.drawPolyline(line);
        }
        return {};
    }

private:
    std::vector<PrecisionRecall> curves_;
    Tiling tiling_;
};

double widestOf(const QStringList& names) {
    double widest = 0;
    for (const QString& name : names) {
        widest = std::max(widest, textWidth(name));
    }
    return widest;
}

class ConfusionPlot : public Plot {
public:
    ConfusionPlot(QStringList classes, std::vector<std::vector<double>> counts)
        : classes_(std::move(classes)), counts_(std::move(counts)) {}

    [[nodiscard]] Heights heights(double /*width*/) const override {
        const auto rows = static_cast<double>(classes_.size());
        return {.least = head + (32 * rows), .best = head + (40 * rows), .most = head + (48 * rows)};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        const auto side = static_cast<std::size_t>(classes_.size());
        const Tiling tiling{side * side, side};
        const QRectF grid = box.adjusted(widestOf(classes_) + 12, head, 0, 0);
        canvas.label({grid.center().x(), box.top()}, Qt::AlignHCenter, worded("Predicted"), Type::Strong);
        canvas.label(grid.topLeft() - QPointF(8, 3), Qt::AlignRight | Qt::AlignBottom, worded("Outlined"),
                     Type::Strong);
        for (std::size_t row = 0; row < side; ++row) {
            const QString& name = classes_[static_cast<qsizetype>(row)];
            const QRectF column = tiling.cell(grid, row);
            const QStringList heading = wrapped(name, column.width() - 2, Type::Small, 2);
            canvas.lines(
                {column.center().x(), grid.top() - 3 - (static_cast<double>(heading.size()) * lineHeight(Type::Small))},
                Qt::AlignHCenter, heading, Type::Small);
            canvas.label({grid.left() - 8, tiling.cell(grid, row * side).center().y()},
                         Qt::AlignRight | Qt::AlignVCenter, name);
            const double total = std::reduce(counts_.at(row).begin(), counts_.at(row).end());
            for (std::size_t index = 0; index < side; ++index) {
                paintCell(canvas, tiling.cell(grid, (row * side) + index).adjusted(1, 1, -1, -1),
                          counts_[row].at(index), total, index == row);
            }
        }
        return {};
    }

private:
    static constexpr double head = 48;

    static void paintCell(const FigureCanvas& canvas, const QRectF& cell, double count, double total, bool right) {
        const double share = total > 0 ? count / total : 0;
        canvas.painter.fillRect(
            cell, count > 0 ? canvas.ink.tint(canvas.ink.series(right ? 0 : 1).color(), 0.08 + (0.45 * share))
                            : canvas.ink.tint(canvas.ink.text, 0.04));
        if (count > 0) {
            canvas.label(cell.center() + QPointF(0, 1), Qt::AlignHCenter | Qt::AlignBottom,
                         worded(std::format("{:.1f}%", 100 * share)), right ? Type::Strong : Type::Body);
            canvas.label(cell.center() - QPointF(0, 1), Qt::AlignHCenter, QString::number(count, 'f', 0), Type::Small);
        }
    }

    QStringList classes_;
    std::vector<std::vector<double>> counts_;
};

class PicturesPlot : public Plot {
public:
    explicit PicturesPlot(std::vector<std::pair<QString, QImage>> pictures)
        : pictures_(std::move(pictures)), tiling_{pictures_.size(), 2} {}

    [[nodiscard]] Heights heights(double width) const override {
        // A sheet is a row of patches, about a fifth as high as it is wide.
        const double height = tiling_.rows() * (lineHeight() + (width / 10) + 4);
        return {.least = height, .best = height, .most = height};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (std::size_t index = 0; index < pictures_.size(); ++index) {
            const auto& [name, picture] = pictures_[index];
            const QRectF cell = tiling_.cell(box, index);
            const QRectF room = cell.adjusted(0, lineHeight(), -12, -4);
            canvas.label(cell.topLeft(), Qt::AlignLeft, name, Type::Strong);
            canvas.painter.drawImage(
                QRectF(room.topLeft(), QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio)), picture);
        }
        return {};
    }

private:
    std::vector<std::pair<QString, QImage>> pictures_;
    Tiling tiling_;
};

}  // namespace

void addCurvePoint(std::vector<LinePanel>& panels, const QString& curve, QPointF point) {
    const QString plot = worded(curve.section(u'/', 0, 0));
    const QString name = worded(curve.section(u'/', 1));
    auto panel = std::ranges::find(panels, plot, &LinePanel::yTitle);
    if (panel == panels.end()) {
        panel = panels.insert(panel, {.xTitle = worded("Step"), .yTitle = plot});
    }
    auto line = std::ranges::find(panel->lines, name, &LinePanel::Line::name);
    if (line == panel->lines.end()) {
        line = panel->lines.insert(line, {.name = name});
    }
    while (!line->points.empty() && line->points.back().x() >= point.x()) {
        line->points.pop_back();
    }
    line->points << point;
}

std::shared_ptr<const Plot> linesPlot(std::vector<LinePanel> panels) {
    return std::make_shared<LinesPlot>(std::move(panels));
}

std::shared_ptr<const Plot> precisionRecallPlot(std::vector<PrecisionRecall> curves) {
    return std::make_shared<PrecisionRecallPlot>(std::move(curves));
}

std::shared_ptr<const Plot> confusionPlot(QStringList classes, std::vector<std::vector<double>> counts) {
    return std::make_shared<ConfusionPlot>(std::move(classes), std::move(counts));
}

std::shared_ptr<const Plot> picturesPlot(std::vector<std::pair<QString, QImage>> pictures) {
    return std::make_shared<PicturesPlot>(std::move(pictures));
}

}  // namespace immunoslide
