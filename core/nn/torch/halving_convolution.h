#pragma once

#include <cstdint>

#include "core/nn/torch/halving_weight.h"

namespace immunoslide {

// The 4×4 convolutions of stride 2 that our region networks, generator and decoders are made of, with gradients.
// On a CPU all three of their passes use Winograd's method, in 33 to 56% of the multiplications.

/// With a `bias`, which is for a layer without batch norm, it also adds that and applies the ReLU.
[[nodiscard]] at::Tensor halvingConvolution(const at::Tensor& input, const HalvingWeight& weight,
                                            const at::Tensor& bias);

/// Its transpose: a side of n becomes 2n + 2, less `cropped` pixels at each edge.
[[nodiscard]] at::Tensor doublingConvolution(const at::Tensor& input, const HalvingWeight& weight,
                                             std::int64_t cropped);

}  // namespace immunoslide
