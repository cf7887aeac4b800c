#pragma once

#include <functional>
#include <vector>

#include "core/patches/dense_pass.h"

namespace immunoslide {

/// Finds and measures the cells in part of a slide, tile by tile, so that memory follows only their number.
struct CellSearch {
    /// Of the layer. Its squares are about the size of a tumour cell.
    Grid grid;
    /// For each square, whether to look there.
    std::vector<bool> wanted;
    /// If set, it decides for each cell in a wanted square or next to one, in place of the square.
    std::function<bool(SlidePoint)> accepts;

    /// A LayerKind::Cells layer, whose `scale` is the caller's to set. The order of the work never changes it.
    [[nodiscard]] CellMap run(const Specimen& specimen, const MapWatcher& watcher) const;
};

}  // namespace immunoslide
