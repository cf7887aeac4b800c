#pragma once

// Internal to TpsScorer.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/tps/tps_scorer.h"

namespace immunoslide {

/// A smaller piece is a speck, which neither makes a group nor links two.
inline constexpr SquareMillimeters leastPiece{0.02};

/// What a square of the map is: a RegionClass, or one of the two below.
using SquareCode = std::uint8_t;
/// Searched for cells, in a result with no network.
inline constexpr SquareCode unclassifiedSquare = regionClassCount;
inline constexpr SquareCode unscoredSquare = regionClassCount + 1;

[[nodiscard]] constexpr SquareCode codeOf(RegionClass regionClass) {
    return static_cast<SquareCode>(regionClass);
}
[[nodiscard]] constexpr bool isTumor(SquareCode code) {
    return code == codeOf(RegionClass::TumorPositive) || code == codeOf(RegionClass::TumorNegative);
}

/// A result's layers on one grid, whose cells are called squares here, to tell them from counted cells.
struct ScoringMaps {
    ScoringMaps(std::span<const Layer> layers, MicronsPerPixel mpp);

    /// The Regions layer's, if there is one.
    Grid grid;
    SquareMillimeters squareArea;
    bool byArea = false;

    // For each square.
    std::vector<SquareCode> codes;
    std::vector<float> tissueShare;
    /// An index into `pieces`, also on glass.
    std::vector<std::int32_t> pieceOf;
    /// Whether cells were looked for there. Empty with no Cells layer.
    std::vector<std::uint8_t> searched;

    /// With only their bounds, tissue, anchor and group. The last is always the specks.
    std::vector<TissuePiece> pieces;
    /// For each of them, of its analysed squares. Nothing if it has none.
    std::vector<std::optional<SlideRect>> analysedBounds;

    /// With its cells by ascending y.
    std::optional<Layer> counted;
    /// For each of those.
    std::vector<std::uint32_t> squareOfCell;
};

enum class CellCall : std::uint8_t { Positive, Negative, Lymphocyte, Stroma, Unscored };

/// The squares and cells after the region edits and the threshold.
struct EditedMaps {
    EditedMaps(const ScoringMaps& maps, std::span<const RegionEdit> edits, float cellThreshold);

    std::vector<SquareCode> codes;
    std::vector<CellCall> calls;
    float threshold;
};

// `scored` has a flag for each piece.
[[nodiscard]] std::vector<PositiveFocus> fociOf(const ScoringMaps& maps, const EditedMaps& edited,
                                                std::span<const std::uint8_t> scored);
[[nodiscard]] std::vector<Layer> layersOf(const ScoringMaps& maps, const EditedMaps& edited,
                                          std::span<const std::uint8_t> scored);

[[nodiscard]] const Layer* findLayer(std::span<const Layer> layers, LayerKind kind);
[[nodiscard]] SlideRect enclosing(const SlideRect& first, const SlideRect& second);

}  // namespace immunoslide
