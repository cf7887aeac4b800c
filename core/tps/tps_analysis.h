#pragma once

#include <optional>

#include "core/tps/region_mapper.h"

namespace immunoslide {

/// Makes a slide's TPS result: by the area that a network maps or, with no model, by counting the cells inside the
/// pathologist's Tumor outlines.
class TpsAnalyzer {
public:
    /// Throws InputError for a model, an assay or a threshold that cannot be used, and if there is neither a model nor
    /// a Tumor outline.
    TpsAnalyzer(const AnalysisSpec& spec, const Backend& backend);

    /// For a cell count, only its identity and pixel size.
    [[nodiscard]] const ModelCard& card() const { return card_; }

    /// Sets what every result says, even a failed one: the method and the assay.
    void nameMethod(Result& result) const;
    /// Adds the layers, the scores and the status to `mapped`, which has its pixel size and its Tissue layer.
    void analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const;

private:
    Assay assay_;
    ModelCard card_;
    std::optional<RegionMapper> network_;
};

}  // namespace immunoslide
