#pragma once

#include <ATen/core/Tensor.h>

#include "core/nn/network_spec.h"

namespace immunoslide {

/// Two-class heads on pooled features: standardise, fully connected, ReLU, fully connected.
/// Several are stacked along the first dimension, so that they train as one.
struct Heads {
    at::Tensor mean;          ///< [head, 1, feature]
    at::Tensor scale;         ///< [head, 1, feature]
    at::Tensor hiddenWeight;  ///< [head, hidden, feature]
    at::Tensor hiddenBias;    ///< [head, 1, hidden]
    at::Tensor outputWeight;  ///< [head, 2, hidden]
    at::Tensor outputBias;    ///< [head, 1, 2]

    /// A stack of one.
    [[nodiscard]] static Heads load(const Weights& weights, std::int64_t featureCount, at::Device device);
    [[nodiscard]] Weights weightsOf(std::int64_t head) const;

    /// [head, patch, feature] to the second class's logit minus the first's, [head, patch].
    [[nodiscard]] at::Tensor logits(const at::Tensor& features) const;

    /// The first head's Grad-CAM over the standardised feature map: [patch, feature, row, column] to
    /// [patch, row, column]. Pooling is an average, so the gradient needs only the head.
    [[nodiscard]] at::Tensor gradCam(const at::Tensor& featureMap) const;

private:
    [[nodiscard]] at::Tensor hidden(const at::Tensor& features) const;
};

}  // namespace immunoslide
