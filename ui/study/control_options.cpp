#include <algorithm>

#include <QCheckBox>
#include <QSignalBlocker>
#include <QSpinBox>

#include "ui/common/qt_text.h"
#include "ui/study/controls.h"
#include "ui/study/model_choice.h"

namespace immunoslide {
namespace {

/// Those that can make groups, after `none` if that is given. A measurement can only if it may be split.
std::vector<ChoiceOption> variableOptions(const SurvivalAnswer& answer, bool measurements, const QString& none = {}) {
    std::vector<ChoiceOption> options;
    if (!none.isEmpty()) {
        options.push_back({"", none});
    }
    for (const VariableInfo& info : answer.variables) {
        if (info.levels <= maxGroups || (measurements && info.numeric)) {
            options.push_back({info.name, shownText(info.label, Phrase::Name)});
        }
    }
    return options;
}

VariableInfo infoOf(const SurvivalAnswer& answer, const std::string& name) {
    const auto found = std::ranges::find(answer.variables, name, &VariableInfo::name);
    return found == answer.variables.end() ? VariableInfo() : *found;
}

std::vector<ChoiceOption> levelOptions(const SurvivalAnswer& answer, const std::string& variable) {
    std::vector<ChoiceOption> options;
    if (const auto found = answer.filterLevels.find(variable); found != answer.filterLevels.end()) {
        for (const LevelCount& level : found->second) {
            options.push_back({level.level, shownText(level.level, Phrase::Name)});
        }
    }
    return options;
}

std::vector<std::string> filtered(const SurvivalAnswer& answer, const std::string& variable) {
    const auto found = std::ranges::find(answer.request.filters, variable, &Filter::variable);
    return found == answer.request.filters.end() ? std::vector<std::string>() : found->values;
}

std::vector<std::string> namesOf(const std::vector<Variable>& variables) {
    std::vector<std::string> names(variables.size());
    std::ranges::transform(variables, names.begin(), &Variable::name);
    return names;
}

QString listOf(const std::vector<double>& numbers) {
    QStringList texts;
    for (const double number : numbers) {
        texts << shownNumber(number);
    }
    return texts.join(usesDecimalComma() ? u"; " : u", ");
}

}  // namespace

void SurvivalControls::fill(const SurvivalAnswer& answer) {
    const SurvivalRequest& request = answer.request;
    endpoint_->offer({{"os", tr("Overall survival")}, {"pfs", tr("Progression-free")}},
                     request.endpoint == Endpoint::OverallSurvival ? "os" : "pfs");
    fillPatients(answer);

    std::vector<Variable> groupBy = request.groupBy;
    groupBy.resize(2);
    fillGrouping(*this, first_, answer, groupBy[0], tr("Nothing"));
    fillGrouping(*this, second_, answer, groupBy[1], tr("Nothing else"));
    showRow(second_.variable, !request.groupBy.empty());
    if (const SurvivalResult* result = answer.result.get()) {
        std::vector<ChoiceOption> groups;
        groups.reserve(result->groups.size());
        for (const GroupResult& group : result->groups) {
            groups.push_back({group.name, shownText(group.name, Phrase::Name)});
        }
        reference_->offer(groups, groups[result->reference].value);
        horizon_->setPlaceholderText(result->horizon ? tr("%1 months").arg(shownNumber(*result->horizon, 'f', 1))
                                                     : QString());
    }
    showRow(reference_, reference_->count() > 1);
    times_->setPlaceholderText(request.survivalTimes.empty() ? tr("as in %1").arg(listOf({6, 12}))
                                                             : listOf(request.survivalTimes));

    const auto offerModels = [this](ChoiceBox* box, const std::vector<ModelIdentity>& models, const std::string& used) {
        std::vector<ChoiceOption> options{{"", tr("None")}};
        for (const ModelIdentity& model : models) {
            options.push_back({model.hash, modelLabel(model)});
            if (std::ranges::count(models, model.name, &ModelIdentity::name) > 1) {
                options.back().label += factSeparator() + toQt(model.hash).left(8);
            }
        }
        box->offer(options, used);
        showRow(box, !models.empty());
    };
    offerModels(aipcoModel_, answer.aipcoModels, answer.models.aipco);
    offerModels(tpsModel_, answer.tpsModels, answer.models.tps);
    cutoff_->setPlaceholderText(tr("%1 (model’s)").arg(shownNumber(answer.modelCutoff.value_or(0), 'f', 3)));
    showRow(cutoff_, answer.modelCutoff.has_value());

    std::vector<ChoiceOption> scores{{variable::score, tr("AIPCO score")}};
    for (const VariableInfo& info : answer.variables) {
        if (info.numeric && info.name != variable::score) {
            scores.push_back({info.name, shownText(info.label, Phrase::Name)});
        }
    }
    score_->offer(scores, request.score);
    fillCoxModel(answer);
    fillSynthetic(answer);
}

void SurvivalControls::fillPatients(const SurvivalAnswer& answer) {
    const auto offerOne = [&](ChoiceBox* box, const char* variable, std::vector<ChoiceOption> options,
                              const QString& all) {
        const std::vector<std::string> values = filtered(answer, variable);
        showRow(box, options.size() > 1 || !values.empty());
        options.insert(options.begin(), {"", all});
        box->offer(options, values.empty() ? "" : values.front());
    };
    std::vector<ChoiceOption> roles = levelOptions(answer, variable::role);
    for (ChoiceOption& option : roles) {
        const std::optional<Role> role = roleNamed(option.value);
        option.label = role == Role::Test     ? tr("Test cohort")
                       : role == Role::Cutoff ? tr("Cut-off cohort")
                                              : tr("Training cohort");
    }
    offerOne(role_, variable::role, roles, tr("All patients"));
    offerOne(arm_, variable::arm, levelOptions(answer, variable::arm), tr("All arms"));
    trials_->offer(levelOptions(answer, variable::trial), filtered(answer, variable::trial));
    showRow(trials_, trials_->count() > 1 || !trials_->ticked().empty());

    std::vector<ChoiceOption> columns = variableOptions(answer, false, tr("No condition"));
    std::erase_if(columns, [](const ChoiceOption& option) {
        return option.value == variable::role || option.value == variable::trial || option.value == variable::arm;
    });
    const std::string where = infoOf(answer, where_->value()).name;
    where_->offer(columns, where);
    whereValues_->offer(levelOptions(answer, where), filtered(answer, where));
    showRow(whereValues_, !where.empty());
}

void SurvivalControls::fillGrouping(FieldForm& form, const Grouping& grouping, const SurvivalAnswer& answer,
                                    const Variable& used, const QString& none) {
    grouping.variable->offer(variableOptions(answer, true, none), used.name);
    const bool category = isCategoryOfPercent(used.name);
    grouping.split->setPlaceholderText(category        ? tr("usual cut-offs")
                                       : used.atMedian ? tr("the median")
                                                       : tr("each value"));
    form.showRow(grouping.split, category || infoOf(answer, used.name).numeric);
}

void SurvivalControls::fillCoxModel(const SurvivalAnswer& answer) {
    const SurvivalRequest& request = answer.request;
    covariates_->offer(variableOptions(answer, true), namesOf(request.covariates));
    strata_->offer(variableOptions(answer, false), namesOf(request.strata));
    marker_->offer(variableOptions(answer, true, tr("None")),
                   request.interaction ? request.interaction->marker.name : "");
    treatment_->offer(variableOptions(answer, false),
                      request.interaction ? request.interaction->treatment.name : treatment_->value());
    cox_->showRow(treatment_, request.interaction.has_value());

    for (const auto& [name, box] : codings_) {
        codingRows_->showRow(box, std::ranges::contains(request.covariates, name, &Variable::name));
    }
    for (const Variable& covariate : request.covariates) {
        const VariableInfo info = infoOf(answer, covariate.name);
        ChoiceBox*& box = codings_[covariate.name];
        if (box == nullptr) {
            box = codingRows_->add("coding", shownText(info.label, Phrase::Name), new ChoiceBox(edited_));
        }
        std::vector<ChoiceOption> options{{"", info.numeric ? tr("per unit") : tr("by category")}};
        if (info.numeric) {
            options.push_back({atMedian, tr("split at the median")});
        }
        for (const LevelCount& level : answer.covariateLevels.at(covariate.name)) {
            options.push_back({againstLevel + level.level, tr("against %1").arg(shownText(level.level, Phrase::Name))});
        }
        box->offer(options, covariate.categorical ? againstLevel + covariate.reference
                            : covariate.atMedian  ? atMedian
                                                  : "");
    }
    cox_->showRow(codingRows_, !request.covariates.empty());
}

void SurvivalControls::fillSynthetic(const SurvivalAnswer& answer) {
    const SyntheticCohort drawn = answer.request.synthetic.value_or(SyntheticCohort{.strata = {}});
    if (answer.request.synthetic) {
        fillGrouping(*synthetic_, drawnBy_, answer, drawn.strata, {});
        if (!std::ranges::equal(counts_, answer.strata, {}, &decltype(counts_)::value_type::first,
                                &LevelCount::level)) {
            countRows_->clear();
            counts_.clear();
            for (const LevelCount& stratum : answer.strata) {
                counts_.emplace_back(stratum.level,
                                     countRows_->add("count", shownText(stratum.level, Phrase::Name), new QSpinBox));
                connect(counts_.back().second, &QSpinBox::valueChanged, this, edited_);
            }
        }
    } else {
        synthetic_->showRow(drawnBy_.split, false);
    }
    for (std::size_t index = 0; index < drawn.counts.size(); ++index) {
        QSpinBox* count = counts_[index].second;
        const QSignalBlocker quiet(count);
        // Setting any of these would disturb what is being typed.
        if (const int most = static_cast<int>(answer.strata[index].patients);
            most != count->maximum() || count->suffix().isEmpty()) {
            count->setMaximum(most);
            count->setSuffix(tr(" of %1").arg(most));
            count->setValue(static_cast<int>(drawn.counts[index].patients));
        }
    }
    for (QWidget* field : std::initializer_list<QWidget*>{drawnBy_.variable, countRows_, seed_}) {
        synthetic_->showRow(field, answer.request.synthetic.has_value());
    }
}

}  // namespace immunoslide
