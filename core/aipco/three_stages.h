#pragma once

#include <span>
#include <vector>

#include "core/aipco/training_cohort.h"
#include "core/model/checkpoint.h"
#include "core/nn/backend.h"
#include "core/nn/head_trainer.h"
#include "core/stats/classification.h"

namespace immunoslide {

struct StageSettings {
    int splits = 20;
    HeadSettings teachers;
    int studentEpochs = 20;
    /// Where the work is kept; null for nowhere.
    const Checkpoints* checkpoints = nullptr;
    /// The run on shuffled labels, which has its own checkpoints and no curves.
    bool control = false;
};

/// One model of stage 1, judged on the patients that it held out.
struct SplitOutcome {
    /// Indices into the patients.
    std::vector<std::size_t> heldOut;
    double auc = 0;
    /// Stage 2: its precision is 1 at some recall above 0, which is to say that its top patient benefited.
    bool kept = false;
    /// That it would be kept if it ranked at random.
    double chance = 0;
    /// Those of `heldOut` at or above its own cut-off.
    std::vector<std::size_t> positive;
    PrecisionRecallCurve curve;
};

struct StagesOutcome {
    std::vector<SplitOutcome> splits;
    /// Training patients whom no kept model held out, and who therefore did not teach the student.
    std::vector<std::string> untaught;
    /// Nothing if no model was kept.
    std::optional<Weights> student;
    /// The student's, for every patch. Empty if there is none.
    std::vector<float> patchScores;
};

/// The mean over a patient's slides of the mean over each one's patches.
[[nodiscard]] double patientScore(const TrainingPatient& patient, std::span<const float> patchScores);

/// The 75th percentile of the scores of the patients whose role is Cutoff. Nothing if there are none.
[[nodiscard]] std::optional<double> cutoffOf(std::span<const TrainingPatient> patients,
                                             std::span<const float> patchScores);

/// With the labels shuffled among the labelled patients of each role.
[[nodiscard]] std::vector<TrainingPatient> withShuffledLabels(std::vector<TrainingPatient> patients,
                                                              std::uint64_t seed);

/// Trains on those of `patients` whose role is Train.
[[nodiscard]] StagesOutcome runThreeStages(std::span<const TrainingPatient> patients, const FeatureMatrix& features,
                                           const StageSettings& settings, const Backend& backend,
                                           const Progress& progress);

}  // namespace immunoslide
