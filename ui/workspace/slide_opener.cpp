#include "ui/workspace/slide_opener.h"

#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

using SlidePointer = std::shared_ptr<const Slide>;

}  // namespace

SlideOpener::SlideOpener(StudySession& session, QObject* parent) : QObject(parent), session_(session) {}

SlideOpener::~SlideOpener() {
    forgottenUpTo_ = ++newestRequest_;
}

void SlideOpener::add(const std::vector<Path>& files) {
    if (files.empty()) {
        return;
    }
    if (session_.contents().blinded) {
        Q_EMIT failed(tr("Slides cannot be added while you are in a blinded round."));
        return;
    }
    const int request = await(pathText(files.front().filename()));
    for (const Path& file : files) {
        adding_.run(
            [this, request, file] {
                return request > forgottenUpTo_ ? std::make_shared<const Slide>(std::filesystem::absolute(file))
                                                : nullptr;
            },
            [this, request](const SlidePointer& slide) {
                if (request > forgottenUpTo_) {
                    session_.change(
                        [path = slide->path(), info = slide->info()](Study& study) { study.addSlide(path, info); });
                    Q_EMIT added(slide->path());
                    deliver(request, slide);
                }
            },
            [this, request, last = &file == &files.back()](const QString& message) {
                Q_EMIT failed(message);
                if (last) {
                    deliver(request, nullptr);
                }
            });
    }
}

void SlideOpener::open(const StudySlide& slide) {
    const int request = await(toQt(slide.name), slide.id);
    opening_.run(
        [this, request, slide]() -> SlidePointer {
            if (request != newestRequest_) {
                return nullptr;
            }
            auto opened = std::make_shared<const Slide>(slide.path);
            if (opened->info().fingerprint != slide.fingerprint) {
                throw InputError("{}", tr("%1 is no longer the slide that was added to the study.")
                                           .arg(pathText(slide.path))
                                           .toStdString());
            }
            return opened;
        },
        [this, request](const SlidePointer& opened) { deliver(request, opened); },
        [this, request, id = slide.id](const QString& message) {
            if (request == newestRequest_) {
                // The message holds the file's name, which a blinded reader must not see.
                const QString cause = session_.contents().blinded ? tr("%1 did not open.").arg(awaited_) : message;
                Q_EMIT failed(
                    tr("%1\nIf the slide has moved, choose Relink in the File menu: it keeps its results.").arg(cause));
                Q_EMIT lost(id);
            }
        });
}

void SlideOpener::forget() {
    forgottenUpTo_ = await({});
}

int SlideOpener::await(const QString& name, SlideId id) {
    awaited_ = name;
    awaitedId_ = id;
    Q_EMIT awaitedChanged();
    return ++newestRequest_;
}

void SlideOpener::deliver(int request, const SlidePointer& slide) {
    if (request != newestRequest_ || awaited_.isEmpty()) {
        return;
    }
    awaited_.clear();
    awaitedId_ = 0;
    if (slide) {
        Q_EMIT opened(slide);
    }
    Q_EMIT awaitedChanged();
}

}  // namespace immunoslide
