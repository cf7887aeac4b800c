#pragma once

#include <optional>

#include "core/base/units.h"

namespace immunoslide {

/// The share of tumour area that is PD-L1 positive, or nothing if there is too little tumour for a score.
[[nodiscard]] std::optional<Percent> tumorProportionScore(SquareMillimeters positive, SquareMillimeters negative);

}  // namespace immunoslide
