#pragma once

#include <memory>

#include <c10/core/Device.h>
#include <c10/core/ScalarType.h>

#include "core/nn/inference.h"
#include "core/nn/network_spec.h"

namespace immunoslide {

class BatchRunner;

struct Placement {
    c10::Device device;
    c10::ScalarType type;
    int concurrentBatches;
    std::shared_ptr<BatchRunner> runner;
};

[[nodiscard]] std::unique_ptr<Encoder> makeEncoder(const Placement& placement, const NetworkSpec& spec,
                                                   const Weights& weights);
[[nodiscard]] std::unique_ptr<PatchScorer> makePatchScorer(const Placement& placement, const NetworkSpec& spec,
                                                           const Weights& weights);
[[nodiscard]] std::unique_ptr<CellClassifier> makeCellClassifier(const Placement& placement, const NetworkSpec& spec,
                                                                 const Weights& weights);

}  // namespace immunoslide
