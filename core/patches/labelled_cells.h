#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/nn/training.h"
#include "core/patches/annotated_slides.h"

namespace immunoslide {

/// The place of one prediction.
struct SlideCell {
    const AnnotatedSlide* slide = nullptr;
    SlideRect area;
};

/// The cells that lie wholly in agreed area, and training crops around them. Unannotated is never a class.
/// It holds places only: pixels are read for each batch.
class LabelledCells {
public:
    /// Keeps a view of `slides`. The cells lie on a 20 px grid, or on a wider one where a slide would otherwise give a
    /// class more than about `mostCells`.
    LabelledCells(std::span<const AnnotatedSlide> slides, const Architecture& architecture, MicronsPerPixel mpp,
                  double mostCells = 20000);

    [[nodiscard]] std::span<const SlideCell> of(std::size_t label) const;
    [[nodiscard]] std::size_t count(std::size_t label) const { return of(label).size(); }
    [[nodiscard]] bool empty() const { return present_.empty(); }

    /// Reads `size` crops of `cells` a side. Each holds a cell of a class that is drawn evenly from those present.
    /// A crop that cannot be read gives way to another. Thread-safe.
    [[nodiscard]] CellBatch draw(std::size_t size, int cells, Random& random) const;
    /// The windows of distinct cells, always the same: an equal share of `most` from each class, or all that it has.
    /// Those that cannot be read are left out.
    [[nodiscard]] CellBatch sample(std::size_t most) const;

private:
    const Architecture& architecture_;
    std::vector<std::vector<SlideCell>> byClass_;
    std::vector<std::size_t> present_;
};

/// The cells on a 60 px grid over tissue, but for Control and Exclude outlines.
class TissueCells {
public:
    /// Keeps views of `slides`.
    TissueCells(std::span<const AnnotatedSlide* const> slides, const Architecture& architecture, MicronsPerPixel mpp,
                const Progress& progress);

    [[nodiscard]] std::size_t count() const { return count_; }
    /// As LabelledCells::draw, with every cell as likely as any other. There must be one.
    [[nodiscard]] std::vector<RgbImage> draw(std::size_t size, int cells, Random& random) const;

private:
    /// Neighbours along a row, so that memory follows the tissue's outline and not its area.
    struct Run {
        SlideCell first;
        std::size_t cellsBefore;
    };

    const Architecture& architecture_;
    std::vector<Run> runs_;
    std::size_t count_ = 0;
};

}  // namespace immunoslide
