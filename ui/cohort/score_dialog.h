#pragma once

#include <optional>
#include <set>
#include <string>

#include "ui/cohort/study_dialog.h"

class QComboBox;
class QFormLayout;

namespace immunoslide {

class AssayChoice;
class ClusterChoice;
class CohortPicker;

/// Asks which model is to score which patients, and shows how much of that is left to do.
class ScoreDialog : public StudyDialog {
    Q_OBJECT

public:
    ScoreDialog(StudySession& session, const CohortFilter& filter, QWidget* parent);

Q_SIGNALS:
    void scoringRequested(const immunoslide::AnalysisSpec& spec, bool onCluster);

private:
    void listModels(const std::string& chosenHash);
    void chooseModel();
    void addModel(const std::function<Path()>& folder);
    void readOutlines();
    [[nodiscard]] std::optional<StudyModel> chosenModel() const;
    void plan();

    QFormLayout* form_;
    QComboBox* model_;
    AssayChoice* assay_;
    CohortPicker* patients_;
    ClusterChoice* place_;
    QLabel* summary_;
    QLabel* cautions_;
    /// The slides with a Tumor outline. Nothing until they have been read.
    std::optional<std::set<SlideId>> outlined_;
    AnalysisSpec spec_;
};

}  // namespace immunoslide
