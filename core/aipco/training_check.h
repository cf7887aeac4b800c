#pragma once

#include "core/aipco/aipco_recipe.h"
#include "core/aipco/feature_cache.h"
#include "core/spec/json.h"

namespace immunoslide {

/// What a training would use and take. It writes and downloads nothing, and leaves `recipe` fit for nothing else.
/// - `counts[]` {`role`, `class`, `patients`, `slides`}, `excluded[]` {`patient`, `reason`}, `remarks[]`
/// - `seconds`, `disk_bytes`: from timing each kind of work on this machine, and the tissue of a few slides. They take
///   all tissue for tumour, so they err high. Cached features cost nothing.
/// - `download_bytes`, `resumes`
[[nodiscard]] Json checkAipcoTraining(const TrainingSpec& spec, const TrainingCohort& cohort, AipcoRecipe& recipe,
                                      const FeatureCache& cache, const Progress& progress);

}  // namespace immunoslide
