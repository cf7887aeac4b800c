#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace immunoslide {

enum class DateOrder : std::uint8_t { DayFirst, MonthFirst };

/// As the command line spells them: "day-first", "month-first".
[[nodiscard]] std::string_view nameOf(DateOrder order);

/// What a text may mean, as days counted the way that Excel does. Both are the same where the text leaves no doubt, and
/// neither is set if it is no date.
struct DateReadings {
    std::optional<std::int64_t> dayFirst;
    std::optional<std::int64_t> monthFirst;
};

/// Reads 2020-03-05, 20200305, 5/3/2020, 5.3.20, 5-Mar-20, 05MAR2020, "March 5th, 2020" and Excel's 43895. A weekday
/// and a time of day are ignored. The years 00 to 68 are in this century.
[[nodiscard]] DateReadings parseDate(std::string_view text);

}  // namespace immunoslide
