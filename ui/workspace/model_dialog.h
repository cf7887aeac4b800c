#pragma once

#include <string>

#include <QDialog>

#include "core/study/study_contents.h"
#include "ui/common/background.h"

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace immunoslide {

class StudySession;

/// Asks which of the study's and the model folder's models should run on a slide, and how.
class ModelDialog : public QDialog {
    Q_OBJECT

public:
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
    /// Those in the model folder of the preferences.
    std::vector<StudyModel> inFolder_;
    Background searching_{1};
};

}  // namespace immunoslide
