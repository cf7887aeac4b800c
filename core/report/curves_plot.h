#pragma once

#include <memory>

#include "core/analysis/survival_analysis.h"
#include "core/report/figure.h"

namespace immunoslide {

struct CurveOptions {
    bool bands = true;
    bool allPatients = true;
};

/// Kaplan-Meier curves with censor marks, a key with medians and hazard ratios, and the numbers at risk.
[[nodiscard]] std::shared_ptr<const Plot> curvesPlot(std::shared_ptr<const SurvivalResult> result,
                                                     const CurveOptions& options);

/// The line of a group, or of `result.all`, in every plot.
[[nodiscard]] QPen groupPen(const SurvivalResult& result, const GroupResult& group, const Ink& ink);

}  // namespace immunoslide
