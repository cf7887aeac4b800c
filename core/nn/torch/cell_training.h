#pragma once

#include <memory>

#include <c10/core/Device.h>

#include "core/nn/training.h"

namespace immunoslide {

[[nodiscard]] std::unique_ptr<CellTrainer> makeCellTrainer(c10::Device device, const NetworkSpec& spec,
                                                           const Weights& initial,
                                                           const CellTrainingSettings& settings);

}  // namespace immunoslide
