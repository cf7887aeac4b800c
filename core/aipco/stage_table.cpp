#include "core/aipco/stage_table.h"

#include <algorithm>
#include <map>

#include "core/stats/kaplan_meier.h"

namespace immunoslide {
namespace {

/// Whether each held-out patient is positive, by their index.
using Calls = std::map<std::size_t, bool>;

Calls callsOf(const StagesOutcome& stages, bool keptOnly) {
    Calls calls;
    for (const SplitOutcome& split : stages.splits) {
        for (const std::size_t index : split.kept || !keptOnly ? split.heldOut : std::vector<std::size_t>()) {
            calls[index] |= std::ranges::count(split.positive, index) > 0;
        }
    }
    return calls;
}

void addRows(Json& table, int stage, const Calls& calls, std::span<const TrainingPatient> patients) {
    for (const std::optional<bool> group : {std::optional<bool>(), std::optional(true), std::optional(false)}) {
        std::vector<Observation> observations;
        for (const auto& [index, positive] : calls) {
            if (const std::optional<FollowUp>& os = patients[index].os; os && group.value_or(positive) == positive) {
                observations.push_back({.time = os->months, .event = os->event});
            }
        }
        if (!group && observations.empty()) {
            return;
        }
        const MedianSurvival median = kaplanMeier(observations).median;
        table.push_back({{"development_stage", stage},
                         {"group", group ? aipcoLabel(*group) : "Total"},
                         {"n", observations.size()},
                         {"median_os", orNull(median.time)},
                         {"median_os_ci", Json::array({orNull(median.lower), orNull(median.upper)})}});
    }
}

}  // namespace

Json stageTable(std::span<const TrainingPatient> patients, const StagesOutcome& stages,
                std::span<const float> studentScores, double cutoff) {
    Json table = Json::array();
    addRows(table, 1, callsOf(stages, false), patients);
    Calls calls = callsOf(stages, true);
    addRows(table, 2, calls, patients);
    for (auto& [index, positive] : calls) {
        positive = isAipcoPositive(patientScore(patients[index], studentScores), cutoff);
    }
    addRows(table, 3, calls, patients);
    return table;
}

}  // namespace immunoslide
