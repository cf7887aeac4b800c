#include "ui/common/preferences.h"

#include <algorithm>

#include <QSettings>

#include "core/model/model_library.h"
#include "core/study/local_rater.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

Preferences Preferences::load() {
    const QSettings settings;
    const Preferences usual;
    const QString folder = settings.value("modelFolder").toString();
    return {.raterName = settings.value(raterNameKey).toString(),
            .language = settings.value("language").toString(),
            .theme = settings.value("darkTheme").toBool() ? Theme::Dark : Theme::Light,
            .colorManaged = settings.value("colorManaged", usual.colorManaged).toBool(),
            .cacheMegabytes =
                std::clamp(settings.value("cacheMegabytes", usual.cacheMegabytes).toInt(), smallestCache, largestCache),
            .trackpadPans = settings.value("trackpadPans").toBool(),
            .cpuOnly = settings.value("cpuOnly").toBool(),
            .modelFolder = folder.isEmpty() ? usualModelFolder() : toPath(folder)};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue(raterNameKey, raterName);
    settings.setValue("language", language);
    settings.setValue("darkTheme", theme == Theme::Dark);
    settings.setValue("colorManaged", colorManaged);
    settings.setValue("cacheMegabytes", cacheMegabytes);
    settings.setValue("trackpadPans", trackpadPans);
    settings.setValue("cpuOnly", cpuOnly);
    settings.setValue("modelFolder", modelFolder == usualModelFolder() ? QString() : pathText(modelFolder));
}

}  // namespace immunoslide
