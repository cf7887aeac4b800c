#include "core/stats/classification.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

#include "core/stats/distributions.h"
#include "core/stats/ranking.h"

namespace immunoslide {

std::optional<Estimate> aucEstimate(std::span<const double> scores, const std::vector<bool>& positive) {
    const std::optional<double> area = areaUnderRoc(scores, positive);
    if (!area) {
        return std::nullopt;
    }
    const auto all = static_cast<double>(scores.size());
    const auto positives = static_cast<double>(std::count(positive.begin(), positive.end(), true));
    // Hanley and McNeil's, with both groups given their mean size.
    const auto variance = [&](double truth) {
        const double ties = (all / 2 - 1) * ((1 - truth) / (2 - truth) + truth / (1 + truth));
        return truth * (1 - truth) * (1 + ties) / (positives * (all - positives));
    };
    const auto boundTowards = [&](double outside) {
        double inside = *area;
        for (int halving = 0; halving < 50; ++halving) {
            const double middle = std::midpoint(inside, outside);
            (std::abs(middle - *area) <= z95 * std::sqrt(variance(middle)) ? inside : outside) = middle;
        }
        return inside;
    };
    return Estimate{.value = *area, .lower = boundTowards(0), .upper = boundTowards(1)};
}

PrecisionRecallCurve precisionRecall(std::span<const double> scores, const std::vector<bool>& positive) {
    struct Counts {
        double called = 0;
        double found = 0;
    };
    std::map<double, Counts, std::greater<>> byScore;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        byScore[scores[index]].called += 1;
        byScore[scores[index]].found += positive[index] ? 1 : 0;
    }
    const auto positives = static_cast<double>(std::count(positive.begin(), positive.end(), true));
    PrecisionRecallCurve curve;
    Counts total;
    for (const auto& [score, counts] : byScore) {
        total = {.called = total.called + counts.called, .found = total.found + counts.found};
        curve.recall.push_back(total.found / positives);
        curve.precision.push_back(total.found / total.called);
    }
    return curve;
}

double marginOfMean(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    return student95(count - 1) * standardDeviation(values) / std::sqrt(count);
}

}  // namespace immunoslide
