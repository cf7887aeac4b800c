#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/spec/job_spec.h"
#include "core/table/cohort_table.h"

namespace immunoslide {

struct TrainingPatient {
    std::string id;
    Role role = Role::Train;
    /// Nothing if the outcome does not say.
    std::optional<bool> benefit;
    std::vector<SlideInput> slides;
    /// For each slide that gave patches, their rows in the feature matrix.
    std::vector<std::vector<std::size_t>> patches;
    std::optional<FollowUp> os;
};

struct ExcludedPatient {
    std::string id;
    std::string reason;
};

struct TrainingCohort {
    std::vector<TrainingPatient> patients;
    std::vector<ExcludedPatient> excluded;
    /// Of the slides that train the model or set its cut-off.
    std::vector<std::string> fingerprints;
    bool synthetic = false;
};

/// Whether the patient responded, or outlived the threshold. Nothing for NE, or if censored before the threshold.
[[nodiscard]] std::optional<bool> benefitOf(const Patient& patient, Endpoint endpoint, double thresholdMonths);

/// Reads the table and opens every H&E slide in it, so that bad input is refused before any long work.
/// Throws InputError, also for mixed training arms or one slide under two patients.
[[nodiscard]] TrainingCohort readTrainingCohort(const TrainingSpec& spec, MicronsPerPixel resolution);

/// Throws InputError unless both classes can be split and some patient can set the cut-off.
void requireEnoughPatients(const TrainingCohort& cohort, const Path& table);

}  // namespace immunoslide
