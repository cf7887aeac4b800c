#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/flow.h"
#include "core/analysis/survival_request.h"
#include "core/stats/correlation.h"
#include "core/stats/cox.h"
#include "core/stats/density.h"
#include "core/stats/kaplan_meier.h"
#include "core/stats/proportion.h"

namespace immunoslide {

// Throughout, an empty optional is "not estimable" unless it says otherwise, and every number is finite.

struct Difference {
    Estimate estimate;
    double p = 1;
};

struct GroupResult {
    std::string name;
    /// With the band, the censor marks, the numbers at risk and the median. It may have no patients.
    SurvivalCurve curve;
    /// Against the reference group, with no covariates or strata.
    std::optional<HazardRatio> hazardRatio;
    /// Responders. The total is 0 if there are no responses.
    Proportion response;
    std::optional<Estimate> restrictedMean;
    /// Less that of the reference group.
    std::optional<Difference> restrictedMeanDifference;
    /// One for each of the request's `survivalTimes`.
    std::vector<std::optional<Estimate>> survivalAt;
};

/// One line of a forest plot.
struct CoxTerm {
    /// "AIPCO status", "age". Neighbours with the same one belong under one heading.
    std::string variable;
    /// "AIPCO+", "per unit".
    std::string level;
    /// The level that its neighbours are compared with, which has no ratio.
    bool reference = false;
    std::size_t patients = 0;
    std::size_t events = 0;
    std::optional<HazardRatio> ratio;
};

struct InteractionResult {
    /// "Arm × AIPCO status".
    std::string name;
    /// The likelihood ratio test against the model without the products.
    std::optional<ChiSquaredTest> test;
    /// Within each of the marker's groups: `variable` is "Atezolizumab vs Docetaxel", `level` the group. Empty for a
    /// marker that is a number.
    std::vector<CoxTerm> treatmentEffects;
};

/// The groups, the covariates and any interaction, in one model.
struct CoxResult {
    std::size_t patients = 0;
    std::size_t events = 0;
    std::vector<CoxTerm> terms;
    /// Labels of the variables.
    std::vector<std::string> strata;
    /// Against the model with no terms.
    std::optional<ChiSquaredTest> likelihoodRatio;
    /// Harrell's C of the model's risk, within strata.
    std::optional<Estimate> concordance;
    /// Of the groups, if there are strata.
    std::optional<ChiSquaredTest> stratifiedLogRank;
    /// There if one was asked for.
    std::optional<InteractionResult> interaction;
};

struct OutcomeMedian {
    std::size_t patients = 0;
    MedianSurvival median;
};

/// A line of the AIPCO paper's Table 1. It does not depend on the request's endpoint or landmark.
struct OutcomeRow {
    /// The trial; "SYNTH" for a synthetic one.
    std::string cohort;
    /// "Total", or a group's name.
    std::string group;
    std::size_t patients = 0;
    /// One for each of SurvivalResult::outcomeNames.
    std::vector<OutcomeMedian> medians;
    Proportion response;
};

/// A line of the AIPCO paper's Table 3.
struct CohortRow {
    std::string cohort;
    std::string arm;
    std::string role;
    std::size_t patients = 0;
    /// Those that suit the AIPCO model, and those of them that have a score.
    std::size_t slides = 0;
    std::size_t scoredSlides = 0;
};

struct Violin {
    /// A PD-L1 category.
    std::string name;
    Distribution scores;
};

struct AssociationPoint {
    std::string id;
    double percent = 0;
    double score = 0;
};

/// AIPCO scores against PD-L1, in the selected patients who have both.
struct Association {
    /// "PD-L1" for the clinical table's, "TPS" for the model's.
    std::string against;
    /// From low to high.
    std::vector<Violin> violins;
    /// Against the category's rank, as in the paper.
    std::optional<Spearman> byCategory;
    /// Against the percentage, in those who have one.
    std::optional<Spearman> byValue;
    /// To be printed on the plot.
    std::vector<std::string> cautions;
    /// "AIPCO score", or the column that the request names instead.
    std::string of;
    /// Those behind `byValue`.
    std::vector<AssociationPoint> points;
};

struct SurvivalResult {
    SurvivalRequest request;
    /// As in the table.
    std::string source;
    std::string timeUnit;
    /// "Overall survival by AIPCO status".
    std::string title;
    /// "Role: test; Arm: IO", or "All patients".
    std::string selection;
    /// "Months", "Months from the landmark at 3".
    std::string timeAxis;
    /// "Overall survival".
    std::string endpointName;
    /// Short sentences that must be printed on every plot: training patients, a moved cut-off, a demo model,
    /// synthetic data. "Research use only" is not among them.
    std::vector<std::string> cautions;

    /// Each is there if the curves or the Cox model depend on it.
    std::optional<ModelIdentity> aipcoModel;
    std::optional<ModelIdentity> tpsModel;
    /// Of the slides behind the TPS of the patients in the curves.
    StageCounts tpsStages;
    /// The cut-off in use, if the table has an AIPCO model.
    std::optional<double> aipcoCutoff;
    /// Of the patients in the curves, those that one of these models has seen.
    std::size_t seenInTraining = 0;

    /// At least one. AIPCO+ comes before AIPCO-.
    std::vector<GroupResult> groups;
    /// An index into `groups`.
    std::size_t reference = 0;
    /// Named "All".
    GroupResult all;
    std::optional<ChiSquaredTest> logRank;
    std::optional<ProportionTest> responseTest;
    /// Of the restricted means. Nothing if there are no patients.
    std::optional<double> horizon;
    CoxResult cox;
    /// Harrell's C of the AIPCO score alone, a higher score meaning longer survival, if the groups are by AIPCO.
    std::optional<Estimate> scoreConcordance;

    /// "OS" and "PFS", where the table has any.
    std::vector<std::string> outcomeNames;
    /// Empty for a table file.
    std::vector<OutcomeRow> outcomes;
    /// Of the whole study. Empty for a table file.
    std::vector<CohortRow> cohorts;
    /// For PD-L1 and for TPS, where patients have that and an AIPCO score.
    std::vector<Association> associations;
    Flow flow;
};

/// Selecting nobody is no error. Throws InputError for a request that the table cannot answer, such as an unknown
/// variable or reference. Thread-safe; call it off the GUI thread.
[[nodiscard]] SurvivalResult analyzeSurvival(const AnalysisTable& table, const SurvivalRequest& request);

/// A header and a line for each patient that the request selects, excluded or not.
[[nodiscard]] std::string analysisTableCsv(const AnalysisTable& table, const SurvivalRequest& request);

}  // namespace immunoslide
