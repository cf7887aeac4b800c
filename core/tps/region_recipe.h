#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/nn/training.h"
#include "core/spec/job_spec.h"

namespace immunoslide {

/// How one region network is trained.
struct RegionRecipe {
    /// As the user names it: "vgg-ae".
    std::string name;
    NetworkSpec network;
    CellTrainingSettings settings;
    int steps = 0;
    /// Crops in a batch.
    std::size_t labelled = 0;
    std::size_t unlabelled = 0;
    /// Cells along a crop. For an unpadded network, 4 by 4 give sixteen labels for the work of four single windows.
    int cropCells = 1;
};

/// For `spec.network`, or else `usual`, or else the preset's own, and then for each other one in `spec.compare`.
/// Throws InputError for a name that is not a region network's.
[[nodiscard]] std::vector<RegionRecipe> regionRecipes(const TrainingSpec& spec, const std::string& usual = {});

}  // namespace immunoslide
