#include "core/tps/region_mapper.h"

#include <algorithm>

#include "core/patches/dense_pass.h"
#include "core/tps/tps_score.h"

namespace immunoslide {

RegionMapper::RegionMapper(const Model& model, const Backend& backend)
    : card_(model.card),
      lanes_(backend.device().lanes),
      classifier_(backend.cellClassifier(card_.network, model.weights)) {}

void RegionMapper::analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const {
    if (specimen.tissue.stain() == StainLook::Eosin) {
        mapped.result.status = Status::NotEvaluable;
        mapped.result.reason = "This slide has the colours of H&E, and a TPS needs a PD-L1 stain.";
        return;
    }
    const ScoringOutlines& outlines = specimen.outlines;
    const DensePass pass{
        .classifier = *classifier_,
        .architecture = architectureNamed(card_.network.architecture),
        .mpp = card_.mpp,
        .lanes = lanes_,
        .kind = LayerKind::Regions,
        .valueOf =
            [](std::span<const float> probabilities) { return static_cast<float>(likeliestClass(probabilities)); },
        .accepts = [&](SlidePoint point) { return outlines.admits(point); }};
    CellMap regions = pass.run(specimen, "Mapping PD-L1 regions", watcher);
    Result& result = mapped.result;
    Result scored = result;
    scoreRegionMap(specimen, regions.layer, !outlines.tumor.empty(), scored);
    // All that was lost may be tumour of one kind.
    if (recordTissue(specimen, regions.unreadable, result, scored.tumor)) {
        scored.tissue = result.tissue;
        scored.unreadable = result.unreadable;
        result = std::move(scored);
        if (result.fragments.empty() && !outlines.hash.empty()) {
            result.reason = "The outlines leave no tissue to score. Were they drawn on this slide?";
        }
    }
    mapped.layers.push_back(std::move(regions.layer));
}

int likeliestClass(std::span<const float> probabilities) {
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

}  // namespace immunoslide
