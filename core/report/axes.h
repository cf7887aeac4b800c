#pragma once

#include <span>
#include <vector>

#include "core/report/canvas.h"

namespace immunoslide {

struct Axis {
    double low = 0;
    double high = 1;
    std::vector<double> ticks;
    QString title;
    bool logarithmic = false;

    /// From 0 at `low` to 1 at `high`. Values beyond them are clamped.
    [[nodiscard]] double share(double value) const;
};

/// The shortest text of a round number, with a true minus sign.
[[nodiscard]] QString tickText(double value);

/// From a round number at or below `low` to one at or above `high`, in about `steps` steps or fewer.
[[nodiscard]] Axis linearAxis(double low, double high, double steps, const QString& title);
/// From 0 to `last`. Ticks in `months` fall on quarters and years.
[[nodiscard]] Axis timeAxis(double last, double steps, bool months, const QString& title);
/// For ratios. It always holds 1, and ends within 0.01 to 100.
[[nodiscard]] Axis ratioAxis(double low, double high, const QString& title);

/// Where data go on the page.
struct Axes {
    QRectF area;
    Axis x;
    Axis y;

    /// What tick labels and titles take, left of and below `area`.
    static constexpr double left = 54;
    static constexpr double below = 42;

    /// The area that leaves them room in `box`.
    [[nodiscard]] static QRectF within(const QRectF& box) { return box.adjusted(left, 8, -14, -below); }

    [[nodiscard]] double xOf(double value) const { return area.left() + (x.share(value) * area.width()); }
    [[nodiscard]] double yOf(double value) const { return area.bottom() - (y.share(value) * area.height()); }
    [[nodiscard]] QPointF at(double xValue, double yValue) const { return {xOf(xValue), yOf(yValue)}; }
    /// The inverse of xOf on a linear axis.
    [[nodiscard]] double valueAt(double position) const;

    void paintX(const FigureCanvas& canvas) const;
    /// With faint lines across.
    void paintY(const FigureCanvas& canvas) const;
};

/// Points closer than this print as one.
inline constexpr double resolution = 0.5;

/// A staircase through `corners`, which run left to right: level until each corner, then up or down to it.
/// It has at most one step in each `resolution`, however many corners there are.
[[nodiscard]] QPolygonF staircase(std::span<const QPointF> corners);

}  // namespace immunoslide
