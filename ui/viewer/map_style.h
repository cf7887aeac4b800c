#pragma once

#include <array>
#include <vector>

#include <QColor>
#include <QCoreApplication>
#include <QString>

#include "core/spec/layer.h"

namespace immunoslide {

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
