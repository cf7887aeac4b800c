#include "app/cli/survival_output.h"

namespace immunoslide {
namespace {

Json groupOutput(const GroupSurvival& group) {
    const MedianSurvival& median = group.curve.median;
    return {{"name", group.name},
            {"n", group.curve.patients()},
            {"events", group.curve.events()},
            {"median", orNull(median.time)},
            {"median_ci", Json::array({orNull(median.lower), orNull(median.upper)})}};
}

Json ratioOutput(const std::string& group, const std::optional<HazardRatio>& ratio) {
    return {{"group", group},
            {"hr", ratio ? Json(ratio->ratio) : Json()},
            {"ci", ratio ? Json::array({ratio->lower, ratio->upper}) : Json::array({nullptr, nullptr})}};
}

Json pValue(const std::optional<LogRank>& logRank) {
    return logRank ? Json(logRank->p) : Json();
}

}  // namespace

Json survivalOutput(const SurvivalTable& table, const std::string& reference) {
    std::vector<SurvivalGroup> groups;
    for (const FollowUpGroup& group : table.groups) {
        groups.push_back({.name = group.name});
        for (const FollowUp& followUp : group.followUps) {
            groups.back().observations.push_back({.time = followUp.months, .event = followUp.event});
        }
    }
    const SurvivalComparison comparison = compareSurvival(groups, reference);
    const GroupSurvival& baseline = comparison.groups[comparison.reference];
    Json output{{"excluded", table.excluded},
                {"reference", baseline.name},
                {"logrank_p", pValue(comparison.logRank)},
                {"hazard_ratios", Json::array()}};
    for (const GroupSurvival& group : comparison.groups) {
        output["groups"].push_back(groupOutput(group));
        if (&group != &baseline) {
            output["hazard_ratios"].push_back(ratioOutput(group.name, group.hazardRatio));
        }
    }
    return output;
}

Json survivalOutput(const CohortAnalysis& analysis) {
    Json reasons = Json::object();
    std::size_t excluded = 0;
    for (const auto& [reason, count] : analysis.excluded) {
        reasons[describe(reason)] = count;
        excluded += count;
    }
    return {{"model", analysis.model},
            {"cutoff", analysis.cutoff},
            {"endpoint", analysis.query.endpoint},
            {"role", analysis.query.role ? nameOf(*analysis.query.role) : "all"},
            {"excluded", excluded},
            {"exclusions", reasons},
            {"seen_in_training", analysis.seenInTraining},
            {"groups", {groupOutput(analysis.positive), groupOutput(analysis.negative), groupOutput(analysis.all)}},
            {"reference", analysis.negative.name},
            {"logrank_p", pValue(analysis.logRank)},
            {"hazard_ratios", Json::array({ratioOutput(analysis.positive.name, analysis.hazardRatio)})},
            {"notice", "Research use only"}};
}

}  // namespace immunoslide
