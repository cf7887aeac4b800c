#include "ui/shell/launch.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include "core/study/study.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

Path applicationData() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

}  // namespace

Launch launchOf(const QStringList& files) {
    Launch launch;
    for (const QString& file : files) {
        if (!file.endsWith(toQt(studyExtension), Qt::CaseInsensitive)) {
            launch.slides.push_back(toPath(file));
        } else if (launch.study.empty()) {
            launch.study = toPath(file);
        } else {
            throw InputError(
                "{}", QCoreApplication::translate("Launch", "Only one study can be open at a time.").toStdString());
        }
    }
    return launch;
}

Path defaultDemoFolder() {
    return applicationData() / "demo";
}

Path defaultStudyFile() {
    return (applicationData() / "My slides").concat(studyExtension);
}

}  // namespace immunoslide
