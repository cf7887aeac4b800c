#pragma once

#include <vector>

#include "core/aipco/aipco_recipe.h"
#include "core/aipco/feature_cache.h"

namespace immunoslide {

struct CohortFeatures {
    FeatureMatrix matrix;
    /// A few patches of the training patients, for setting Grad-CAM's colour scale.
    std::vector<RgbImage> examples;
    /// What the cache did not hold: finding tissue and tumour, and then reading and encoding that many patch views.
    double selectingSeconds = 0;
    double encodingSeconds = 0;
    std::size_t encoded = 0;
};

/// Encodes every slide's sample once for all three stages, unless it is cached, and fills in the patients' patches.
/// A patient with no tumour patch moves to the excluded. A damaged slide throws InputError.
[[nodiscard]] CohortFeatures encodeCohort(TrainingCohort& cohort, const AipcoRecipe& recipe, const Weights& weights,
                                          const FeatureCache& cache, const Progress& progress);

}  // namespace immunoslide
