#pragma once

#include <vector>

#include "core/tps/assay.h"
#include "core/tps/tps_scorer.h"

namespace immunoslide::testing {

/// The columns from `first` up to `last` of a strip of 16 µm squares, which are 32 px.
struct Band {
    int first;
    int last;
    RegionClass regionClass;
};

inline constexpr int stripRows = 40;

/// Tissue, and then a network's map or one counted cell in each square, whose membrane is 0.5 if positive and else 0.1.
inline std::vector<Layer> stripLayers(const std::vector<Band>& bands, TpsMethod method = TpsMethod::RegionNetwork,
                                      int columns = 400, int rows = stripRows) {
    const bool counted = method == TpsMethod::CellCount;
    const Grid grid{.cellWidth = 32, .cellHeight = 32, .columns = columns, .rows = rows};
    Layer tissue =
        Layer::empty(LayerKind::Tissue, {.cellWidth = 16, .cellHeight = 16, .columns = 2 * columns, .rows = 2 * rows});
    Layer map = Layer::empty(counted ? LayerKind::Cells : LayerKind::Regions, grid, counted ? 0.2F : 1);
    for (const auto& [first, last, regionClass] : bands) {
        const std::size_t squares = static_cast<std::size_t>(last - first) * static_cast<std::size_t>(rows);
        tissue.apply({.column = 2 * first, .columns = 2 * (last - first), .values = std::vector(4 * squares, 1.0F)});
        map.apply({.column = first,
                   .columns = last - first,
                   .values = std::vector(squares, counted ? 1 : static_cast<float>(regionClass))});
        const bool positive = regionClass == RegionClass::TumorPositive || regionClass == RegionClass::Macrophages;
        for (int row = 0; counted && row < rows; ++row) {
            for (int column = first; column < last; ++column) {
                map.cells.push_back(
                    {.x = static_cast<float>(32 * column + 16),
                     .y = static_cast<float>(32 * row + 16),
                     .radius = 8,
                     .membrane = positive ? 0.5F : 0.1F,
                     .kind = regionClass <= RegionClass::TumorNegative ? CellKind::Tumor : CellKind::Stroma});
            }
        }
    }
    return {tissue, map};
}

/// As an analysis would leave it.
inline MappedResult scoredStrip(const std::vector<Band>& bands, TpsMethod method = TpsMethod::RegionNetwork) {
    const Assay assay{.name = "SP263", .cutoffs = {1, 25, 50}, .leastTumorCells = 100, .threshold = 0.2};
    const Result raw{.id = "strip",
                     .created = "2027-01-01T10:00:00Z",
                     .method = Method::Tps,
                     .mpp = MicronsPerPixel{0.5},
                     .model = method == TpsMethod::CellCount ? cellCountIdentity(assay)
                                                             : ModelIdentity{.name = "Regions", .hash = "abc"},
                     .tpsMethod = method,
                     .assay = assay};
    const std::vector<Layer> layers = stripLayers(bands, method);
    return {.result = TpsScorer(raw, layers).score().result, .layers = layers};
}

/// Those columns of the strip, from top to bottom.
inline Polygons columnsOf(double first, double last) {
    constexpr double bottom = 32 * stripRows;
    return {{.outline = {{32 * first, 0}, {32 * last, 0}, {32 * last, bottom}, {32 * first, bottom}}}};
}

/// A patient's tissue at 25%, and over 4 mm from it a control at 100%.
inline std::vector<Band> patientAndControl() {
    return {{0, 10, RegionClass::TumorPositive},
            {10, 40, RegionClass::TumorNegative},
            {300, 320, RegionClass::TumorPositive}};
}

inline Corrections controlMarked() {
    return {.marks = {{.at = {32 * 310, 600}, .role = PieceRole::Control}}};
}

}  // namespace immunoslide::testing
