#pragma once

#include <functional>
#include <map>

#include <QObject>

#include "core/study/study_contents.h"

class QAction;

namespace immunoslide {

class JobRunner;
class PanePair;
class StudySession;

/// The commands that analyse the slide on screen. Each asks for what it lacks, then submits a job.
class AnalysisActions : public QObject {
    Q_OBJECT

public:
    AnalysisActions(StudySession& session, JobRunner& runner, PanePair& panes, QObject* parent = nullptr);

    /// One for each method.
    [[nodiscard]] QList<QAction*> methods() const;
    /// Those for the menu alone.
    [[nodiscard]] QList<QAction*> others() const { return {otherDetector_, pixelSize_}; }

    /// Analyses the slide on screen, if there is one, with a model that the study has.
    void runModel(Method method, const Path& model);

Q_SIGNALS:
    void started();
    /// The user has no model, and wants to outline the tumour whose cells are to be counted.
    void outliningRequested();

private:
    void refresh();
    /// Calls `then` with the slide on screen, if there is one, once it has a pixel size.
    void withSlide(const std::function<void(const StudySlide&)>& then);
    void askForModel(Method method);
    void submit(AnalysisSpec spec, SlideId id);
    void askPixelSize(const std::function<void()>& then);

    StudySession& session_;
    JobRunner& runner_;
    PanePair& panes_;
    std::map<Method, QAction*> methods_;
    QAction* otherDetector_;
    QAction* pixelSize_;
};

}  // namespace immunoslide
