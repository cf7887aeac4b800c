#pragma once

#include <span>
#include <string>

#include <QAnyStringView>
#include <QString>

namespace immunoslide {

// core/ words everything in English, for studies, files and scripts. These put it in the user's language where it is
// shown. Until usePatterns is called they change nothing, as on the command line. Any thread may call them.

/// What a piece of English is, which decides how much of it may change.
enum class Phrase : char {
    /// A message, a heading or a figure such as "0.73 (0.62–0.86)". Never text that is only the user's.
    Text = 'T',
    /// Of a group, a variable or a scorer, built from our words and the user's.
    Name = 'N',
    /// A file with its row, or a list that was cut short.
    Place = 'P',
    /// The user's own text, unless all of it is one of our stock phrases, such as a built-in class.
    Stock = 'S',
};

/// With the locale's decimal mark.
[[nodiscard]] QString shownText(QAnyStringView english, Phrase phrase = Phrase::Text);
/// A message without the "PLACE: " or "PLACE, " that it starts with.
[[nodiscard]] QString shownWithoutPlace(QAnyStringView english, QAnyStringView place);
/// As QString::number, with the locale's decimal mark.
[[nodiscard]] QString shownNumber(double value, char format = 'g', int precision = 6);
[[nodiscard]] bool usesDecimalComma();

/// Stands for the decimal mark in text that may go to the screen or to a file.
inline constexpr QChar openDecimalMark = u'⎖';
[[nodiscard]] QString translated(QAnyStringView english, Phrase phrase);

/// From now on, these stay as they are wherever a name holds them, even if we use the same words.
void keepAsTyped(std::span<const std::string> names);

/// `list` is translations/patterns.txt, whose translations come from the installed catalogues. Empty means none.
void usePatterns(const QString& list);

}  // namespace immunoslide
