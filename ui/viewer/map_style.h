#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <QColor>
#include <QCoreApplication>
#include <QString>

#include "core/spec/layer.h"

namespace immunoslide {

enum class MapPalette : std::uint8_t {
    ColorBlindSafe,
    /// As in the figures of the AIPCO and TPS papers, which set red against green.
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
/// The colours stay distinct under the common kinds of colour blindness.
class MapStyle {
    Q_DECLARE_TR_FUNCTIONS(MapStyle)

public:
    struct Swatch {
        QString label;
        QRgb color = 0;
    };

    /// While a map is `filling`, even its clear parts are tinted, to show how far it has come.
    explicit MapStyle(const Layer& layer, bool filling = false);

    [[nodiscard]] static QString titleOf(LayerKind kind);
    [[nodiscard]] static QString nameOf(MapPalette palette);
    /// A map of classes has no threshold.
    [[nodiscard]] static bool hasThreshold(LayerKind kind);
    /// A short sentence, such as "Hidden below 0.40"; empty if nothing is hidden.
    [[nodiscard]] static QString thresholdMeaning(LayerKind kind, double threshold);

    /// Premultiplied; clear for NaN.
    [[nodiscard]] QRgb colorOf(float value) const;
    [[nodiscard]] QString describe(float value) const;
    /// Values are blended between the cells' centres.
    [[nodiscard]] bool smooth() const { return kind_ == LayerKind::GradCam; }

    /// Empty for a continuous scale, which runs from low() to high().
    [[nodiscard]] std::vector<Swatch> swatches() const;
    [[nodiscard]] float low() const { return low_; }
    [[nodiscard]] float high() const { return high_; }
    /// For the low end, the middle and the high end of a continuous scale.
    [[nodiscard]] std::array<QString, 3> scaleLabels() const;

private:
    LayerKind kind_;
    float low_ = 0;
    float high_ = 1;
    std::array<QRgb, 256> colors_{};
};

}  // namespace immunoslide
