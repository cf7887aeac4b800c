#pragma once

#include <deque>
#include <string>

#include <QCache>
#include <QImage>
#include <QObject>

#include "core/study/study_contents.h"
#include "ui/common/background.h"

namespace immunoslide {

/// Small pictures of slides, read one at a time for the rows that were painted last.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{56, 48};

    using QObject::QObject;

    /// Null until it has been read; a null image if the file does not open, or is another slide by now.
    [[nodiscard]] const QImage* find(const StudySlide& slide);
    /// Tries again the slides that did not open.
    void forgetFailures();

Q_SIGNALS:
    void arrived();

private:
    void readNext();

    QCache<QString, QImage> known_{1000};
    std::deque<StudySlide> wanted_;
    bool busy_ = false;
    Background reading_{1};
};

}  // namespace immunoslide
