#pragma once

#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Trains a detector on a folder of patches and writes it. Returns the summary that its card holds.
Json trainDetector(const TrainingSpec& spec, const Backend& backend, const Progress& progress);

/// `accuracy`, `auc` and each patch's score, for a folder of patches at `mpp`.
[[nodiscard]] Json evaluateDetector(const Path& model, const Path& patches, MicronsPerPixel mpp, const Backend& backend,
                                    const Progress& progress);

}  // namespace immunoslide
