#include <array>
#include <format>

#include "core/analysis/wording.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

std::string describe(const ModelIdentity& model) {
    return std::format("{} ({}{})", model.name, model.demo ? "demo model, " : "", model.hash.substr(0, 12));
}

std::string patientsParagraph(const SurvivalResult& result) {
    std::string text = std::format(
        "Of {} in {}, {} analysed ({}); the flow table gives the reason for each of the others.",
        counted(result.flow.total, "patient"), result.source,
        result.flow.analysed() == 1 ? "1 was" : std::format("{} were", result.flow.analysed()), result.selection);
    if (const std::optional<SyntheticCohort>& cohort = result.request.synthetic) {
        std::vector<std::string> counts;
        for (const auto& [level, patients] : cohort->counts) {
            counts.push_back(std::format("{} with {}", patients, level));
        }
        text += std::format(" The synthetic cohort was drawn without replacement, with seed {}: {}.", cohort->seed,
                            listed(counts, maxGroups));
    }
    if (result.aipcoModel) {
        text += std::format(
            " A patient's AIPCO score is the mean over their slides from the model {}; AIPCO+ is at or above {:.6g}.",
            describe(*result.aipcoModel), result.aipcoCutoff.value_or(0));
    }
    if (result.tpsModel) {
        text += std::format(
            " A patient's TPS is from {}, and pools the tumour areas of their slides or, for a cell count, the tumour "
            "cells. Each slide's signed score is used, else its corrected one, else the raw: {}.",
            describe(*result.tpsModel), result.tpsStages.text());
        if (result.tpsStages.otherModel > 0) {
            text += std::format(" Of the signed scores, {} came from another model or method.",
                                result.tpsStages.otherModel);
        }
    }
    if (result.request.landmark) {
        text += std::format(" Only patients at risk at the landmark, {:g}, are included, and time counts from it.",
                            *result.request.landmark);
    }
    return text;
}

std::string coxParagraph(const SurvivalResult& result) {
    std::string text =
        "Hazard ratios are from Cox models with Efron's handling of ties, with Wald intervals and tests. Those beside "
        "the curves have no covariates or strata. The adjusted model uses the patients who have all its variables. "
        "Proportional hazards are assumed and were not tested. The C-index is Harrell's, with an infinitesimal "
        "jackknife interval.";
    if (!result.cox.strata.empty()) {
        text += std::format(" Each stratum of {} has its own baseline hazard.", listed(result.cox.strata));
    }
    if (result.cox.interaction) {
        text += std::format(
            " The interaction, {}, has a likelihood ratio test, and the treatment effects within the marker's groups "
            "come from the same model.",
            result.cox.interaction->name);
    }
    return text;
}

}  // namespace

std::vector<std::string> methodsNote(const SurvivalResult& result) {
    std::vector<std::string> paragraphs{
        patientsParagraph(result),
        "Survival is the Kaplan-Meier estimate with log-log Greenwood bands. A patient censored at an event's time is "
        "at risk for it. The median is the first time that the curve is at or below one half, and its interval is "
        "where "
        "each edge of the band first is. Groups are compared by the log-rank test, and a value at a cut-off belongs to "
        "the group above it. The restricted mean is the area under the curve up to the horizon, with a normal "
        "interval."};
    if (!result.cox.terms.empty()) {
        paragraphs.push_back(coxParagraph(result));
    }
    if (result.all.response.total > 0) {
        constexpr std::array bases{
            "all with a response on record, in whom not evaluable counts as not responding",
            "those with an evaluable response",
            "all patients, in whom a missing or not evaluable response counts as not responding"};
        paragraphs.push_back(std::format(
            "The objective response rate is the share of responders among {}. Its interval is exact (Clopper-Pearson), "
            "and groups are compared by {}.",
            bases.at(static_cast<std::size_t>(result.request.responseBase)),
            result.responseTest && !result.responseTest->exact ? "Pearson's χ² test" : "Fisher's exact test"));
    }
    if (!result.associations.empty()) {
        paragraphs.emplace_back(
            "Violins are Gaussian kernel densities with Scott's bandwidth. Spearman's ρ gives ties their mean rank, "
            "and "
            "its p-value is from the t distribution, or exact up to 9 patients.");
    }
    paragraphs.emplace_back(
        "Intervals are 95%. Tests are two-sided and not adjusted for multiple comparisons. Research use only.");
    return paragraphs;
}

std::vector<std::string> methodsNote(const AgreementResult& result) {
    return {
        std::format("{} were compared on {} of {} in {}; the flow table gives the reason for each of the others. "
                    "Each pair uses the cases that both scored.",
                    listed(result.scorers, maxGroups), result.flow.analysed(), counted(result.flow.total, "case"),
                    result.source),
        std::string(
            "Lin's concordance uses 1/n moments, and MAE is the mean absolute difference in percentage points. The "
            "Bland-Altman limits are the bias less and plus 1.96 standard deviations. These use numbers only: a "
            "category such as <1% is never turned into one."),
        std::format(
            "A score is positive at or above {:g}%, and a category counts if it lies wholly on one side. NPA and PPA "
            "are the shares of the reference's negative and positive cases on which the other agrees, and OPA that "
            "of all cases; their intervals are exact (Clopper-Pearson). Cohen's κ has a large-sample interval. "
            "Fleiss' κ uses the cases that every scorer called.",
            result.request.cutoff),
        std::string("A model's scores are its raw ones, unless its name says reviewed. A model is compared with the "
                    "median of the readers who scored the case, and a reader with the median of "
                    "all other scorers. A case's inter-rater variability is the mean absolute difference over pairs of "
                    "readers."),
        "Intervals are 95%. A figure whose denominator is zero is undefined. Research use only."};
}

}  // namespace immunoslide
