#pragma once

#include <cstdint>

#include <QColor>
#include <QIcon>

namespace immunoslide {

enum class Theme : std::uint8_t { Light, Dark };

/// For what is painted by hand. resources/theme.qss names the same colours.
struct ThemeColors {
    bool dark = false;
    QColor ink;
    QColor faintInk;
    QColor disabledInk;
    QColor accent;
    QColor accentTint;
    QColor onAccent;
    /// Behind panels.
    QColor window;
    /// Behind cards, lists and plots.
    QColor surface;
    /// Around a slide.
    QColor backdrop;
    /// Dividers and grid lines.
    QColor rule;
    /// Around controls.
    QColor border;
    QColor warningInk;
    QColor warningTint;
    QColor errorInk;
    QColor errorTint;
};

/// Read it when painting: a change of theme sends every widget a QEvent::PaletteChange and repaints it.
[[nodiscard]] const ThemeColors& themeColors();
[[nodiscard]] const ThemeColors& themeColors(Theme theme);

/// resources/icons/NAME.svg, in the accent colour of whichever theme is in force when it is painted.
[[nodiscard]] QIcon themeIcon(const QString& name);

void applyTheme(Theme theme = Theme::Light);

}  // namespace immunoslide
