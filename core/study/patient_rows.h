#pragma once

// Internal to this folder: the patient and covariate tables.

#include "core/study/study_contents.h"

namespace immunoslide {

class StudyDatabase;

/// Fills `patients` and `covariates`, within a transaction.
void readPatients(StudyDatabase& database, StudyContents& contents);

/// Writes what `cohort` changes in `before`, which is the study as this transaction found it.
void storePatients(StudyDatabase& database, const StudyContents& before, const Cohort& cohort);

}  // namespace immunoslide
