#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/stats/estimate.h"

namespace immunoslide {

/// The area under the ROC curve with Newcombe's score interval, which keeps its width at an area of 1.
/// Nothing unless there are positives and negatives.
[[nodiscard]] std::optional<Estimate> aucEstimate(std::span<const double> scores, const std::vector<bool>& positive);

/// A point for each distinct score, from the highest down, with all at or above it called positive.
struct PrecisionRecallCurve {
    std::vector<double> recall;
    std::vector<double> precision;
};

/// There is at least one positive.
[[nodiscard]] PrecisionRecallCurve precisionRecall(std::span<const double> scores, const std::vector<bool>& positive);

/// Half of Student's 95% interval for the mean of at least two values.
[[nodiscard]] double marginOfMean(std::span<const double> values);

}  // namespace immunoslide
