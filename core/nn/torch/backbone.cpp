#include "core/nn/torch/backbone.h"

#include <algorithm>
#include <optional>

#include "core/nn/torch/head.h"
#include "core/nn/torch/network.h"
#include "core/nn/torch/tensors.h"
#include "core/nn/torch/vision_transformer.h"

namespace immunoslide {
namespace {

/// Two classes for each whole image, from an encoder's pooled features.
class WindowClassifier final : public Backbone {
public:
    WindowClassifier(const NetworkSpec& spec, const Weights& weights)
        : encoder_(loadBackbone({.architecture = spec.architecture}, weights)) {
        const int features = architectureNamed(spec.architecture).featureCount;
        if (weights.contains("head.mean")) {
            head_ = Heads::load(weights, features, at::kCPU);
        } else {
            const std::int64_t outputs = std::max<std::int64_t>(1, sideOf(weights, "fc.bias", 0));
            weight_ = viewOf(weights, "fc.weight", {outputs, features}).clone();
            bias_ = viewOf(weights, "fc.bias", {outputs}).clone();
        }
    }

    void tune(at::Device device, at::ScalarType type) override { encoder_->tune(device, type); }
    [[nodiscard]] at::Tensor featureMap(const at::Tensor& input) override { return encoder_->featureMap(input); }

    [[nodiscard]] at::Tensor cellLogits(const at::Tensor& input) override {
        const at::Tensor logit = logOdds(featureMap(input).to(at::kFloat).mean({2, 3}).cpu());
        return at::stack({at::zeros_like(logit), logit}, 1).view({-1, 2, 1, 1});
    }

private:
    [[nodiscard]] at::Tensor logOdds(const at::Tensor& features) const {
        if (head_) {
            return head_->logits(features.unsqueeze(0))[0];
        }
        const at::Tensor logits = at::linear(features, weight_, bias_);
        // A softmax over one logit would call everything tumour: a lone output is itself the log odds.
        return logits.size(1) == 1 ? logits.select(1, 0) : logits.select(1, -1) - logits.slice(1, 0, -1).logsumexp(1);
    }

    std::unique_ptr<Backbone> encoder_;
    std::optional<Heads> head_;
    at::Tensor weight_;
    at::Tensor bias_;
};

}  // namespace

std::unique_ptr<Backbone> loadBackbone(const NetworkSpec& spec, const Weights& weights) {
    const Architecture& architecture = architectureNamed(spec.architecture);
    if (spec.classCount == 2 && architecture.tileCells == 1) {
        return std::make_unique<WindowClassifier>(spec, weights);
    }
    if (spec.classCount == 0 && architecture.family == Architecture::Family::VisionTransformer) {
        return loadVisionTransformer(architecture, weights);
    }
    return std::make_unique<Network>(spec, weights);
}

}  // namespace immunoslide
