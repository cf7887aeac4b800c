#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <QObject>
#include <QString>

#include "core/annotation/annotation.h"
#include "ui/viewer/swatch.h"

namespace immunoslide {

/// Shapes are painted in the order of their ids, the selected ones last.
using ShapeId = std::int64_t;

struct ShapeStyle {
    /// Its alpha is ignored.
    QRgb color = 0;
    /// Tinted inside, unless the overlay is in outline mode.
    bool filled = true;
    /// Drawn bolder, with a white core.
    bool selected = false;
    bool operator==(const ShapeStyle&) const = default;
};

struct OverlayShape {
    std::vector<Polygon> polygons;
    std::vector<std::vector<SlidePoint>> lines;
    std::vector<SlidePoint> points;
    ShapeStyle style;
    /// Plain text, shown in the legend while the cursor is on the shape.
    QString label;
};

struct PlacedShape {
    ShapeId id = 0;
    SlideRect bounds;
    std::size_t vertices = 0;
    OverlayShape shape;
};

/// Vector shapes over a slide, such as annotations. A change repaints only the area that it touches.
/// Add it to any number of views with SlideView::addOverlay(). A new slide does not clear it: its owner does.
class ShapeOverlay : public QObject {
    Q_OBJECT

public:
    explicit ShapeOverlay(QString title, QObject* parent = nullptr);
    ~ShapeOverlay() override;

    /// Adds a shape, or replaces the one with this id.
    void put(ShapeId id, OverlayShape shape);
    /// These two ignore an unknown id.
    void remove(ShapeId id);
    void setStyle(ShapeId id, ShapeStyle style);
    void clear();

    [[nodiscard]] std::size_t size() const;
    /// Null if there is none. The pointer lasts until that shape is replaced or removed.
    [[nodiscard]] const OverlayShape* find(ShapeId id) const;
    /// The shapes whose bounding boxes touch `area`, by ascending id.
    [[nodiscard]] std::vector<ShapeId> query(const SlideRect& area) const;
    /// The same shapes themselves. The pointers last as find()'s does.
    [[nodiscard]] std::vector<const PlacedShape*> shapesIn(const SlideRect& area) const;
    /// The shape that a click means: of those that hold `point` or pass within `tolerance` level-0 pixels of it, the
    /// one with the smallest bounding box.
    [[nodiscard]] std::optional<ShapeId> shapeAt(SlidePoint point, double tolerance) const;

    void setTitle(const QString& title);
    [[nodiscard]] const QString& title() const { return title_; }
    /// The view shows a legend for a visible overlay that has both shapes and swatches.
    void setSwatches(std::vector<Swatch> swatches);
    [[nodiscard]] const std::vector<Swatch>& swatches() const { return swatches_; }

    void setVisible(bool visible);
    [[nodiscard]] bool isVisible() const { return visible_; }
    /// From 0 to 1, for the fill. Outlines fade only below one quarter.
    void setOpacity(double opacity);
    [[nodiscard]] double opacity() const { return opacity_; }
    /// Outline mode fills nothing, so that the stain stays visible.
    void setOutlined(bool outlined);
    [[nodiscard]] bool outlined() const { return outlined_; }

Q_SIGNALS:
    /// Shapes came, went or changed within `area`.
    void shapesChanged(const immunoslide::SlideRect& area);
    /// The visibility, opacity or mode changed.
    void appearanceChanged();
    /// The title or the swatches changed.
    void legendChanged();

private:
    struct Index;

    std::unique_ptr<Index> index_;
    QString title_;
    std::vector<Swatch> swatches_;
    bool visible_ = true;
    double opacity_ = 0.25;
    bool outlined_ = false;
};

}  // namespace immunoslide
