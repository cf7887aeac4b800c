#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "core/patches/scoring_outlines.h"
#include "core/patches/tissue_mask.h"
#include "core/spec/result.h"

namespace immunoslide {

/// The size that analysis at `needed` uses: the user's, else the file's.
/// Throws InputError if there is none, or if it is absurd or too coarse for `needed`.
[[nodiscard]] PixelSize pixelSizeFor(const Slide& slide, std::optional<MicronsPerPixel> stated, MicronsPerPixel needed);

/// A slide that is ready for analysis.
struct Specimen {
    Specimen(const Slide& opened, PixelSize size, const Progress& progress, ScoringOutlines drawn = {})
        : slide(opened), pixelSize(size), tissue(opened, size, progress), outlines(std::move(drawn)) {}

    [[nodiscard]] Grid grid(double cellMicrons) const { return gridOver(slide.info().bounds, pixelSize, cellMicrons); }
    [[nodiscard]] SquareMillimeters tissueIn(const SlideRect& area) const {
        return pixelSize.areaOf(tissue.coverage(area) * area.width * area.height);
    }

    const Slide& slide;
    PixelSize pixelSize;
    TissueMask tissue;
    ScoringOutlines outlines;
};

/// Who is watching a map being made. Both callbacks are called from any thread.
struct MapWatcher {
    Progress progress;
    std::function<void(const LayerBlock&)> onBlock;
    /// Work starts nearest to this.
    std::optional<SlidePoint> focus;

    [[nodiscard]] MapWatcher part(double from, double to) const {
        return {.progress = progress.part(from, to), .onBlock = onBlock, .focus = focus};
    }
    /// For sorting work: lower comes first.
    [[nodiscard]] double distanceTo(const SlideRect& area) const;
};

/// Fills in the tissue areas of `result`. Returns false, with its status and reason set, if there is no tissue, or
/// if too much was unreadable beside the area that the figure is `about`, which is all tissue unless given.
bool recordTissue(const Specimen& specimen, SquareMillimeters unreadable, Result& result,
                  std::optional<SquareMillimeters> about = {});

}  // namespace immunoslide
