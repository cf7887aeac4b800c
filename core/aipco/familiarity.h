#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/nn/network_spec.h"

namespace immunoslide {

class FeatureMatrix;
struct TrainingPatient;

/// What the training slides' patches look like to the encoder: a Gaussian over their features, with its own variance
/// along the main axes and one for all others.
class Familiarity {
public:
    /// Two thirds of the training patients give the Gaussian. The other slides that train or set the cut-off say how
    /// far from it an unseen slide of the same kind lies.
    [[nodiscard]] static Familiarity fit(std::span<const TrainingPatient> patients, const FeatureMatrix& features);

    /// Nothing for a model that was trained without it. Throws InputError if its arrays do not fit.
    [[nodiscard]] static std::optional<Familiarity> of(const Weights& model, std::size_t featureCount);
    /// For a model's weights.
    [[nodiscard]] Weights arrays() const;

    /// Of one patch's features.
    [[nodiscard]] double distance(std::span<const float> features) const;
    /// From the distances of a slide's patches, at least one. Above 1, the slide is unlike the training slides.
    [[nodiscard]] double unfamiliarity(std::vector<double> distances) const;

private:
    [[nodiscard]] std::vector<double> standardized(std::span<const float> features) const;
    void findAxes(const std::vector<std::vector<float>>& patches);

    std::vector<float> mean_;
    std::vector<float> scale_;
    /// One after another, each shortened so that its part of a squared distance is what its larger variance forgives.
    std::vector<float> axes_;
    float limit_ = 1;
};

}  // namespace immunoslide
