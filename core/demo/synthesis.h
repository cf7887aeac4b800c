#pragma once

#include <cstdint>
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

/// Writes `count` PD-L1 biopsies that span 0 to 100%, with stained immune cells and varied staining, into a new or
/// empty folder: slides/, their eight classes in regions/, their Tumor outlines in tumor/, demoTruthTable, and a
/// demoTpsTable in which every fifth is for validation. No two seeds share a biopsy. Throws InputError.
void synthesizeBiopsies(const Path& folder, int count, std::uint64_t seed, const Progress& progress);

}  // namespace immunoslide
