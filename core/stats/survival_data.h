#pragma once

#include "core/stats/estimate.h"

namespace immunoslide {

/// One patient's follow-up. The time is finite and not negative.
struct Observation {
    double time = 0;
    /// False if the patient was censored.
    bool event = false;
};

/// Latest first, with censorings before the events of their time. Every statistic is quickest on patients in this
/// order.
[[nodiscard]] inline bool isLater(const Observation& first, const Observation& second) {
    return first.time != second.time ? first.time > second.time : !first.event && second.event;
}

}  // namespace immunoslide
