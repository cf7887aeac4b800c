#pragma once

#include <optional>
#include <string>

#include <QDialog>

#include "core/study/outline_store.h"
#include "ui/common/background.h"

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace immunoslide {

class AssayChoice;
class StudySession;

/// Asks which of the study's and the model folder's models should run on a slide, and how. For TPS, counting cells
/// is on the list too.
class ModelDialog : public QDialog {
    Q_OBJECT

public:
    ModelDialog(StudySession& session, Method method, StudySlide slide, QWidget* parent);

    /// Once accepted: the method, the model and its options.
    [[nodiscard]] AnalysisSpec spec() const;

Q_SIGNALS:
    /// Comes after the dialog has closed.
    void outliningRequested();

private:
    [[nodiscard]] QWidget* buildTpsOptions();
    void readOutlines();
    [[nodiscard]] bool countsCells() const;
    void describeCounting();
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
    QLabel* outlines_;
    QPushButton* outline_;
    AssayChoice* assay_ = nullptr;
    QPushButton* run_ = nullptr;
    /// Nothing until they have been read.
    std::optional<SlideOutlines> drawn_;
    /// Those in the model folder of the preferences.
    std::vector<StudyModel> inFolder_;
    Background searching_{1};
};

}  // namespace immunoslide
