#include "core/analysis/survival_analysis.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <future>

#include "core/analysis/selection.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/stats/concordance.h"
#include "core/stats/log_rank.h"

namespace immunoslide {
namespace {

using enum FlowStep::Kind;

GroupResult groupOf(const PatientSelection& selection, const std::string& name, const PatientRows& rows) {
    GroupResult group{.name = name, .curve = kaplanMeier(selection.observationsOf(rows))};
    for (const double time : selection.request.survivalTimes) {
        group.survivalAt.push_back(group.curve.estimateAt(time));
    }
    return group;
}

/// A response needs no follow-up, so its rate is the same for every endpoint, unless a landmark chooses the patients.
PatientRows askedForResponse(const PatientSelection& selection) {
    PatientRows rows;
    if (!selection.table.responses.empty()) {
        std::ranges::copy_if(selection.request.landmark ? selection.analysed : selection.selected,
                             std::back_inserter(rows), [&](std::size_t row) { return selection.groups.has(row); });
    }
    return rows;
}

void compareGroups(SurvivalResult& result, const PatientSelection& selection, const Factor& groups) {
    const PatientRows& rows = selection.analysed;
    result.all = groupOf(selection, "All", rows);
    const PatientRows asked = askedForResponse(selection);
    result.all.response = selection.respondersIn(asked);
    if (selection.request.groupBy.empty() || groups.levels.empty()) {
        result.groups = {result.all};
        return;
    }
    std::vector<PatientRows> members(groups.levels.size());
    for (const std::size_t row : rows) {
        members[groups.level(row)].push_back(row);
    }
    result.reference = groups.referenceAmong(rows);
    const std::vector<Observation> observations = selection.observationsOf(rows);
    const std::vector<int> codes = groups.codesOf(rows);
    result.logRank = logRank(observations, codes);
    const CoxModel model(observations, indicatorTerms(codes, members.size(), result.reference));
    std::vector<Proportion> responses;
    for (std::size_t level = 0, term = 0; level < members.size(); ++level) {
        GroupResult& group = result.groups.emplace_back(groupOf(selection, groups.levels[level], members[level]));
        group.hazardRatio = level == result.reference ? std::nullopt : model.ratio(term++);
        PatientRows own;
        std::ranges::copy_if(asked, std::back_inserter(own),
                             [&](std::size_t row) { return groups.has(row) && groups.level(row) == level; });
        group.response = selection.respondersIn(own);
        responses.push_back(group.response);
    }
    result.responseTest = fisherTest(responses);
}

/// A curve that has fallen to 0 is known for ever after, and sets no limit.
double longestHorizon(const SurvivalResult& result) {
    double horizon = result.all.curve.lastTime();
    for (const GroupResult& group : result.groups) {
        if (group.curve.patients() > 0 && !group.curve.knownAt(horizon)) {
            horizon = group.curve.lastTime();
        }
    }
    return horizon;
}

void addRestrictedMeans(SurvivalResult& result) {
    if (result.all.curve.patients() == 0) {
        return;
    }
    const double horizon = result.horizon.emplace(result.request.horizon.value_or(longestHorizon(result)));
    const auto estimate = [&](GroupResult& group) {
        const std::optional<RestrictedMean> area = group.curve.restrictedMean(horizon);
        if (area) {
            group.restrictedMean = normalEstimate(area->mean, area->standardError);
        }
        return area;
    };
    estimate(result.all);
    GroupResult& reference = result.groups[result.reference];
    const std::optional<RestrictedMean> baseline = estimate(reference);
    for (GroupResult& group : result.groups) {
        const std::optional<RestrictedMean> own = &group == &reference ? std::nullopt : estimate(group);
        const double error = own && baseline ? std::hypot(own->standardError, baseline->standardError) : 0;
        if (error > 0) {
            const double difference = own->mean - baseline->mean;
            group.restrictedMeanDifference =
                Difference{.estimate = normalEstimate(difference, error), .p = twoSidedP(difference / error)};
        }
    }
}

void addMarkers(SurvivalResult& result, PatientSelection& selection) {
    const AnalysisTable& table = selection.table;
    const std::vector<const Marker*> markers = selection.markersInUse();
    result.seenInTraining = countSeenInTraining(selection.analysed, markers);
    result.cautions = selection.cautions(selection.analysed, markers);
    if (table.aipco) {
        result.aipcoCutoff = result.request.aipcoCutoff.value_or(table.aipco->cutoff);
    }
    for (const Marker* marker : markers) {
        const bool isAipco = table.aipco && marker == &*table.aipco;
        (isAipco ? result.aipcoModel : result.tpsModel) = marker->model;
        result.tpsStages.add(countStages(selection.analysed, *marker));
        const std::string partly = std::format("with {} from only some of their slides", isAipco ? "a score" : "a TPS");
        for (const std::size_t row : selection.analysed) {
            if (const MarkerValue& own = marker->patients[row]; own.value && own.scoredSlides < own.slides) {
                selection.flow.add(Partly, partly, table.ids[row]);
            }
        }
    }
    const auto fromAipco = [&](const Variable& variable) {
        return table.aipco && markerBehind(table, variable.name) == &*table.aipco;
    };
    if (std::ranges::any_of(result.request.groupBy, fromAipco)) {
        std::vector<double> risks(selection.analysed.size());
        std::ranges::transform(selection.analysed, risks.begin(),
                               [&](std::size_t row) { return -*table.aipco->patients[row].value; });
        result.scoreConcordance = concordanceIndex(selection.observationsOf(selection.analysed), risks);
    }
}

void noteMissingResponses(PatientSelection& selection) {
    const ResponseBase base = selection.request.responseBase;
    for (const std::size_t row : askedForResponse(selection)) {
        const Response response = selection.table.responses[row];
        if (response == Response::Unknown) {
            selection.flow.add(Partly,
                               base == ResponseBase::Everyone ? "counted as not responding: with no response on record"
                                                              : "left out of the response rate: with none on record",
                               selection.table.ids[row]);
        } else if (response == Response::NotEvaluable && base == ResponseBase::Evaluable) {
            selection.flow.add(Partly, "left out of the response rate: not evaluable", selection.table.ids[row]);
        }
    }
}

void addTitles(SurvivalResult& result, const PatientSelection& selection) {
    const SurvivalRequest& request = selection.request;
    result.endpointName = selection.outcome.name;
    result.title = result.endpointName + (request.groupBy.empty() ? "" : " by " + selection.groups.label);
    for (const Filter& filter : request.filters) {
        result.selection +=
            std::format("{}{}: {}", result.selection.empty() ? "" : "; ",
                        selection.factors().groups({.name = filter.variable}).label, listed(filter.values));
    }
    if (request.synthetic) {
        result.selection.insert(0, result.selection.empty() ? "SYNTH" : "SYNTH from ");
    } else if (result.selection.empty()) {
        result.selection = "All patients";
    }
    result.timeAxis = result.timeUnit.empty() ? "Time" : result.timeUnit;
    if (char& initial = result.timeAxis.front(); initial >= 'a' && initial <= 'z') {
        initial = static_cast<char>(initial - 'a' + 'A');
    }
    if (request.landmark) {
        result.timeAxis += std::format(" from the landmark at {:g}", *request.landmark);
        result.selection += std::format("; at risk at {:g}", *request.landmark);
    }
}

}  // namespace

SurvivalResult analyzeSurvival(const AnalysisTable& table, const SurvivalRequest& request) {
    PatientSelection selection(table, request);
    SurvivalResult result{.request = request, .source = table.source, .timeUnit = table.timeUnit};
    Factor groups = selection.groups;
    groups.keepLevelsOf(selection.analysed.empty() ? askedForResponse(selection) : selection.analysed);
    if (!request.reference.empty() && !groups.reference && !selection.analysed.empty()) {
        throw InputError("The reference \"{}\" has no patient in this analysis; the groups are {}", request.reference,
                         listed(groups.levels));
    }
    addTitles(result, selection);
    addMarkers(result, selection);
    noteMissingResponses(selection);
    // The two halves share nothing that changes: only the Cox model adds to the flow.
    auto curves = std::async(std::launch::async, [&] {
        compareGroups(result, selection, groups);
        addRestrictedMeans(result);
        addCohortTables(result, selection);
    });
    result.cox = coxResultOf(selection, groups);
    curves.get();
    result.flow = std::move(selection.flow);
    for (FlowStep& step : result.flow.steps) {
        if (step.kind == Partly) {
            std::ranges::sort(step.ids);
        }
    }
    return result;
}

}  // namespace immunoslide
