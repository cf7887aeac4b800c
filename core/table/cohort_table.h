#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/base/units.h"
#include "core/table/patient.h"

namespace immunoslide {

struct CohortSlide {
    /// Absolute. The file may not exist.
    Path path;
    /// "H&E" or "IHC".
    std::string stain = "H&E";
    /// Overrides the file's pixel size.
    std::optional<MicronsPerPixel> mpp;
    bool operator==(const CohortSlide&) const = default;
};

struct CohortPatient : Patient {
    std::vector<CohortSlide> slides;
};

/// Reads a table with one row for each slide. Patients keep the table's order. Throws InputError.
[[nodiscard]] std::vector<CohortPatient> readCohortTable(const Path& path);

}  // namespace immunoslide
