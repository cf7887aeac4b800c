#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"
#include "core/table/delimited_text.h"

namespace immunoslide {

/// A table in delimited text, or one sheet of an xlsx workbook. Column names match in any letter case. Every failure is
/// an InputError that names the file, the place and the cause.
class Table {
public:
    /// The separator and the header row are the ones that give `requiredColumns`. With none required, the header is the
    /// first row that looks like one. Without a `sheet`, a workbook must have only one that could be meant.
    [[nodiscard]] static Table read(const Path& path, const std::vector<std::string>& requiredColumns = {},
                                    const std::string& sheet = {});
    /// A workbook's sheets in order. Empty for a text file.
    [[nodiscard]] static std::vector<std::string> sheetsOf(const Path& path);

    [[nodiscard]] const Path& path() const { return path_; }
    /// What paths in the table are relative to.
    [[nodiscard]] const Path& folder() const { return folder_; }
    /// Empty for a text file.
    [[nodiscard]] const std::string& sheet() const { return sheet_; }
    /// "file" or "file, sheet NAME", to start a message with.
    [[nodiscard]] std::string origin() const;

    /// As typed, in order. One with no name is "Column 3", unless it is empty too.
    [[nodiscard]] const std::vector<std::string>& columns() const { return names_; }
    [[nodiscard]] std::size_t rowCount() const { return rows_.size(); }
    [[nodiscard]] bool has(std::string_view column) const { return indexOf(column).has_value(); }
    /// Refuses a name that two columns have.
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view column) const;
    /// The same, refusing a column that is not there.
    [[nodiscard]] std::size_t require(std::string_view column) const;

    /// Trimmed.
    [[nodiscard]] const std::string& cell(std::size_t row, std::size_t column) const {
        return rows_.at(row).fields.at(column);
    }
    /// Trimmed. Empty if the table has no such column.
    [[nodiscard]] std::string text(std::size_t row, std::string_view column) const;
    /// Nothing for a missing mark. Always finite.
    [[nodiscard]] std::optional<double> number(std::size_t row, std::string_view column) const;
    [[nodiscard]] std::optional<double> number(std::size_t row, std::size_t column) const;

    /// The absolute path that a cell names relative to the table.
    [[nodiscard]] Path file(std::size_t row, std::string_view column) const;
    /// "file, line N" or "file, sheet NAME, row N", to start a message with.
    [[nodiscard]] std::string place(std::size_t row) const { return placeOfLine(line(row)); }
    [[nodiscard]] std::size_t line(std::size_t row) const { return rows_.at(row).line; }
    /// "line N" or, in a workbook, "row N".
    [[nodiscard]] std::string lineName(std::size_t line) const;

private:
    Table(Path path, std::string sheet, std::vector<TextRecord> rows, const std::vector<std::string>& required);

    [[nodiscard]] std::string placeOfLine(std::size_t line) const;
    void takeRows(std::span<TextRecord> rows, const TextRecord& header);

    Path path_;
    Path folder_;
    std::string sheet_;
    std::vector<std::string> names_;
    /// As they are compared.
    std::vector<std::string> keys_;
    /// For each column: one of its numbers has a comma that can only be a decimal one.
    std::vector<bool> decimalCommas_;
    std::vector<TextRecord> rows_;
};

}  // namespace immunoslide
