#include "core/analysis/selection.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <iterator>
#include <numeric>

#include "core/analysis/slide_evidence.h"
#include "core/analysis/wording.h"
#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

using enum FlowStep::Kind;

const EndpointData& outcomeOf(const AnalysisTable& table, Endpoint endpoint) {
    if (endpoint == Endpoint::Response) {
        throw InputError("Survival curves need the endpoint os or pfs, not response");
    }
    const auto found = std::ranges::find(table.outcomes, endpoint, &EndpointData::endpoint);
    return found == table.outcomes.end() ? table.outcomes.at(0) : *found;
}

void requireSensible(const SurvivalRequest& request) {
    const auto require = [](std::optional<double> value, double least, double most, std::string_view what) {
        if (value && !(*value >= least && *value <= most)) {
            throw InputError("{} cannot be {}", what, *value);
        }
    };
    constexpr double longest = 1e12;
    require(request.aipcoCutoff, 0, 1, "The AIPCO cut-off, which lies from 0 to 1,");
    require(request.horizon, 1 / longest, longest, "The horizon of the restricted mean");
    require(request.landmark, 0, longest, "The landmark");
    for (const double time : request.survivalTimes) {
        require(time, 0, longest, "A time to read survival at");
    }
}

PatientRows filtered(const AnalysisTable& table, const SurvivalRequest& request, Flow& flow) {
    PatientRows rows(table.ids.size());
    std::ranges::iota(rows, 0);
    for (const Filter& filter : request.filters) {
        const Factor factor = Factors{table, request.aipcoCutoff, rows}.groups({.name = filter.variable});
        std::vector<bool> wanted(factor.levels.size());
        for (const std::string& value : filter.values) {
            wanted[factor.levelNamed(value, "The filter")] = true;
        }
        const std::string reason = std::format("whose {} is not {}", factor.label, listed(filter.values));
        std::erase_if(rows, [&](std::size_t row) {
            const bool out = !factor.has(row) || !wanted[factor.level(row)];
            if (out) {
                flow.add(NotSelected, reason, table.ids[row]);
            }
            return out;
        });
    }
    return rows;
}

PatientRows drawn(const SyntheticCohort& cohort, const Factors& factors) {
    const Factor strata = factors.groups(cohort.strata);
    std::vector<bool> done(strata.levels.size());
    PatientRows rows;
    for (const auto& [name, patients] : cohort.counts) {
        const std::size_t level = strata.levelNamed(name, "The stratum");
        PatientRows members;
        std::ranges::copy_if(factors.selected, std::back_inserter(members),
                             [&](std::size_t row) { return strata.has(row) && strata.level(row) == level; });
        if (done[level]) {
            throw InputError("The synthetic cohort has two counts for {}", strata.levels[level]);
        }
        if (patients > members.size()) {
            throw InputError("The synthetic cohort needs {} with {}, but there are only {}",
                             counted(patients, "patient"), strata.levels[level], members.size());
        }
        done[level] = true;
        // So that neither the order of the rows nor another stratum's count changes who is drawn.
        std::ranges::sort(members, {}, [&](std::size_t row) -> const std::string& { return factors.table.ids[row]; });
        Random(cohort.seed, level).shuffle(members);
        rows.insert(rows.end(), members.begin(), members.begin() + static_cast<std::ptrdiff_t>(patients));
    }
    std::ranges::sort(rows);
    return rows;
}

std::size_t countDevelopmentRoles(const AnalysisTable& table, const PatientRows& rows) {
    const Covariate* roles = table.find(variable::role);
    return static_cast<std::size_t>(std::ranges::count_if(rows, [&](std::size_t row) {
        return roles != nullptr && (roles->text(row) == "train" || roles->text(row) == "cutoff");
    }));
}

}  // namespace

PatientSelection::PatientSelection(const AnalysisTable& whole, const SurvivalRequest& asked)
    : table(whole), request(asked), outcome(outcomeOf(whole, asked.endpoint)), flow{.total = whole.ids.size()} {
    requireSensible(request);
    selected = filtered(table, request, flow);
    if (request.synthetic) {
        PatientRows kept = drawn(*request.synthetic, factors());
        for (const std::size_t row : selected) {
            if (!std::ranges::binary_search(kept, row)) {
                flow.add(NotSelected, "not drawn for the synthetic cohort", table.ids[row]);
            }
        }
        selected = std::move(kept);
    }
    groups = factors().crossed(request.groupBy);
    if (!request.reference.empty() && !selected.empty()) {
        groups.reference = groups.levelNamed(request.reference, "The reference");
    }
    std::vector<std::pair<Observation, std::size_t>> timed;
    for (const std::size_t row : selected) {
        if (const std::string reason = exclusionOf(row); reason.empty()) {
            timed.emplace_back(*outcome.patients[row], row);
        } else {
            flow.add(Excluded, reason, table.ids[row]);
        }
    }
    std::ranges::sort(timed, [](const auto& first, const auto& second) { return isLater(first.first, second.first); });
    for (const auto& [observation, row] : timed) {
        analysed.push_back(row);
    }
}

std::string PatientSelection::exclusionOf(std::size_t row) const {
    if (!groups.has(row)) {
        return groups.gap(row);
    }
    if (!outcome.patients[row]) {
        return "with no follow-up";
    }
    return request.landmark > outcome.patients[row]->time ? "no longer at risk at the landmark" : "";
}

std::vector<Observation> PatientSelection::observationsOf(const PatientRows& rows) const {
    std::vector<Observation> observations(rows.size());
    std::ranges::transform(rows, observations.begin(), [&](std::size_t row) {
        const auto [time, event] = *outcome.patients[row];
        return Observation{.time = time - request.landmark.value_or(0), .event = event};
    });
    return observations;
}

Proportion PatientSelection::respondersIn(const PatientRows& rows) const {
    Proportion responders;
    for (std::size_t index = 0; !table.responses.empty() && index < rows.size(); ++index) {
        const Response response = table.responses[rows[index]];
        const bool leftOut = (response == Response::Unknown && request.responseBase != ResponseBase::Everyone) ||
                             (response == Response::NotEvaluable && request.responseBase == ResponseBase::Evaluable);
        responders.total += leftOut ? 0 : 1;
        responders.count += response == Response::Responder ? 1 : 0;
    }
    return responders;
}

std::vector<const Marker*> PatientSelection::markersInUse() const {
    std::vector<const Marker*> markers;
    for (const std::string& name : variablesNamedIn(request)) {
        const Marker* marker = markerBehind(table, name);
        if (marker != nullptr && !std::ranges::contains(markers, marker)) {
            markers.push_back(marker);
        }
    }
    return markers;
}

std::vector<std::string> PatientSelection::cautions(const PatientRows& rows,
                                                    const std::vector<const Marker*>& markers) const {
    std::vector<std::string> lines;
    if (const std::size_t seen = countSeenInTraining(rows, markers); seen > 0) {
        lines.push_back(std::format("Development figures: {} of {} used in training or to set the cut-off", seen,
                                    counted(rows.size(), "patient")));
    } else if (const std::size_t roles = countDevelopmentRoles(table, rows); roles > 0 && !markers.empty()) {
        lines.push_back(std::format("Development figures: {} of {} from a training or cut-off cohort", roles,
                                    counted(rows.size(), "patient")));
    }
    if (table.aipco && std::ranges::contains(markers, &*table.aipco)) {
        const double own = table.aipco->cutoff;
        if (const double used = request.aipcoCutoff.value_or(own); used != own) {
            const auto [lower, higher] = formatScoreAndCutoff(std::min(own, used), std::max(own, used));
            lines.push_back(std::format("Exploratory: AIPCO cut-off moved to {} from the model's {}",
                                        used < own ? lower : higher, used < own ? higher : lower));
        }
        const auto splitsScore = [](const Variable& variable) {
            return folded(variable.name) == variable::score && (variable.atMedian || !variable.cutoffs.empty());
        };
        if (std::ranges::any_of(request.groupBy, splitsScore) || std::ranges::any_of(request.covariates, splitsScore) ||
            (request.interaction && splitsScore(request.interaction->marker))) {
            lines.emplace_back("Exploratory: AIPCO scores are not split at the model's cut-off");
        }
    }
    if (table.tps && std::ranges::contains(markers, &*table.tps)) {
        std::ranges::move(stageCautions(table.tps->model.name, countStages(rows, *table.tps)),
                          std::back_inserter(lines));
    }
    if (std::ranges::any_of(markers, [](const Marker* marker) { return marker->model.demo; })) {
        lines.emplace_back(demoModelCaution);
    }
    if (table.synthetic) {
        lines.emplace_back(syntheticDataCaution);
    }
    if (request.synthetic) {
        lines.push_back(std::format("Synthetic cohort (SYNTH): a draw of {} with seed {}",
                                    counted(selected.size(), "patient"), request.synthetic->seed));
    }
    return lines;
}

StageCounts countStages(const PatientRows& rows, const Marker& marker) {
    StageCounts stages;
    for (const std::size_t row : rows) {
        stages.add(marker.patients[row].stages);
    }
    return stages;
}

std::size_t countSeenInTraining(const PatientRows& rows, const std::vector<const Marker*>& markers) {
    return static_cast<std::size_t>(std::ranges::count_if(rows, [&](std::size_t row) {
        return std::ranges::any_of(markers, [&](const Marker* marker) { return marker->patients[row].seenInTraining; });
    }));
}

std::vector<std::string> variablesNamedIn(const SurvivalRequest& request) {
    std::vector<std::string> names;
    std::ranges::transform(request.filters, std::back_inserter(names), &Filter::variable);
    for (const std::vector<Variable>* variables : {&request.groupBy, &request.covariates, &request.strata}) {
        std::ranges::transform(*variables, std::back_inserter(names), &Variable::name);
    }
    if (request.interaction) {
        names.push_back(request.interaction->treatment.name);
        names.push_back(request.interaction->marker.name);
    }
    if (request.synthetic) {
        names.push_back(request.synthetic->strata.name);
    }
    return names;
}

std::size_t selectedPatients(const AnalysisTable& table, const SurvivalRequest& request) {
    return PatientSelection(table, request).selected.size();
}

std::vector<LevelCount> levelsOf(const AnalysisTable& table, const SurvivalRequest& request, const Variable& variable) {
    Flow unused;
    const PatientRows rows = filtered(table, request, unused);
    Factor factor = Factors{table, request.aipcoCutoff, rows}.groups(variable);
    factor.keepLevelsOf(rows);
    std::vector<LevelCount> counts;
    for (const std::size_t size : factor.sizes(rows)) {
        counts.push_back({.level = factor.levels[counts.size()], .patients = size});
    }
    return counts;
}

SurvivalRequest defaultRequest(const AnalysisTable& table) {
    SurvivalRequest request;
    const Covariate* roles = table.isStudy ? table.find(variable::role) : nullptr;
    if (roles != nullptr && std::ranges::contains(roles->levels(), "test")) {
        request.filters.push_back({.variable = variable::role, .values = {"test"}});
    }
    const Covariate* arms = table.find(variable::arm);
    if (table.aipco) {
        request.groupBy.push_back({.name = variable::aipco});
    } else if (arms != nullptr && arms->levels().size() > 2 && arms->levels().size() <= maxGroups + 1) {
        request.groupBy.push_back({.name = variable::arm});
    }
    return request;
}

}  // namespace immunoslide
