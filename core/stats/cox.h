#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/stats/spectrum.h"
#include "core/stats/survival_data.h"

namespace immunoslide {

/// With its 95% Wald interval and Wald test.
struct HazardRatio {
    double ratio = 1;
    double lower = 1;
    double upper = 1;
    double p = 1;
};

/// A proportional hazards model, with Efron's handling of ties.
///
/// Where the likelihood is flat (collinear or constant terms) or rises without end (separation), the ratios that
/// depend on that direction are not estimable. The others are those of the limit, and stand.
class CoxModel {
public:
    /// Each of `terms`, and `strata` unless it is empty, has a value for each patient.
    /// Throws InputError for a time that is negative or not finite.
    CoxModel(std::span<const Observation> observations, const std::vector<std::vector<double>>& terms,
             std::span<const int> strata = {});

    /// For one unit of `term`, or of each of several at once. Nothing if it is not estimable.
    [[nodiscard]] std::optional<HazardRatio> ratio(std::size_t term) const { return ratio(std::span(&term, 1)); }
    [[nodiscard]] std::optional<HazardRatio> ratio(std::span<const std::size_t> terms) const;

    /// The likelihood ratio test against the model with no terms.
    [[nodiscard]] std::optional<ChiSquaredTest> test() const;
    /// Against a model of the same patients with some of these terms.
    [[nodiscard]] std::optional<ChiSquaredTest> testAgainst(const CoxModel& smaller) const;

    /// Each patient's log hazard, up to a constant. Empty if there is no fit.
    [[nodiscard]] const std::vector<double>& risks() const { return risks_; }

private:
    /// The fit works on each term divided by its scale.
    std::vector<double> scales_;
    std::vector<double> coefficients_;
    /// Of the information at the fit. Those that the data says nothing about have the value 0.
    std::vector<EigenPair> axes_;
    std::vector<double> risks_;
    /// Of the log likelihood, over that with no terms.
    double gain_ = 0;
    int degreesOfFreedom_ = 0;
    bool converged_ = true;
};

/// For a Cox model: a term for each of `count` levels but `reference`, which is 1 for the patients at that level.
[[nodiscard]] std::vector<std::vector<double>> indicatorTerms(std::span<const int> levels, std::size_t count,
                                                              std::size_t reference);

}  // namespace immunoslide
