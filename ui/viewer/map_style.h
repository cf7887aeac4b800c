#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include <QColor>
#include <QCoreApplication>
#include <QString>

#include "core/spec/layer.h"
#include "ui/viewer/swatch.h"

namespace immunoslide {

inline constexpr std::array layerKinds{LayerKind::Tissue,  LayerKind::Tumor,   LayerKind::Aipco,
                                       LayerKind::GradCam, LayerKind::Regions, LayerKind::Cells};

enum class MapPalette : std::uint8_t {
    /// Stays distinct under the common kinds of colour blindness.
    ColorBlindSafe,
    /// As the papers describe theirs: blue to red for AIPCO's maps; red TC+, green TC- and blue for the rest.
    Papers,
};

/// How the user wants one kind of map shown. None of it changes a reported number.
struct MapSettings {
    /// From 0 to 1.
    double opacity = 0.5;
    /// From 0, which hides nothing, to 1. MapStyle::thresholdMeaning() says what it hides.
    double threshold = 0;
    /// Only the borders of regions, so that the stain stays visible.
    bool outlined = false;
    MapPalette palette = MapPalette::ColorBlindSafe;
    bool operator==(const MapSettings&) const = default;
};

/// How a layer's values are coloured and named. The map, its legend and its readout all come from this one object.
class MapStyle {
    Q_DECLARE_TR_FUNCTIONS(MapStyle)

public:
    /// While a map is `filling`, even its clear parts are tinted, to show how far it has come.
    explicit MapStyle(const Layer& layer, const MapSettings& settings = {}, bool filling = false);

    [[nodiscard]] static QString titleOf(LayerKind kind);
    [[nodiscard]] static QString nameOf(MapPalette palette);
    /// A map of classes has no threshold.
    [[nodiscard]] static bool hasThreshold(LayerKind kind);
    /// A short sentence, such as "Hidden below 0.40"; empty if nothing is hidden.
    [[nodiscard]] static QString thresholdMeaning(LayerKind kind, double threshold);

    [[nodiscard]] const MapSettings& settings() const { return settings_; }
    /// Thin lines need more than a fill does.
    [[nodiscard]] double opacity() const {
        return std::min(1.0, settings_.opacity * (settings_.outlined || kind_ == LayerKind::Cells ? 2 : 1));
    }
    /// What the legend must say about the threshold and the outlines in force; may be empty.
    [[nodiscard]] QString caveat() const;

    /// Premultiplied; clear for NaN and below the threshold. Outlines run wherever it changes.
    [[nodiscard]] QRgb colorOf(float value) const {
        if (std::isnan(value) || std::abs(value) < hiddenBelow_) {
            return 0;
        }
        return colors_[static_cast<std::size_t>(
            static_cast<int>(std::clamp((value - low_) * stepsPerUnit_, 0.0F, 255.0F)))];
    }
    [[nodiscard]] static QString describe(LayerKind kind, float value);
    /// Opaque.
    [[nodiscard]] QRgb colorOf(const CountedCell& cell) const { return cellColors_[callOf(cell)]; }
    [[nodiscard]] QString describe(const CountedCell& cell) const;
    /// Values are blended between the cells' centres.
    [[nodiscard]] bool smooth() const { return kind_ == LayerKind::GradCam; }

    /// Empty for a continuous scale, which runs from low() to high().
    [[nodiscard]] std::vector<Swatch> swatches() const;
    [[nodiscard]] float low() const { return low_; }
    [[nodiscard]] float high() const { return high_; }
    /// For the low end, the middle and the high end of a continuous scale.
    [[nodiscard]] std::array<QString, 3> scaleLabels() const;

private:
    /// 0 for a positive tumour cell, then negative, lymphocyte and stroma.
    [[nodiscard]] std::size_t callOf(const CountedCell& cell) const {
        return cell.kind == CellKind::Tumor && cell.membrane >= positiveFrom_ ? 0
                                                                              : 1 + static_cast<std::size_t>(cell.kind);
    }

    LayerKind kind_;
    MapSettings settings_;
    float hiddenBelow_ = 0;
    float stepsPerUnit_ = 0;
    float low_ = 0;
    float high_ = 1;
    std::array<QRgb, 256> colors_{};
    float positiveFrom_;
    std::array<QRgb, 4> cellColors_;
};

}  // namespace immunoslide
