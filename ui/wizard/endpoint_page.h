#pragma once

#include "ui/wizard/wizard_page.h"

class QButtonGroup;
class QLabel;

namespace immunoslide {

class ChoiceBox;
class NumberField;
class StudySession;

/// AIPCO's indication, and what counts as benefit.
class EndpointPage : public WizardPage {
    Q_DECLARE_TR_FUNCTIONS(TrainingWizard)

public:
    explicit EndpointPage(const StudySession& session);

    void enter(const TrainingPlan& plan) override;
    void apply(TrainingPlan& plan) const override;

private:
    void offerEndpoints(Endpoint chosen);
    [[nodiscard]] Endpoint endpoint() const;
    void count();

    const StudySession& session_;
    TrainingPlan before_;
    QButtonGroup* indications_;
    SettingsForm* form_;
    ChoiceBox* endpoint_;
    NumberField* months_;
    QLabel* counts_;
    QLabel* caution_;
};

}  // namespace immunoslide
