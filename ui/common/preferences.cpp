#include "ui/common/preferences.h"

#include <algorithm>

#include <QSettings>
#include <QStandardPaths>

#include "ui/common/qt_text.h"

namespace immunoslide {

Preferences Preferences::load() {
    const QSettings settings;
    const Preferences usual;
    const QString models = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/models";
    return {.raterName = settings.value("raterName").toString(),
            .theme = settings.value("darkTheme").toBool() ? Theme::Dark : Theme::Light,
            .colorManaged = settings.value("colorManaged", usual.colorManaged).toBool(),
            .cacheMegabytes =
                std::clamp(settings.value("cacheMegabytes", usual.cacheMegabytes).toInt(), smallestCache, largestCache),
            .trackpadPans = settings.value("trackpadPans").toBool(),
            .cpuOnly = settings.value("cpuOnly").toBool(),
            .modelFolder = toPath(settings.value("modelFolder", models).toString())};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("raterName", raterName);
    settings.setValue("darkTheme", theme == Theme::Dark);
    settings.setValue("colorManaged", colorManaged);
    settings.setValue("cacheMegabytes", cacheMegabytes);
    settings.setValue("trackpadPans", trackpadPans);
    settings.setValue("cpuOnly", cpuOnly);
    settings.setValue("modelFolder", pathText(modelFolder));
}

}  // namespace immunoslide
