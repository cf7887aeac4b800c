#pragma once

#include <memory>

#include "core/model/model.h"
#include "core/patches/dense_pass.h"

namespace immunoslide {

/// Maps the regions of a PD-L1 slide with a network.
class RegionMapper {
public:
    RegionMapper(const Model& model, const Backend& backend);

    /// A LayerKind::Regions layer of the tissue that the specimen's outlines admit.
    [[nodiscard]] CellMap map(const Specimen& specimen, const MapWatcher& watcher) const;

private:
    ModelCard card_;
    int lanes_;
    std::unique_ptr<CellClassifier> classifier_;
};

[[nodiscard]] int likeliestClass(std::span<const float> probabilities);

}  // namespace immunoslide
