#pragma once

#include <optional>
#include <span>

#include "core/stats/survival_data.h"

namespace immunoslide {

/// Harrell's C: of the pairs whose order of events is known, the share in which the earlier has the higher risk, with
/// equal risks counting half. Pairs lie within a stratum; `strata` is empty, or has one for each patient. The interval
/// is from the infinitesimal jackknife. Nothing if no pair is ordered. Takes n log n steps.
[[nodiscard]] std::optional<Estimate> concordanceIndex(std::span<const Observation> observations,
                                                       std::span<const double> risks, std::span<const int> strata = {});

}  // namespace immunoslide
