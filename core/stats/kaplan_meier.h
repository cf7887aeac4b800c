#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/stats/survival_data.h"

namespace immunoslide {

/// The curve from an event time until the next.
struct SurvivalStep {
    double time = 0;
    double survival = 1;
    /// The 95% log-log Greenwood band. Both are 0 where survival is.
    double lower = 1;
    double upper = 1;
    std::size_t atRisk = 0;
    std::size_t events = 0;
};

/// With its 95% interval. Nothing means "not reached".
struct MedianSurvival {
    std::optional<double> time;
    std::optional<double> lower;
    std::optional<double> upper;
};

/// The area under a curve up to a horizon.
struct RestrictedMean {
    double mean = 0;
    double standardError = 0;
};

struct SurvivalCurve {
    /// One for each distinct event time. Before the first, survival is 1.
    std::vector<SurvivalStep> steps;
    /// Ascending, one for each censored patient.
    std::vector<double> censorTimes;
    /// Ascending, one for each patient.
    std::vector<double> times;
    MedianSurvival median;

    [[nodiscard]] std::size_t patients() const { return times.size(); }
    [[nodiscard]] std::size_t events() const { return times.size() - censorTimes.size(); }
    /// Where the curve ends.
    [[nodiscard]] double lastTime() const { return times.empty() ? 0 : times.back(); }
    /// The patients followed until `time` or longer.
    [[nodiscard]] std::size_t atRisk(double time) const;
    /// After any events at `time`.
    [[nodiscard]] double survivalAt(double time) const;
    /// There are patients, and the curve reaches `time` or has fallen to 0. Past that, the two below give nothing.
    [[nodiscard]] bool knownAt(double time) const;
    /// With the band.
    [[nodiscard]] std::optional<Estimate> estimateAt(double time) const;
    [[nodiscard]] std::optional<RestrictedMean> restrictedMean(double horizon) const;
};

/// Throws InputError for a time that is negative or not finite.
[[nodiscard]] SurvivalCurve kaplanMeier(std::span<const Observation> observations);

}  // namespace immunoslide
