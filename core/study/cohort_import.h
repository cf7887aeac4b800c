#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/study/study_contents.h"

namespace immunoslide {

/// What an import does to a study.
struct CohortImport {
    /// In the table.
    std::size_t patients = 0;
    std::size_t slides = 0;
    /// Of those, the ones that the study did not have. A preview opens no slide, so it counts no new ones.
    std::size_t newPatients = 0;
    std::size_t newSlides = 0;
    /// Slides whose files are not found. The study keeps their names, to match a folder by.
    std::size_t awaitedSlides = 0;

    /// Ids that the study has in another trial. They are never imported.
    std::size_t otherTrial = 0;
    /// Patients for whom the study has other values. They are imported only if the user says to replace those.
    std::size_t differing = 0;
    /// The first of each, with row and cause.
    std::vector<std::string> otherTrialRows;
    std::vector<std::string> differingRows;
};

/// Stores nothing. It looks for the slides' files.
[[nodiscard]] CohortImport previewImport(const StudyContents& contents, const Cohort& cohort);

}  // namespace immunoslide
