#pragma once

#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/nn/training.h"
#include "core/tps/annotated_slides.h"

namespace immunoslide {

/// The cells that lie wholly in agreed area, and training crops around them. Unannotated is never a class.
class LabelledCells {
public:
    /// Keeps a view of `slides`.
    LabelledCells(std::span<const AnnotatedSlide> slides, const Architecture& architecture, MicronsPerPixel mpp);

    [[nodiscard]] std::size_t count(RegionClass regionClass) const;
    [[nodiscard]] bool empty() const { return present_.empty(); }

    /// Reads `size` crops of `cells` a side. Each holds a cell of a class that is drawn evenly from those present.
    [[nodiscard]] CellBatch draw(std::size_t size, int cells, Random& random) const;

private:
    struct Cell {
        const AnnotatedSlide* slide;
        SlideRect area;
    };

    const Architecture& architecture_;
    std::array<std::vector<Cell>, regionClassCount> byClass_;
    std::vector<std::size_t> present_;
};

}  // namespace immunoslide
