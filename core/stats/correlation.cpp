#include "core/stats/correlation.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/stats/distributions.h"
#include "core/stats/ranking.h"
#include "core/stats/spectrum.h"

namespace immunoslide {
namespace {

/// Each is divided by n.
struct Moments {
    double meanDifference = 0;
    double varianceX = 0;
    double varianceY = 0;
    double covariance = 0;
};

Moments momentsOf(std::span<const double> x, std::span<const double> y) {
    // Counted from the first pair, so that a constant has a variance of exactly 0.
    const auto count = static_cast<double>(x.size());
    double meanX = 0;
    double meanY = 0;
    for (std::size_t index = 0; index < x.size(); ++index) {
        meanX += (x[index] - x[0]) / count;
        meanY += (y[index] - y[0]) / count;
    }
    Moments moments{.meanDifference = y[0] - x[0] + meanY - meanX};
    for (std::size_t index = 0; index < x.size(); ++index) {
        const double offX = x[index] - x[0] - meanX;
        const double offY = y[index] - y[0] - meanY;
        moments.varianceX += offX * offX / count;
        moments.varianceY += offY * offY / count;
        moments.covariance += offX * offY / count;
    }
    return moments;
}

std::optional<double> coefficient(double numerator, double denominator) {
    return denominator > 0 && std::isfinite(denominator) ? std::optional(std::clamp(numerator / denominator, -1.0, 1.0))
                                                         : std::nullopt;
}

/// The share of all orders of `ranksY` that are as closely correlated with `ranksX`, either way.
double permutationP(const std::vector<double>& ranksX, std::vector<double> ranksY) {
    const auto count = static_cast<double>(ranksX.size());
    // Ranks are halves, so this is exact.
    const auto strength = [&] { return std::abs(dotProduct(ranksX, ranksY) - count * (count + 1) * (count + 1) / 4); };
    const double observed = strength();
    double orders = 0;
    double asClose = 0;
    std::ranges::sort(ranksY);
    do {
        ++orders;
        asClose += strength() >= observed ? 1 : 0;
    } while (std::ranges::next_permutation(ranksY).found);
    return asClose / orders;
}

}  // namespace

std::optional<double> pearson(std::span<const double> x, std::span<const double> y) {
    if (x.size() < 2) {
        return std::nullopt;
    }
    const Moments moments = momentsOf(x, y);
    return coefficient(moments.covariance, std::sqrt(moments.varianceX * moments.varianceY));
}

std::optional<double> linConcordance(std::span<const double> x, std::span<const double> y) {
    if (x.size() < 2) {
        return std::nullopt;
    }
    const Moments moments = momentsOf(x, y);
    return coefficient(2 * moments.covariance,
                       moments.varianceX + moments.varianceY + std::pow(moments.meanDifference, 2));
}

std::optional<double> meanAbsoluteError(std::span<const double> x, std::span<const double> y) {
    double sum = 0;
    for (std::size_t index = 0; index < x.size(); ++index) {
        sum += std::abs(x[index] - y[index]);
    }
    return x.empty() ? std::nullopt : std::optional(sum / static_cast<double>(x.size()));
}

std::optional<Spearman> spearman(std::span<const double> x, std::span<const double> y) {
    const std::vector<double> ranksX = meanRanks(x);
    const std::vector<double> ranksY = meanRanks(y);
    const std::optional<double> rho = x.size() < 3 ? std::nullopt : pearson(ranksX, ranksY);
    if (!rho) {
        return std::nullopt;
    }
    // The t distribution would make three pairs in order a certainty.
    constexpr std::size_t mostPermuted = 9;
    Spearman found{.rho = *rho, .p = 0, .pairs = x.size()};
    if (x.size() <= mostPermuted) {
        found.p = permutationP(ranksX, ranksY);
    } else if (std::abs(*rho) < 1) {
        const auto freedom = static_cast<double>(x.size() - 2);
        found.p = studentTwoSidedP(*rho * std::sqrt(freedom / (1 - *rho * *rho)), freedom);
    }
    return found;
}

std::optional<BlandAltman> blandAltman(std::span<const double> reference, std::span<const double> other) {
    if (reference.size() < 2) {
        return std::nullopt;
    }
    std::vector<double> differences(other.size());
    std::ranges::transform(other, reference, differences.begin(), std::minus());
    const auto count = static_cast<double>(differences.size());
    const double bias = mean(differences);
    const double deviation = standardDeviation(differences);
    const double margin = student95(count - 1) * deviation / std::sqrt(count);
    return BlandAltman{.bias = {.value = bias, .lower = bias - margin, .upper = bias + margin},
                       .lowerLimit = bias - 1.96 * deviation,
                       .upperLimit = bias + 1.96 * deviation};
}

}  // namespace immunoslide
