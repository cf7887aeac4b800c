#include "core/analysis/analysis_json.h"

#include <array>

#include "core/analysis/text_tables.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

template <typename Items, typename Convert>
Json arrayOf(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

/// Null if there is no `whole`.
template <typename Whole, typename Part>
Json member(const std::optional<Whole>& whole, Part Whole::* part) {
    return whole ? Json((*whole).*part) : Json();
}

Json joined(Json first, const Json& second) {
    first.update(second);
    return first;
}

/// Under `key` and `key`_ci.
Json estimated(const std::string& key, const std::optional<Estimate>& estimate) {
    return {{key, member(estimate, &Estimate::value)},
            {key + "_ci", Json::array({member(estimate, &Estimate::lower), member(estimate, &Estimate::upper)})}};
}

Json ratioKeys(const std::optional<HazardRatio>& ratio) {
    return {{"hr", member(ratio, &HazardRatio::ratio)},
            {"ci", Json::array({member(ratio, &HazardRatio::lower), member(ratio, &HazardRatio::upper)})},
            {"p", member(ratio, &HazardRatio::p)}};
}

Json testOutput(const std::optional<ChiSquaredTest>& test) {
    return {{"chi_squared", member(test, &ChiSquaredTest::chiSquared)},
            {"df", member(test, &ChiSquaredTest::degreesOfFreedom)},
            {"p", member(test, &ChiSquaredTest::p)}};
}

Json medianKeys(const MedianSurvival& median) {
    return {{"median", orNull(median.time)}, {"median_ci", Json::array({orNull(median.lower), orNull(median.upper)})}};
}

Json responseKeys(const Proportion& response) {
    return joined({{"responders", response.count}, {"response_n", response.total}},
                  estimated("orr", response.estimate()));
}

Json groupOutput(const GroupResult& group, const SurvivalRequest& request) {
    Json output{{"name", group.name},
                {"n", group.curve.patients()},
                {"events", group.curve.events()},
                {"rmst_difference_p", member(group.restrictedMeanDifference, &Difference::p)},
                {"survival_at", Json::array()}};
    output.update(medianKeys(group.curve.median));
    output.update(responseKeys(group.response));
    output.update(estimated("rmst", group.restrictedMean));
    const std::optional<Difference>& difference = group.restrictedMeanDifference;
    output.update(estimated("rmst_difference", difference ? std::optional(difference->estimate) : std::nullopt));
    for (std::size_t index = 0; index < group.survivalAt.size(); ++index) {
        const double time = request.survivalTimes[index];
        output["survival_at"].push_back(joined({{"time", time}, {"at_risk", group.curve.atRisk(time)}},
                                               estimated("survival", group.survivalAt[index])));
    }
    return output;
}

Json termOutput(const CoxTerm& term) {
    return joined({{"variable", term.variable},
                   {"level", term.level},
                   {"reference", term.reference},
                   {"n", term.patients},
                   {"events", term.events}},
                  ratioKeys(term.ratio));
}

Json coxOutput(const CoxResult& cox) {
    Json output{{"n", cox.patients},
                {"events", cox.events},
                {"terms", arrayOf(cox.terms, termOutput)},
                {"strata", cox.strata},
                {"likelihood_ratio", testOutput(cox.likelihoodRatio)},
                {"stratified_logrank", testOutput(cox.stratifiedLogRank)},
                {"interaction", nullptr}};
    if (cox.interaction) {
        output["interaction"] = joined({{"name", cox.interaction->name},
                                        {"treatment_effects", arrayOf(cox.interaction->treatmentEffects, termOutput)}},
                                       testOutput(cox.interaction->test));
    }
    return joined(output, estimated("c_index", cox.concordance));
}

Json spearmanOutput(const std::optional<Spearman>& spearman) {
    return {{"rho", member(spearman, &Spearman::rho)},
            {"p", member(spearman, &Spearman::p)},
            {"n", member(spearman, &Spearman::pairs)}};
}

Json associationOutput(const Association& association) {
    const auto violinOutput = [](const Violin& violin) {
        const Distribution& scores = violin.scores;
        return Json{{"name", violin.name},
                    {"n", scores.values.size()},
                    {"median", scores.median},
                    {"quartiles", Json::array({scores.lowerQuartile, scores.upperQuartile})}};
    };
    return {{"of", association.of},
            {"against", association.against},
            {"categories", arrayOf(association.violins, violinOutput)},
            {"spearman_category", spearmanOutput(association.byCategory)},
            {"spearman_percent", spearmanOutput(association.byValue)},
            {"cautions", association.cautions}};
}

Json outcomeOutput(const OutcomeRow& row, const std::vector<std::string>& names) {
    Json output =
        joined({{"trial", row.cohort}, {"group", row.group}, {"n", row.patients}}, responseKeys(row.response));
    for (std::size_t index = 0; index < names.size(); ++index) {
        output[folded(names[index])] =
            joined({{"n", row.medians[index].patients}}, medianKeys(row.medians[index].median));
    }
    return output;
}

Json cohortOutput(const CohortRow& row) {
    return {{"trial", row.cohort}, {"arm", row.arm},       {"role", row.role},
            {"n", row.patients},   {"slides", row.slides}, {"scored_slides", row.scoredSlides}};
}

/// What both kinds of result have.
template <typename Analysed>
Json commonKeys(const Analysed& result) {
    Json exclusions = Json::object();
    const Json steps = arrayOf(result.flow.steps, [&](const FlowStep& step) {
        constexpr std::array kinds{"not_selected", "excluded", "partly"};
        if (step.kind == FlowStep::Kind::Excluded) {
            exclusions[step.reason] = step.ids.size();
        }
        return Json{{"kind", kinds.at(static_cast<std::size_t>(step.kind))},
                    {"reason", step.reason},
                    {"n", step.ids.size()},
                    {"ids", step.ids}};
    });
    return {{"source", result.source},
            {"total", result.flow.total},
            {"excluded", result.flow.excluded()},
            {"exclusions", exclusions},
            {"flow", steps},
            {"cautions", result.cautions},
            {"methods", methodsNote(result)},
            {"notice", "Research use only"}};
}

Json measureKeys(const AgreementMeasures& measures) {
    const CallCounts& calls = measures.calls;
    return {{"n", calls.total()},
            {"n_numeric", measures.numbers},
            {"lin", orNull(measures.lin)},
            {"pearson", orNull(measures.pearson)},
            {"mae", orNull(measures.mae)},
            {"opa", orNull(calls.opa().share())},
            {"npa", orNull(calls.npa().share())},
            {"ppa", orNull(calls.ppa().share())}};
}

Json comparisonOutput(const Comparison& comparison) {
    const CallCounts& calls = comparison.measures.calls;
    const std::optional<BlandAltman>& spread = comparison.blandAltman;
    Json output{{"reference", comparison.reference},
                {"other", comparison.other},
                {"both_negative", calls.bothNegative},
                {"only_other_positive", calls.onlyOtherPositive},
                {"only_reference_positive", calls.onlyReferencePositive},
                {"both_positive", calls.bothPositive},
                {"limits_of_agreement",
                 Json::array({member(spread, &BlandAltman::lowerLimit), member(spread, &BlandAltman::upperLimit)})}};
    for (const Json& keys : {measureKeys(comparison.measures), estimated("opa", calls.opa().estimate()),
                             estimated("npa", calls.npa().estimate()), estimated("ppa", calls.ppa().estimate()),
                             estimated("kappa", comparison.kappa),
                             estimated("bias", spread ? std::optional(spread->bias) : std::nullopt)}) {
        output.update(keys);
    }
    return output;
}

}  // namespace

Json toJson(const SurvivalResult& result) {
    const SurvivalRequest& request = result.request;
    const GroupResult& reference = result.groups[result.reference];
    Json ratios = Json::array();
    for (const GroupResult& group : result.groups) {
        if (&group != &reference) {
            ratios.push_back(joined({{"group", group.name}}, ratioKeys(group.hazardRatio)));
        }
    }
    const Json output{
        {"title", result.title},
        {"selection", result.selection},
        {"groups", arrayOf(result.groups, [&](const GroupResult& group) { return groupOutput(group, request); })},
        {"all", groupOutput(result.all, request)},
        {"reference", reference.name},
        {"logrank_p", member(result.logRank, &ChiSquaredTest::p)},
        {"logrank", testOutput(result.logRank)},
        {"hazard_ratios", ratios},
        {"response_p", member(result.responseTest, &ProportionTest::p)},
        {"response_p_exact", member(result.responseTest, &ProportionTest::exact)},
        {"rmst_horizon", orNull(result.horizon)},
        {"landmark", orNull(request.landmark)},
        {"cox", coxOutput(result.cox)},
        {"model", orNull(result.aipcoModel)},
        {"tps_model", orNull(result.tpsModel)},
        {"tps_slides", result.tpsModel ? Json{{"signed", result.tpsStages.signedScores},
                                              {"corrected", result.tpsStages.corrected},
                                              {"raw", result.tpsStages.raw},
                                              {"other_model", result.tpsStages.otherModel}}
                                       : Json()},
        {"cutoff", orNull(result.aipcoCutoff)},
        {"seen_in_training", result.seenInTraining},
        {"table_1",
         arrayOf(result.outcomes, [&](const OutcomeRow& row) { return outcomeOutput(row, result.outcomeNames); })},
        {"cohorts", arrayOf(result.cohorts, cohortOutput)},
        {"associations", arrayOf(result.associations, associationOutput)}};
    return joined(joined(output, estimated("score_c_index", result.scoreConcordance)), commonKeys(result));
}

Json toJson(const AgreementResult& result) {
    const auto levelOutput = [](const VariabilityLevel& level) {
        return Json{{"limit", level.limit},
                    {"n", level.cases},
                    {"share", level.share},
                    {"against_median", arrayOf(level.measures, measureKeys)}};
    };
    return joined({{"cutoff", result.request.cutoff},
                   {"raters", result.scorers},
                   {"pairs", arrayOf(result.pairs, comparisonOutput)},
                   {"against_median", arrayOf(result.againstMedian, comparisonOutput)},
                   {"fleiss_kappa", orNull(result.fleiss.kappa)},
                   {"fleiss_n", result.fleiss.cases},
                   {"fleiss_kappa_readers", orNull(result.fleissOfReaders.value_or(FleissKappa{}).kappa)},
                   {"mean_variability", orNull(result.meanVariability)},
                   {"variability_curves", arrayOf(result.curves, levelOutput)}},
                  commonKeys(result));
}

}  // namespace immunoslide
