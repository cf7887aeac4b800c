#include <algorithm>
#include <array>
#include <map>

#include "core/analysis/selection.h"
#include "core/analysis/variable_source.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

OutcomeRow outcomeRow(const PatientSelection& selection, const std::vector<const EndpointData*>& outcomes,
                      const PatientRows& rows) {
    OutcomeRow line{.patients = rows.size(), .response = selection.respondersIn(rows)};
    for (const EndpointData* outcome : outcomes) {
        std::vector<Observation> observations;
        for (const std::size_t row : rows) {
            if (outcome->patients[row]) {
                observations.push_back(*outcome->patients[row]);
            }
        }
        line.medians.push_back({.patients = observations.size(), .median = kaplanMeier(observations).median});
    }
    return line;
}

void addOutcomes(SurvivalResult& result, const PatientSelection& selection) {
    std::vector<const EndpointData*> outcomes;
    for (const EndpointData& outcome : selection.table.outcomes) {
        if (std::ranges::any_of(outcome.patients, &std::optional<Observation>::has_value)) {
            outcomes.push_back(&outcome);
            result.outcomeNames.push_back(outcome.shortName);
        }
    }
    const Factor& groups = selection.groups;
    const Factor trials = selection.factors().groups({.name = variable::trial});
    const bool pooled = selection.request.synthetic || trials.levels.empty() || trials.levels.size() > maxGroups;
    const std::string other = selection.request.synthetic ? "SYNTH" : pooled ? "All" : "No trial";
    std::map<std::string, PatientRows> byTrial;
    for (const std::size_t row : selection.selected) {
        if (groups.has(row)) {
            byTrial[pooled || !trials.has(row) ? other : trials.levels[trials.level(row)]].push_back(row);
        }
    }
    for (const auto& [trial, rows] : byTrial) {
        const auto add = [&](const std::string& group, const PatientRows& members) {
            OutcomeRow& line = result.outcomes.emplace_back(outcomeRow(selection, outcomes, members));
            line.cohort = trial;
            line.group = group;
        };
        add("Total", rows);
        std::vector<PatientRows> members(selection.request.groupBy.empty() ? 0 : groups.levels.size());
        for (std::size_t index = 0; !members.empty() && index < rows.size(); ++index) {
            members[groups.level(rows[index])].push_back(rows[index]);
        }
        for (std::size_t level = 0; level < members.size(); ++level) {
            if (groups.fixedLevels || !members[level].empty()) {
                add(groups.levels[level], members[level]);
            }
        }
    }
}

std::vector<CohortRow> cohortsOf(const AnalysisTable& table) {
    const std::array columns{table.find(variable::trial), table.find(variable::arm), table.find(variable::role)};
    std::map<std::array<std::uint32_t, 3>, CohortRow> cohorts;
    for (std::size_t row = 0; row < table.ids.size(); ++row) {
        CohortRow& line = cohorts[{columns[0]->level(row), columns[1]->level(row), columns[2]->level(row)}];
        if (line.patients++ == 0) {
            line.cohort = columns[0]->text(row);
            line.arm = columns[1]->text(row);
            line.role = columns[2]->text(row);
        }
        if (table.aipco) {
            line.slides += table.aipco->patients[row].slides;
            line.scoredSlides += table.aipco->patients[row].scoredSlides;
        }
    }
    std::vector<CohortRow> lines;
    std::ranges::transform(cohorts, std::back_inserter(lines), [](const auto& entry) { return entry.second; });
    return lines;
}

/// `category` is split as the curves are, if they are split by it.
std::optional<Association> associationOf(const PatientSelection& selection, const Factor& scores,
                                         const char* category) {
    const AnalysisTable& table = selection.table;
    const std::vector<Variable>& groupBy = selection.request.groupBy;
    const auto grouped = std::ranges::find(groupBy, category, &Variable::name);
    const Factor categories =
        selection.factors().groups(grouped == groupBy.end() ? Variable{.name = category} : *grouped);
    const VariableSource percentages = sourceOf(table, category);
    PatientRows rows;
    std::vector<std::vector<double>> byLevel(categories.levels.size());
    std::array<std::vector<double>, 2> ranked;
    std::array<std::vector<double>, 2> measured;
    std::vector<AssociationPoint> points;
    for (const std::size_t row : selection.selected) {
        if (scores.has(row) && categories.has(row)) {
            rows.push_back(row);
            byLevel[categories.level(row)].push_back(scores.numbers[row]);
            ranked[0].push_back(scores.numbers[row]);
            ranked[1].push_back(categories.codes[row]);
            if (const auto& rating = percentages.values[percentages.factor.level(row)]; rating && rating->isNumber()) {
                measured[0].push_back(scores.numbers[row]);
                measured[1].push_back(rating->low);
                points.push_back({.id = table.ids[row], .percent = rating->low, .score = scores.numbers[row]});
            }
        }
    }
    if (rows.empty() || byLevel.size() > maxGroups) {
        return std::nullopt;
    }
    std::vector<const Marker*> markers = selection.markersInUse();
    for (const Marker* marker : {markerBehind(table, selection.request.score), markerBehind(table, category)}) {
        if (marker != nullptr) {
            markers.push_back(marker);
        }
    }
    Association association{.against = std::string(trimmed(categories.prefix)),
                            .byCategory = categories.ordered ? spearman(ranked[0], ranked[1]) : std::nullopt,
                            .byValue = spearman(measured[0], measured[1]),
                            .cautions = selection.cautions(rows, markers),
                            .of = scores.label,
                            .points = std::move(points)};
    for (std::size_t level = 0; level < byLevel.size(); ++level) {
        if (!byLevel[level].empty()) {
            association.violins.push_back(
                {.name = categories.levels[level], .scores = distributionOf(std::move(byLevel[level]))});
        }
    }
    return association;
}

std::vector<Association> associationsOf(const PatientSelection& selection) {
    const std::string& name = selection.request.score;
    const bool byDefault = name == variable::score;
    if (byDefault && !hasVariable(selection.table, name)) {
        return {};
    }
    if (const VariableSource source = sourceOf(selection.table, name); !source.numeric) {
        if (byDefault) {
            return {};
        }
        throw InputError("{} cannot be set against PD-L1, since it is not a column of numbers", source.factor.label);
    }
    const Factor scores = selection.factors().term({.name = name});
    std::vector<Association> associations;
    for (const char* category : {variable::pdl1Category, variable::tpsCategory}) {
        if (isCategory(selection.table, category) && !scores.numbers.empty()) {
            if (std::optional<Association> association = associationOf(selection, scores, category)) {
                associations.push_back(std::move(*association));
            }
        }
    }
    return associations;
}

}  // namespace

void addCohortTables(SurvivalResult& result, const PatientSelection& selection) {
    if (selection.table.isStudy) {
        addOutcomes(result, selection);
        result.cohorts = cohortsOf(selection.table);
    }
    result.associations = associationsOf(selection);
}

}  // namespace immunoslide
