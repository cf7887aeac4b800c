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

    /// The probability of tumour for each tissue cell.
    [[nodiscard]] CellMap map(const Specimen& specimen, const MapWatcher& watcher) const;

    /// Adds the layers, the areas and the status to `mapped`.
    void analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const;

    /// Whether enough of the tissue cells centred in `patch` are tumour. "Any one" would pass most benign patches.
    [[nodiscard]] bool isTumor(const Layer& map, const SlideRect& patch) const;

    /// For the central cell of each window.
    [[nodiscard]] std::vector<double> classify(std::span<const RgbImage> windows, const Progress& progress) const;

private:
    ModelCard card_;
    DeviceInfo device_;
    std::unique_ptr<CellClassifier> classifier_;
};

[[nodiscard]] SquareMillimeters tumorArea(const Specimen& specimen, const Layer& map);

}  // namespace immunoslide
