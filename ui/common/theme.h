#pragma once

#include <QRgb>

namespace immunoslide {

// For what is painted by hand. resources/theme.qss has the same colours.
inline constexpr QRgb inkColor = 0x1f2937;
inline constexpr QRgb faintInkColor = 0x5b6575;
inline constexpr QRgb accentColor = 0x2457b8;
inline constexpr QRgb accentTintColor = 0xe4ecfb;
inline constexpr QRgb ruleColor = 0xe6e9ee;

/// One light look on every desktop, since stains are judged against white.
void applyTheme();

}  // namespace immunoslide
