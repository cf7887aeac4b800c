#include "ui/study/controls.h"

#include <limits>

#include <QCheckBox>
#include <QSpinBox>

#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

constexpr double anyNumber = std::numeric_limits<double>::max();
constexpr double mostMonths = 2400;

QCheckBox* checkBox(const QString& text, bool checked, const Edited& edited) {
    auto* box = new QCheckBox(text);
    box->setChecked(checked);
    QObject::connect(box, &QCheckBox::toggled, box, edited);
    return box;
}

std::vector<ChoiceOption> named(const std::vector<std::string>& names) {
    std::vector<ChoiceOption> options;
    options.reserve(names.size());
    for (const std::string& name : names) {
        options.push_back({name, shownText(name, Phrase::Name)});
    }
    return options;
}

}  // namespace

SurvivalControls::SurvivalControls(Edited edited) : edited_(std::move(edited)) {
    endpoint_ = add("endpoint", tr("Endpoint"), new ChoiceBox(edited_));
    addPatients();
    first_ = addGrouping(*this, "groupBy", tr("Group by"));
    second_ = addGrouping(*this, "andBy", tr("And by"));
    reference_ = add("reference", tr("Reference"), new ChoiceBox(edited_), tr("Hazard ratios are against this group."));
    aipcoModel_ = add("model", tr("AIPCO model"), new ChoiceBox(edited_));
    cutoff_ = add("cutoff", tr("Cut-off"), new NumberField(0, 1, edited_),
                  tr("The AIPCO score from which a patient is AIPCO+. Moving it is marked on every plot."));
    tpsModel_ = add("tpsModel", tr("TPS model"), new ChoiceBox(edited_));
    addCoxModel();
    addTimes();
    addSynthetic();
    FieldForm* look = addFold("plotsFold", tr("Plots"));
    score_ = look->add("score", tr("Violins of"), new ChoiceBox(edited_),
                       tr("The score that is set against PD-L1. It may be a column of the clinical table."));
    bands_ = look->add("bands", {}, checkBox(tr("95% bands"), true, edited_));
    allPatients_ = look->add("allPatients", {}, checkBox(tr("Curve of all patients"), true, edited_));
}

void SurvivalControls::addPatients() {
    role_ = add("role", tr("Patients"), new ChoiceBox(edited_));
    trials_ = add("trials", tr("Trials"), new TickBox(tr("All trials"), edited_));
    arm_ = add("arm", tr("Arm"), new ChoiceBox(edited_));
    where_ = add("where", tr("Only where"), new ChoiceBox([this] {
                     whereValues_->offer({}, {});
                     edited_();
                 }));
    whereValues_ = add("whereValues", tr("Is one of"), new TickBox(tr("Any value"), edited_));
}

SurvivalControls::Grouping SurvivalControls::addGrouping(FieldForm& form, const char* name, const QString& label) {
    auto* split = new NumberField(-anyNumber, anyNumber, edited_);
    auto* variable = new ChoiceBox([this, split] {
        // One variable's cut-offs mean nothing for another.
        split->clear();
        edited_();
    });
    return {.variable = form.add(name, label, variable),
            .split = form.add((std::string(name) + "Split").c_str(), tr("Split at"), split,
                              tr("One or more cut-offs. A value at a cut-off belongs above it."))};
}

void SurvivalControls::addCoxModel() {
    cox_ = addFold("coxFold", tr("Cox model"));
    covariates_ = cox_->add("covariates", tr("Adjust for"), new TickBox(tr("Nothing"), edited_));
    codingRows_ = cox_->add("", {}, new FieldForm);
    strata_ = cox_->add("strata", tr("Stratify by"), new TickBox(tr("Nothing"), edited_));
    marker_ = cox_->add("marker", tr("Interaction"), new ChoiceBox(edited_),
                        tr("Tests whether the treatment’s effect differs with this marker. To split a number, also "
                           "group by it, with a cut-off."));
    treatment_ = cox_->add("treatment", tr("Treatment"), new ChoiceBox(edited_));
}

void SurvivalControls::addTimes() {
    FieldForm* form = addFold("timesFold", tr("Time points and response"));
    horizon_ = form->add("horizon", tr("RMST up to"), new NumberField(0, mostMonths, edited_),
                         tr("The horizon of the restricted mean survival time, in months."));
    times_ = form->add("times", tr("Survival at"), new NumberField(0, mostMonths, edited_),
                       tr("The months at which to read survival off the curves."));
    landmark_ = form->add("landmark", tr("Landmark"), new NumberField(0, mostMonths, edited_),
                          tr("Keeps only the patients still at risk at this month, and counts time from it."));
    landmark_->setPlaceholderText(tr("none"));
    responseBase_ = form->add("responseBase", tr("ORR among"), new ChoiceBox(edited_));
    // In the order of ResponseBase.
    responseBase_->offer(
        {{"recorded", tr("All with a record")}, {"evaluable", tr("Evaluable only")}, {"all", tr("Everyone")}},
        "recorded");
}

void SurvivalControls::addSynthetic() {
    synthetic_ = addFold("syntheticFold", tr("Synthetic cohort"));
    draw_ = synthetic_->add("draw", {}, checkBox(tr("Draw patients by stratum"), false, edited_),
                            tr("A seeded draw, without replacement, from the selected patients."));
    drawnBy_ = addGrouping(*synthetic_, "drawnBy", tr("Strata"));
    countRows_ = synthetic_->add("", {}, new FieldForm);
    seed_ = synthetic_->add("seed", tr("Seed"), new QSpinBox);
    seed_->setMaximum(std::numeric_limits<int>::max());
    connect(seed_, &QSpinBox::valueChanged, this, edited_);
}

SurvivalChoices SurvivalControls::choices() const {
    const auto variableOf = [](const Grouping& grouping) {
        return Variable{.name = grouping.variable->value(), .cutoffs = grouping.split->numbers()};
    };
    SurvivalChoices choices{.aipcoModel = aipcoModel_->chosen(),
                            .tpsModel = tpsModel_->chosen(),
                            .role = role_->chosen(),
                            .firstGroup = first_.variable->chosen(),
                            .request = {.filters = {{variable::trial, trials_->ticked()},
                                                    {variable::arm, {arm_->value()}},
                                                    {where_->value(), whereValues_->ticked()}},
                                        .groupBy = {variableOf(first_), variableOf(second_)},
                                        .reference = reference_->value(),
                                        .aipcoCutoff = cutoff_->number(),
                                        .horizon = horizon_->number(),
                                        .survivalTimes = times_->numbers(),
                                        .landmark = landmark_->number(),
                                        .responseBase = static_cast<ResponseBase>(responseBase_->currentIndex())},
                            .curves = {.bands = bands_->isChecked(), .allPatients = allPatients_->isChecked()}};
    if (endpoint_->chosen()) {
        choices.endpoint =
            endpoint_->currentIndex() == 0 ? Endpoint::OverallSurvival : Endpoint::ProgressionFreeSurvival;
    }
    SurvivalRequest& request = choices.request;
    request.score = score_->chosen().value_or(variable::score);
    for (const std::string& name : covariates_->ticked()) {
        const auto coding = codings_.find(name);
        const std::string code = coding == codings_.end() ? "" : coding->second->value();
        const bool against = code.starts_with(againstLevel);
        request.covariates.push_back({.name = name,
                                      .atMedian = code == atMedian,
                                      .categorical = against,
                                      .reference = against ? code.substr(1) : ""});
    }
    for (const std::string& name : strata_->ticked()) {
        request.strata.push_back({.name = name});
    }
    if (!marker_->value().empty()) {
        request.interaction = {.treatment = {.name = treatment_->chosen().value_or(variable::arm)},
                               .marker = {.name = marker_->value()}};
    }
    if (draw_->isChecked()) {
        request.synthetic = {.strata = variableOf(drawnBy_), .seed = static_cast<std::uint64_t>(seed_->value())};
        for (const auto& [level, count] : counts_) {
            // At its maximum, a count means everyone, also after a filter has changed.
            if (count->value() < count->maximum()) {
                request.synthetic->counts.push_back({level, static_cast<std::size_t>(count->value())});
            }
        }
    }
    return choices;
}

AgreementControls::AgreementControls(const Edited& edited)
    : scorers_(add("scorers", tr("Compare"), new TickBox(tr("Nobody"), edited))),
      reference_(add("against", tr("Reference"), new ChoiceBox(edited))),
      other_(add("other", tr("Plot"), new ChoiceBox(edited), tr("Whose scores are plotted against the reference."))),
      cutoff_(add("agreementCutoff", tr("Cut-off (%)"), new NumberField(0, 100, edited),
                  tr("A score at or above it is positive."))) {
    cutoff_->setPlaceholderText(shownNumber(AgreementChoices().cutoff));
}

AgreementChoices AgreementControls::choices() const {
    return {.scorers = scorers_->touched() ? std::optional(scorers_->ticked()) : std::nullopt,
            .reference = reference_->value(),
            .other = other_->value(),
            .cutoff = cutoff_->number().value_or(AgreementChoices().cutoff)};
}

void AgreementControls::fill(const AgreementAnswer& answer) {
    const AgreementChoices& used = answer.choices;
    scorers_->offer(named(answer.offered), *used.scorers);
    std::vector<ChoiceOption> references = named(*used.scorers);
    std::vector<ChoiceOption> others = references;
    if (references.size() > 2) {
        references.insert(references.begin(), {"", tr("Median of the others")});
    }
    std::erase_if(others, [&](const ChoiceOption& option) { return option.value == used.reference; });
    reference_->offer(references, used.reference);
    other_->offer(others, used.other);
    showRow(other_, others.size() > 1);
}

}  // namespace immunoslide
