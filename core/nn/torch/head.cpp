#include "core/nn/torch/head.h"

#include "core/nn/torch/tensors.h"

namespace immunoslide {

Heads Heads::load(const Weights& weights, std::int64_t featureCount, at::Device device) {
    const auto bias = weights.find("head.fc1.bias");
    const auto units = static_cast<std::int64_t>(bias == weights.end() ? 0 : bias->second.values.size());
    const auto stacked = [&](const char* name, at::IntArrayRef shape) {
        return viewOf(weights, name, shape).to(device, at::kFloat, false, /*copy=*/true).view({1, -1, shape.back()});
    };
    return {.mean = stacked("head.mean", {featureCount}),
            .scale = stacked("head.scale", {featureCount}),
            .hiddenWeight = stacked("head.fc1.weight", {units, featureCount}),
            .hiddenBias = stacked("head.fc1.bias", {units}),
            .outputWeight = stacked("head.fc2.weight", {2, units}),
            .outputBias = stacked("head.fc2.bias", {2})};
}

Weights Heads::weightsOf(std::int64_t head) const {
    return {{"head.mean", toWeightArray(mean[head][0])},
            {"head.scale", toWeightArray(scale[head][0])},
            {"head.fc1.weight", toWeightArray(hiddenWeight[head])},
            {"head.fc1.bias", toWeightArray(hiddenBias[head][0])},
            {"head.fc2.weight", toWeightArray(outputWeight[head])},
            {"head.fc2.bias", toWeightArray(outputBias[head][0])}};
}

at::Tensor Heads::hidden(const at::Tensor& features) const {
    return at::baddbmm(hiddenBias, (features - mean).mul_(scale), hiddenWeight.transpose(1, 2)).relu_();
}

at::Tensor Heads::logits(const at::Tensor& features) const {
    return at::baddbmm(outputBias, hidden(features), outputWeight.transpose(1, 2)).diff().squeeze(2);
}

at::Tensor Heads::gradCam(const at::Tensor& featureMap) const {
    const at::Tensor active = hidden(featureMap.mean({2, 3}).unsqueeze(0))[0] > 0;
    const at::Tensor gradient = (active * (outputWeight[0][1] - outputWeight[0][0])).mm(hiddenWeight[0]);
    const at::Tensor standardized = (featureMap.permute({0, 2, 3, 1}) - mean[0]) * scale[0];
    return at::einsum("prcf,pf->prc", {standardized, gradient});
}

}  // namespace immunoslide
