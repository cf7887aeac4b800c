#pragma once

#include <memory>

#include "core/model/model.h"
#include "core/patches/specimen.h"

namespace immunoslide {

/// Maps the regions of a PD-L1 slide and scores them.
class RegionMapper {
public:
    RegionMapper(const Model& model, const Backend& backend);

    /// Adds the layer, the scores and the status to `mapped`.
    void analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const;

private:
    ModelCard card_;
    int lanes_;
    std::unique_ptr<CellClassifier> classifier_;
};

[[nodiscard]] int likeliestClass(std::span<const float> probabilities);

}  // namespace immunoslide
