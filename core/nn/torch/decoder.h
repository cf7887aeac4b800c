#pragma once

#include <cmath>
#include <cstdint>
#include <format>
#include <map>
#include <string>
#include <vector>

#include <ATen/ATen.h>

#include "core/nn/torch/halving_convolution.h"

namespace immunoslide {

/// Draws an RGB image from a feature map by five doublings, as in a DCGAN (Radford et al., 2016).
class Decoder {
public:
    /// `cropped` is doublingConvolution's: 0 undoes an unpadded network's loss of margin, and 1 doubles exactly.
    Decoder(std::int64_t features, std::int64_t cropped, at::Device device) : cropped_(cropped) {
        // Drawn on the CPU, so that every device starts from the same weights.
        const auto add = [&](const char* name, const at::Tensor& values, bool trained) {
            const at::Tensor tensor = values.to(device).set_requires_grad(trained);
            return tensors_[std::format("{}{}", name, layers_.size())] = tensor;
        };
        for (const std::int64_t outputs : {128, 64, 32, 16, 3}) {
            const bool last = outputs == 3;
            const double spread = std::sqrt((last ? 0.05 : 0.25) / static_cast<double>(features));
            Layer layer{.weight = add("weight", at::randn({features, outputs, 4, 4}) * spread, true),
                        .shift = add("shift", at::zeros({outputs}), true)};
            if (!last) {
                layer.scale = add("scale", at::ones({outputs}), true);
                layer.mean = add("running_mean", at::zeros({outputs}), false);
                layer.variance = add("running_variance", at::ones({outputs}), false);
            }
            layers_.push_back(std::move(layer));
            features = outputs;
        }
    }

    [[nodiscard]] const std::map<std::string, at::Tensor>& state() const { return tensors_; }

    [[nodiscard]] at::Tensor draw(at::Tensor map, bool training) const {
        for (const Layer& layer : layers_) {
            map = doublingConvolution(map, {layer.weight}, cropped_);
            map = layer.scale.defined() ? at::batch_norm(map, layer.scale, layer.shift, layer.mean, layer.variance,
                                                         training, 0.1, 1e-5, /*cudnn_enabled=*/true)
                                              .relu_()
                                        : map + layer.shift.view({3, 1, 1});
        }
        return map;
    }

private:
    struct Layer {
        at::Tensor weight;
        at::Tensor shift;
        /// The rest of its batch norm, which the last layer lacks.
        at::Tensor scale;
        at::Tensor mean;
        at::Tensor variance;
    };

    std::int64_t cropped_;
    std::vector<Layer> layers_;
    std::map<std::string, at::Tensor> tensors_;
};

}  // namespace immunoslide
