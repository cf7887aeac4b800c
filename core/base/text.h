#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace immunoslide {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Trimmed and with ASCII letters in lower case, for comparing names that users type.
[[nodiscard]] std::string folded(std::string_view text);

/// "a, b, c", with those past `limit` only counted.
[[nodiscard]] std::string listed(std::span<const std::string> items, std::size_t limit = 12);

}  // namespace immunoslide
