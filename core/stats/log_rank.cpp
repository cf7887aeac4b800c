#include "core/stats/log_rank.h"

#include <algorithm>

#include <Eigen/LU>
#include <boost/math/distributions/chi_squared.hpp>

#include "core/stats/risk_sets.h"

namespace immunoslide {

std::optional<LogRank> logRank(std::span<const SurvivalGroup> groups) {
    if (groups.size() < 2) {
        return std::nullopt;
    }
    const auto count = static_cast<Eigen::Index>(groups.size());
    Eigen::VectorXd excessEvents = Eigen::VectorXd::Zero(count);
    Eigen::MatrixXd covariance = Eigen::MatrixXd::Zero(count, count);
    for (const RiskSet& set : riskSets(groups)) {
        const Eigen::Map<const Eigen::VectorXd> atRisk(set.atRisk.data(), count);
        const Eigen::Map<const Eigen::VectorXd> events(set.events.data(), count);
        const double allAtRisk = atRisk.sum();
        const double allEvents = events.sum();
        const Eigen::VectorXd share = atRisk / allAtRisk;
        excessEvents += events - allEvents * share;
        if (allAtRisk > 1) {
            const double weight = allEvents * (allAtRisk - allEvents) / (allAtRisk - 1);
            covariance += weight * (Eigen::MatrixXd(share.asDiagonal()) - share.lazyProduct(share.transpose()));
        }
    }

    // The covariance is singular. Its rank leaves out one group, and any that was never at risk at an event.
    Eigen::FullPivLU<Eigen::MatrixXd> solver(covariance);
    solver.setThreshold(1e-9);
    const auto degreesOfFreedom = static_cast<int>(solver.rank());
    if (degreesOfFreedom == 0) {
        return std::nullopt;
    }
    const double chiSquared = std::max(0.0, excessEvents.dot(solver.solve(excessEvents)));
    return LogRank{.chiSquared = chiSquared,
                   .degreesOfFreedom = degreesOfFreedom,
                   .p = cdf(complement(boost::math::chi_squared(degreesOfFreedom), chiSquared))};
}

}  // namespace immunoslide
