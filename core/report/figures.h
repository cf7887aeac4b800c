#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/analysis/agreement.h"
#include "core/report/curves_plot.h"

namespace immunoslide {

// A figure with nothing to show is left out. Each keeps what it needs of its result alive.

/// "curves", "forest", "response", "table1", then "violin-pdl1", "scatter-pdl1", "violin-tps" and "scatter-tps", and
/// "flow".
[[nodiscard]] std::vector<Figure> figuresOf(const std::shared_ptr<const SurvivalResult>& result,
                                            const CurveOptions& options = {});

/// "scatter" and "bland-altman" of `comparison`, which is one of the result's, then "measures" of everyone against the
/// same reference, "variability" and "flow".
[[nodiscard]] std::vector<Figure> figuresOf(const std::shared_ptr<const AgreementResult>& result,
                                            const Comparison& comparison);

/// Null if there is none.
[[nodiscard]] const Figure* findFigure(const std::vector<Figure>& figures, std::string_view name);

/// An empty `other` means the last scorer who is not the reference. An empty `reference` means the median of the
/// others, or the other one of two. Throws InputError if the result has no such comparison.
[[nodiscard]] const Comparison& findComparison(const AgreementResult& result, std::string_view reference,
                                               std::string_view other);

}  // namespace immunoslide
