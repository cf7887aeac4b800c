#include "ui/shell/recent_files.h"

#include <functional>
#include <map>
#include <utility>

#include <QSettings>

#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

constexpr auto key = "recentFiles";

bool isStudy(const QString& file) {
    return file.endsWith(toQt(studyExtension), Qt::CaseInsensitive);
}

}  // namespace

RecentFiles::RecentFiles(const StudySession& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &StudySession::opened, this, [this] { note(session_.contents().file); });
    connect(&session, &StudySession::changed, this, [this, blinded = false]() mutable {
        if (std::exchange(blinded, session_.contents().blinded) != session_.contents().blinded) {
            Q_EMIT changed();
        }
    });
}

QStringList RecentFiles::files() const {
    QStringList files = QSettings().value(key).toStringList();
    files.removeAll(pathText(session_.contents().file));
    if (session_.contents().blinded) {
        files.removeIf(std::not_fn(isStudy));
    }
    return files;
}

void RecentFiles::note(const Path& file) {
    QStringList files = QSettings().value(key).toStringList();
    files.removeAll(pathText(file));
    files.prepend(pathText(file));
    // Counted apart, so that a folder of slides does not push the studies out.
    constexpr int mostOfEachKind = 6;
    std::map<bool, int> counts;
    QStringList kept;
    for (const QString& each : std::as_const(files)) {
        if (++counts[isStudy(each)] <= mostOfEachKind) {
            kept << each;
        }
    }
    QSettings().setValue(key, kept);
    Q_EMIT changed();
}

void RecentFiles::clear() {
    QSettings().remove(key);
    Q_EMIT changed();
}

}  // namespace immunoslide
