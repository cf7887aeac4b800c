#pragma once

#include <optional>
#include <vector>

#include <QPolygonF>
#include <QRectF>
#include <QString>

#include "core/base/units.h"
#include "ui/viewer/map_style.h"
#include "ui/viewer/viewport.h"

class QPainter;

namespace immunoslide {

// What is drawn over the slide to explain it.

struct ScaleBar {
    /// Screen pixels.
    double length = 0;
    QString label;
};

/// A round length along the screen's width; in pixels of the slide if their size is unknown.
[[nodiscard]] ScaleBar scaleBarFor(const Viewport& view, std::optional<PixelSize> pixelSize);

/// As an objective's power, where 10× is 1 µm for each screen pixel; as a percentage if the pixel size is unknown.
[[nodiscard]] QString magnificationLabel(double scale, std::optional<PixelSize> pixelSize);

[[nodiscard]] QString distanceLabel(SlidePoint from, SlidePoint to, std::optional<PixelSize> pixelSize);

struct Legend {
    QString title;
    std::vector<Swatch> swatches;
    /// Its continuous scale is shown if there are no swatches.
    std::optional<MapStyle> scale;
    /// What is under the cursor; nothing leaves out the line.
    std::optional<QString> readout;
    /// That a threshold is in force.
    QString caveat;
    QString hint;
};

/// Stacks plates upwards from the bottom left corner of `room`, in further columns if they do not fit.
class PlateStack {
public:
    PlateStack(QPainter& painter, const QRectF& room);

    void add(const ScaleBar& bar);
    /// Returns the area that it took.
    QRectF add(const Legend& legend);
    void add(const QString& note);

private:
    /// Paints an empty plate and returns the room on it.
    QRectF place(QSizeF size);

    QPainter& painter_;
    QRectF room_;
    QPointF next_;
    double right_ = 0;
};

/// One plate of text, wrapped if need be, at the side or corner of `room` that `alignment` names.
void paintNote(QPainter& painter, const QRectF& room, Qt::Alignment alignment, const QString& text,
               bool warning = false);

/// An arrow to the slide's top, over the angle.
void paintCompass(QPainter& painter, const QRectF& area, double rotation);

/// `field` is what the view shows, in the painter's coordinates.
void paintOverview(QPainter& painter, const QRectF& area, const QImage& slide, const QPolygonF& field);

/// Frames `area`, which is in the painter's coordinates, with `label` at its top wherever some of it is in `room`.
void paintFrame(QPainter& painter, const QRectF& room, const QPolygonF& area, const QString& label, bool bold);
/// Where the cursor is in a linked view.
void paintCursorMark(QPainter& painter, QPointF position);

}  // namespace immunoslide
