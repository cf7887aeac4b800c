#pragma once

#include <memory>
#include <optional>

#include "core/analysis/agreement.h"
#include "core/analysis/survival_analysis.h"
#include "core/report/figure.h"

namespace immunoslide {

/// A violin of AIPCO scores for each PD-L1 category, with its quartiles, and its patients where they are few.
[[nodiscard]] std::shared_ptr<const Plot> violinPlot(std::shared_ptr<const Association> association,
                                                     std::optional<double> cutoff);

/// Six measures of each scorer against the median, over a rising limit on inter-rater variability.
/// The result has curves.
[[nodiscard]] std::shared_ptr<const Plot> variabilityPlot(std::shared_ptr<const AgreementResult> result);

}  // namespace immunoslide
