#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/report/canvas.h"

namespace immunoslide {

/// The values under the pointer.
struct PlotReading {
    struct Line {
        QString text;
        /// Of the series that it is about, and where that is on the plot.
        std::optional<QPen> pen;
        std::optional<QPointF> point;
    };

    std::vector<Line> lines;
    QLineF guide;
};

/// Reads a plot as it was painted, for as long as its figure lives. No lines mean that nothing is there.
using Probe = std::function<PlotReading(QPointF)>;

struct Heights {
    /// Below this, something would overlap.
    double least = 0;
    /// In a file.
    double best = 0;
    /// Above this, it only looks stretched.
    double most = 0;
};

/// The part of a figure between its caption and its footer. Any thread may paint one.
class Plot {
public:
    virtual ~Plot() = default;

    [[nodiscard]] virtual Heights heights(double width) const = 0;
    /// The probe may be empty.
    virtual Probe paint(const FigureCanvas& canvas, const QRectF& box) const = 0;
};

struct Caption {
    std::string title;
    std::string subtitle;
    /// What the figure must never be seen without, such as that its model is a demo.
    std::vector<std::string> cautions;
    /// The key to symbols and abbreviations.
    std::string footnote;
};

/// One routine paints it on screen and into every kind of file. It needs a QGuiApplication.
struct Figure {
    /// For a file's name and the command line: "curves".
    std::string name;
    Caption caption;
    std::shared_ptr<const Plot> plot;

    /// In a file: 190 mm, a journal's full page.
    static constexpr double pageWidth = 718;
    static constexpr double leastWidth = 560;

    [[nodiscard]] Heights heights(double width) const;
    /// On its own paper, from the painter's origin. The probe may be empty.
    Probe paint(QPainter& painter, QSizeF size, const Ink& ink = {}) const;
};

/// What every figure and page says.
[[nodiscard]] QString researchUseOnly();

/// The height that paintCautions takes.
[[nodiscard]] double cautionsHeight(const std::vector<std::string>& cautions, double width);
double paintCautions(const FigureCanvas& canvas, QPointF topLeft, double width,
                     const std::vector<std::string>& cautions);

}  // namespace immunoslide
