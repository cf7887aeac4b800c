#pragma once

#include <string>

#include <QSettings>
#include <QString>

namespace immunoslide {

/// In the application's settings.
inline constexpr QLatin1StringView raterNameKey("raterName");

/// Who is at this workstation: the name in Preferences, or else the login name.
[[nodiscard]] inline std::string localRater() {
    const QString name = QSettings().value(raterNameKey).toString().simplified();
    const QString login = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")).simplified();
    return (!name.isEmpty() ? name : !login.isEmpty() ? login : QStringLiteral("unknown")).toStdString();
}

}  // namespace immunoslide
