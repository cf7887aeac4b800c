#include "ui/annotate/annotation_workspace.h"

#include <algorithm>

#include "core/annotation/classes.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/study/study_session.h"

namespace immunoslide {

AnnotationWorkspace& AnnotationWorkspace::of(StudySession& session) {
    auto* existing = session.findChild<AnnotationWorkspace*>(Qt::FindDirectChildrenOnly);
    return existing != nullptr ? *existing : *new AnnotationWorkspace(session);
}

AnnotationWorkspace::AnnotationWorkspace(StudySession& session)
    : QObject(&session), session_(session), drawingClass_(standardClasses().front()) {
    setOwnClasses({});
    readClasses();
    connect(&session, &StudySession::opened, this, [this] {
        documents_.clear();
        setOwnClasses({});
        setDrawingClass(classes_.front());
    });
    connect(&session, &StudySession::changed, this, &AnnotationWorkspace::readClasses);
}

std::shared_ptr<ShapeDocument> AnnotationWorkspace::document(SlideId slide) {
    std::shared_ptr<ShapeDocument>& document = documents_[{slide, raterKey(session_.contents().rater)}];
    if (!document) {
        document = std::make_shared<ShapeDocument>(session_, slide);
        connect(document.get(), &ShapeDocument::failed, this, &AnnotationWorkspace::failed);
        connect(document.get(), &ShapeDocument::historyChanged, this, &AnnotationWorkspace::historyChanged);
    }
    return document;
}

void AnnotationWorkspace::addClass(const std::string& name) {
    const std::string key = classKey(classShownAs(name));
    const auto known = std::ranges::find(classes_, key, classKey);
    if (known != classes_.end()) {
        setDrawingClass(*known);
    } else if (!key.empty()) {
        const std::string added = canonicalClassName(name);
        session_.write(
            [added](Study& study) {
                study.annotations().addClass(added);
                return study.annotations().classes();
            },
            [this, added](const std::vector<std::string>& own) {
                setOwnClasses(own);
                setDrawingClass(added);
            });
    }
}

void AnnotationWorkspace::setDrawingClass(const std::string& name) {
    if (name != drawingClass_) {
        drawingClass_ = name;
        Q_EMIT settingsChanged();
    }
}

void AnnotationWorkspace::readClasses() {
    if (!session_.contents().file.empty()) {
        session_.read([](const Study& study) { return study.annotations().classes(); },
                      [this](const std::vector<std::string>& own) { setOwnClasses(own); });
    }
}

void AnnotationWorkspace::setOwnClasses(const std::vector<std::string>& own) {
    std::vector<std::string> all(standardClasses().begin(), standardClasses().end());
    for (const std::string& name : own) {
        if (std::ranges::find(all, classKey(name), classKey) == all.end()) {
            all.push_back(name);
        }
    }
    if (all != classes_) {
        classes_ = std::move(all);
        Q_EMIT classesChanged();
    }
}

void AnnotationWorkspace::change(ToolSetting& setting, int value) {
    const int allowed = std::clamp(value, setting.least, setting.most);
    if (std::exchange(setting.value, allowed) != allowed) {
        Q_EMIT settingsChanged();
    }
}

}  // namespace immunoslide
