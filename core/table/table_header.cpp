#include "core/table/table_header.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

bool isComment(const TextRecord& record) {
    // A lone "#" is the usual name of a column of row numbers.
    const std::string& first = record.fields.front();
    return (first.starts_with('#') && first != "#") || folded(first).starts_with("sep=");
}

std::size_t filled(const TextRecord& record) {
    return record.fields.size() - static_cast<std::size_t>(std::ranges::count(record.fields, std::string()));
}

bool hasNumber(const TextRecord& record) {
    return std::ranges::any_of(record.fields, [](const std::string& field) { return parseNumber(field).has_value(); });
}

bool namesAnId(const TextRecord& record) {
    return filled(record) > 1 && std::ranges::any_of(record.fields, [](const std::string& field) {
               const std::string key = columnKey(field);
               return key == "id" || key == "patientid" || key == "ptid" || key == "subjectid" || key == "usubjid";
           });
}

std::optional<HeaderChoice> byColumns(std::span<const TextRecord> rows, const std::vector<std::string>& required) {
    std::optional<HeaderChoice> best;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        HeaderChoice choice{.row = row};
        for (const std::string& name : required) {
            if (std::ranges::find(rows[row].fields, columnKey(name), columnKey) == rows[row].fields.end()) {
                choice.missing.push_back(name);
            }
        }
        choice.merit = choice.missing.empty() ? 0 : filled(rows[row]);
        if (!isComment(rows[row]) && choice.isBetterThan(best)) {
            best = std::move(choice);
        }
    }
    return best;
}

std::optional<HeaderChoice> byShape(std::span<const TextRecord> rows) {
    std::map<std::size_t, std::vector<std::size_t>> rowsOfWidth;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!isComment(rows[row])) {
            rowsOfWidth[rows[row].fields.size()].push_back(row);
        }
    }
    if (rowsOfWidth.empty()) {
        return std::nullopt;
    }
    // Titles may outnumber a short table's rows, so one column wins only if hardly anything else is there.
    const auto weight = [](const auto& entry) { return entry.second.size() * (entry.first > 1 ? 4 : 1); };
    const auto& [width, table] = *std::ranges::max_element(rowsOfWidth, {}, weight);
    std::set<std::size_t> usedColumns;
    for (const std::size_t row : table) {
        for (std::size_t column = 0; column < width; ++column) {
            if (!rows[row].fields[column].empty()) {
                usedColumns.insert(column);
            }
        }
    }
    auto header = std::ranges::find_if(table, [&](std::size_t row) {
        // R and pandas leave the column of row names without a name.
        const bool allButFirst = rows[row].fields.front().empty() && filled(rows[row]) + 1 == usedColumns.size();
        return allButFirst || 2 * filled(rows[row]) > usedColumns.size();
    });
    header = header == table.end() ? table.begin() : header;
    // A title or a row of group names can be nearly as full as the header below it.
    while (header + 1 != table.end() && filled(rows[header[1]]) > filled(rows[*header]) &&
           !hasNumber(rows[header[1]]) && !rows[*header].fields[*usedColumns.begin()].empty() &&
           !namesAnId(rows[*header])) {
        ++header;
    }
    return HeaderChoice{.row = *header, .merit = width > 1 ? table.size() : 0};
}

}  // namespace

std::string columnKey(std::string_view name) {
    std::string key = folded(name);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '\n' || c == '\r'; });
    return key;
}

bool HeaderChoice::isBetterThan(const std::optional<HeaderChoice>& other) const {
    return !other || missing.size() < other->missing.size() ||
           (missing.size() == other->missing.size() && merit > other->merit);
}

std::optional<HeaderChoice> chooseHeader(std::span<const TextRecord> rows, const std::vector<std::string>& required) {
    rows = rows.first(std::min(rows.size(), rowsSearchedForHeader));
    return required.empty() ? byShape(rows) : byColumns(rows, required);
}

}  // namespace immunoslide
