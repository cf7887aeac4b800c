#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include <torch/nn/module.h>
#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/conv.h>

#include "core/nn/torch/backbone.h"
#include "core/nn/torch/fused_convolution.h"

namespace immunoslide {

/// A convolutional Architecture as a LibTorch module. It is plain, eager and trainable until `tune` is called.
class Network : public torch::nn::Module, public Backbone {
public:
    enum class Missing : std::uint8_t { Refuse, Random };

    /// `missing` is what becomes of the tensors that `weights` lack.
    Network(const NetworkSpec& spec, const Weights& weights, Missing missing = Missing::Refuse);

    [[nodiscard]] Weights weights() const;
    /// The tensors behind `weights`.
    [[nodiscard]] std::map<std::string, at::Tensor> state() const;

    /// Folds batch norm and switches to fused kernels.
    void tune(at::Device device, at::ScalarType type) override;

    /// The last convolution block's activations.
    [[nodiscard]] at::Tensor featureMap(const at::Tensor& input) override;
    [[nodiscard]] at::Tensor cellLogits(const at::Tensor& input) override;
    /// The same from a feature map, which for Inception must be of single windows.
    [[nodiscard]] at::Tensor logitsOfFeatures(const at::Tensor& map);

private:
    /// A convolution with its batch norm or else its bias.
    struct Unit {
        torch::nn::Conv2d convolution;
        torch::nn::BatchNorm2d norm;
        bool relu;
        std::unique_ptr<FusedConvolution> fused;
        bool endsStage = false;

        at::Tensor run(const at::Tensor& input, const at::Tensor& residual = {});
        void tune(at::Device device, at::ScalarType type);
    };
    struct ResidualBlock {
        std::vector<Unit*> path;
        Unit* shortcut = nullptr;
    };
    /// Inception's. Its branches' outputs are joined.
    struct MixedBlock {
        std::vector<std::vector<Unit*>> branches;
        /// Follows the pooling of the last branch. Without it the block halves the map.
        Unit* projection = nullptr;
        bool averages = true;

        at::Tensor run(const at::Tensor& input) const;
    };

    void loadWeights(const Weights& weights);
    [[nodiscard]] torch::nn::Conv2d newConvolution(const torch::nn::Conv2dOptions& options) const;
    Unit* addUnit(const std::string& convolutionName, const std::string& normName, torch::nn::Conv2dOptions options,
                  bool relu = true);
    void addBiasedUnit(const std::string& name, const torch::nn::Conv2dOptions& options);
    void buildResNet();
    void buildVgg();
    void buildVgg16();
    void buildInception();
    [[nodiscard]] at::Tensor firstTwoInBands(const at::Tensor& input);
    [[nodiscard]] bool isVgg() const { return architecture_.family == Architecture::Family::UnpaddedVgg; }

    const Architecture& architecture_;
    Missing missing_;
    std::deque<Unit> units_;
    std::vector<ResidualBlock> blocks_;
    std::vector<MixedBlock> mixed_;
    torch::nn::Conv2d cells_{nullptr};
};

}  // namespace immunoslide
