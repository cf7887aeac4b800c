#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/base/geometry.h"

namespace immunoslide::testing {

struct PlantedSlide {
    std::string patient;
    Path path;
    std::string role;
    bool benefit = false;
    /// Where lymphocytes were put.
    std::vector<SlideRect> planted;
};

/// Writes 120 slides and their table, cohort.csv: 50 patients to train, 20 for the cut-off and 50 to test, of whom a
/// third respond. A slide is 7×7 PatchCamelyon patches from `patches` (pcam/train), each used once in the whole study,
/// under its own strengths of haematoxylin and eosin. Responders tend to have more lymphocytes between the tumour, and
/// to live longer.
std::vector<PlantedSlide> writePlantedStudy(const Path& folder, const Path& patches, std::uint64_t seed);

}  // namespace immunoslide::testing
