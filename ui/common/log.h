#pragma once

#include <QLoggingCategory>

namespace immunoslide {

/// What the window has saved and told the user. Silent unless QT_LOGGING_RULES is immunoslide.debug=true.
inline const QLoggingCategory& windowLog() {
    static const QLoggingCategory category("immunoslide", QtWarningMsg);
    return category;
}

}  // namespace immunoslide
