#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace immunoslide {

/// A score in percent, or all that a category such as "<1" or "1-49" says of it: it lies from `low` to `high`.
struct Rating {
    double low = 0;
    double high = 0;
    /// A bare "positive" or "negative", which holds at whatever cut-off is asked for.
    std::optional<bool> call;

    [[nodiscard]] static Rating exactly(double percent) { return {.low = percent, .high = percent}; }
    [[nodiscard]] bool isNumber() const { return !call && low == high; }
    /// Nothing if the category lies on both sides of `cutoff`.
    [[nodiscard]] std::optional<bool> positiveAt(double cutoff) const {
        if (call || (low < cutoff && high >= cutoff)) {
            return call;
        }
        return low >= cutoff;
    }
};

/// Of "35", "35%", "<1", "≥ 50%", "1-49" or "1 to <25". Nothing for any other text.
[[nodiscard]] std::optional<Rating> parseRating(std::string_view text);

/// In lower case and without blanks or percent signs, with ≥, ≤ and dashes as a keyboard has them.
[[nodiscard]] std::string asTyped(std::string_view text);

}  // namespace immunoslide
