#pragma once

#include <optional>
#include <string_view>

namespace immunoslide {

/// Empty, or one of the ways in which R, SAS, Excel and TCGA write "no value": NA, ".", #N/A, [Not Available].
[[nodiscard]] bool isMissingMark(std::string_view text);

/// A finite number with a decimal point or a decimal comma, whatever the locale. Nothing for any other text.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// Like "1,234" for the mark ',', which may be a decimal one or separate thousands.
[[nodiscard]] bool mayGroupThousands(std::string_view text, char mark);

/// A number whose comma cannot be one that separates thousands.
[[nodiscard]] bool hasCertainDecimalComma(std::string_view text);

}  // namespace immunoslide
