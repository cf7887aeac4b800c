#pragma once

#include <span>

#include "core/aipco/three_stages.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Median overall survival of all, AIPCO+ and AIPCO- after each stage, in the patients whom that stage's models held
/// out. These are development figures. At stages 1 and 2, a patient is positive if any model that held them out says
/// so. Empty if none of them has an overall survival.
[[nodiscard]] Json stageTable(std::span<const TrainingPatient> patients, const StagesOutcome& stages,
                              std::span<const float> studentScores, double cutoff);

}  // namespace immunoslide
