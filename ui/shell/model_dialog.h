#pragma once

#include <string>

#include <QDialog>

#include "core/study/study_contents.h"

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace immunoslide {

class StudySession;

/// Asks which of the study's models should run on a slide, and how.
class ModelDialog : public QDialog {
    Q_OBJECT

public:
    /// `method` is AIPCO or TPS.
    ModelDialog(StudySession& session, Method method, StudySlide slide, QWidget* parent);

    /// Once accepted: the method, the model and its options.
    [[nodiscard]] AnalysisSpec spec() const;

private:
    [[nodiscard]] QWidget* buildRegionsRow();
    [[nodiscard]] const StudyModel* selectedModel() const;
    void listModels(const std::string& selectedHash);
    void describeSelection();
    void addModel();

    StudySession& session_;
    Method method_;
    StudySlide slide_;
    Path regions_;
    QListWidget* models_;
    QLabel* description_;
    QLabel* caution_;
    QCheckBox* allTissue_;
    QPushButton* run_ = nullptr;
};

}  // namespace immunoslide
