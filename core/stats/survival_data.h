#pragma once

#include <string>
#include <vector>

#include "core/stats/estimate.h"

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

}  // namespace immunoslide
