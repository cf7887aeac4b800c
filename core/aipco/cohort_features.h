#pragma once

#include "core/aipco/patch_selection.h"
#include "core/aipco/training_cohort.h"

namespace immunoslide {

struct CohortFeatures {
    FeatureMatrix matrix;
    /// A few patches of the training patients, for setting Grad-CAM's colour scale.
    std::vector<RgbImage> examples;
};

/// Encodes every slide's sample once for all three stages, and fills in the patients' patches.
/// A patient with no tumour patch moves to the excluded. A damaged slide throws InputError.
[[nodiscard]] CohortFeatures encodeCohort(TrainingCohort& cohort, const Model& model, const Detector* detector,
                                          std::size_t views, const Backend& backend, const Progress& progress);

}  // namespace immunoslide
