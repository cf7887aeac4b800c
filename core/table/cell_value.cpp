#include "core/table/cell_value.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <string>

#include "core/base/text.h"

namespace immunoslide {

bool isMissingMark(std::string_view text) {
    // A single "-" is left out: it names the negative group in many tables.
    static const std::set<std::string> marks{"",
                                             "na",
                                             "n/a",
                                             "#n/a",
                                             "nan",
                                             "null",
                                             ".",
                                             "--",
                                             "'--",
                                             "[not available]",
                                             "[not applicable]",
                                             "[not evaluated]",
                                             "[unknown]",
                                             "[discrepancy]"};
    // Most cells start with a digit, and this runs for millions of them.
    return (text.empty() || text.front() < '0' || text.front() > '9') && marks.contains(folded(text));
}

std::optional<double> parseNumber(std::string_view text) {
    std::string digits(text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text);
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool mayGroupThousands(std::string_view text, char mark) {
    const std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::size_t at = digits.find(mark);
    return at >= 1 && at <= 3 && digits.size() == at + 4 && digits.front() != '0' &&
           std::ranges::all_of(digits, [mark](char c) { return c == mark || (c >= '0' && c <= '9'); });
}

bool hasCertainDecimalComma(std::string_view text) {
    return text.contains(',') && parseNumber(text) && !mayGroupThousands(text, ',');
}

}  // namespace immunoslide
