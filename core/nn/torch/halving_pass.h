#pragma once

#include <ATen/core/Tensor.h>

#include "core/nn/torch/halving_weight.h"

namespace immunoslide {

/// Any of the products between fine images, coarse images and the weight. Images are channels-last. What is undefined
/// is left out.
struct HalvingPass {
    winograd::Tiling tiling;
    at::Tensor weight;
    c10::intrusive_ptr<WeightPoints> weightPoints;
    at::Tensor bias;
    at::Tensor fine;
    at::Tensor coarse;
    /// The output of the ReLU that `coarse` is a gradient behind.
    at::Tensor gate;

    /// From `fine` and the weight.
    at::Tensor newCoarse;
    /// From `coarse` and the weight. A pass does not make both.
    at::Tensor newFine;
    /// From `fine` and `coarse`.
    at::Tensor newWeight;
    /// The sum of `coarse` is added to it.
    at::Tensor newBias;

    void run() const;
};

}  // namespace immunoslide
