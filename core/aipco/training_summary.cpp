#include "core/aipco/training_summary.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/stats/cox.h"
#include "core/stats/kaplan_meier.h"

namespace immunoslide {
namespace {

/// Whether each held-out patient is positive, by their index.
using Calls = std::map<std::size_t, bool>;

Calls callsOf(const StagesOutcome& stages, bool keptOnly) {
    Calls calls;
    for (const SplitOutcome& split : stages.splits) {
        for (const std::size_t index : split.kept || !keptOnly ? split.heldOut : std::vector<std::size_t>()) {
            calls[index] |= std::ranges::contains(split.positive, index);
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

Json testAuc(std::span<const TrainingPatient> patients, const StagesOutcome& stages) {
    std::vector<double> scores;
    std::vector<bool> benefited;
    for (const TrainingPatient& patient : patients) {
        if (stages.student && patient.role == Role::Test && patient.benefit) {
            scores.push_back(patientScore(patient, stages.patchScores));
            benefited.push_back(*patient.benefit);
        }
    }
    const std::optional<Estimate> auc = aucEstimate(scores, benefited);
    return {{"test_auc", auc ? Json(auc->value) : Json()},
            {"test_auc_ci", auc ? Json::array({auc->lower, auc->upper}) : Json()}};
}

Json keptAndTested(std::span<const TrainingPatient> patients, const StagesOutcome& stages) {
    Json figures = testAuc(patients, stages);
    double byChance = 0;
    for (const SplitOutcome& split : stages.splits) {
        byChance += split.chance;
    }
    figures["kept_models"] = std::ranges::count(stages.splits, true, &SplitOutcome::kept);
    figures["kept_by_chance"] = byChance;
    return figures;
}

std::optional<double> cutoffOf(const TrainingCohort& cohort, const StagesOutcome& stages) {
    return stages.student ? cutoffOf(cohort.patients, stages.patchScores) : std::nullopt;
}

Json hazardRatio(const TrainingCohort& cohort, const StagesOutcome& stages,
                 std::optional<FollowUp> TrainingPatient::* endpoint) {
    const std::optional<double> cutoff = cutoffOf(cohort, stages);
    std::vector<Observation> observations;
    std::vector<std::vector<double>> positive(1);
    for (const TrainingPatient& patient : cohort.patients) {
        if (const std::optional<FollowUp>& followUp = patient.*endpoint;
            cutoff && followUp && patient.role == Role::Test) {
            observations.push_back({.time = followUp->months, .event = followUp->event});
            positive[0].push_back(isAipcoPositive(patientScore(patient, stages.patchScores), *cutoff) ? 1 : 0);
        }
    }
    const auto ratio = observations.empty() ? std::nullopt : CoxModel(observations, positive).ratio(0);
    return ratio ? Json{{"hr", ratio->ratio}, {"ci", Json::array({ratio->lower, ratio->upper})}, {"p", ratio->p}}
                 : Json();
}

Json flowOf(const TrainingCohort& cohort) {
    std::vector<std::string> reasons;
    for (const ExcludedPatient& patient : cohort.excluded) {
        if (!std::ranges::contains(reasons, patient.reason)) {
            reasons.push_back(patient.reason);
        }
    }
    auto left = std::ssize(cohort.patients) + std::ssize(cohort.excluded);
    Json flow = Json::array();
    flow.push_back({{"step", "in the table"}, {"excluded", 0}, {"patients", left}});
    for (const std::string& reason : reasons) {
        const auto count = std::ranges::count(cohort.excluded, reason, &ExcludedPatient::reason);
        flow.push_back({{"step", reason}, {"excluded", count}, {"patients", left -= count}});
    }
    return flow;
}

Json followUpOf(const std::optional<FollowUp>& followUp) {
    return followUp ? Json{{"months", followUp->months}, {"event", followUp->event}} : Json();
}

}  // namespace

Json cohortFigures(const TrainingCohort& cohort, const StagesOutcome& stages) {
    Json figures = keptAndTested(cohort.patients, stages);
    figures["untaught_patients"] = stages.untaught.size();
    figures["excluded_patients"] = cohort.excluded.size();
    figures["flow"] = flowOf(cohort);
    figures["cutoff"] = orNull(cutoffOf(cohort, stages));
    figures["hazard_ratio"]["os"] = hazardRatio(cohort, stages, &TrainingPatient::os);
    figures["hazard_ratio"]["pfs"] = hazardRatio(cohort, stages, &TrainingPatient::pfs);
    double chanceVariance = 0;
    for (const SplitOutcome& split : stages.splits) {
        figures["models"].push_back({{"validation_auc", split.auc},
                                     {"kept", split.kept},
                                     {"chance", split.chance},
                                     {"recall", split.curve.recall},
                                     {"precision", split.curve.precision}});
        chanceVariance += split.chance * (1 - split.chance);
    }
    for (const Role role : {Role::Train, Role::Cutoff, Role::Test}) {
        figures["patients"][nameOf(role)] = std::ranges::count(cohort.patients, role, &TrainingPatient::role);
    }
    std::vector<std::string> remarks = remarksOn(cohort);
    const double kept = figures["kept_models"];
    const double byChance = figures["kept_by_chance"];
    if (stages.student && kept <= byChance + z95 * std::sqrt(chanceVariance)) {
        remarks.push_back(
            std::format("Stage 2 kept {} of {} models, and chance alone would keep about {:.0f}, so being "
                        "kept says little here.",
                        kept, stages.splits.size(), byChance));
    }
    if (const Json& interval = figures["test_auc_ci"]; !interval.is_null() && interval[0].get<double>() <= 0.5) {
        remarks.emplace_back("The test AUC is not clearly above 0.5: these patients do not show that the model works.");
    }
    figures["remarks"] = remarks;
    return figures;
}

Json patientFigures(const TrainingCohort& cohort, const StagesOutcome& stages) {
    const std::optional<double> cutoff = cutoffOf(cohort, stages);
    Json tested = Json::array();
    for (const TrainingPatient& patient : cohort.patients) {
        if (cutoff && patient.role == Role::Test) {
            const double score = patientScore(patient, stages.patchScores);
            tested.push_back({{"patient", patient.id},
                              {"arm", patient.arm},
                              {"score", score},
                              {"positive", isAipcoPositive(score, *cutoff)},
                              {"benefit", orNull(patient.benefit)},
                              {"os", followUpOf(patient.os)},
                              {"pfs", followUpOf(patient.pfs)}});
        }
    }
    // With no model kept, nobody is left after stage 1 to need a score or a cut-off.
    return {{"stages", stageTable(cohort.patients, stages, stages.patchScores, cutoff.value_or(0))},
            {"test_patients", tested},
            {"excluded", exclusionsOf(cohort)},
            {"untaught", stages.untaught}};
}

Json controlFigures(const TrainingCohort& cohort, std::span<const TrainingPatient> shuffled,
                    const StagesOutcome& stages) {
    Json figures = keptAndTested(shuffled, stages);
    figures["true_label_auc"] = testAuc(cohort.patients, stages)["test_auc"];
    const Json interval = figures["test_auc_ci"];
    figures["passed"] = stages.student ? Json() : Json(true);
    if (!interval.is_null()) {
        figures["passed"] = interval[0].get<double>() <= 0.5 && interval[1].get<double>() >= 0.5;
    }
    return figures;
}

Json exclusionsOf(const TrainingCohort& cohort) {
    Json excluded = Json::array();
    for (const ExcludedPatient& patient : cohort.excluded) {
        excluded.push_back({{"patient", patient.id}, {"reason", patient.reason}});
    }
    return excluded;
}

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
