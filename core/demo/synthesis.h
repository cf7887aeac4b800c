#pragma once

#include <string_view>

#include "core/base/progress.h"
#include "core/spec/job_spec.h"

namespace immunoslide {

inline constexpr int demoPatientCount = 72;

// In the demo's folder.
inline constexpr std::string_view demoCohortTable = "cohort.csv";
inline constexpr std::string_view demoTpsTable = "tps-training.csv";
inline constexpr std::string_view demoTruthTable = "truth.csv";

/// Writes the slides and known regions of the first `spec.patients` patients, keeping those already there, and then
/// the tables, which list every patient written so far. Every file appears whole or not at all.
void synthesizeDemo(const SynthesisSpec& spec, const Progress& progress);

}  // namespace immunoslide
