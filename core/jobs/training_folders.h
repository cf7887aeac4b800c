#pragma once

// What the application keeps beside a model that it trains. Failures are InputErrors.

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/spec/job_spec.h"

namespace immunoslide {

/// "MODEL.training": the table and outlines that it was trained on, and its results. They are about patients, so they
/// stay out of the model's folder, which is shared.
[[nodiscard]] Path recordFolder(const Path& model);

/// Sets `out` to a place in `modelFolder` that nothing else has, and numbers `name` if it is taken.
[[nodiscard]] TrainingSpec placedIn(const Path& modelFolder, TrainingSpec spec);

/// Those in `modelFolder` that were stopped or interrupted, by name.
[[nodiscard]] std::vector<TrainingSpec> unfinishedTrainings(const Path& modelFolder);
/// Removes the checkpoint and the record of a training that made no model.
void discardTraining(const TrainingSpec& spec);

void saveTrainingResults(const Path& model, const nlohmann::json& summary);
/// The summary that was saved for this very model, or else the part of it that the card holds.
[[nodiscard]] nlohmann::json trainingResultsOf(const Path& model);

}  // namespace immunoslide
