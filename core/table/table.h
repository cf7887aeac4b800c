#pragma once

#include <cstddef>
#include <optional>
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

    /// As typed, in order.
    [[nodiscard]] const std::vector<std::string>& columns() const { return names_; }
    [[nodiscard]] std::size_t rowCount() const { return rows_.size(); }
    [[nodiscard]] bool has(std::string_view column) const { return indexOf(column).has_value(); }

    /// Trimmed. Empty if the table has no such column.
    [[nodiscard]] std::string text(std::size_t row, std::string_view column) const;
    /// Nothing for a missing mark. Always finite.
    [[nodiscard]] std::optional<double> number(std::size_t row, std::string_view column) const;

    /// The absolute path that a cell names relative to the table.
    [[nodiscard]] Path file(std::size_t row, std::string_view column) const;
    /// "file, line N", to start a message with.
    [[nodiscard]] std::string place(std::size_t row) const;
    [[nodiscard]] std::size_t line(std::size_t row) const { return rows_.at(row).line; }

private:
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view column) const;

    Path path_;
    std::vector<std::string> names_;
    /// As they are compared.
    std::vector<std::string> columns_;
    /// For each column: one of its numbers has a comma that can only be a decimal one.
    std::vector<bool> decimalCommas_;
    std::vector<TextRecord> rows_;
};

}  // namespace immunoslide
