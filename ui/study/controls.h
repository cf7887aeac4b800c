#pragma once

#include <map>
#include <utility>
#include <vector>

#include "ui/study/analyst.h"
#include "ui/study/fields.h"

class QCheckBox;
class QSpinBox;

namespace immunoslide {

// `edited` is called whenever the user changes a choice. Each answer then fills the lists.

class SurvivalControls : public FieldForm {
    Q_DECLARE_TR_FUNCTIONS(SurvivalControls)

public:
    explicit SurvivalControls(Edited edited);

    /// Throws InputError for a field whose text makes no sense.
    [[nodiscard]] SurvivalChoices choices() const;
    void fill(const SurvivalAnswer& answer);

private:
    struct Grouping {
        ChoiceBox* variable = nullptr;
        NumberField* split = nullptr;
    };

    // How a covariate enters the model: as a slope (empty), split at its median, or this mark and a reference level.
    static constexpr const char* atMedian = "median";
    static constexpr char againstLevel = '=';

    void addPatients();
    [[nodiscard]] Grouping addGrouping(FieldForm& form, const char* name, const QString& label);
    void addCoxModel();
    void addTimes();
    void addSynthetic();
    void fillPatients(const SurvivalAnswer& answer);
    void fillCoxModel(const SurvivalAnswer& answer);
    void fillSynthetic(const SurvivalAnswer& answer);
    static void fillGrouping(FieldForm& form, const Grouping& grouping, const SurvivalAnswer& answer,
                             const Variable& used, const QString& none);

    Edited edited_;
    ChoiceBox* endpoint_ = nullptr;
    ChoiceBox* role_ = nullptr;
    TickBox* trials_ = nullptr;
    ChoiceBox* arm_ = nullptr;
    ChoiceBox* where_ = nullptr;
    TickBox* whereValues_ = nullptr;
    Grouping first_;
    Grouping second_;
    ChoiceBox* reference_ = nullptr;
    ChoiceBox* aipcoModel_ = nullptr;
    NumberField* cutoff_ = nullptr;
    ChoiceBox* tpsModel_ = nullptr;
    ChoiceBox* score_ = nullptr;

    FieldForm* cox_ = nullptr;
    TickBox* covariates_ = nullptr;
    FieldForm* codingRows_ = nullptr;
    /// By covariate.
    std::map<std::string, ChoiceBox*> codings_;
    TickBox* strata_ = nullptr;
    ChoiceBox* treatment_ = nullptr;
    ChoiceBox* marker_ = nullptr;

    NumberField* horizon_ = nullptr;
    NumberField* times_ = nullptr;
    NumberField* landmark_ = nullptr;
    ChoiceBox* responseBase_ = nullptr;

    FieldForm* synthetic_ = nullptr;
    QCheckBox* draw_ = nullptr;
    Grouping drawnBy_;
    FieldForm* countRows_ = nullptr;
    std::vector<std::pair<std::string, QSpinBox*>> counts_;
    QSpinBox* seed_ = nullptr;

    QCheckBox* bands_ = nullptr;
    QCheckBox* allPatients_ = nullptr;
};

class AgreementControls : public FieldForm {
    Q_DECLARE_TR_FUNCTIONS(AgreementControls)

public:
    explicit AgreementControls(const Edited& edited);

    /// Throws InputError for a field whose text makes no sense.
    [[nodiscard]] AgreementChoices choices() const;
    void fill(const AgreementAnswer& answer);

private:
    TickBox* scorers_;
    ChoiceBox* reference_;
    ChoiceBox* other_;
    NumberField* cutoff_;
};

}  // namespace immunoslide
