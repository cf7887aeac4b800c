#pragma once

#include <string>
#include <vector>

#include "core/analysis/text_tables.h"
#include "core/report/figure.h"

class QPdfWriter;

namespace immunoslide {

/// Appends those of `more` that `texts` lacks.
void addNew(std::vector<std::string>& texts, const std::vector<std::string>& more);

/// Sets text, tables and figures one below the other, and turns the page when they no longer fit.
class ReportPages {
public:
    /// `writer` is on its first A4 page. Each page's foot has `title`, its number and the section's cautions.
    ReportPages(QPainter& painter, QPdfWriter& writer, const std::string& title);

    /// On a new page, unless half of this one is free.
    void section(const std::string& heading, const std::vector<std::string>& cautions);
    void paragraph(const std::string& text, Type type = Type::Body);
    /// The header repeats on each page.
    void table(const TextTable& table);
    /// One that is taller than A4 gets a longer page rather than smaller type.
    void figure(const Figure& figure);

    /// Returns the number of pages.
    int finish();

private:
    [[nodiscard]] QStringList footCautions() const;
    [[nodiscard]] double bottom() const;
    /// Turns the page unless this much is left of it.
    void reserve(double height);
    void turn(double room);

    Ink ink_;
    FigureCanvas canvas_;
    QPdfWriter& writer_;
    QString title_;
    /// Of the section, and of all the sections on this page.
    std::vector<std::string> sectionCautions_;
    std::vector<std::string> cautions_;
    double pageHeight_;
    double top_;
    int pages_ = 1;
};

}  // namespace immunoslide
