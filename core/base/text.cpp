#include "core/base/text.h"

#include <algorithm>
#include <format>

namespace immunoslide {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string folded(std::string_view text) {
    std::string result(trimmed(text));
    std::ranges::transform(result, result.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    return result;
}

std::string listed(std::span<const std::string> items, std::size_t limit) {
    std::string result;
    for (const std::string& item : items.first(std::min(limit, items.size()))) {
        result += (result.empty() ? "" : ", ") + item;
    }
    return items.size() > limit ? std::format("{} and {} more", result, items.size() - limit) : result;
}

}  // namespace immunoslide
