#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/flow.h"
#include "core/analysis/rating_table.h"
#include "core/stats/correlation.h"
#include "core/stats/kappa.h"

namespace immunoslide {

// Throughout, an empty optional is "undefined", and every number is finite.

struct AgreementRequest {
    /// Names of the table's scorers. Empty means all. In each pair the earlier one is the reference.
    std::vector<std::string> scorers;
    /// In percent. Positive is at or above it.
    double cutoff = 25;
};

struct AgreementMeasures {
    /// The cases with a number from both, which Lin, Pearson and MAE use.
    std::size_t numbers = 0;
    std::optional<double> lin;
    std::optional<double> pearson;
    std::optional<double> mae;
    /// Also has the cases whose category decides the cut-off. Gives OPA, NPA and PPA.
    CallCounts calls;
};

/// For a scatter or Bland-Altman plot.
struct ScorePair {
    /// An index into AgreementResult::ids.
    std::size_t row = 0;
    double reference = 0;
    double other = 0;
};

struct Comparison {
    /// A scorer's name, "Median of the others" or "Median of the readers".
    std::string reference;
    std::string other;
    AgreementMeasures measures;
    std::optional<Estimate> kappa;
    std::optional<BlandAltman> blandAltman;
    std::vector<ScorePair> points;
};

/// The cases whose inter-rater variability is at most `limit`.
struct VariabilityLevel {
    double limit = 0;
    std::size_t cases = 0;
    /// Of the cases that have a variability, from 0 to 1.
    double share = 0;
    /// One for each of AgreementResult::againstMedian.
    std::vector<AgreementMeasures> measures;
};

struct FleissKappa {
    std::optional<double> kappa;
    /// Those that every scorer called.
    std::size_t cases = 0;
};

struct AgreementResult {
    AgreementRequest request;
    std::string source;
    /// Short sentences that must be printed on every plot. "Research use only" is not among them.
    std::vector<std::string> cautions;
    std::vector<std::string> scorers;
    /// Of all the table's cases.
    std::vector<std::string> ids;

    /// Each pair once.
    std::vector<Comparison> pairs;
    /// One for each scorer, who is `other`. A model is compared with the readers' median, and a reader with that of
    /// all other scorers.
    std::vector<Comparison> againstMedian;
    FleissKappa fleiss;
    /// There if models are compared with two readers or more.
    std::optional<FleissKappa> fleissOfReaders;

    /// For each of `ids`: the mean difference over pairs of readers, where two or more gave a number.
    std::vector<std::optional<double>> variability;
    std::optional<double> meanVariability;
    /// At each whole limit, from the least that admits a case to the least that admits all.
    std::vector<VariabilityLevel> curves;
    Flow flow;
};

/// Throws InputError for an unknown scorer, or fewer than two. Thread-safe; call it off the GUI thread.
[[nodiscard]] AgreementResult analyzeAgreement(const RatingTable& table, const AgreementRequest& request);

}  // namespace immunoslide
