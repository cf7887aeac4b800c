#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/nn/network_spec.h"
#include "core/spec/result.h"

namespace immunoslide {

/// What a model's model.json says.
struct ModelCard {
    ModelIdentity identity;
    Method task = Method::Tumor;
    NetworkSpec network;
    MicronsPerPixel mpp;
    /// The side of a patch, or of the context that a cell is classified from, in pixels.
    int window = 0;
    std::vector<std::string> classes;
    /// "H&E" or "IHC".
    std::string stain;
    std::string licence;
    /// The fingerprints of the slides that trained it or set its cut-off.
    std::vector<std::string> trainingSlides;

    /// A detector's: the share of a patch's cells that must be tumour for the patch to count as tumour.
    double tumorFraction = 0;

    // AIPCO's.
    double cutoff = 0;
    double gradCamScale = 1;
    int patchesPerSlide = 0;
    bool allTissue = false;

    std::string weightsSha256;
    /// Of the detector in the model's own folder, if it has one.
    std::string detectorHash;
    /// The output for the known input, checked at load.
    std::vector<float> knownOutput;
    /// JSON text: how it was trained and what was measured.
    std::string training = "{}";
};

/// The classes that every model for `task` has, in the order of its outputs.
[[nodiscard]] std::vector<std::string> classesOf(Method task);

/// Reads model.json alone, which is quick. Throws InputError if `folder` is not a model that this version reads.
[[nodiscard]] ModelCard readModelCard(const Path& folder);
void writeModelCard(const Path& folder, const ModelCard& card);

/// The folder of the models and the encoder catalogue that ship with the product.
[[nodiscard]] Path shippedModels();
/// The folder of the detector that ships with the product.
[[nodiscard]] Path shippedDetector();

}  // namespace immunoslide
