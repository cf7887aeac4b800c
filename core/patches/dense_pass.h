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
};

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

    /// Classifies the tissue in large tiles, reading some while others are computed.
    /// The tiles are fixed by the slide alone, so their order never changes the map.
    [[nodiscard]] CellMap run(const Specimen& specimen, std::string_view stage, const MapWatcher& watcher) const;
};

}  // namespace immunoslide
