#pragma once

#include <optional>
#include <span>

#include "core/aipco/three_stages.h"
#include "core/spec/json.h"

namespace immunoslide {

// The keys are those that trainAipco lists.

/// The figures that travel with the model, which name no patient.
[[nodiscard]] Json cohortFigures(const TrainingCohort& cohort, const StagesOutcome& stages);

/// `stages`, `test_patients`, `excluded` and `untaught`.
[[nodiscard]] Json patientFigures(const TrainingCohort& cohort, const StagesOutcome& stages);

/// `shuffled_control`, from the run on the `shuffled` patients.
[[nodiscard]] Json controlFigures(const TrainingCohort& cohort, std::span<const TrainingPatient> shuffled,
                                  const StagesOutcome& stages);

/// `patient` and `reason` for each of the excluded.
[[nodiscard]] Json exclusionsOf(const TrainingCohort& cohort);

/// Median overall survival of all, AIPCO+ and AIPCO- after each stage, in the patients whom that stage's models held
/// out. These are development figures. At stages 1 and 2, a patient is positive if any model that held them out says
/// so. Empty if none of them has an overall survival.
[[nodiscard]] Json stageTable(std::span<const TrainingPatient> patients, const StagesOutcome& stages,
                              std::span<const float> studentScores, double cutoff);

}  // namespace immunoslide
