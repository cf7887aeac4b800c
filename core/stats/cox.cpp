#include "core/stats/cox.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/stats/cox_likelihood.h"

namespace immunoslide {
namespace {

/// The median and the spread of the central nine tenths, which an outlier does not move. For a term that is nearly
/// constant, its range.
std::pair<double, double> centerAndScale(const std::vector<double>& values) {
    // They only condition the fit, so a sample will do.
    std::vector<double> sample;
    for (std::size_t index = 0; index < values.size(); index += 1 + values.size() / 1000) {
        sample.push_back(values[index]);
    }
    std::ranges::sort(sample);
    const auto at = [&](std::size_t twentieths) { return sample[(sample.size() - 1) * twentieths / 20]; };
    double spread = at(19) - at(1);
    if (spread == 0) {
        const auto [least, most] = std::ranges::minmax(values);
        spread = most - least;
    }
    return {at(10), spread > 0 ? spread : 1};
}

/// Information below this is rounding error, or a standard error of thousands for the whole spread of a term.
double leastInformation(const std::vector<EigenPair>& axes, std::size_t patients) {
    return 1e-9 + 1e-13 * static_cast<double>(patients) + 1e-12 * axes.back().value;
}

/// A direction that runs off stops near the floor, and may still creep there as the others move.
bool isFirm(const EigenPair& axis, double floor) {
    return axis.value > 100 * floor;
}

struct NewtonStep {
    std::vector<double> change;
    /// Twice the gain that it promises: in all, and along the directions that the data does speak of.
    double decrement = 0;
    double firmDecrement = 0;
};

/// Leaves alone the directions in which the likelihood has become flat.
NewtonStep newtonStep(const Likelihood& at, const std::vector<EigenPair>& axes, double floor) {
    NewtonStep step{.change = std::vector<double>(axes.size())};
    for (const EigenPair& axis : axes) {
        const double slope = dotProduct(axis.direction, at.gradient);
        if (axis.value > floor || std::abs(slope) > 1e3 * floor) {
            const double length = slope / std::max(axis.value, floor);
            step.decrement += length * slope;
            step.firmDecrement += isFirm(axis, floor) ? length * slope : 0;
            for (std::size_t term = 0; term < axes.size(); ++term) {
                step.change[term] += length * axis.direction[term];
            }
        }
    }
    return step;
}

std::vector<double> moved(std::vector<double> coefficients, const std::vector<double>& change, double fraction) {
    for (std::size_t term = 0; term < change.size(); ++term) {
        coefficients[term] += fraction * change[term];
    }
    return coefficients;
}

/// Takes as much of the step as does not overshoot. Nothing if no part of it will do.
std::optional<Likelihood> climb(const Likelihood& from, const std::vector<double>& change, std::span<const Exit> exits,
                                std::span<const double> design) {
    const double longest = 4 + std::sqrt(dotProduct(from.coefficients, from.coefficients));
    double fraction = std::min(1.0, longest / std::sqrt(dotProduct(change, change)));
    for (int attempt = 0; attempt < 30; ++attempt, fraction /= 2) {
        Likelihood next = likelihoodAt(moved(from.coefficients, change, fraction), exits, design);
        if (next.value >= from.value - 1e-11 * (1 + std::abs(from.value))) {
            return next;
        }
    }
    return std::nullopt;
}

bool allFinite(const std::vector<double>& values) {
    return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

}  // namespace

CoxModel::CoxModel(std::span<const Observation> observations, const std::vector<std::vector<double>>& terms,
                   std::span<const int> strata) {
    const std::vector<Exit> exits = latestFirst(observations, strata);
    const std::size_t size = terms.size();
    if (size == 0 || allTied(exits)) {
        return;
    }
    std::vector<double> design(exits.size() * size);
    for (std::size_t term = 0; term < size; ++term) {
        const auto [center, scale] = centerAndScale(terms[term]);
        scales_.push_back(scale);
        for (std::size_t row = 0; row < exits.size(); ++row) {
            design[row * size + term] = (terms[term][exits[row].patient] - center) / scale;
        }
    }

    converged_ = false;
    std::optional<Likelihood> at = likelihoodAt(std::vector<double>(size), exits, design);
    const double start = at->value;
    constexpr int maxIterations = 150;
    for (int iteration = 0; iteration < maxIterations && at && allFinite(at->information); ++iteration) {
        std::vector<EigenPair> axes = spectrumOf(at->information, size);
        const double floor = leastInformation(axes, exits.size());
        const NewtonStep step = newtonStep(*at, axes, floor);
        for (EigenPair& axis : axes) {
            axis.value = isFirm(axis, floor) ? axis.value : 0;
            degreesOfFreedom_ += iteration == 0 && axis.value > 0 ? 1 : 0;
        }
        if (step.firmDecrement < 1e-15 && step.decrement < floor) {
            converged_ = true;
            coefficients_ = moved(at->coefficients, step.change, 1);
            axes_ = std::move(axes);
            gain_ = at->value - start;
            break;
        }
        at = climb(*at, step.change, exits, design);
    }
    if (converged_ && degreesOfFreedom_ > 0) {
        risks_.resize(exits.size());
        for (std::size_t row = 0; row < exits.size(); ++row) {
            risks_[exits[row].patient] = dotProduct(std::span(design).subspan(row * size, size), coefficients_);
        }
    }
}

std::optional<HazardRatio> CoxModel::ratio(std::span<const std::size_t> terms) const {
    if (axes_.empty()) {
        return std::nullopt;
    }
    std::vector<double> weights(scales_.size());
    for (const std::size_t term : terms) {
        weights.at(term) = 1 / scales_[term];
    }
    double variance = 0;
    for (const EigenPair& axis : axes_) {
        const double along = std::pow(dotProduct(axis.direction, weights), 2);
        if (axis.value > 0) {
            variance += along / axis.value;
        } else if (along > 1e-10 * dotProduct(weights, weights)) {
            return std::nullopt;
        }
    }
    const Estimate logRatio = normalEstimate(dotProduct(weights, coefficients_), std::sqrt(variance));
    const HazardRatio ratio{.ratio = std::exp(logRatio.value),
                            .lower = std::exp(logRatio.lower),
                            .upper = std::exp(logRatio.upper),
                            .p = twoSidedP(logRatio.value / std::sqrt(variance))};
    return variance > 0 && ratio.lower > 0 && std::isfinite(ratio.upper) ? std::optional(ratio) : std::nullopt;
}

std::optional<ChiSquaredTest> CoxModel::test() const {
    return testAgainst(CoxModel({}, {}));
}

std::optional<ChiSquaredTest> CoxModel::testAgainst(const CoxModel& smaller) const {
    if (!converged_ || !smaller.converged_ || degreesOfFreedom_ <= smaller.degreesOfFreedom_) {
        return std::nullopt;
    }
    return chiSquaredTest(2 * (gain_ - smaller.gain_), degreesOfFreedom_ - smaller.degreesOfFreedom_);
}

std::vector<std::vector<double>> indicatorTerms(std::span<const int> levels, std::size_t count, std::size_t reference) {
    std::vector<std::vector<double>> terms;
    for (std::size_t level = 0; level < count; ++level) {
        if (level != reference) {
            std::ranges::transform(levels, terms.emplace_back(levels.size()).begin(),
                                   [level](int own) { return std::cmp_equal(own, level) ? 1.0 : 0.0; });
        }
    }
    return terms;
}

}  // namespace immunoslide
