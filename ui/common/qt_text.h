#pragma once

#include <string_view>

#include <QString>

#include "core/base/files.h"
#include "core/words/words.h"

namespace immunoslide {

[[nodiscard]] inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

[[nodiscard]] inline QString pathText(const Path& path) {
    return QString::fromStdU16String(path.u16string());
}

[[nodiscard]] inline Path toPath(const QString& text) {
    return text.toStdU16String();
}

/// Qt takes a tooltip for HTML if it looks like it, which a file's name may.
[[nodiscard]] inline QString plainTooltip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

/// Menus and buttons take an ampersand for the mark of a shortcut.
[[nodiscard]] inline QString menuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

/// Between the short facts of one line.
[[nodiscard]] inline QString factSeparator() {
    return QStringLiteral(" · ");
}

}  // namespace immunoslide
