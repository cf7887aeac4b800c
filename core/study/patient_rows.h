#pragma once

// Internal to this folder: the patient and covariate tables.

#include "core/study/study_contents.h"

namespace immunoslide {

class StudyDatabase;

/// Fills `patients` and `covariates`, within a transaction.
void readPatients(StudyDatabase& database, StudyContents& contents);

}  // namespace immunoslide
