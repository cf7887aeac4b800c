#pragma once

#include <array>
#include <memory>

#include <QMainWindow>

#include "core/study/study_contents.h"

class QStackedWidget;

namespace immunoslide {

class AnalysisActions;
class AnnotationEditor;
class AnnotationPanel;
class ExportActions;
class JobRunner;
class PanePair;
class ReadPanel;
class ResultsPanel;
class SlideList;
class StudySession;
class ViewActions;

/// The page on which slides are seen: the panes, the docks around them, and the commands that work on them.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    /// `startPage` is shown while no slide is.
    Workspace(StudySession& session, JobRunner& runner, QWidget* startPage);
    ~Workspace() override;

    [[nodiscard]] PanePair& panes() const { return *panes_; }
    [[nodiscard]] ViewActions& viewActions() const { return *viewActions_; }
    [[nodiscard]] AnalysisActions& analysisActions() const { return *analysisActions_; }
    [[nodiscard]] ExportActions& exportActions() const { return *exportActions_; }
    [[nodiscard]] AnnotationPanel& annotations() const { return *annotations_; }
    /// Previous and next case.
    [[nodiscard]] QList<QAction*> caseActions() const { return {previous_, next_}; }
    /// Those that lead to AIPCO's patches and through the review of a TPS.
    [[nodiscard]] QList<QAction*> resultActions() const { return resultActions_; }
    [[nodiscard]] QAction* labelAction() const { return label_; }
    /// A switch for each dock, and Reset panels.
    [[nodiscard]] QList<QAction*> dockActions() const { return dockActions_; }

    /// Adds the files to the study and shows the first. With none, shows the slide seen last, once the study has one.
    void showFiles(const std::vector<Path>& files);
    void showSlide(SlideId slide);
    /// For the next start.
    void rememberLayout();

Q_SIGNALS:
    void failed(const QString& message);
    void informed(const QString& message);
    /// The active pane, or what it has to show.
    void resultsChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildCenter(QWidget* startPage);
    void buildDocks();
    void setUsualWidths();
    void showParkedDocks();
    void buildActions();
    void buildResultActions();
    void outlineTumor();
    [[nodiscard]] ResultsPanel& activeResults() const;
    void followPanes();
    void followStudy();
    void showFirstSlide();
    [[nodiscard]] SlideId neighbor(int step) const;

    StudySession& session_;
    PanePair* panes_;
    SlideList* slides_;
    AnnotationPanel* annotations_;
    ReadPanel* read_;
    std::array<std::unique_ptr<AnnotationEditor>, 2> editors_;
    ViewActions* viewActions_;
    AnalysisActions* analysisActions_;
    ExportActions* exportActions_;

    QStackedWidget* center_;
    QStackedWidget* results_;
    QStackedWidget* layers_;
    QDockWidget* slidesDock_ = nullptr;
    QDockWidget* resultsDock_ = nullptr;
    QDockWidget* readDock_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* next_ = nullptr;
    QAction* label_ = nullptr;
    QList<QAction*> resultActions_;
    QList<QAction*> dockActions_;

    /// Floating docks that were hidden with the page.
    QList<QDockWidget*> parked_;
    bool laidOut_ = false;
    bool wantsFirstSlide_ = false;
    bool blinded_ = false;
};

}  // namespace immunoslide
