#pragma once

#include <memory>
#include <optional>

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

#include "core/slide/slide.h"
#include "ui/viewer/slide_maps.h"
#include "ui/viewer/tile_cache.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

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
    void viewChanged();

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
