#pragma once

#include <optional>
#include <vector>

#include "core/tumor/detector.h"

namespace immunoslide {

/// Which patches of a slide AIPCO looks at. Training and scoring share this, so a cut-off means the same in both.
class PatchSelection {
public:
    /// Runs the detector, if there is one; with none, all tissue counts. Keeps a view of its arguments.
    PatchSelection(const Specimen& specimen, const ModelCard& card, const Detector* detector,
                   const MapWatcher& watcher);

    /// The seeded sample that the score comes from.
    [[nodiscard]] std::vector<SlideRect> sample(std::uint64_t seed) const;
    /// By the outlines, and by the detector.
    [[nodiscard]] bool isTumor(const SlideRect& patch) const;
    [[nodiscard]] double patchMicrons() const { return card_.window * card_.mpp.value; }
    [[nodiscard]] const std::optional<CellMap>& tumorMap() const { return tumor_; }

    /// Sets the areas and the patch count of `result`, given how many of the sample could be read.
    /// Returns false, with its status and reason set, if the slide gets no score.
    bool record(std::size_t sampled, std::size_t read, Result& result) const;

private:
    const Specimen& specimen_;
    const ModelCard& card_;
    const Detector* detector_;
    std::optional<CellMap> tumor_;
};

/// The finest resolution that AIPCO reads a slide at.
[[nodiscard]] MicronsPerPixel finestResolution(const ModelCard& card, const Detector* detector);

}  // namespace immunoslide
