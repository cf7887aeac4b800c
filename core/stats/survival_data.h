#pragma once

#include <string>
#include <vector>

namespace immunoslide {

/// One patient's follow-up. The time is finite and not negative.
struct Observation {
    double time = 0;
    /// False if the patient was censored.
    bool event = false;
};

struct SurvivalGroup {
    std::string name;
    std::vector<Observation> observations;
};

/// The standard normal quantile for two-sided 95% intervals.
inline constexpr double z95 = 1.959963984540054;

}  // namespace immunoslide
