#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/tumor/detector.h"
#include "core/tumor/detector_data.h"

namespace immunoslide {

/// The tumorShare of patches that the pathologist's outlines call free of tumour, and of those that they call tumour.
struct PatchShares {
    std::vector<double> free;
    std::vector<double> tumor;
};

/// Over patches of AIPCO's smaller size around the examples that are cells of slides. No two overlap.
[[nodiscard]] PatchShares patchShares(const Detector& detector, std::span<const DetectorExample> examples,
                                      const Progress& progress);

struct PatchFilter {
    double tumorFraction = 0;
    /// The shares of the two kinds of patch that pass.
    double freePassing = 0;
    double sensitivity = 0;
};

/// The least fraction, from a quarter up, that passes at most a tenth of the free patches; 1 if none does.
/// Nothing if the patches are too few to tell.
[[nodiscard]] std::optional<PatchFilter> calibrateFilter(const PatchShares& shares);

}  // namespace immunoslide
