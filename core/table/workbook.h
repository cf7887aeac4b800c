#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/table/delimited_text.h"

namespace immunoslide {

/// By its content, whatever it is called.
[[nodiscard]] bool isWorkbook(const Path& path);

/// An xlsx file. Every failure is an InputError.
class Workbook {
public:
    explicit Workbook(Path path);

    /// In the order of their tabs.
    [[nodiscard]] const std::vector<std::string>& sheets() const { return sheets_; }

    /// The rows that are not empty, all of one width, with `line` as the row's number. Numbers keep every digit, and
    /// their zero padding or percent sign. Dates are ISO 8601. A formula is its stored result.
    [[nodiscard]] std::vector<TextRecord> rows(std::size_t sheet) const;

private:
    Path path_;
    std::vector<std::string> sheets_;
    /// For each sheet, its entry in the archive.
    std::vector<std::string> sheetParts_;
    /// Entries by the last word of their relationship's type, such as "styles".
    std::map<std::string, std::string> parts_;
    bool datesFrom1904_ = false;
};

}  // namespace immunoslide
