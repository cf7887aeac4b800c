#pragma once

#include <memory>

#include <ATen/core/Tensor.h>

#include "core/nn/network_spec.h"

namespace immunoslide {

/// A network of any Architecture, for inference. It is plain and fp32 until `tune` is called.
class Backbone {
public:
    virtual ~Backbone() = default;

    /// Switches to the fastest kernels for the device and type.
    virtual void tune(at::Device device, at::ScalarType type) = 0;

    /// [image, feature, row, column] for a normalised input. Its mean over rows and columns is the image's features.
    [[nodiscard]] virtual at::Tensor featureMap(const at::Tensor& input) = 0;
    /// [image, class, row, column] in fp32, for the cells inside the input's margin. Only for a classifier.
    [[nodiscard]] virtual at::Tensor cellLogits(const at::Tensor& input) = 0;
};

/// Throws InputError if the weights do not fit.
[[nodiscard]] std::unique_ptr<Backbone> loadBackbone(const NetworkSpec& spec, const Weights& weights);

}  // namespace immunoslide
