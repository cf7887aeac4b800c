#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"

namespace immunoslide {

/// Equal cells over a slide, starting at `origin`. Lengths are level-0 pixels.
struct Grid {
    SlidePoint origin;
    double cellWidth = 0;
    double cellHeight = 0;
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::size_t size() const { return indexOf(0, rows); }
    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns) + static_cast<std::size_t>(column);
    }
    [[nodiscard]] std::optional<std::size_t> indexAt(SlidePoint point) const;
    [[nodiscard]] SlideRect cell(std::size_t index) const;
    [[nodiscard]] SlideRect area(int column, int row, int across, int down) const;
    bool operator==(const Grid&) const = default;
};

enum class LayerKind : std::uint8_t {
    Tissue,   ///< 1 on tissue
    Tumor,    ///< The probability of tumour
    Aipco,    ///< The probability of benefit, per patch
    GradCam,  ///< Signed: above 0 speaks for benefit
    Regions,  ///< A RegionClass
    Cells,    ///< A list of counted cells
};

enum class RegionClass : std::uint8_t {
    TumorPositive,
    TumorNegative,
    LymphocytesPositive,
    LymphocytesNegative,
    Macrophages,
    Necrosis,
    Stroma,
    NonTissue,
};
inline constexpr int regionClassCount = 8;

/// As annotations spell it: "TC+", "Stroma".
[[nodiscard]] std::string_view nameOf(RegionClass regionClass);
/// As files spell it: "tumor", "grad_cam".
[[nodiscard]] std::string_view nameOf(LayerKind kind);

/// A rectangle of a layer's cells, as it arrives while the layer is being computed.
struct LayerBlock {
    LayerKind kind = LayerKind::Tissue;
    /// Of the whole layer.
    Grid grid;
    float scale = 1;
    int column = 0;
    int row = 0;
    int columns = 0;
    /// Row after row.
    std::vector<float> values;
};

enum class CellKind : std::uint8_t { Tumor, Lymphocyte, Stroma };

/// Lengths are level-0 pixels.
struct CountedCell {
    float x = 0;
    float y = 0;
    /// Of the nucleus.
    float radius = 0;
    /// The DAB optical density of its membrane.
    float membrane = 0;
    CellKind kind = CellKind::Tumor;
    bool operator==(const CountedCell&) const = default;
};

struct Layer {
    static constexpr float noValue = std::numeric_limits<float>::quiet_NaN();

    LayerKind kind = LayerKind::Tissue;
    Grid grid;
    /// Grad-CAM's colours run from -scale to +scale, the same for every slide of one model.
    float scale = 1;
    /// Row after row; NaN where nothing was computed.
    std::vector<float> values;
    /// Only for LayerKind::Cells, whose `values` are 1 where cells were looked for, and whose `scale` is the membrane
    /// density from which a tumour cell is positive.
    std::vector<CountedCell> cells;

    [[nodiscard]] static Layer empty(LayerKind kind, const Grid& grid, float scale = 1);
    [[nodiscard]] std::optional<float> valueAt(SlidePoint point) const;
    /// Copies the block's values in. Its grid must be this layer's.
    void apply(const LayerBlock& block);
};

/// Compressed bytes, as stored in result folders and studies.
[[nodiscard]] std::string packLayer(const Layer& layer);
/// Throws InputError for damaged bytes.
[[nodiscard]] Layer unpackLayer(std::string_view bytes);

}  // namespace immunoslide
