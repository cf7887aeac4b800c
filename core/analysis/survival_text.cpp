#include <algorithm>
#include <format>
#include <iterator>

#include "core/analysis/wording.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

using Kind = TextTable::Kind;
using Cells = std::vector<std::string>;
using std::to_string;

constexpr const char* reference = "reference";

bool isGrouped(const SurvivalResult& result) {
    return !result.request.groupBy.empty();
}

std::string inUnit(const SurvivalResult& result) {
    return result.timeUnit.empty() ? "" : ", " + result.timeUnit;
}

std::string timeText(const SurvivalResult& result, double time) {
    return std::format("{:g}{}{}", time, result.timeUnit.empty() ? "" : " ", result.timeUnit);
}

std::string pOf(const std::optional<HazardRatio>& ratio) {
    return ratio ? formatP(ratio->p) : "";
}

/// A row for each group and one for all: the name, `own(group)` and, if there are groups, the two of `against(group)`.
template <typename Own, typename Against>
void addGroupRows(TextTable& table, const SurvivalResult& result, Own own, Against against) {
    const std::size_t width = table.header.size();
    const auto add = [&](const GroupResult& group) -> Cells& {
        Cells& row = table.rows.emplace_back(own(group));
        row.insert(row.begin(), group.name);
        return row;
    };
    for (std::size_t index = 0; isGrouped(result) && index < result.groups.size(); ++index) {
        Cells& row = add(result.groups[index]);
        const Cells compared = index == result.reference ? Cells{reference} : against(result.groups[index]);
        row.insert(row.end(), compared.begin(), compared.end());
    }
    add(result.all);
    table.header.resize(isGrouped(result) ? width : table.rows.back().size());
    for (Cells& row : table.rows) {
        row.resize(table.header.size());
    }
}

Cells nothing(const GroupResult& /*group*/) {
    return {};
}

TextTable groupsTable(const SurvivalResult& result) {
    TextTable table{.kind = Kind::Groups,
                    .title = result.title,
                    .header = {"Group", "n", "Events", std::format("Median{} (95% CI)", inUnit(result)),
                               "Hazard ratio (95% CI)", "p"}};
    addGroupRows(
        table, result,
        [](const GroupResult& group) {
            const SurvivalCurve& curve = group.curve;
            return Cells{to_string(curve.patients()), to_string(curve.events()),
                         formatMedian(curve.median, curve.patients())};
        },
        [](const GroupResult& group) { return Cells{formatRatio(group.hazardRatio), pOf(group.hazardRatio)}; });
    if (isGrouped(result)) {
        table.notes.push_back("Log-rank test: " + formatTest(result.logRank));
    }
    if (result.scoreConcordance) {
        table.notes.push_back("C-index of the AIPCO score: " + formatEstimate(result.scoreConcordance, 3));
    }
    if (result.request.landmark) {
        table.notes.push_back("Times count from the landmark at " + timeText(result, *result.request.landmark));
    }
    return table;
}

TextTable responseTable(const SurvivalResult& result) {
    TextTable table{
        .kind = Kind::Response, .title = "Objective response", .header = {"Group", "Responders, ORR (95% CI)"}};
    if (result.all.response.total == 0) {
        return table;
    }
    addGroupRows(
        table, result,
        [](const GroupResult& group) {
            return Cells{group.response.total == 0 ? notEstimable : formatProportion(group.response)};
        },
        nothing);
    if (const std::optional<ProportionTest>& test = result.responseTest; isGrouped(result)) {
        table.notes.push_back(std::format(
            "{}: {}", !test || test->exact ? "Fisher's exact test" : "Pearson's χ² test (too many tables for Fisher's)",
            test ? formatPClause(test->p) : notEstimable));
    }
    return table;
}

TextTable restrictedMeanTable(const SurvivalResult& result) {
    if (!result.horizon) {
        return {};
    }
    TextTable table{.kind = Kind::RestrictedMean,
                    .title = "Restricted mean survival to " + timeText(result, *result.horizon),
                    .header = {"Group", std::format("Mean{} (95% CI)", inUnit(result)), "Difference (95% CI)", "p"}};
    const int decimals = *result.horizon < 100 ? 2 : 1;
    addGroupRows(
        table, result, [&](const GroupResult& group) { return Cells{formatEstimate(group.restrictedMean, decimals)}; },
        [&](const GroupResult& group) {
            const std::optional<Difference>& difference = group.restrictedMeanDifference;
            return difference ? Cells{formatEstimate(difference->estimate, decimals), formatP(difference->p)}
                              : Cells{notEstimable};
        });
    if (std::ranges::any_of(result.groups, [](const GroupResult& group) { return !group.restrictedMean; })) {
        table.notes.emplace_back("A mean is not estimable past a group's last follow-up");
    }
    return table;
}

TextTable survivalAtTable(const SurvivalResult& result) {
    if (result.request.survivalTimes.empty()) {
        return {};
    }
    TextTable table{.kind = Kind::SurvivalAt, .title = "Landmark survival (95% CI)", .header = {"Group"}};
    for (const double time : result.request.survivalTimes) {
        table.header.push_back("At " + timeText(result, time));
    }
    addGroupRows(
        table, result,
        [](const GroupResult& group) {
            Cells cells(group.survivalAt.size());
            std::ranges::transform(group.survivalAt, cells.begin(), formatPercent);
            return cells;
        },
        nothing);
    return table;
}

void addTermRows(TextTable& table, const std::vector<CoxTerm>& terms) {
    for (const CoxTerm& term : terms) {
        table.rows.push_back({term.variable, term.level, to_string(term.patients), to_string(term.events),
                              term.reference ? reference : formatRatio(term.ratio), pOf(term.ratio)});
    }
}

TextTable coxTable(const SurvivalResult& result) {
    const CoxResult& cox = result.cox;
    TextTable table{.kind = Kind::Cox,
                    .title = "Cox model" + (cox.strata.empty() ? "" : ", stratified by " + listed(cox.strata)),
                    .header = {"Variable", "Level", "n", "Events", "Hazard ratio (95% CI)", "p"},
                    .notes = {std::format("{}, {}", counted(cox.patients, "patient"), counted(cox.events, "event")),
                              "Likelihood ratio test: " + formatTest(cox.likelihoodRatio),
                              "C-index: " + formatEstimate(cox.concordance, 3)}};
    addTermRows(table, cox.terms);
    if (!cox.strata.empty() && isGrouped(result)) {
        table.notes.push_back("Stratified log-rank test: " + formatTest(cox.stratifiedLogRank));
    }
    if (cox.interaction && cox.interaction->treatmentEffects.empty()) {
        table.notes.push_back("Interaction test: " + formatTest(cox.interaction->test));
    }
    if (std::ranges::any_of(cox.terms, [](const CoxTerm& term) { return !term.reference && !term.ratio; })) {
        table.notes.emplace_back(
            "A ratio is not estimable if its level has no events or is the only one, if it separates the outcomes, if "
            "other terms repeat it, or if all times are tied");
    }
    return table;
}

TextTable interactionTable(const SurvivalResult& result) {
    const std::optional<InteractionResult>& interaction = result.cox.interaction;
    if (!interaction) {
        return {};
    }
    TextTable table{.kind = Kind::Interaction,
                    .title = "Treatment effect by marker: " + interaction->name,
                    .header = {"Treatment", "Within", "n", "Events", "Hazard ratio (95% CI)", "p"},
                    .notes = {"Interaction test: " + formatTest(interaction->test)}};
    addTermRows(table, interaction->treatmentEffects);
    return table;
}

TextTable outcomesTable(const SurvivalResult& result) {
    TextTable table{.kind = Kind::Outcomes, .title = "Outcomes by trial (Table 1)", .header = {"Trial", "Group", "n"}};
    for (const std::string& name : result.outcomeNames) {
        table.header.push_back(std::format("Median {}{} (95% CI)", name, inUnit(result)));
    }
    const bool responses =
        std::ranges::any_of(result.outcomes, [](const OutcomeRow& row) { return row.response.total > 0; });
    if (responses) {
        table.header.emplace_back("Responders, ORR (95% CI)");
    }
    for (const OutcomeRow& line : result.outcomes) {
        Cells& row = table.rows.emplace_back(Cells{line.cohort, line.group, to_string(line.patients)});
        for (const auto& [patients, median] : line.medians) {
            row.push_back(formatMedian(median, patients) +
                          (patients == line.patients || patients == 0 ? "" : std::format(", n = {}", patients)));
        }
        if (responses) {
            row.push_back(line.response.total == 0 ? notEstimable : formatProportion(line.response));
        }
    }
    if (result.request.landmark) {
        table.notes.emplace_back("This table is from the start of follow-up, without the landmark");
    }
    return table;
}

TextTable associationTable(const Association& association) {
    TextTable table{.kind = Kind::Association,
                    .title = std::format("{} by {}", association.of, association.against),
                    .header = {"Category", "n", "Median (quartiles)"},
                    .notes = {"Spearman against the category: " + formatSpearman(association.byCategory)}};
    for (const auto& [name, scores] : association.violins) {
        table.rows.push_back({name, to_string(scores.values.size()),
                              formatEstimate(Estimate{scores.median, scores.lowerQuartile, scores.upperQuartile}, 3)});
    }
    if (!association.points.empty()) {
        table.notes.push_back("Spearman against the percentage: " + formatSpearman(association.byValue));
    }
    table.notes.insert(table.notes.end(), association.cautions.begin(), association.cautions.end());
    return table;
}

TextTable cohortsTable(const SurvivalResult& result) {
    TextTable table{.kind = Kind::Cohorts,
                    .title = "Cohorts of the study",
                    .header = {"Trial", "Arm", "Role", "Patients", "H&E slides", "With an AIPCO score"}};
    table.header.resize(result.aipcoCutoff ? 6 : 4);
    for (const CohortRow& line : result.cohorts) {
        table.rows.push_back({line.cohort, line.arm, line.role, to_string(line.patients), to_string(line.slides),
                              to_string(line.scoredSlides)});
        table.rows.back().resize(table.header.size());
    }
    return table;
}

}  // namespace

std::vector<TextTable> textTables(const SurvivalResult& result) {
    std::vector<TextTable> tables{groupsTable(result),   survivalAtTable(result), restrictedMeanTable(result),
                                  responseTable(result), coxTable(result),        interactionTable(result),
                                  outcomesTable(result)};
    std::ranges::transform(result.associations, std::back_inserter(tables), associationTable);
    tables.push_back(cohortsTable(result));
    tables.push_back(flowTable(result.flow, "patient"));
    std::erase_if(tables, [](const TextTable& table) { return table.rows.empty(); });
    return tables;
}

}  // namespace immunoslide
