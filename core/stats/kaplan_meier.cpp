#include "core/stats/kaplan_meier.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/stats/risk_sets.h"

namespace immunoslide {
namespace {

std::optional<double> firstTimeAtHalf(const std::vector<SurvivalStep>& steps, double SurvivalStep::* line) {
    // A product that is exactly a half on paper may be a little above it in doubles.
    const auto step = std::ranges::find_if(steps, [](double value) { return value <= 0.5 + 1e-9; }, line);
    return step == steps.end() ? std::nullopt : std::optional(step->time);
}

}  // namespace

std::size_t SurvivalCurve::atRisk(double time) const {
    return static_cast<std::size_t>(times.end() - std::ranges::lower_bound(times, time));
}

double SurvivalCurve::survivalAt(double time) const {
    const auto later = std::ranges::upper_bound(steps, time, {}, &SurvivalStep::time);
    return later == steps.begin() ? 1 : std::prev(later)->survival;
}

SurvivalCurve kaplanMeier(std::span<const Observation> observations) {
    SurvivalCurve curve;
    double survival = 1;
    double greenwoodSum = 0;
    const std::array oneGroup{SurvivalGroup{.observations = {observations.begin(), observations.end()}}};
    for (const RiskSet& set : riskSets(oneGroup)) {
        const double atRisk = set.atRisk.front();
        const double events = set.events.front();
        survival *= (atRisk - events) / atRisk;
        double spread = 1;
        if (events < atRisk) {
            greenwoodSum += events / (atRisk * (atRisk - events));
            spread = std::exp(z95 * std::sqrt(greenwoodSum) / -std::log(survival));
        }
        curve.steps.push_back({.time = set.time,
                               .survival = survival,
                               .lower = std::pow(survival, spread),
                               .upper = std::pow(survival, 1 / spread),
                               .atRisk = static_cast<std::size_t>(atRisk),
                               .events = static_cast<std::size_t>(events)});
    }
    for (const Observation& observation : observations) {
        curve.times.push_back(observation.time);
        if (!observation.event) {
            curve.censorTimes.push_back(observation.time);
        }
    }
    std::ranges::sort(curve.times);
    std::ranges::sort(curve.censorTimes);
    curve.median = {.time = firstTimeAtHalf(curve.steps, &SurvivalStep::survival),
                    .lower = firstTimeAtHalf(curve.steps, &SurvivalStep::lower),
                    .upper = firstTimeAtHalf(curve.steps, &SurvivalStep::upper)};
    return curve;
}

}  // namespace immunoslide
