#include "core/tps/region_mapper.h"

#include <algorithm>

namespace immunoslide {

RegionMapper::RegionMapper(const Model& model, const Backend& backend)
    : card_(model.card),
      lanes_(backend.device().lanes),
      classifier_(backend.cellClassifier(card_.network, model.weights)) {}

CellMap RegionMapper::map(const Specimen& specimen, const MapWatcher& watcher) const {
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
    return pass.run(specimen, "Mapping PD-L1 regions", watcher);
}

int likeliestClass(std::span<const float> probabilities) {
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

}  // namespace immunoslide
