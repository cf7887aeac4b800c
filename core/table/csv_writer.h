#pragma once

#include <initializer_list>
#include <span>
#include <string>

namespace immunoslide {

/// Text that a spreadsheet would run as a formula gets a leading apostrophe.
[[nodiscard]] std::string spreadsheetText(const std::string& field);

/// One line of CSV, with its line break, and each field as spreadsheetText gives it.
[[nodiscard]] std::string csvLine(std::span<const std::string> fields);

[[nodiscard]] inline std::string csvLine(std::initializer_list<std::string> fields) {
    return csvLine(std::span(fields.begin(), fields.size()));
}

}  // namespace immunoslide
