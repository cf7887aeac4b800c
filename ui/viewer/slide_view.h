#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

#include "core/slide/slide.h"
#include "ui/viewer/slide_maps.h"
#include "ui/viewer/tile_cache.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

class ShapeOverlay;
class ViewTool;

/// A slide with its maps, to pan and zoom. It paints what the tile cache holds and never waits for the file.
class SlideView : public QWidget {
    Q_OBJECT

public:
    explicit SlideView(QWidget* parent = nullptr);

    /// Shows all of the slide, with no maps. Null shows nothing.
    void setSlide(std::shared_ptr<const Slide> slide);
    [[nodiscard]] const Slide* slide() const { return slide_.get(); }
    /// For the scale bar and the magnification; it starts as the file's.
    void setPixelWidth(std::optional<MicronsPerPixel> width);

    /// For the scale bar, the ruler, positions and the magnification; it starts as the file's.
    void setPixelSize(std::optional<PixelSize> size);
    [[nodiscard]] std::optional<PixelSize> pixelSize() const;

    /// Whether a slide's ICC profile is applied; it is at first.
    void setColorManaged(bool managed);
    [[nodiscard]] bool colorManaged() const;
    /// For decoded tiles. A budget too small for one screenful is exceeded by what that needs.
    void setCacheBudget(std::size_t bytes);

    /// Null pans. The view does not own the tool, and lets go of one that is destroyed.
    void setTool(ViewTool* tool);
    [[nodiscard]] ViewTool* tool() const;

    /// Above the maps and earlier overlays. The view does not own it, and lets go of one that is destroyed.
    void addOverlay(ShapeOverlay* overlay);
    void removeOverlay(ShapeOverlay* overlay);
    /// Visible or not, bottom first.
    [[nodiscard]] const std::vector<ShapeOverlay*>& overlays() const;

    /// Nothing while the cursor is elsewhere.
    [[nodiscard]] std::optional<SlidePoint> cursorPoint() const;
    /// "x 1,234 µm   y 567 µm", or in pixels if their size is unknown; empty while the cursor is elsewhere.
    [[nodiscard]] QString cursorText() const;

    /// What the view shows now, with its scale bar, legends, demo and synthetic marks and "Research use only".
    /// It holds nothing that names the slide. Null without a slide.
    [[nodiscard]] QImage snapshot();
    /// Calls `action` once everything on screen is sharp, as a snapshot should be, unless the slide changes first.
    void whenSharp(std::function<void()> action);

    /// Jumps to the centre, scale and rotation of `view`, as far as some of the slide stays in sight.
    void setViewport(const Viewport& view);
    /// Glides to an objective's power, such as 20. Does nothing if the pixel size is unknown.
    void setMagnification(double power);
    /// In degrees, clockwise. A new slide starts upright.
    void setRotation(double degrees);
    void rotateBy(double degrees);

    [[nodiscard]] SlideMaps& maps() { return maps_; }
    /// The maps that are painted at this zoom, bottom first.
    [[nodiscard]] std::vector<ShownMap> paintedMaps() const;
    /// What a map says under the cursor; empty if nothing.
    [[nodiscard]] QString readout(const Layer& layer) const;

    [[nodiscard]] const Viewport& viewport() const { return view_; }
    [[nodiscard]] QString magnification() const;
    /// Empty while all of the slide is on screen.
    [[nodiscard]] QRectF overviewArea() const;
    /// Nothing is moving, and every tile has been painted sharp.
    [[nodiscard]] bool settled() const;

    void fit();
    void showArea(const SlideRect& area);
    void zoomIn();
    void zoomOut();

Q_SIGNALS:
    /// The viewport or the pixel size changed.
    void viewChanged();
    void slideChanged();
    void toolChanged();
    /// An overlay was added or removed.
    void overlaysChanged();
    /// cursorPoint() changed.
    void cursorMoved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Slide, Overview };

    [[nodiscard]] const SlideRect& bounds() const { return slide_->info().bounds; }
    [[nodiscard]] Viewport fitted() const;
    [[nodiscard]] double allowedScale(double scale) const;
    [[nodiscard]] QString hintFor(const ShownMap& map) const;

    void moveTo(Viewport view);
    void centerOnOverview(QPointF position);
    void glide(QPointF offset, double zoomFactor, QPointF anchor);
    void stepGlide();
    void stopGlide();

    void invalidate();
    void renderScene();
    void paintOverview(QPainter& painter) const;
    void paintExplanations(QPainter& painter) const;

    std::shared_ptr<const Slide> slide_;
    std::optional<MicronsPerPixel> pixelWidth_;
    TileCache cache_;
    SlideMaps maps_;
    Viewport view_;
    /// The user has not moved since the slide was fitted, so it follows the window's size.
    bool fitted_ = true;

    // Kept between frames, so that moving the cursor repaints only the legend.
    QImage scene_;
    QImage overview_;
    bool sceneIsCurrent_ = false;
    bool damageOnScreen_ = false;
    QTimer tileRepaint_;

    Drag drag_ = Drag::None;
    std::optional<QPointF> cursor_;

    // What is left of a smooth move.
    QTimer glideTimer_;
    QElapsedTimer glideClock_;
    QPointF glideOffset_;
    double glideZoom_ = 1;
    QPointF glideAnchor_;
};

}  // namespace immunoslide
