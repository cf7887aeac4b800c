#pragma once

#include <string>

#include "ui/cohort/study_dialog.h"

class QComboBox;

namespace immunoslide {

class CohortPicker;

/// Asks which model is to score which patients, and shows how much of that is left to do.
class ScoreDialog : public StudyDialog {
    Q_OBJECT

public:
    ScoreDialog(StudySession& session, const CohortFilter& filter, QWidget* parent);

Q_SIGNALS:
    void scoringRequested(const immunoslide::AnalysisSpec& spec);

private:
    void listModels(const std::string& chosenHash);
    void chooseModel();
    void addModel(const std::function<Path()>& folder);
    void plan();

    QComboBox* model_;
    CohortPicker* patients_;
    QLabel* summary_;
    QLabel* cautions_;
    AnalysisSpec spec_;
};

}  // namespace immunoslide
