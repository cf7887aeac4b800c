#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/table/patient.h"

namespace immunoslide {

// How clinical tables spell things. Callers see to missing marks first.

/// CR, PR, SD, PD or NE, from these or from "Partial response", "POD/brain" and the like. Empty for "unknown".
/// Nothing for any other text.
[[nodiscard]] std::optional<std::string> parseResponse(std::string_view text);

/// "35" and "35 %" are numbers, which may lie outside 0 to 100. "< 1%", "1–49" and "≥50" are the three usual
/// categories, and any other text is a category as typed.
[[nodiscard]] ReportedPdL1 parsePdL1(std::string_view text);

/// "H&E" from "HE" and the like, and "IHC" from that, "PD-L1" or a PD-L1 clone. Nothing for any other text.
[[nodiscard]] std::optional<std::string> parseStain(std::string_view text);

/// What is the same for all spellings of a status: "1" and "1.0", or "Dead" and "DEAD".
[[nodiscard]] std::string statusKey(std::string_view text);

}  // namespace immunoslide
