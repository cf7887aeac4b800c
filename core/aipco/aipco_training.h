#pragma once

#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Runs all three stages, sets the cut-off, tests, and writes the model. Returns the summary that its card holds.
/// Throws InputError, also if no model of stage 1 is kept.
Json trainAipco(const TrainingSpec& spec, const Backend& backend, const Progress& progress);

}  // namespace immunoslide
