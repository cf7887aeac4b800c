#pragma once

#include <optional>

#include "core/patches/specimen.h"

namespace immunoslide {

/// The share of tumour area that is PD-L1 positive, or nothing if there is too little tumour for a score.
[[nodiscard]] std::optional<Percent> tumorProportionScore(SquareMillimeters positive, SquareMillimeters negative);

/// Sets the fragments, the TPS and the status of `result` from a region map. Unless the pathologist has
/// `outlinedTumor`, widely separated tissue may be an on-slide control, so each group gets a score and the slide none.
void scoreRegionMap(const Specimen& specimen, const Layer& regions, bool outlinedTumor, Result& result);

}  // namespace immunoslide
