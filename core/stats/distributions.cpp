#include "core/stats/distributions.h"

#include <algorithm>

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

#include "core/stats/estimate.h"

namespace immunoslide {

ChiSquaredTest chiSquaredTest(double chiSquared, int degreesOfFreedom) {
    const double statistic = std::max(0.0, chiSquared);
    return {.chiSquared = statistic,
            .degreesOfFreedom = degreesOfFreedom,
            .p = cdf(complement(boost::math::chi_squared(degreesOfFreedom), statistic))};
}

double studentTwoSidedP(double t, double degreesOfFreedom) {
    return 2 * cdf(boost::math::students_t(degreesOfFreedom), -std::abs(t));
}

double student95(double degreesOfFreedom) {
    return quantile(boost::math::students_t(degreesOfFreedom), 0.975);
}

double betaQuantile(double alpha, double beta, double probability) {
    return boost::math::ibeta_inv(alpha, beta, probability);
}

}  // namespace immunoslide
