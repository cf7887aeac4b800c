#include "core/tps/tps_score.h"

#include <cmath>

namespace immunoslide {
namespace {

/// About the 100 tumour cells that a score needs.
constexpr SquareMillimeters leastTumor{0.02};

}  // namespace

std::optional<Percent> tumorProportionScore(SquareMillimeters positive, SquareMillimeters negative) {
    const double tumor = positive.value + negative.value;
    if (tumor < leastTumor.value) {
        return std::nullopt;
    }
    // Summing areas leaves rounding error, which must not put an exact 25% below its cut-off.
    constexpr double resolution = 1e7;
    return Percent{std::round(100 * positive.value / tumor * resolution) / resolution};
}

}  // namespace immunoslide
