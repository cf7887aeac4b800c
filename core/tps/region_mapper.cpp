#include "core/tps/region_mapper.h"

#include <algorithm>

#include "core/annotation/geojson.h"
#include "core/model/sha256.h"
#include "core/patches/dense_pass.h"
#include "core/tps/tps_score.h"

namespace immunoslide {

ScoringOutlines ScoringOutlines::read(const Path& file) {
    const std::vector<Annotation> annotations = readGeoJson(file);
    // An outline that QuPath users would take for tumour must not be passed over because of its spelling.
    ScoringOutlines outlines{
        .tumor = Region::ofClass(annotations, "Tumor").united(Region::ofClass(annotations, "Tumour")),
        .excluded = Region::ofClass(annotations, "Control").united(Region::ofClass(annotations, "Exclude")),
        .hash = sha256(readFile(file, 1024 * megabyte))};
    if (outlines.tumor.empty() && outlines.excluded.empty()) {
        throw InputError("{}: none of its outlines has the class Tumor, Control or Exclude", file.string());
    }
    return outlines;
}

RegionMapper::RegionMapper(const Model& model, const Backend& backend, ScoringOutlines outlines)
    : card_(model.card),
      lanes_(backend.device().lanes),
      outlines_(std::move(outlines)),
      classifier_(backend.cellClassifier(card_.network, model.weights)) {}

void RegionMapper::analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const {
    const DensePass pass{
        .classifier = *classifier_,
        .architecture = architectureNamed(card_.network.architecture),
        .mpp = card_.mpp,
        .lanes = lanes_,
        .kind = LayerKind::Regions,
        .valueOf =
            [](std::span<const float> probabilities) { return static_cast<float>(likeliestClass(probabilities)); },
        .accepts =
            [&](SlidePoint point) {
                return (outlines_.tumor.empty() || outlines_.tumor.covers(point)) && !outlines_.excluded.covers(point);
            }};
    CellMap regions = pass.run(specimen, "Mapping PD-L1 regions", watcher);
    mapped.result.regionsHash = outlines_.hash;
    if (recordTissue(specimen, regions.unreadable, mapped.result)) {
        scoreRegionMap(specimen, regions.layer, !outlines_.tumor.empty(), mapped.result);
    }
    mapped.layers.push_back(std::move(regions.layer));
}

int likeliestClass(std::span<const float> probabilities) {
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

}  // namespace immunoslide
