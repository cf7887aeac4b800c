#pragma once

#include <functional>

#include <QObject>

#include "core/study/study.h"
#include "ui/shell/launch.h"

class QWidget;

namespace immunoslide {

class JobRunner;
class StudySession;

/// The commands that choose which study is open.
class StudyActions : public QObject {
    Q_OBJECT

public:
    StudyActions(StudySession& session, JobRunner& runner, QWidget& window);

    /// If no study is open and the one asked for fails, the default study opens instead.
    void open(const Launch& launch);
    /// Asks first if that would cancel jobs.
    void whenJobsMayEnd(const QString& buttonText, const std::function<void()>& action);

    void chooseSlides();
    void chooseNewStudy();
    void chooseStudy();

Q_SIGNALS:
    /// Nothing more may be stored in the study that is open.
    void leaving();
    /// The study asked for is open.
    void arrived(const immunoslide::Launch& launch);
    void failed(const QString& message);

private:
    void switchTo(const std::function<Study()>& opener, const Launch& launch);
    void fallBack(const std::vector<Path>& slides);

    StudySession& session_;
    JobRunner& runner_;
    QWidget& window_;
};

}  // namespace immunoslide
