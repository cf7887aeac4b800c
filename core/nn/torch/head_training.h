#pragma once

#include <memory>
#include <span>
#include <vector>

#include <c10/core/Device.h>

#include "core/nn/head_trainer.h"

namespace immunoslide {

// The trainers keep a view of the features and the examples. They start from the same weights and draw the same
// batches.

/// For the CPU: each head on a core, by our own kernel, with vectors of `lanes` floats or else the widest.
[[nodiscard]] std::unique_ptr<HeadTrainer> makeKernelHeadTrainer(const FeatureMatrix& features,
                                                                 std::span<const HeadExamples> examples,
                                                                 const HeadSettings& settings, std::size_t lanes = 0);

/// For a GPU: all heads as one batch, by LibTorch's autograd and optimisers.
[[nodiscard]] std::unique_ptr<HeadTrainer> makeStackedHeadTrainer(c10::Device device, const FeatureMatrix& features,
                                                                  std::span<const HeadExamples> examples,
                                                                  const HeadSettings& settings);

[[nodiscard]] std::vector<float> scoreFeaturesOn(c10::Device device, const Weights& head, const FeatureMatrix& features,
                                                 std::span<const std::size_t> patches);

}  // namespace immunoslide
