#include "ui/study/analyst.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/report/figures.h"
#include "core/words/words.h"
#include "ui/study/model_choice.h"

namespace immunoslide {
namespace {

/// Numbers with more values than this are a measurement, not codes for groups.
constexpr std::size_t mostCodes = 10;

/// A trial's arm may be called "All", or a dose "Dose <2.5".
void keepUsersNames(const AnalysisTable& table) {
    for (const Covariate& column : table.columns) {
        // Roles are our words, and a cohort may be named by its role alone.
        const bool holdsRoles = column.name() == variable::role || column.name() == variable::cohort;
        for (const std::string& level : column.levels()) {
            if (!column.isNumeric() && !(holdsRoles && roleNamed(level))) {
                keepAsTyped({&level, 1});
            }
        }
    }
    for (const Covariate& column : table.imported()) {
        keepAsTyped({&column.name(), 1});
    }
}

void keepUsersNames(const StudyContents& contents) {
    for (const Read& read : contents.reads) {
        keepAsTyped({&read.rater, 1});
    }
    for (const StudyModel& model : contents.models) {
        keepAsTyped({&model.identity.name, 1});
    }
}

template <typename Range, typename Value, typename Projection = std::identity>
bool has(const Range& range, const Value& value, Projection projection = {}) {
    return std::ranges::find(range, value, projection) != range.end();
}

/// None if there are too many to choose from.
std::vector<LevelCount> offeredLevels(const AnalysisTable& table, const SurvivalRequest& request,
                                      const Variable& variable) try {
    std::vector<LevelCount> levels = levelsOf(table, request, variable);
    std::erase_if(levels, [](const LevelCount& level) { return level.patients == 0; });
    return levels;
} catch (const InputError&) {
    return {};
}

Endpoint firstWithFollowUp(const AnalysisTable& table) {
    const auto found = std::ranges::find_if(table.outcomes, [](const EndpointData& outcome) {
        return std::ranges::any_of(outcome.patients, &std::optional<Observation>::has_value);
    });
    return found == table.outcomes.end() ? Endpoint::OverallSurvival : found->endpoint;
}

Variable asGroups(Variable variable, const std::vector<VariableInfo>& variables) {
    const auto info = std::ranges::find(variables, variable.name, &VariableInfo::name);
    if (info != variables.end() && info->numeric) {
        variable.atMedian = variable.cutoffs.empty() && info->levels > mostCodes;
    } else if (!isCategoryOfPercent(variable.name)) {
        variable.cutoffs.clear();
    }
    return variable;
}

void understandFilters(const AnalysisTable& table, std::vector<Filter> wanted, SurvivalAnswer& answer) {
    answer.request.filters.clear();
    for (Filter& filter : wanted) {
        if (has(answer.variables, filter.variable, &VariableInfo::name)) {
            const auto& levels = answer.filterLevels[filter.variable] =
                offeredLevels(table, answer.request, {.name = filter.variable, .categorical = true});
            std::erase_if(filter.values, [&](const auto& value) { return !has(levels, value, &LevelCount::level); });
            if (!filter.values.empty()) {
                answer.request.filters.push_back(std::move(filter));
            }
        }
    }
}

void understandVariables(const AnalysisTable& table, SurvivalAnswer& answer) {
    SurvivalRequest& request = answer.request;
    const auto unknown = [&](const Variable& each) { return !has(answer.variables, each.name, &VariableInfo::name); };
    if (unknown(request.groupBy.front())) {
        request.groupBy.clear();
    }
    for (std::vector<Variable>* variables : {&request.groupBy, &request.strata, &request.covariates}) {
        std::erase_if(*variables, unknown);
    }
    if (request.groupBy.size() == 2 && request.groupBy[0].name == request.groupBy[1].name) {
        request.groupBy.pop_back();
    }
    for (std::vector<Variable>* variables : {&request.groupBy, &request.strata}) {
        for (Variable& variable : *variables) {
            variable = asGroups(variable, answer.variables);
        }
    }
    for (Variable& covariate : request.covariates) {
        const auto& levels = answer.covariateLevels[covariate.name] =
            offeredLevels(table, request, {.name = covariate.name, .categorical = true});
        if (!has(levels, covariate.reference, &LevelCount::level)) {
            covariate.reference.clear();
            covariate.categorical = false;
        }
    }
    if (unknown({.name = request.score})) {
        request.score = variable::score;
    }
    if (request.interaction) {
        // A variable that the curves split is split the same way here.
        for (Variable* part : {&request.interaction->treatment, &request.interaction->marker}) {
            const auto grouped = std::ranges::find(request.groupBy, part->name, &Variable::name);
            *part = grouped == request.groupBy.end() ? *part : *grouped;
        }
    }
}

void understandSynthetic(const AnalysisTable& table, SurvivalAnswer& answer) {
    std::optional<SyntheticCohort> synthetic = std::exchange(answer.request.synthetic, {});
    if (!synthetic) {
        return;
    }
    for (const char* usual : {variable::pdl1Category, variable::tpsCategory, variable::trial}) {
        if (synthetic->strata.name.empty() && has(answer.variables, usual, &VariableInfo::name)) {
            synthetic->strata.name = usual;
        }
    }
    synthetic->strata = asGroups(synthetic->strata, answer.variables);
    answer.strata = offeredLevels(table, answer.request, synthetic->strata);
    const std::vector<LevelCount> wanted = std::exchange(synthetic->counts, answer.strata);
    for (LevelCount& count : synthetic->counts) {
        if (const auto found = std::ranges::find(wanted, count.level, &LevelCount::level); found != wanted.end()) {
            count.patients = std::min(count.patients, found->patients);
        }
    }
    answer.request.synthetic = std::move(synthetic);
}

std::shared_ptr<const TextTable> leftOutOf(const Flow& flow, const std::string& unit) {
    TextTable table{.kind = TextTable::Kind::Flow, .title = "Who was left out, and why", .header = {unit, "Reason"}};
    for (const FlowStep::Kind kind : {FlowStep::Kind::Excluded, FlowStep::Kind::Partly, FlowStep::Kind::NotSelected}) {
        for (const FlowStep& step : flow.steps) {
            for (std::size_t index = 0; step.kind == kind && index < step.ids.size(); ++index) {
                table.rows.push_back({step.ids[index], step.reason});
            }
        }
    }
    return std::make_shared<const TextTable>(std::move(table));
}

/// The reference comes first, which makes it the reference of all its pairs.
AgreementRequest requestOf(const AgreementChoices& choices) {
    AgreementRequest request{.scorers = *choices.scorers, .cutoff = choices.cutoff};
    std::ranges::stable_partition(request.scorers, [&](const auto& name) { return name == choices.reference; });
    return request;
}

}  // namespace

bool isCategoryOfPercent(const std::string& variable) {
    return variable == variable::tpsCategory || variable == variable::pdl1Category;
}

void Analyst::read(const std::shared_ptr<const StudyContents>& contents) {
    if (contents != contents_) {
        contents_ = contents;
        table_.reset();
        ratings_.reset();
    }
}

SurvivalAnswer Analyst::understand(const SurvivalChoices& choices) {
    const auto pin = [this](const std::optional<std::string>& chosen, Method task) {
        const bool known = chosen && (chosen->empty() || findModel(*contents_, *chosen) != nullptr);
        return known ? *chosen : defaultModel(*contents_, task, contents_->synthetic);
    };
    SurvivalAnswer answer{.models = {pin(choices.aipcoModel, Method::Aipco), pin(choices.tpsModel, Method::Tps)},
                          .request = choices.request};
    for (const StudyModel& model : contents_->models) {
        if (model.task != Method::Tumor) {
            (model.task == Method::Aipco ? answer.aipcoModels : answer.tpsModels).push_back(model.identity);
        }
    }
    if (!table_ || pinned_.aipco != answer.models.aipco || pinned_.tps != answer.models.tps) {
        table_ = analysisTableOf(*contents_, answer.models);
        pinned_ = answer.models;
        keepUsersNames(*table_);
        // With no model named, the table has the newest, which may be a demo that nobody asked for.
        if (pinned_.aipco.empty()) {
            table_->aipco.reset();
        }
        if (pinned_.tps.empty()) {
            table_->tps.reset();
        }
    }
    answer.variables = variablesOf(*table_);
    if (table_->aipco) {
        answer.modelCutoff = table_->aipco->cutoff;
    } else {
        answer.request.aipcoCutoff.reset();
    }

    const SurvivalRequest usual = defaultRequest(*table_);
    SurvivalRequest& request = answer.request;
    request.endpoint = choices.endpoint.value_or(firstWithFollowUp(*table_));
    request.groupBy.front().name = choices.firstGroup.value_or(usual.groupBy.empty() ? "" : usual.groupBy[0].name);
    if (request.survivalTimes.empty()) {
        request.survivalTimes = usual.survivalTimes;
    }
    std::vector filters{Filter{.variable = variable::role}};
    if (choices.role) {
        filters.front().values = {*choices.role};
    } else if (!usual.filters.empty()) {
        filters = usual.filters;
    }
    filters.insert(filters.end(), request.filters.begin(), request.filters.end());
    const std::optional<SyntheticCohort> synthetic = std::exchange(request.synthetic, {});
    understandFilters(*table_, std::move(filters), answer);
    understandVariables(*table_, answer);
    request.synthetic = synthetic;
    understandSynthetic(*table_, answer);
    return answer;
}

SurvivalResult Analyst::analyze(SurvivalRequest& request) const {
    if (request.synthetic && request.synthetic->counts.empty()) {
        throw InputError("Choose strata for the synthetic cohort that these patients have.");
    }
    if (request.interaction && !has(variablesOf(*table_), request.interaction->treatment.name, &VariableInfo::name)) {
        throw InputError("Under Cox model, choose the column that holds the treatment.");
    }
    try {
        return analyzeSurvival(*table_, request);
    } catch (const InputError&) {
        // The reference may be a group that an earlier grouping made.
        if (std::exchange(request.reference, {}).empty()) {
            throw;
        }
        return analyzeSurvival(*table_, request);
    }
}

SurvivalAnswer Analyst::answer(const SurvivalChoices& choices) {
    SurvivalAnswer answer = understand(choices);
    try {
        answer.result = std::make_shared<const SurvivalResult>(analyze(answer.request));
        answer.findings = {.figures = figuresOf(answer.result, choices.curves),
                           .tables = textTables(*answer.result),
                           .leftOut = leftOutOf(answer.result->flow, "Patient"),
                           .cautions = answer.result->cautions};
    } catch (const InputError& error) {
        answer.findings.problem = error.what();
    }
    return answer;
}

AgreementAnswer Analyst::understand(const AgreementChoices& choices) {
    if (!ratings_) {
        ratings_ = ratingTableOf(*contents_);
        keepUsersNames(*contents_);
    }
    AgreementAnswer answer{.choices = choices};
    std::vector<std::string>& scorers = answer.choices.scorers.emplace();
    for (const Scorer& scorer : ratings_->scorers) {
        answer.offered.push_back(scorer.name);
        if (choices.scorers ? has(*choices.scorers, scorer.name)
                            : !scorer.onlyIfNamed && (!scorer.demoModel || contents_->synthetic)) {
            scorers.push_back(scorer.name);
        }
    }
    std::string& reference = answer.choices.reference;
    if (!has(scorers, reference)) {
        reference = scorers.size() == 2 ? scorers.front() : "";
    }
    if (!has(scorers, choices.other) || choices.other == reference) {
        answer.choices.other.clear();
    }
    return answer;
}

AgreementAnswer Analyst::answer(const AgreementChoices& choices) {
    AgreementAnswer answer = understand(choices);
    if (answer.choices.scorers->size() < 2) {
        answer.findings.problem = "Tick at least two readers or models to compare.";
        return answer;
    }
    const auto result = std::make_shared<const AgreementResult>(analyzeAgreement(*ratings_, requestOf(answer.choices)));
    const Comparison& comparison = findComparison(*result, answer.choices.reference, answer.choices.other);
    answer.choices.other = comparison.other;
    answer.findings = {.figures = figuresOf(result, comparison),
                       .tables = textTables(*result),
                       .leftOut = leftOutOf(result->flow, "Case"),
                       .cautions = result->cautions};
    return answer;
}

void Analyst::exportTable(const SurvivalChoices& choices, const Path& file) {
    SurvivalRequest request = understand(choices).request;
    writeFile(file, analysisTableCsv(*table_, analyze(request).request));
}

void Analyst::exportReport(const SurvivalChoices& survival, const AgreementChoices& agreement, const Path& file) {
    SurvivalRequest request = understand(survival).request;
    const AgreementRequest compared = requestOf(understand(agreement).choices);
    writeStudyReport(*contents_, *table_,
                     {.survival = analyze(request).request,
                      .curves = survival.curves,
                      .agreement = compared.scorers.size() > 1 ? std::optional(compared) : std::nullopt},
                     file);
}

}  // namespace immunoslide
