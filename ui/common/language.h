#pragma once

#include <QStringList>

namespace immunoslide {

/// The codes of the languages that the window speaks, English first.
[[nodiscard]] QStringList languages();
/// In that language, and marked if a model translated it.
[[nodiscard]] QString languageName(const QString& code);

/// For all text made from now on. Empty means the first of the system's languages that we speak.
/// Numbers follow QLocale's default, whatever the language.
void useLanguage(const QString& code);

}  // namespace immunoslide
