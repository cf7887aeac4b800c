#pragma once

#include <QObject>
#include <QStringList>

#include "core/base/files.h"

namespace immunoslide {

class StudySession;

/// The slides and studies that were opened last, kept in the settings.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    explicit RecentFiles(const StudySession& session, QObject* parent = nullptr);

    /// Newest first, without the open study. In a blinded round there are no slides, whose names would tell.
    [[nodiscard]] QStringList files() const;
    void note(const Path& file);
    void clear();

Q_SIGNALS:
    void changed();

private:
    const StudySession& session_;
};

}  // namespace immunoslide
