#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include <QObject>

#include "core/slide/slide.h"
#include "core/study/study_contents.h"
#include "ui/common/background.h"

namespace immunoslide {

class StudySession;

/// Opens slide files off the GUI thread, where a slow share holds up nothing else. The newest request wins.
class SlideOpener : public QObject {
    Q_OBJECT

public:
    explicit SlideOpener(StudySession& session, QObject* parent = nullptr);
    ~SlideOpener() override;

    /// Adds the files to the study, and gives the first that opens.
    void add(const std::vector<Path>& files);
    /// Gives one of the study's slides, unless its file now holds another.
    void open(const StudySlide& slide);
    /// Gives and adds nothing that was asked for until now.
    void forget();

    /// The name of the slide that the user is waiting for; empty if none.
    [[nodiscard]] const QString& awaited() const { return awaited_; }
    /// 0 if there is none, or it is being added.
    [[nodiscard]] SlideId awaitedId() const { return awaitedId_; }

Q_SIGNALS:
    void opened(const std::shared_ptr<const immunoslide::Slide>& slide);
    void added(const immunoslide::Path& file);
    /// One of the study's slides did not open.
    void lost(immunoslide::SlideId slide);
    void failed(const QString& message);
    void awaitedChanged();

private:
    int await(const QString& name, SlideId id = 0);
    /// Ends the wait, with a null slide if none opened.
    void deliver(int request, const std::shared_ptr<const Slide>& slide);

    StudySession& session_;
    QString awaited_;
    SlideId awaitedId_ = 0;
    std::atomic<int> newestRequest_ = 0;
    std::atomic<int> forgottenUpTo_ = 0;
    /// One thread, so that slides join the study in the order given.
    Background adding_{1};
    Background opening_{2};
};

}  // namespace immunoslide
