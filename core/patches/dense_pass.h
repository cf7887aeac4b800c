#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/nn/backend.h"
#include "core/patches/specimen.h"

namespace immunoslide {

struct CellMap {
    Layer layer;
    /// Tissue in cells that were wanted but could not be read.
    SquareMillimeters unreadable;
    /// Tissue in cells that were wanted but are out of focus.
    SquareMillimeters blurred;
};

/// Whether there is enough tissue in a cell for a map to give it a value.
[[nodiscard]] bool isTissueCell(const Specimen& specimen, const SlideRect& cell);

/// A cell classifier, and what to make of its output.
struct DensePass {
    const CellClassifier& classifier;
    const Architecture& architecture;
    MicronsPerPixel mpp;
    int lanes;
    LayerKind kind;
    /// A cell's value, from its class probabilities.
    std::function<float(std::span<const float>)> valueOf;
    /// If set, only tissue cells whose centre it accepts are mapped.
    std::function<bool(SlidePoint)> accepts;
    /// For H&E: cells that are out of focus or under ink get no value.
    bool masksArtefacts = false;
    /// The device's, for a network that must see each window alone.
    std::int64_t batchPixels = 0;

    /// Classifies the tissue in large tiles, reading some while others are computed.
    /// The tiles are fixed by the slide alone, so their order never changes the map.
    [[nodiscard]] CellMap run(const Specimen& specimen, std::string_view stage, const MapWatcher& watcher) const;
};

}  // namespace immunoslide
