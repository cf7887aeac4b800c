#pragma once

// The pages that show the worker's answers.

#include <QTimer>

#include "core/report/training_plots.h"
#include "ui/wizard/training_run.h"
#include "ui/wizard/wizard_page.h"

class QProgressBar;

namespace immunoslide {

class Sheet;

/// Who would be used and who left out, and what it would cost; or why it cannot be trained.
class CheckPage : public WizardPage {
    Q_DECLARE_TR_FUNCTIONS(TrainingWizard)

public:
    explicit CheckPage(TrainingRun& run);

    void enter(const TrainingPlan& plan) override;
    [[nodiscard]] bool passed() const { return passed_; }

private:
    void reset(const QString& headline);
    void present(const TrainingSpec& spec, const TrainingCheck& check);

    TrainingRun& run_;
    bool passed_ = false;
    QLabel* headline_;
    QProgressBar* waiting_;
    QBoxLayout* column_;
    QWidget* findings_ = nullptr;
};

/// How far the training is, and its curves so far.
class ProgressPage : public WizardPage {
    Q_DECLARE_TR_FUNCTIONS(TrainingWizard)

public:
    explicit ProgressPage(const TrainingRun& run);

    /// Forgets the curves, unless the same training goes on.
    void begin(bool resumed);

private:
    void follow();
    void explain(const TrainingRun::Stop& stop);
    void draw();

    const TrainingRun& run_;
    std::vector<LinePanel> curves_;
    QLabel* headline_;
    QLabel* stage_;
    QLabel* problem_;
    QLabel* advice_;
    QProgressBar* bar_;
    Sheet* sheet_;
    QTimer drawing_;
};

}  // namespace immunoslide
