#pragma once

#include <memory>

#include "core/annotation/region.h"
#include "core/model/model.h"
#include "core/patches/specimen.h"

namespace immunoslide {

/// The pathologist's say in what is scored.
struct ScoringOutlines {
    /// If not empty, only this is scored.
    Region tumor;
    /// Control and Exclude.
    Region excluded;
    /// Of the file; empty if there was none.
    std::string hash;

    /// Without `slide`, it only checks the file: the regions may be out of place.
    /// Throws InputError, also if the file has none of these classes.
    [[nodiscard]] static ScoringOutlines read(const Path& file, const std::optional<SlideInfo>& slide = {});
};

/// Maps the regions of a PD-L1 slide and scores them.
class RegionMapper {
public:
    /// `regions` is an annotation file, or empty. Throws InputError if it does not say what to score.
    RegionMapper(const Model& model, const Backend& backend, Path regions);

    /// Adds the layer, the scores and the status to `mapped`.
    void analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const;

private:
    ModelCard card_;
    int lanes_;
    Path regions_;
    std::unique_ptr<CellClassifier> classifier_;
};

[[nodiscard]] int likeliestClass(std::span<const float> probabilities);

}  // namespace immunoslide
