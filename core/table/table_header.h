#pragma once

// Internal to this folder: which row of a file is the header, and what separates its columns.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/delimited_text.h"

namespace immunoslide {

/// How many of a file's first rows are looked at.
inline constexpr std::size_t rowsSearchedForHeader = 300;

/// Makes "os_months", "OS months" and "OS-Months" one name.
[[nodiscard]] std::string columnKey(std::string_view name);

struct HeaderChoice {
    /// Among the rows that were looked at.
    std::size_t row = 0;
    /// The required columns that it lacks.
    std::vector<std::string> missing;
    /// Of two choices that lack as many columns, the one with more is better.
    std::size_t merit = 0;

    [[nodiscard]] bool isBetterThan(const std::optional<HeaderChoice>& other) const;
};

/// The row with the most of `required` or, with none required, the first that is as wide and full as the table is.
/// Nothing if there are only comments.
[[nodiscard]] std::optional<HeaderChoice> chooseHeader(std::span<const TextRecord> rows,
                                                       const std::vector<std::string>& required);

}  // namespace immunoslide
