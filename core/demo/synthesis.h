#pragma once

#include "core/base/progress.h"
#include "core/spec/job_spec.h"

namespace immunoslide {

inline constexpr int demoPatientCount = 72;

/// Writes the slides and known regions of the first `spec.patients` patients, keeping those already there, and then
/// the tables cohort.csv, tps-training.csv and truth.csv. Every file appears whole or not at all.
void synthesizeDemo(const SynthesisSpec& spec, const Progress& progress);

}  // namespace immunoslide
