#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <utility>

#include "core/report/marker_plots.h"

namespace immunoslide {
namespace {

constexpr double sideWidth = 210;
constexpr std::size_t mostPoints = 2000;

/// So that points on the axis' ends are not cut by it.
Axis padded(Axis axis) {
    const double margin = 0.03 * (axis.high - axis.low);
    axis.low -= margin;
    axis.high += margin;
    return axis;
}

class ScatterPlot : public Plot {
public:
    explicit ScatterPlot(Scatter scatter) : scatter_(std::move(scatter)) {}

    [[nodiscard]] Heights heights(double width) const override {
        double side = 8;
        for (const QString& line : scatter_.statistics) {
            side += wrappedHeight(line, sideWidth) + 4;
        }
        const double square = width - sideWidth - Axes::left + 20;
        return {.least = std::max(side, 250.0),
                .best = std::max(side, scatter_.identity ? square : 360),
                .most = std::max(side, square)};
    }

    Probe paint(const FigureCanvas& canvas, const QRectF& box) const override {
        Axes axes{.area = Axes::within(box.adjusted(0, 0, -sideWidth - 6, 0)),
                  .x = padded(scatter_.x),
                  .y = padded(scatter_.y)};
        if (scatter_.identity) {
            const double side = std::min(axes.area.width(), axes.area.height());
            axes.area.setSize({side, side});
        }
        axes.paintY(canvas);
        axes.paintX(canvas);
        if (scatter_.identity) {
            canvas.line(axes.area.bottomLeft(), axes.area.topRight(), QPen(canvas.ink.faint, 1));
        }
        if (scatter_.points.size() > mostPoints) {
            paintCounts(canvas, axes);
        } else {
            paintPoints(canvas, axes);
        }
        for (const Guide& guide : scatter_.guides) {
            paintGuide(canvas, axes, guide);
        }
        QPointF next = axes.area.topRight() + QPointF(20, 0);
        for (const QString& line : scatter_.statistics) {
            next.ry() += canvas.lines(next, Qt::AlignLeft, wrapped(line, sideWidth)) + 4;
        }
        return [this, axes, pen = canvas.ink.series(0)](QPointF point) { return read(axes, pen, point); };
    }

private:
    void paintPoints(const FigureCanvas& canvas, const Axes& axes) const {
        const QColor color = canvas.ink.series(0).color();
        canvas.painter.setPen(QPen(translucent(color, 0.8), 0.7));
        canvas.painter.setBrush(translucent(color, 0.3));
        for (std::size_t index = 0; const QPointF& point : scatter_.points) {
            const double radius = scatter_.sizes.empty() ? 3 : 2.2 + (5 * std::sqrt(scatter_.sizes[index++]));
            canvas.painter.drawEllipse(axes.at(point.x(), point.y()), radius, radius);
        }
        canvas.painter.setBrush(Qt::NoBrush);
    }

    void paintCounts(const FigureCanvas& canvas, const Axes& axes) const {
        constexpr std::size_t cells = 80;
        constexpr std::size_t shades = 8;
        const auto cellOf = [](double share) { return std::min(static_cast<std::size_t>(share * cells), cells - 1); };
        std::vector<double> counts(cells * cells);
        for (const QPointF& point : scatter_.points) {
            ++counts[(cellOf(axes.y.share(point.y())) * cells) + cellOf(axes.x.share(point.x()))];
        }
        const double scale = shades / std::log(std::ranges::max(counts) + 1);
        const QSizeF size = axes.area.size() / cells;
        std::vector<QList<QRectF>> squares(shades);
        for (std::size_t row = 0; row < cells; ++row) {
            for (std::size_t column = 0; column < cells; ++column) {
                if (const double count = counts[(row * cells) + column]; count > 0) {
                    const QPointF corner(axes.area.left() + (static_cast<double>(column) * size.width()),
                                         axes.area.bottom() - (static_cast<double>(row + 1) * size.height()));
                    squares[static_cast<std::size_t>(scale * std::log(count))].append({corner, size});
                }
            }
        }
        canvas.painter.setPen(Qt::NoPen);
        for (double shade = 1; const QList<QRectF>& alike : squares) {
            canvas.painter.setBrush(translucent(canvas.ink.series(0).color(), 0.15 + (0.85 * shade++ / shades)));
            canvas.painter.drawRects(alike);
        }
        canvas.painter.setBrush(Qt::NoBrush);
    }

    [[nodiscard]] PlotReading read(const Axes& axes, const QPen& pen, QPointF pointer) const {
        constexpr std::size_t mostListed = 6;
        double nearest = 10;
        std::vector<std::size_t> there;
        for (std::size_t index = 0; index < scatter_.points.size(); ++index) {
            const QPointF& point = scatter_.points[index];
            const double distance = (axes.at(point.x(), point.y()) - pointer).manhattanLength();
            if (distance < nearest) {
                nearest = distance;
                there.clear();
            }
            if (distance <= nearest) {
                there.push_back(index);
            }
        }
        PlotReading reading;
        for (const std::size_t index : there | std::views::take(mostListed)) {
            const QPointF& point = scatter_.points[index];
            reading.lines.push_back(
                {.text = scatter_.describe(index), .pen = pen, .point = axes.at(point.x(), point.y())});
        }
        if (there.size() > mostListed) {
            reading.lines.push_back({.text = worded(std::format("and {} more", there.size() - mostListed))});
        }
        return reading;
    }

    Scatter scatter_;
};

}  // namespace

std::shared_ptr<const Plot> scatterPlot(Scatter scatter) {
    return std::make_shared<ScatterPlot>(std::move(scatter));
}

std::string scatterKey(const Scatter& scatter, const std::string& unit) {
    if (scatter.points.size() > mostPoints) {
        return "Stronger squares hold more " + unit + "s, on a log scale.";
    }
    return "Each disc is a " + unit + (scatter.sizes.empty() ? "." : ", and grows with its inter-rater variability.");
}

void paintGuide(const FigureCanvas& canvas, const Axes& axes, const Guide& guide) {
    const QPen pen(canvas.ink.faint, 1, guide.style, Qt::FlatCap);
    const QRectF& area = axes.area;
    if (guide.orientation == Qt::Horizontal) {
        const double y = axes.yOf(guide.value);
        canvas.line({area.left(), y}, {area.right(), y}, pen);
        canvas.label({area.right(), y}, Qt::AlignRight | Qt::AlignBottom, guide.label, Type::Small, canvas.ink.faint);
    } else {
        const double x = axes.xOf(guide.value);
        canvas.line({x, area.top()}, {x, area.bottom()}, pen);
    }
}

}  // namespace immunoslide
