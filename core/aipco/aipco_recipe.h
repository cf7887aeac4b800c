#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/aipco/three_stages.h"
#include "core/model/encoders.h"
#include "core/tumor/detector.h"

namespace immunoslide {

/// "cpu fp32".
[[nodiscard]] inline std::string arithmeticOf(const DeviceInfo& device) {
    return device.kind + ' ' + device.precision;
}

/// A spec with its preset filled in, which the check and the training share.
class AipcoRecipe {
public:
    /// Loads the detector, but no encoder. Throws InputError, also if the model could not be written.
    AipcoRecipe(const TrainingSpec& spec, const Backend& computing);

    /// The spec's own, or else its preset's.
    [[nodiscard]] static std::string encoderOf(const TrainingSpec& spec);

    /// Completes the card. Throws InputError if the patches do not suit it.
    void adopt(const PretrainedEncoder& encoder);

    /// The finest that a slide is read at.
    [[nodiscard]] MicronsPerPixel resolution() const;
    /// Only training patches are augmented.
    [[nodiscard]] std::size_t viewsOf(const TrainingPatient& patient) const {
        return patient.role == Role::Train ? views : 1;
    }

    // These two need the encoder.
    [[nodiscard]] std::size_t featureCount() const;
    /// Names all that these features depend on.
    [[nodiscard]] std::string keyOf(const PatientSlide& slide, std::size_t view) const;
    /// Names all that the three stages depend on, but for the spec.
    [[nodiscard]] std::string keyOf(const TrainingCohort& cohort) const;

    const Backend& backend;
    ModelCard card;
    std::string encoderName;
    /// What the features are computed in, which their keys name. Change it only before `adopt`.
    std::string arithmetic;
    StageSettings stages;
    std::size_t views = 1;
    /// Neither is there if all tissue counts.
    std::optional<Model> detectorModel;
    std::unique_ptr<Detector> detector;

private:
    std::optional<int> window_;
    std::string key_;
};

}  // namespace immunoslide
