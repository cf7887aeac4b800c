#pragma once

#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Trains the supervised region network on the raters' agreed regions and writes it.
/// Returns the summary that its card holds.
Json trainRegionNetwork(const TrainingSpec& spec, const Backend& backend, const Progress& progress);

}  // namespace immunoslide
