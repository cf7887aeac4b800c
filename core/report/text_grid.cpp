#include "core/report/text_grid.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace immunoslide {
namespace {

constexpr double columnGap = 14;
constexpr int mostLines = 12;

/// The narrowest that a cell can be without breaking a word, unless that is as long as a path or a hash.
double longestWord(const QString& text, Type type) {
    double longest = 0;
    for (const QString& word : text.split(u' ')) {
        longest = std::max(longest, textWidth(word, type));
    }
    return std::min(longest, 130.0);
}

}  // namespace

TextGrid::TextGrid(std::vector<GridRow> rows, double widest, double padding)
    : rows_(std::move(rows)), padding_(padding) {
    std::vector<double> least;
    for (const GridRow& row : rows_) {
        indent_ = row.key ? FigureCanvas::keyWidth : indent_;
        columns_.resize(std::max(columns_.size(), static_cast<std::size_t>(row.cells.size())));
        least.resize(columns_.size());
        for (std::size_t column = 0; const QString& cell : row.cells) {
            const double word = longestWord(cell, row.type);
            const double whole = textWidth(cell, row.type);
            columns_[column] = std::max(columns_[column], whole);
            least[column] = std::max(least[column], word);
            ++column;
        }
    }
    const std::vector<double> natural = columns_;
    const auto total = [this] {
        return std::accumulate(columns_.begin(), columns_.end(), indent_) +
               (columnGap * std::max(static_cast<double>(columns_.size()) - 1, 0.0));
    };
    // The widest columns give way first.
    for (int cap = static_cast<int>(widest); cap > 0 && total() > widest; cap -= 2) {
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            columns_[column] = std::max(least[column], std::min<double>(natural[column], cap));
        }
    }
    width_ = total();
    scale_ = width_ > widest ? widest / width_ : 1;

    for (const GridRow& row : rows_) {
        qsizetype lines = 1;
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            lines = std::max(lines, cellLines(row, column).size());
        }
        heights_.push_back((static_cast<double>(lines) * lineHeight(row.type)) + (2 * padding_));
    }
}

QStringList TextGrid::cellLines(const GridRow& row, qsizetype column) const {
    return wrapped(row.cells[column], columns_[static_cast<std::size_t>(column)], row.type, mostLines);
}

double TextGrid::height() const {
    return std::accumulate(heights_.begin(), heights_.end(), 0.0) * scale_;
}

void TextGrid::paintRow(const FigureCanvas& canvas, std::size_t row, QPointF topLeft) const {
    const GridRow& shown = rows_[row];
    if (scale_ < 1) {
        canvas.painter.save();
        canvas.painter.translate(std::exchange(topLeft, {}));
        canvas.painter.scale(scale_, scale_);
    }
    QPointF next = topLeft + QPointF(indent_, padding_);
    if (shown.key) {
        canvas.key({topLeft.x(), next.y() + (lineHeight(shown.type) / 2)}, *shown.key);
    }
    for (qsizetype column = 0; column < shown.cells.size(); ++column) {
        canvas.lines(next, Qt::AlignLeft, cellLines(shown, column), shown.type);
        next.rx() += columns_[static_cast<std::size_t>(column)] + columnGap;
    }
    if (scale_ < 1) {
        canvas.painter.restore();
    }
}

void TextGrid::paint(const FigureCanvas& canvas, QPointF topLeft) const {
    for (std::size_t row = 0; row < rows(); ++row) {
        paintRow(canvas, row, topLeft);
        topLeft.ry() += rowHeight(row);
    }
}

SeriesKeys::SeriesKeys(const std::vector<Entry>& entries, double width) {
    QPointF next;
    for (Entry entry : entries) {
        entry.name = wrapped(entry.name, width - FigureCanvas::keyWidth, Type::Body, 1).front();
        const double taken = FigureCanvas::keyWidth + textWidth(entry.name);
        if (next.x() > 0 && next.x() + taken > width) {
            next = {0, next.y() + lineHeight()};
        }
        placed_.emplace_back(next, std::move(entry));
        next.rx() += taken + 18;
        height_ = next.y() + lineHeight() + 4;
    }
}

void SeriesKeys::paint(const FigureCanvas& canvas, QPointF topLeft) const {
    for (const auto& [offset, entry] : placed_) {
        const QPointF left = topLeft + offset + QPointF(0, lineHeight() / 2);
        canvas.key(left, entry.pen);
        canvas.label(left + QPointF(FigureCanvas::keyWidth, 0), Qt::AlignVCenter, entry.name);
    }
}

}  // namespace immunoslide
