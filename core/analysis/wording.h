#pragma once

// Internal to this folder.

#include <cstddef>
#include <string>
#include <string_view>

#include "core/analysis/text_tables.h"

namespace immunoslide {

inline constexpr const char* notEstimable = "not estimable";
inline constexpr const char* undefinedFigure = "undefined";
inline constexpr const char* demoModelCaution = "Demo model, trained on synthetic slides";
inline constexpr const char* syntheticDataCaution = "Synthetic data, not real patients";

/// "1 patient", "2 patients".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// "χ² = 14.26, 1 df, p < 0.001", "not estimable".
[[nodiscard]] std::string formatTest(const std::optional<ChiSquaredTest>& test);

/// `noun` is "patient" or "case".
[[nodiscard]] TextTable flowTable(const Flow& flow, std::string_view noun);

}  // namespace immunoslide
