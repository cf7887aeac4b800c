#pragma once

#include <optional>

#include <QRectF>
#include <QString>

#include "core/base/units.h"
#include "ui/viewer/map_style.h"

class QPainter;

namespace immunoslide {

// What is drawn over the slide to explain it.

struct ScaleBar {
    /// Screen pixels.
    double length = 0;
    QString label;
};

/// A round length that fits the corner of a view at `scale`; in pixels of the slide if their width is unknown.
[[nodiscard]] ScaleBar scaleBarFor(double scale, std::optional<MicronsPerPixel> pixelWidth);

/// As an objective's power, where 10× is 1 µm for each screen pixel; as a percentage if the pixel size is unknown.
[[nodiscard]] QString magnificationLabel(double scale, std::optional<MicronsPerPixel> pixelWidth);

struct Legend {
    QString title;
    /// The value under the cursor.
    QString readout;
    QString hint;
    /// A demo model made the map.
    bool demo = false;
};

// Each returns the area that it took, so that the next can sit above it.
QRectF paintScaleBar(QPainter& painter, QPointF bottomLeft, const ScaleBar& bar);
QRectF paintLegend(QPainter& painter, QPointF bottomLeft, const MapStyle& style, const Legend& legend);
QRectF paintNote(QPainter& painter, QPointF bottomLeft, const QString& text);

}  // namespace immunoslide
