#include "ui/shell/launch.h"

#include <utility>

#include <QCoreApplication>
#include <QStandardPaths>

#include "core/study/study.h"
#include "ui/annotate/annotation_panel.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

[[noreturn]] void refuse(const QString& message) {
    throw InputError("{}", message.toStdString());
}

Path applicationData() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

}  // namespace

Launch launchOf(const QStringList& files) {
    Launch launch;
    for (const QString& file : files) {
        const Path path = toPath(file);
        const QString extension = pathText(path.extension()).toLower();
        Path* single = extension == toQt(studyExtension)                          ? &launch.study
                       : QStringList{".csv", ".tsv", ".xlsx"}.contains(extension) ? &launch.table
                       : AnnotationPanel::isAnnotationFile(path)                  ? &launch.annotations
                                                                                  : nullptr;
        if (single == nullptr) {
            launch.slides.push_back(path);
        } else if (!std::exchange(*single, path).empty()) {
            refuse(QCoreApplication::translate("Launch", "Studies, tables and annotation files open one at a time."));
        }
    }
    if (!launch.annotations.empty() && files.size() > 1) {
        refuse(QCoreApplication::translate("Launch", "Open the slide first, and then drop its annotations on it."));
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
