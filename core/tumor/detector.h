#pragma once

#include <memory>

#include "core/model/model.h"
#include "core/patches/dense_pass.h"

namespace immunoslide {

/// The probability at and above which a cell is tumour.
inline constexpr float tumorThreshold = 0.5F;

/// Finds tumour on H&E.
class Detector {
public:
    Detector(const Model& model, const Backend& backend);

    [[nodiscard]] MicronsPerPixel resolution() const { return card_.mpp; }

    /// The probability of tumour for each tissue cell that is sharp, free of ink and not excluded. Tumor outlines take
    /// the network's place: tissue is 1 inside them and 0 outside.
    [[nodiscard]] CellMap map(const Specimen& specimen, const MapWatcher& watcher) const;
    /// What the network says of the cells whose centre is accepted, whatever the outlines.
    [[nodiscard]] CellMap detect(const Specimen& specimen, const std::function<bool(SlidePoint)>& accepts,
                                 const MapWatcher& watcher) const;

    /// Adds the layers, the areas and the status to `mapped`.
    void analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const;

    /// Whether `patch` has enough tumour cells. "Any one" would pass most benign patches.
    [[nodiscard]] bool isTumor(const Specimen& specimen, const Layer& map, const SlideRect& patch) const;

    /// For the central cell of each window.
    [[nodiscard]] std::vector<double> classify(std::span<const RgbImage> windows, const Progress& progress) const;

private:
    ModelCard card_;
    DeviceInfo device_;
    std::unique_ptr<CellClassifier> classifier_;
};

/// The share of the tissue cells centred in `patch` that are tumour; 0 if most of them have no value.
[[nodiscard]] double tumorShare(const Specimen& specimen, const Layer& map, const SlideRect& patch);

/// Sets the tumour and blurred areas of `result`. Returns false, with its status and reason set, if outlines or
/// artefacts leave too little for a figure.
bool recordTumor(const Specimen& specimen, const CellMap& map, Result& result);

}  // namespace immunoslide
