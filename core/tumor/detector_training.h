#pragma once

#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

/// Trains a detector and writes it. `spec.input` is a folder of patches, or a table of slides with the columns patient,
/// slide, annotations and role (train or validation; without validation rows, a fifth of the patients is held out).
/// Returns this summary, which its card holds but for "patients", "excluded" and "remarks":
/// - "preset", "encoder", "seed", "steps", "kept_step" (the paper's recipe counts epochs, and adds "views").
/// - "tumor_patches", "other_patches": the examples trained on.
/// - "validation": {"auc", "accuracy", "sensitivity", "specificity", "tumor_patches", "other_patches", "by" ("patient",
///   "group", "patch" or "folder"), "patients": [id], "roc": [[false positive rate, true positive rate]]}, or null.
/// - "filter", for AIPCO: {"tumor_fraction", "calibrated", "free_patches", "free_passing", "tumor_patches",
///   "sensitivity"}. The two shares are null, and the fraction is the shipped detector's, unless calibrated.
/// - "curves": {"Loss/Training" and "AUC/Validation": [[step, value]]}.
/// - "excluded": [{"patient", "reason"}] and "remarks": [text].
///
/// With `checkOnly` it returns {"check": {"counts": [{"role", "class", "patients", "slides", "examples"}], "excluded",
/// "remarks", "seconds", "disk_bytes", "download_bytes", "resumes"}}, and neither writes nor downloads.
Json trainDetector(const TrainingSpec& spec, const Backend& backend, const Progress& progress);

/// `accuracy`, `auc` and each patch's score, for a folder of patches at `mpp`.
[[nodiscard]] Json evaluateDetector(const Path& model, const Path& patches, MicronsPerPixel mpp, const Backend& backend,
                                    const Progress& progress);

}  // namespace immunoslide
