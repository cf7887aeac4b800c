#pragma once

#include <memory>
#include <string>

#include "core/analysis/text_tables.h"
#include "core/report/figure.h"
#include "core/report/text_grid.h"

namespace immunoslide {

/// Users' text in it stays as it is.
[[nodiscard]] QString wordedCell(const TextTable& table, std::size_t row, std::size_t column);
/// Its first row is the header.
[[nodiscard]] TextGrid gridOf(const TextTable& table, double width);
/// With the rules that journals use: above and below the header, and below the last row. Returns its height.
double paintRuledRow(const FigureCanvas& canvas, const TextGrid& grid, std::size_t row, QPointF topLeft);

[[nodiscard]] std::shared_ptr<const Plot> tablePlot(TextTable table);

/// Boxes for who there was and who was analysed, with the reasons in between. `unit` is "Patients" or "Cases".
[[nodiscard]] std::shared_ptr<const Plot> flowPlot(const Flow& flow, const std::string& unit);

}  // namespace immunoslide
