#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>

#include "core/base/text.h"
#include "core/table/table.h"

namespace immunoslide {

/// A spreadsheet's summary below the patients, by the word in its first column or in `idColumn`.
[[nodiscard]] inline bool isTotalRow(const Table& table, std::size_t row, std::string_view idColumn = {}) {
    static const std::set<std::string> words{"total", "totals", "total:",  "grand total",
                                             "sum",   "mean",   "average", "median"};
    return row + 3 >= table.rowCount() &&
           (words.contains(folded(table.cell(row, 0))) || words.contains(folded(table.text(row, idColumn))));
}

}  // namespace immunoslide
