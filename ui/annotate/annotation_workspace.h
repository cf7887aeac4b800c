#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <QObject>

#include "core/annotation/wand.h"
#include "core/study/review_records.h"

namespace immunoslide {

class ShapeDocument;
class StudySession;

/// A tool's one number.
struct ToolSetting {
    int least = 0;
    int most = 0;
    int value = 0;
};

/// What the editors of one session share: each slide's document, the classes and the tools' settings.
class AnnotationWorkspace : public QObject {
    Q_OBJECT

public:
    /// Made on first use. It lasts as long as the session.
    [[nodiscard]] static AnnotationWorkspace& of(StudySession& session);

    [[nodiscard]] StudySession& session() const { return session_; }
    /// For the present rater. It is kept, with its history, until another study opens.
    [[nodiscard]] std::shared_ptr<ShapeDocument> document(SlideId slide);

    /// The standard classes, then the study's own. Their keys follow this order.
    [[nodiscard]] const std::vector<std::string>& classes() const { return classes_; }
    /// Also makes it the class to draw in.
    void addClass(const std::string& name);
    [[nodiscard]] const std::string& drawingClass() const { return drawingClass_; }
    void setDrawingClass(const std::string& name);

    /// The diameter, in screen pixels.
    [[nodiscard]] ToolSetting brushSize() const { return brushSize_; }
    void setBrushSize(int size) { change(brushSize_, size); }
    [[nodiscard]] ToolSetting wandTolerance() const { return wandTolerance_; }
    void setWandTolerance(int tolerance) { change(wandTolerance_, tolerance); }

Q_SIGNALS:
    void classesChanged();
    /// Of any document.
    void historyChanged();
    /// The drawing class, the brush or the wand changed.
    void settingsChanged();
    void failed(const QString& message);
    void informed(const QString& message);

private:
    explicit AnnotationWorkspace(StudySession& session);

    void readClasses();
    void setOwnClasses(const std::vector<std::string>& own);
    void change(ToolSetting& setting, int value);

    StudySession& session_;
    /// By slide and raterKey().
    std::map<std::pair<SlideId, std::string>, std::shared_ptr<ShapeDocument>> documents_;
    std::vector<std::string> classes_;
    std::string drawingClass_;
    ToolSetting brushSize_{.least = 4, .most = 200, .value = 36};
    ToolSetting wandTolerance_{.least = 2, .most = 50, .value = static_cast<int>(defaultWandTolerance)};
};

}  // namespace immunoslide
