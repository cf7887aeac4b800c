#pragma once

#include <QString>

class QDockWidget;
class QMainWindow;
class QScrollArea;
class QVBoxLayout;
class QWidget;

namespace immunoslide {

/// A dock of `window`, not yet placed. `name` is what its place is remembered by. Among tabs its title shrinks to a
/// grip, since the tab already says it.
[[nodiscard]] QDockWidget* makeDock(QMainWindow& window, const char* name, const QString& title, QWidget* contents);

/// Makes `area` a frameless panel that scrolls up and down, and returns the layout of its contents.
[[nodiscard]] QVBoxLayout* scrollingColumn(QScrollArea& area);

}  // namespace immunoslide
