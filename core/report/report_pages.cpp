#include "core/report/report_pages.h"

#include <algorithm>
#include <format>

#include <QPdfWriter>

#include "core/report/table_plots.h"

namespace immunoslide {
namespace {

constexpr double unitsPerMillimetre = 96 / 25.4;
constexpr QSizeF a4 = QSizeF(210, 297) * unitsPerMillimetre;
constexpr double pageMargin = 50;
constexpr double bodyWidth = a4.width() - (2 * pageMargin);
constexpr double sectionGap = 14;

}  // namespace

void addNew(std::vector<std::string>& texts, const std::vector<std::string>& more) {
    for (const std::string& text : more) {
        if (!std::ranges::contains(texts, text)) {
            texts.push_back(text);
        }
    }
}

ReportPages::ReportPages(QPainter& painter, QPdfWriter& writer, const std::string& title)
    : canvas_(painter, ink_), writer_(writer), title_(worded(title)), pageHeight_(a4.height()), top_(pageMargin) {}

void ReportPages::section(const std::string& heading, const std::vector<std::string>& cautions) {
    sectionCautions_ = cautions;
    top_ += top_ > pageMargin ? sectionGap : 0;
    reserve(a4.height() / 2);
    addNew(cautions_, cautions);
    paragraph(heading, Type::Headline);
}

void ReportPages::paragraph(const std::string& text, Type type) {
    for (const QString& line : wrapped(type >= Type::Title ? wordedTitle(text) : worded(text), bodyWidth, type)) {
        reserve(lineHeight(type));
        top_ += canvas_.lines({pageMargin, top_}, Qt::AlignLeft, {line}, type,
                              type == Type::Small ? ink_.faint : ink_.text);
    }
    top_ += lineHeight(type) * (type == Type::Small ? 0.1 : 0.4);
}

void ReportPages::table(const TextTable& table) {
    const TextGrid grid = gridOf(table, bodyWidth);
    // A short table stays in one piece.
    reserve(wrappedHeight(wordedTitle(table.title), bodyWidth, Type::Title) + std::min(grid.height(), 260.0) + 40);
    paragraph(table.title, Type::Title);
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        if (top_ + grid.rowHeight(row) > bottom()) {
            turn(0);
            top_ += paintRuledRow(canvas_, grid, 0, {pageMargin, top_});
        }
        top_ += paintRuledRow(canvas_, grid, row, {pageMargin, top_});
    }
    top_ += 4;
    for (const std::string& note : table.notes) {
        paragraph(note, Type::Small);
    }
    top_ += sectionGap;
}

void ReportPages::figure(const Figure& figure) {
    const Heights heights = figure.heights(Figure::pageWidth);
    reserve((heights.least + heights.best) / 2);
    const double height = std::min(heights.best, bottom() - top_);
    canvas_.painter.save();
    canvas_.painter.translate((a4.width() - Figure::pageWidth) / 2, top_);
    figure.paint(canvas_.painter, {Figure::pageWidth, height});
    canvas_.painter.restore();
    top_ += height + (sectionGap / 2);
}

int ReportPages::finish() {
    const QPointF foot(pageMargin, pageHeight_ - pageMargin + 12);
    canvas_.lines({pageMargin, bottom() + 8}, Qt::AlignLeft, footCautions(), Type::Small, ink_.caution);
    canvas_.label(foot, Qt::AlignLeft, wrapped(title_, bodyWidth - 200, Type::Small, 1).front(), Type::Small,
                  ink_.faint);
    canvas_.label(foot + QPointF(bodyWidth, 0), Qt::AlignRight,
                  researchUseOnly() + " · " + worded(std::format("Page {}", pages_)), Type::Small, ink_.faint);
    return pages_;
}

QStringList ReportPages::footCautions() const {
    QStringList lines;
    for (const std::string& caution : cautions_) {
        lines << wrapped(worded(caution), bodyWidth, Type::Small);
    }
    return lines;
}

double ReportPages::bottom() const {
    return pageHeight_ - pageMargin - (static_cast<double>(footCautions().size()) * lineHeight(Type::Small));
}

void ReportPages::reserve(double height) {
    if (top_ + height > bottom()) {
        turn(height);
    }
}

void ReportPages::turn(double room) {
    finish();
    cautions_ = sectionCautions_;
    pageHeight_ = std::max(a4.height(), pageMargin + room + (pageHeight_ - bottom()));
    writer_.setPageSize(QPageSize(QSizeF(a4.width(), pageHeight_) / unitsPerMillimetre, QPageSize::Millimeter));
    writer_.newPage();
    ++pages_;
    top_ = pageMargin;
}

}  // namespace immunoslide
