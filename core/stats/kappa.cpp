#include "core/stats/kappa.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace immunoslide {

std::optional<Estimate> cohenKappa(const CallCounts& counts) {
    if (counts.bothNegative == counts.total() || counts.bothPositive == counts.total()) {
        return std::nullopt;
    }
    const auto total = static_cast<double>(counts.total());
    const auto share = [&](std::size_t count) { return static_cast<double>(count) / total; };
    const std::array<std::array<double, 2>, 2> cells{
        {{share(counts.bothNegative), share(counts.onlyOtherPositive)},
         {share(counts.onlyReferencePositive), share(counts.bothPositive)}}};
    const std::array rows{cells[0][0] + cells[0][1], cells[1][0] + cells[1][1]};
    const std::array columns{cells[0][0] + cells[1][0], cells[0][1] + cells[1][1]};
    const double chance = rows[0] * columns[0] + rows[1] * columns[1];
    const double kappa = (cells[0][0] + cells[1][1] - chance) / (1 - chance);

    double spread = -std::pow(kappa - chance * (1 - kappa), 2);
    for (std::size_t row = 0; row < 2; ++row) {
        for (std::size_t column = 0; column < 2; ++column) {
            const double agrees = row == column ? 1 : 0;
            spread += cells[row][column] * std::pow(agrees - (columns[row] + rows[column]) * (1 - kappa), 2);
        }
    }
    const Estimate unbounded = normalEstimate(kappa, std::sqrt(std::max(0.0, spread) / total) / (1 - chance));
    return Estimate{.value = kappa, .lower = std::max(-1.0, unbounded.lower), .upper = std::min(1.0, unbounded.upper)};
}

std::optional<double> fleissKappa(std::span<const std::size_t> positives, std::size_t raters) {
    Proportion calls{.total = positives.size() * raters};
    double disagreeingPairs = 0;
    for (const std::size_t count : positives) {
        calls.count += count;
        disagreeingPairs += static_cast<double>(count * (raters - count));
    }
    if (raters < 2 || calls.count == 0 || calls.count == calls.total) {
        return std::nullopt;
    }
    const double rate = *calls.share();
    return 1 - disagreeingPairs / (static_cast<double>(calls.total * (raters - 1)) * rate * (1 - rate));
}

}  // namespace immunoslide
