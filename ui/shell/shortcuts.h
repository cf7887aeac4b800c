#pragma once

class QMenuBar;

namespace immunoslide {

/// Ends the tooltip of every command in the menus with its key, also when the tooltip changes later.
void putShortcutsInTooltips(const QMenuBar& menus);

/// Opens a list of the mouse gestures and of every key in the menus.
void showShortcuts(const QMenuBar& menus);

}  // namespace immunoslide
