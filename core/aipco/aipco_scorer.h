#pragma once

#include <memory>

#include "core/aipco/familiarity.h"
#include "core/aipco/patch_selection.h"

namespace immunoslide {

/// Sets the score, its spread and margin, and whether it is near the cut-off, which `result` already has.
/// There is at least one patch.
void recordScore(std::span<const double> patchScores, Result& result);

/// Scores the likely benefit from immunotherapy on H&E.
class AipcoScorer {
public:
    /// `model` is the one in `spec.model`.
    AipcoScorer(const Model& model, const AnalysisSpec& spec, const Backend& backend);

    [[nodiscard]] MicronsPerPixel resolution() const { return finestResolution(card_, detector_.get()); }

    /// Adds the layers, the score and the status to `mapped`. The score is the mean over the seeded sample;
    /// the maps, on a regular grid, are for display.
    void analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const;

private:
    void addMaps(const Specimen& specimen, const Grid& grid, std::span<const SlideRect> patches,
                 const MapWatcher& watcher, std::vector<Layer>& layers) const;

    ModelCard card_;
    DeviceInfo device_;
    bool gradCam_;
    std::uint64_t seed_;
    std::unique_ptr<Detector> detector_;
    std::unique_ptr<PatchScorer> scorer_;
    std::optional<Familiarity> familiarity_;
};

}  // namespace immunoslide
