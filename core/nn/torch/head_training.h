#pragma once

#include <span>
#include <vector>

#include <c10/core/Device.h>

#include "core/base/progress.h"
#include "core/nn/training.h"

namespace immunoslide {

[[nodiscard]] std::vector<Weights> trainHeadsOn(c10::Device device, const FeatureMatrix& features,
                                                std::span<const HeadExamples> examples, const HeadSettings& settings,
                                                const Progress& progress);

}  // namespace immunoslide
