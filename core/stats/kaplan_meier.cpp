#include "core/stats/kaplan_meier.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/stats/risk_sets.h"

namespace immunoslide {
namespace {

std::optional<double> firstTimeAtHalf(const std::vector<SurvivalStep>& steps, double SurvivalStep::* line) {
    // A product that is exactly a half on paper may be a little above it in doubles.
    const auto step = std::ranges::find_if(steps, [](double value) { return value <= 0.5 + 1e-9; }, line);
    return step == steps.end() ? std::nullopt : std::optional(step->time);
}

SurvivalStep stepAt(const std::vector<SurvivalStep>& steps, double time) {
    const auto later = std::ranges::upper_bound(steps, time, {}, &SurvivalStep::time);
    return later == steps.begin() ? SurvivalStep{} : *std::prev(later);
}

double greenwoodTerm(const SurvivalStep& step) {
    const auto atRisk = static_cast<double>(step.atRisk);
    const auto events = static_cast<double>(step.events);
    return events < atRisk ? events / (atRisk * (atRisk - events)) : 0;
}

}  // namespace

std::size_t SurvivalCurve::atRisk(double time) const {
    return static_cast<std::size_t>(times.end() - std::ranges::lower_bound(times, time));
}

double SurvivalCurve::survivalAt(double time) const {
    return stepAt(steps, time).survival;
}

bool SurvivalCurve::knownAt(double time) const {
    return !times.empty() && (time <= lastTime() || survivalAt(time) == 0);
}

std::optional<Estimate> SurvivalCurve::estimateAt(double time) const {
    if (!knownAt(time)) {
        return std::nullopt;
    }
    const SurvivalStep step = stepAt(steps, time);
    return Estimate{.value = step.survival, .lower = step.lower, .upper = step.upper};
}

std::optional<RestrictedMean> SurvivalCurve::restrictedMean(double horizon) const {
    if (!knownAt(horizon)) {
        return std::nullopt;
    }
    double areaAfter = 0;
    double variance = 0;
    double until = horizon;
    for (const SurvivalStep& step : steps | std::views::reverse) {
        if (step.time < until) {
            areaAfter += step.survival * (until - step.time);
            variance += areaAfter * areaAfter * greenwoodTerm(step);
            until = step.time;
        }
    }
    if (!std::isfinite(variance)) {
        return std::nullopt;
    }
    return RestrictedMean{.mean = until + areaAfter, .standardError = std::sqrt(variance)};
}

SurvivalCurve kaplanMeier(std::span<const Observation> observations) {
    SurvivalCurve curve;
    SurvivalStep counted;
    const auto join = [&](const Exit& exit) {
        counted.time = exit.time;
        ++counted.atRisk;
        curve.times.push_back(exit.time);
        if (exit.event) {
            ++counted.events;
        } else {
            curve.censorTimes.push_back(exit.time);
        }
    };
    sweepRiskSets(latestFirst(observations), join, [&] {
        curve.steps.push_back(counted);
        counted.events = 0;
    });
    std::ranges::reverse(curve.steps);
    std::ranges::reverse(curve.times);
    std::ranges::reverse(curve.censorTimes);

    double survival = 1;
    double greenwoodSum = 0;
    for (SurvivalStep& step : curve.steps) {
        survival *= static_cast<double>(step.atRisk - step.events) / static_cast<double>(step.atRisk);
        greenwoodSum += greenwoodTerm(step);
        const double spread = std::exp(z95 * std::sqrt(greenwoodSum) / -std::log(survival));
        step.survival = survival;
        step.lower = std::pow(survival, spread);
        step.upper = std::pow(survival, 1 / spread);
    }
    curve.median = {.time = firstTimeAtHalf(curve.steps, &SurvivalStep::survival),
                    .lower = firstTimeAtHalf(curve.steps, &SurvivalStep::lower),
                    .upper = firstTimeAtHalf(curve.steps, &SurvivalStep::upper)};
    return curve;
}

}  // namespace immunoslide
