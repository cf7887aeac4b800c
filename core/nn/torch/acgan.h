#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <ATen/core/Tensor.h>

#include "core/nn/torch/decoder.h"
#include "core/nn/torch/spectral_norm.h"
#include "core/nn/torch/two_teams.h"
#include "core/nn/training.h"

namespace immunoslide {

/// An auxiliary-classifier GAN (Odena et al., 2017) around a classifier, which becomes its discriminator with
/// spectrally normalised convolutions.
class AcGan {
public:
    /// `classifier` is the state of an "acgan" network, whose tensors are shared. It is `folded` if it is a model's.
    AcGan(const NetworkSpec& spec, std::map<std::string, at::Tensor> classifier, bool folded);

    /// The tensors that it adds to the classifier's.
    [[nodiscard]] std::map<std::string, at::Tensor> state() const;

    /// Gives both networks their gradients, from one pass over the same generated images.
    /// `real` is normalised; `labels` are [image, 1, row, column] for the first of its images. One image is generated
    /// for each of `classes`.
    Losses findGradients(const at::Tensor& real, const at::Tensor& labels, std::span<const int> classes,
                         std::uint64_t noiseSeed, double labelSmoothing, const TwoTeams& teams);

    /// Puts the normalised weights in the classifier's, so that it needs nothing of this class.
    void fold(Weights& classifier) const;

    [[nodiscard]] std::vector<RgbImage> generate(std::span<const int> classes) const;

private:
    struct Layer : SpectralNorm {
        std::string name;
        at::Tensor bias;
    };
    struct Judgement {
        at::Tensor source;
        at::Tensor classes;
    };

    [[nodiscard]] at::Tensor classWeight() const;
    [[nodiscard]] Judgement judge(at::Tensor images, const std::vector<HalvingWeight>& weights) const;
    [[nodiscard]] at::Tensor draw(const at::Tensor& classes, std::uint64_t noiseSeed, bool training) const;

    NetworkSpec spec_;
    std::map<std::string, at::Tensor> classifier_;
    at::Device device_;
    /// The convolutions, and then the one that tells real from generated.
    std::vector<Layer> layers_;
    /// From noise and class to the decoder's first map.
    at::Tensor projection_;
    Decoder decoder_;
};

}  // namespace immunoslide
