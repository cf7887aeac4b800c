#include "core/stats/ranking.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace immunoslide {
namespace {

void require(bool condition, const char* message) {
    if (!condition) {
        throw std::invalid_argument(message);
    }
}

void requireFinite(std::span<const double> values) {
    require(std::ranges::all_of(values, [](double value) { return std::isfinite(value); }),
            "A score is not a finite number");
}

}  // namespace

std::optional<double> areaUnderRoc(std::span<const double> scores, const std::vector<bool>& positive) {
    require(scores.size() == positive.size(), "Each score needs one label");
    requireFinite(scores);
    std::vector<double> positives;
    std::vector<double> negatives;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        (positive[index] ? positives : negatives).push_back(scores[index]);
    }
    if (positives.empty() || negatives.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(negatives);
    double wins = 0;
    for (const double score : positives) {
        const auto ties = std::ranges::equal_range(negatives, score);
        wins += static_cast<double>(ties.begin() - negatives.begin()) + static_cast<double>(ties.size()) / 2;
    }
    return wins / static_cast<double>(positives.size()) / static_cast<double>(negatives.size());
}

double percentile(std::vector<double> values, double fraction) {
    require(!values.empty() && fraction >= 0 && fraction <= 1, "A percentile needs values and a fraction from 0 to 1");
    requireFinite(values);
    std::ranges::sort(values);
    const double position = fraction * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], position - std::floor(position));
}

double mean(std::span<const double> values) {
    require(!values.empty(), "A mean needs values");
    requireFinite(values);
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standardDeviation(std::span<const double> values) {
    require(values.size() > 1, "A standard deviation needs two values");
    const double center = mean(values);
    double sum = 0;
    for (const double value : values) {
        sum += (value - center) * (value - center);
    }
    return std::sqrt(sum / static_cast<double>(values.size() - 1));
}

std::vector<double> meanRanks(std::span<const double> values) {
    requireFinite(values);
    std::vector<std::pair<double, std::size_t>> sorted;
    sorted.reserve(values.size());
    for (const double value : values) {
        sorted.emplace_back(value, sorted.size());
    }
    std::ranges::sort(sorted, {}, &std::pair<double, std::size_t>::first);
    std::vector<double> ranks(values.size());
    for (std::size_t begin = 0, end = 0; begin < sorted.size(); begin = end) {
        while (end < sorted.size() && sorted[end].first == sorted[begin].first) {
            ++end;
        }
        for (std::size_t tied = begin; tied < end; ++tied) {
            ranks[sorted[tied].second] = static_cast<double>(begin + 1 + end) / 2;
        }
    }
    return ranks;
}

}  // namespace immunoslide
