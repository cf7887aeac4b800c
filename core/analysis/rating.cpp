#include "core/analysis/rating.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/text.h"
#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// `sign` is '<' or '>'. A strict bound becomes the nearest number inside it.
std::optional<double> boundOf(std::string_view text, char sign) {
    const bool bounded = text.starts_with(sign);
    const bool inclusive = bounded && text.substr(1).starts_with('=');
    const std::optional<double> number = parseNumber(text.substr(inclusive ? 2 : bounded ? 1 : 0));
    return number && bounded && !inclusive ? std::nextafter(*number, sign == '<' ? -endless : endless) : number;
}

}  // namespace

std::string asTyped(std::string_view text) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    std::string typed = folded(text);
    for (const auto& [from, to] : {Spelling{"≥", ">="}, Spelling{"≤", "<="}, Spelling{"–", "-"}, Spelling{"−", "-"},
                                   Spelling{" to ", "-"}, Spelling{"\u00A0", ""}}) {
        for (std::size_t at = typed.find(from); at != std::string::npos; at = typed.find(from, at)) {
            typed.replace(at, from.size(), to);
        }
    }
    std::erase_if(typed, [](char c) { return c == ' ' || c == '%'; });
    return typed;
}

std::optional<Rating> parseRating(std::string_view text) {
    const std::string typed = asTyped(text);
    if (const std::optional<double> number = parseNumber(typed)) {
        return Rating::exactly(*number);
    }
    std::optional<double> low;
    std::optional<double> high;
    if (const std::size_t dash = typed.find('-', 1); dash != std::string::npos) {
        low = boundOf(typed.substr(0, dash), '>');
        high = boundOf(typed.substr(dash + 1), '<');
    } else if (typed.starts_with('<')) {
        low = 0;
        high = boundOf(typed, '<');
    } else if (typed.starts_with('>') || typed.ends_with('+')) {
        low = boundOf(typed.substr(0, typed.size() - (typed.ends_with('+') ? 1 : 0)), '>');
        high = low && *low > 100 ? endless : 100;
        // "2+" is a staining intensity, not two percent or more.
        if (typed.ends_with('+') && !text.contains('%') && low < 5) {
            return std::nullopt;
        }
    }
    return low && high && *low <= *high ? std::optional(Rating{.low = *low, .high = *high}) : std::nullopt;
}

}  // namespace immunoslide
