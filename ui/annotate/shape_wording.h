#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <QColor>
#include <QIcon>
#include <QKeySequence>
#include <QString>
#include <QVariant>

#include "core/base/units.h"
#include "ui/annotate/shape.h"

class QTableView;
class QToolButton;

namespace immunoslide {

/// The standard class that has this name in the user's language, or else the name itself.
[[nodiscard]] std::string classShownAs(const std::string& name);
[[nodiscard]] QString classLabel(const std::string& className);
[[nodiscard]] QColor classColor(const std::string& className);
/// For the class at `position` in the list: 1 to 0, then Alt+1 to Alt+0, then none.
[[nodiscard]] QKeySequence classShortcut(std::size_t position);
[[nodiscard]] QIcon swatchIcon(const QColor& color);

/// A user's text for a menu or a button, where & would mark a mnemonic and a tab a shortcut.
[[nodiscard]] QString buttonText(const QString& text);

/// "1 shape" or "1,200 shapes".
[[nodiscard]] QString shapeCount(std::size_t count);
/// In mm², to three significant digits but no finer than 1 µm²; in px² if the pixel size is unknown.
[[nodiscard]] QString areaText(double squarePixels, std::optional<PixelSize> pixelSize);
/// Its two halves, for a table with the unit in its heading.
[[nodiscard]] QString areaNumber(double squarePixels, std::optional<PixelSize> pixelSize);
[[nodiscard]] QString areaUnit(std::optional<PixelSize> pixelSize);
/// The area, or else what the shape is: "point", "3 points" or "line".
[[nodiscard]] QString sizeText(const Shape& shape, std::optional<PixelSize> pixelSize);

/// Gives a table the panel's look: low rows, no grid, and a first column that takes the spare width.
void makeCompact(QTableView& table);
[[nodiscard]] QVariant cellAlignment(int column);
/// A button that looks like a link.
[[nodiscard]] QToolButton* linkButton(const QString& text);
/// A link whose menu ticks raters on and off. The list is asked for each time that it opens.
[[nodiscard]] QToolButton* raterChooser(std::function<std::vector<std::string>()> raters,
                                        std::function<bool(const std::string&)> isTicked,
                                        std::function<void(const std::string&, bool)> setTicked);

}  // namespace immunoslide
