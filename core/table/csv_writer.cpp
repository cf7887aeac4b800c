#include "core/table/csv_writer.h"

#include "core/base/text.h"
#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

std::string csvField(const std::string& field) {
    std::string text = spreadsheetText(field);
    // Spreadsheets in some locales split at semicolons or tabs.
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

}  // namespace

std::string spreadsheetText(const std::string& field) {
    const bool runsAsFormula = trimmed(field).find_first_of("=+-@") == 0 && !parseNumber(field);
    return runsAsFormula ? "'" + field : field;
}

std::string csvLine(std::span<const std::string> fields) {
    std::string line;
    std::string_view separator;
    for (const std::string& field : fields) {
        line.append(separator).append(csvField(field));
        separator = ",";
    }
    return line + '\n';
}

}  // namespace immunoslide
