#include "core/stats/cox.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <Eigen/LU>

#include "core/stats/risk_sets.h"

namespace immunoslide {
namespace {

/// The reference, then the groups with a finite estimate against it.
///
/// A group's hazard is bounded from below by that of each group at risk at its events. The likelihood has a finite
/// maximum exactly where such bounds lead both ways, so separation is found without waiting for a fit to diverge.
std::vector<std::size_t> estimableGroups(std::span<const SurvivalGroup> groups, std::size_t reference) {
    const std::size_t count = groups.size();
    std::vector bounded(count, std::vector<bool>(count));
    for (const RiskSet& set : riskSets(groups)) {
        for (std::size_t from = 0; from < count; ++from) {
            for (std::size_t to = 0; set.events[from] > 0 && to < count; ++to) {
                bounded[from][to] = bounded[from][to] || set.atRisk[to] > 0;
            }
        }
    }
    for (std::size_t via = 0; via < count; ++via) {
        for (std::size_t from = 0; from < count; ++from) {
            for (std::size_t to = 0; to < count; ++to) {
                bounded[from][to] = bounded[from][to] || (bounded[from][via] && bounded[via][to]);
            }
        }
    }
    std::vector<std::size_t> estimable{reference};
    for (std::size_t group = 0; group < count; ++group) {
        if (group != reference && bounded[group].at(reference) && bounded[reference][group]) {
            estimable.push_back(group);
        }
    }
    return estimable;
}

/// Efron's log partial likelihood and its derivatives. The first group is the reference and has no coefficient.
struct Likelihood {
    Eigen::VectorXd coefficients;
    double value = 0;
    Eigen::VectorXd gradient;
    Eigen::MatrixXd information;
};

Likelihood likelihoodAt(const Eigen::VectorXd& coefficients, std::span<const RiskSet> sets) {
    const Eigen::Index size = coefficients.size();
    Likelihood likelihood{.coefficients = coefficients,
                          .gradient = Eigen::VectorXd::Zero(size),
                          .information = Eigen::MatrixXd::Zero(size, size)};
    Eigen::VectorXd hazards = Eigen::VectorXd::Ones(size + 1);
    hazards.tail(size) = coefficients.array().exp();
    for (const RiskSet& set : sets) {
        const Eigen::Map<const Eigen::VectorXd> atRisk(set.atRisk.data(), size + 1);
        const Eigen::Map<const Eigen::VectorXd> events(set.events.data(), size + 1);
        likelihood.value += events.tail(size).dot(coefficients);
        likelihood.gradient += events.tail(size);
        const auto tied = static_cast<int>(events.sum());
        for (int earlier = 0; earlier < tied; ++earlier) {
            const double gone = static_cast<double>(earlier) / tied;
            const Eigen::VectorXd risk = (atRisk - gone * events).cwiseProduct(hazards);
            const Eigen::VectorXd share = risk.tail(size) / risk.sum();
            likelihood.value -= std::log(risk.sum());
            likelihood.gradient -= share;
            likelihood.information.diagonal() += share;
            likelihood.information -= share.lazyProduct(share.transpose());
        }
    }
    return likelihood;
}

/// Newton's method, with each step shortened until it does not overshoot.
std::optional<Likelihood> maximumLikelihood(std::span<const RiskSet> sets, Eigen::Index size) {
    constexpr int maxIterations = 200;
    constexpr double longestStep = 2;
    Likelihood best = likelihoodAt(Eigen::VectorXd::Zero(size), sets);
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        Eigen::VectorXd step = best.information.fullPivLu().solve(best.gradient);
        const double length = step.cwiseAbs().maxCoeff();
        if (length < 1e-9) {
            return best;
        }
        step *= std::min(1.0, longestStep / length);
        const double lowestAccepted = best.value - 1e-10 * (1 + std::abs(best.value));
        Likelihood next = likelihoodAt(best.coefficients + step, sets);
        while (next.value < lowestAccepted) {
            step /= 2;
            next = likelihoodAt(best.coefficients + step, sets);
        }
        best = std::move(next);
    }
    return std::nullopt;
}

}  // namespace

std::vector<std::optional<HazardRatio>> coxHazardRatios(std::span<const SurvivalGroup> groups, std::size_t reference) {
    std::vector<std::optional<HazardRatio>> ratios(groups.size());
    const std::vector<std::size_t> estimable = estimableGroups(groups, reference);
    if (estimable.size() < 2) {
        return ratios;
    }
    // In the limit that separation leads to, the other groups drop out of these groups' risk sets.
    std::vector<SurvivalGroup> fitted(estimable.size());
    std::ranges::transform(estimable, fitted.begin(), [&](std::size_t group) { return groups[group]; });
    const auto size = static_cast<Eigen::Index>(estimable.size() - 1);
    const std::optional<Likelihood> fit = maximumLikelihood(riskSets(fitted), size);
    if (!fit) {
        return ratios;
    }
    const Eigen::MatrixXd covariance = fit->information.fullPivLu().inverse();
    for (Eigen::Index index = 0; index < size; ++index) {
        const double coefficient = fit->coefficients(index);
        const double error = std::sqrt(covariance(index, index));
        ratios[estimable[static_cast<std::size_t>(index) + 1]] =
            HazardRatio{.ratio = std::exp(coefficient),
                        .lower = std::exp(coefficient - z95 * error),
                        .upper = std::exp(coefficient + z95 * error),
                        .p = std::erfc(std::abs(coefficient) / error / std::numbers::sqrt2)};
    }
    return ratios;
}

}  // namespace immunoslide
