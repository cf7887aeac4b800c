#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/demo/synthetic_slide.h"
#include "core/table/cohort_table.h"

namespace immunoslide {

struct DemoSlide {
    SlideRecipe recipe;
    /// Relative to the demo's folder.
    Path image;
    Path regions;
    /// "train" or "validation" for the IHC slides that the region network learns from; otherwise empty.
    std::string tpsRole;
};

struct DemoPatient {
    std::string id;
    Role role = Role::Test;
    std::string arm;
    /// The planted signal: how densely lymphocytes infiltrate the tumour, from 0 to 1.
    double infiltration = 0;
    std::string response;
    FollowUp os;
    FollowUp pfs;
    /// H&E first.
    std::vector<DemoSlide> slides;
};

/// The demo's invented patients. Only on immunotherapy does their outcome depend on the planted signal.
[[nodiscard]] std::vector<DemoPatient> demoCohort(std::uint64_t seed);

/// IHC biopsies whose TPS is evenly spread from 0 to 100%, in a shuffled order.
[[nodiscard]] std::vector<DemoSlide> syntheticBiopsies(int count, std::uint64_t seed);

}  // namespace immunoslide
