#pragma once

#include <vector>

#include "core/aipco/aipco_recipe.h"
#include "core/aipco/extracted_features.h"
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
/// With `extracted` it encodes nothing, so that two kinds of arithmetic never mix, and a slide that is missing throws.
[[nodiscard]] CohortFeatures encodeCohort(TrainingCohort& cohort, const AipcoRecipe& recipe, const Weights& weights,
                                          const FeatureCache& cache, const std::optional<ExtractedFeatures>& extracted,
                                          const Progress& progress);

/// Fills a cache with the features that encodeCohort would make, a slide at a time.
class FeatureExtractor {
public:
    struct Outcome {
        std::string key;
        /// Why the slide gave no patches, if it did not.
        std::string reason;
    };

    /// Throws InputError, as `extract` does.
    FeatureExtractor(const TrainingSpec& spec, const Backend& backend, const Path& folder);
    ~FeatureExtractor();
    FeatureExtractor(const FeatureExtractor&) = delete;
    FeatureExtractor& operator=(const FeatureExtractor&) = delete;

    /// `trains` says that its patient has the role Train.
    Outcome extract(const SlideInput& input, bool trains, const Progress& progress);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace immunoslide
