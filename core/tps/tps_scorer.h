#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/spec/result.h"
#include "core/tps/corrections.h"

namespace immunoslide {

/// One connected piece of tissue with the specks beside it: what a pathologist calls a fragment.
struct TissuePiece {
    /// Whatever its role, so that a control shows its own score. `tissue` is all of it, analysed or not.
    Fragment figures;
    /// A point well inside, for a label and for PieceMark.
    SlidePoint anchor;
    /// From 1. Pieces within 2 mm of each other share one. 0 if it has too little analysed tissue to belong to any.
    int group = 0;
    PieceRole role = PieceRole::Unmarked;
    /// Not one piece, but all the specks that lie near none. It comes last.
    bool specks = false;
    /// The slide needs review, and this piece's group is one of the reasons.
    bool unconfirmed = false;
};

/// Positive tumour that lies together.
struct PositiveFocus {
    SlideRect bounds;
    /// From a region network; 0 for a cell count.
    SquareMillimeters area;
    /// From a cell count; 0 for a region network.
    int cells = 0;
};

struct TpsScore {
    /// The raw result with its status, reason, tps, tumor, cells, nearCutoff, assay and fragments as corrected.
    /// Its fragments are the groups, with only the tissue that is scored.
    Result result;
    /// Largest first. Corrections never change which there are, or their order.
    std::vector<TissuePiece> pieces;
    /// Of the scored tissue, by RegionClass. All 0 for a cell count.
    std::array<SquareMillimeters, regionClassCount> classAreas{};

    // Only from TpsScorer::review.

    /// In the scored tissue, largest first.
    std::vector<PositiveFocus> foci;
    /// The Regions and Cells layers as corrected, without what is excluded, a control or ignored. A cell that was
    /// reclassified has a `membrane` on the right side of the layer's `scale`, which is the threshold in force.
    std::vector<Layer> layers;
};

/// Turns a TPS result's stored layers and a pathologist's corrections into figures, without the slide.
/// Immutable, cheap to copy and thread-safe. Making one finds the pieces, which is most of the work: keep it.
class TpsScorer {
public:
    /// `layers` has Tissue, and Regions or Cells or both; with both, the cells only tell whether there are enough.
    /// They are not needed afterwards. `raw` needs its `mpp`. `outlinedTumor` confirms all groups as the patient's,
    /// which a stored result's Status::Ok does too. Throws InputError unless canScore(layers).
    TpsScorer(const Result& raw, std::span<const Layer> layers, bool outlinedTumor = false);

    [[nodiscard]] static bool canScore(std::span<const Layer> layers);

    /// The figures. Throws InputError for a threshold or an assay that is not valid.
    [[nodiscard]] TpsScore score(const Corrections& corrections = {}) const;
    /// The same, with the foci and the layers to show.
    [[nodiscard]] TpsScore review(const Corrections& corrections = {}) const;

    /// The index among TpsScore::pieces of the one at `point` or, on glass, of the nearest within 1 mm.
    [[nodiscard]] std::optional<std::size_t> pieceAt(SlidePoint point) const;
    /// Gives a piece a role, in place of any mark that it has. PieceRole::Unmarked only removes them.
    void mark(Corrections& corrections, std::size_t piece, PieceRole role) const;

private:
    struct Maps;
    std::shared_ptr<const Maps> maps_;
};

/// The score of several slides or groups together, by their areas or, for cell counts, by their cells.
/// They are all of one method. Nothing if they hold no tumour.
[[nodiscard]] std::optional<Percent> pooledTps(std::span<const Result* const> results);

}  // namespace immunoslide
