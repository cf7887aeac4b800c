#pragma once

#include <optional>
#include <vector>

#include "core/model/model_library.h"
#include "ui/common/background.h"
#include "ui/wizard/wizard_page.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace immunoslide {

class ChoiceBox;
class NumberField;
class TickBox;

/// The model's name, preset and encoder or network, with everything else folded away.
class SettingsPage : public WizardPage {
    Q_DECLARE_TR_FUNCTIONS(TrainingWizard)

public:
    SettingsPage();

    void enter(const TrainingPlan& plan) override;
    void apply(TrainingPlan& plan) const override;

private:
    void buildMain();
    void buildAdvanced();
    void offerChoices();
    void offerLibrary();
    [[nodiscard]] Preset preset() const;

    std::optional<Method> method_;
    std::vector<LibraryEntry> library_;

    SettingsForm* main_;
    QLineEdit* name_ = nullptr;
    QLineEdit* trainedOn_ = nullptr;
    ChoiceBox* preset_ = nullptr;
    QLabel* presetText_ = nullptr;
    ChoiceBox* encoder_ = nullptr;
    ChoiceBox* network_ = nullptr;
    TickBox* compare_ = nullptr;
    QCheckBox* shuffled_ = nullptr;

    SettingsForm* advanced_;
    NumberField* seed_ = nullptr;
    NumberField* patches_ = nullptr;
    ChoiceBox* patchPixels_ = nullptr;
    NumberField* patchMpp_ = nullptr;
    NumberField* splits_ = nullptr;
    NumberField* views_ = nullptr;
    QCheckBox* allTissue_ = nullptr;
    NumberField* steps_ = nullptr;
    NumberField* minutes_ = nullptr;
    ChoiceBox* startFrom_ = nullptr;
    Background listing_{1};
};

}  // namespace immunoslide
