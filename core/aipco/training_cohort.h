#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/spec/job_spec.h"
#include "core/table/cohort_table.h"

namespace immunoslide {

struct PatientSlide {
    SlideInput input;
    std::string fingerprint;
    PixelSize pixelSize;
    /// Empty if it has no outlines.
    std::string outlinesHash;
    bool synthetic = false;
};

struct TrainingPatient {
    std::string id;
    Role role = Role::Train;
    /// Nothing if the outcome does not say.
    std::optional<bool> benefit;
    std::vector<PatientSlide> slides;
    /// For each slide that gave patches, their numbers in the feature matrix.
    std::vector<std::vector<std::size_t>> patches;
    std::optional<FollowUp> os;
    std::optional<FollowUp> pfs;
    std::string arm;
};

struct ExcludedPatient {
    std::string id;
    std::string reason;
};

struct TrainingCohort {
    std::vector<TrainingPatient> patients;
    std::vector<ExcludedPatient> excluded;
    /// Of the slides that train the model or its encoder, or set its cut-off.
    std::vector<std::string> fingerprints;
    bool synthetic = false;
    bool syntheticTest = false;
    /// Those that gave no patch, of patients who have another that did.
    std::size_t unusedSlides = 0;
};

/// Whether the patient responded, or outlived the threshold. Nothing for NE, or if censored before the threshold.
[[nodiscard]] std::optional<bool> benefitOf(const Patient& patient, Endpoint endpoint, double thresholdMonths);

/// Opens the slide for its fingerprint and pixel size. Throws InputError.
[[nodiscard]] PatientSlide identifySlide(const SlideInput& input, MicronsPerPixel resolution);

/// Reads the table alone, so of each slide it knows only the input. Throws InputError.
[[nodiscard]] TrainingCohort listTrainingCohort(const TrainingSpec& spec);

/// Reads the table and opens every H&E slide in it, so that bad input is refused before any long work.
/// Throws InputError, also for mixed training arms or one slide under two patients.
[[nodiscard]] TrainingCohort readTrainingCohort(const TrainingSpec& spec, MicronsPerPixel resolution);

/// What anyone who trains on this cohort, or reads its figures, should know. It names no patient.
[[nodiscard]] std::vector<std::string> remarksOn(const TrainingCohort& cohort);

/// Throws InputError unless both classes can be split and some patient can set the cut-off.
void requireEnoughPatients(const TrainingCohort& cohort, const Path& table);

}  // namespace immunoslide
