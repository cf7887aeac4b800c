#pragma once

#include <optional>
#include <vector>

#include "core/report/canvas.h"

namespace immunoslide {

struct GridRow {
    QStringList cells;
    /// The line that the row is about, drawn before its first cell.
    std::optional<QPen> key;
    Type type = Type::Body;
};

/// Rows of text in columns. Long cells wrap; what is still too wide is painted smaller, so no number is ever broken.
class TextGrid {
public:
    TextGrid(std::vector<GridRow> rows, double widest, double padding = 1);

    [[nodiscard]] std::size_t rows() const { return rows_.size(); }
    [[nodiscard]] double width() const { return width_ * scale_; }
    [[nodiscard]] double rowHeight(std::size_t row) const { return heights_[row] * scale_; }
    [[nodiscard]] double height() const;

    void paintRow(const FigureCanvas& canvas, std::size_t row, QPointF topLeft) const;
    void paint(const FigureCanvas& canvas, QPointF topLeft) const;

private:
    [[nodiscard]] QStringList cellLines(const GridRow& row, qsizetype column) const;

    std::vector<GridRow> rows_;
    double padding_;
    double indent_ = 0;
    std::vector<double> columns_;
    std::vector<double> heights_;
    double width_ = 0;
    double scale_ = 1;
};

/// Keys with their names, flowing across `width`.
class SeriesKeys {
public:
    struct Entry {
        QString name;
        QPen pen;
    };

    SeriesKeys(const std::vector<Entry>& entries, double width);

    [[nodiscard]] double height() const { return height_; }
    void paint(const FigureCanvas& canvas, QPointF topLeft) const;

private:
    std::vector<std::pair<QPointF, Entry>> placed_;
    double height_ = 0;
};

}  // namespace immunoslide
