#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <QElapsedTimer>
#include <QImage>
#include <QLineF>
#include <QTimer>
#include <QWidget>

#include "core/slide/slide.h"
#include "ui/viewer/slide_maps.h"
#include "ui/viewer/viewport.h"

class QNativeGestureEvent;
class QTouchEvent;

namespace immunoslide {

class Scene;
class ShapeOverlay;
class ViewTool;
struct Legend;
struct ToolEvent;

/// An area that a panel points at, such as a fragment or a patch.
struct SlideFrame {
    SlideRect area;
    /// Plain text.
    QString label;
    bool bold = false;
};

/// A slide with its maps and shapes, to pan, zoom and turn. It paints what the tile cache holds and never waits for the
/// file. Its input is in slide_view_input.cpp and its painting in slide_view_painting.cpp.
class SlideView : public QWidget {
    Q_OBJECT

public:
    explicit SlideView(QWidget* parent = nullptr);
    ~SlideView() override;

    /// Shows all of the slide, upright and with no maps. Null shows nothing.
    /// The previous slide is closed on another thread, unless the caller still holds it.
    void setSlide(std::shared_ptr<const Slide> slide);
    [[nodiscard]] const Slide* slide() const { return sharedSlide().get(); }
    /// For reading on another thread.
    [[nodiscard]] const std::shared_ptr<const Slide>& sharedSlide() const;
    /// For the scale bar, the ruler, positions and the magnification; it starts as the file's.
    void setPixelSize(std::optional<PixelSize> size);
    [[nodiscard]] std::optional<PixelSize> pixelSize() const { return pixelSize_; }

    /// Whether a slide's ICC profile is applied; it is at first.
    void setColorManaged(bool managed);
    [[nodiscard]] bool colorManaged() const;
    /// For decoded tiles. A budget too small for one screenful is exceeded by what that needs.
    void setCacheBudget(std::size_t bytes);
    /// Two fingers on a trackpad zoom, as the wheel does. With this they pan, and zoom only with Ctrl or by pinching.
    void setTrackpadPans(bool pans) { trackpadPans_ = pans; }

    /// Null pans. The view does not own the tool, and lets go of one that is destroyed.
    void setTool(ViewTool* tool);
    [[nodiscard]] ViewTool* tool() const { return tool_; }

    [[nodiscard]] SlideMaps& maps() { return maps_; }
    /// The maps that are painted at this zoom, bottom first.
    [[nodiscard]] std::vector<ShownMap> paintedMaps() const;
    /// Above the maps and earlier overlays. The view does not own it, and lets go of one that is destroyed.
    void addOverlay(ShapeOverlay* overlay);
    void removeOverlay(ShapeOverlay* overlay);
    /// Visible or not, bottom first.
    [[nodiscard]] const std::vector<ShapeOverlay*>& overlays() const { return overlays_; }
    /// In place of the earlier ones. They hide with the layers, and go with the slide.
    void setFrames(std::vector<SlideFrame> frames);
    [[nodiscard]] const std::vector<SlideFrame>& frames() const { return frames_; }
    /// As painted now, bottom first.
    [[nodiscard]] std::vector<Legend> legends() const;

    /// Nothing while the cursor is elsewhere.
    [[nodiscard]] std::optional<SlidePoint> cursorPoint() const;
    /// "x 1,234 µm   y 567 µm", or in pixels if their size is unknown; empty while the cursor is elsewhere.
    [[nodiscard]] QString cursorText() const;
    /// What a map says under the cursor; empty if nothing.
    [[nodiscard]] QString readout(const Layer& layer) const;

    /// What the view shows now, with its scale bar, legends, demo and synthetic marks and "Research use only".
    /// It holds nothing that names the slide. Null without a slide.
    [[nodiscard]] QImage snapshot();
    /// Calls `action` once everything on screen is sharp, as a snapshot should be, unless the slide changes first.
    void whenSharp(std::function<void()> action);
    /// Nothing is moving or being read, and every tile has been painted sharp.
    [[nodiscard]] bool settled() const;

    [[nodiscard]] const Viewport& viewport() const { return view_; }
    [[nodiscard]] QString magnification() const;
    /// Empty while all of the slide is on screen.
    [[nodiscard]] QRectF overviewArea() const;
    /// Empty while the slide is upright. A click on it makes it so.
    [[nodiscard]] QRectF compassArea() const;

    /// Jumps to the centre, scale and rotation of `view`, as far as some of the slide stays in sight.
    void setViewport(const Viewport& view);
    void fit();
    void showArea(const SlideRect& area);
    void zoomIn();
    void zoomOut();
    /// Glides to an objective's power, such as 20. Does nothing if the pixel size is unknown.
    void setMagnification(double power);
    /// In degrees, clockwise.
    void setRotation(double degrees);
    void rotateBy(double degrees);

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
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    friend class ViewLink;

    enum class Drag : std::uint8_t { None, Slide, Turn, Overview };
    enum class Pace : std::uint8_t { Continuous, Jump };

    // For ViewLink.
    void setLinked(bool linked);
    void follow(const Viewport& view);
    void setCursorMark(std::optional<SlidePoint> point);

    // Moving.
    [[nodiscard]] const SlideRect& bounds() const { return slide()->info().bounds; }
    [[nodiscard]] QPointF middle() const { return QRectF(rect()).center(); }
    [[nodiscard]] double fittedScale(double rotation) const;
    [[nodiscard]] double allowedScale(double scale) const;
    void moveTo(Viewport view, Pace pace = Pace::Continuous);
    void adopt(const Viewport& view, Pace pace = Pace::Continuous);
    /// Pans, and zooms by `zoomFactor` about `anchor`: at once, or smoothly.
    void step(QPointF offset, double zoomFactor = 1, QPointF anchor = {});
    void glide(QPointF offset, double zoomFactor, QPointF anchor);
    void stepGlide();
    void stopGlide();

    // Input.
    [[nodiscard]] bool onFurniture(QPointF position) const;
    void trackCursor(std::optional<QPointF> position);
    void tellTool(void (ViewTool::*handler)(const ToolEvent&), Qt::MouseButton button = Qt::NoButton);
    void centerOnOverview(QPointF position);
    bool handleGesture(const QNativeGestureEvent& gesture);
    void handleTouch(const QTouchEvent& touch);
    void updateCursorShape();

    // Painting.
    [[nodiscard]] std::vector<const ShapeOverlay*> paintedOverlays() const;
    [[nodiscard]] QString hintFor(const ShownMap& map) const;
    void invalidate();
    void invalidateArea(const SlideRect& area);
    void repaintForTiles();
    void callSharpActions();
    const QImage& renderScene();
    void paintFrames(QPainter& painter) const;
    void paintTool(QPainter& painter) const;
    /// Returns the area of the legends.
    QRectF paintExplanations(QPainter& painter, bool forSnapshot) const;

    std::unique_ptr<Scene> scene_;
    SlideMaps maps_;
    std::vector<ShapeOverlay*> overlays_;
    std::vector<SlideFrame> frames_;
    ViewTool* tool_ = nullptr;
    std::optional<PixelSize> pixelSize_;
    Viewport view_;
    /// The user has not moved since the slide was fitted, so it follows the window's size.
    bool fitted_ = true;
    bool linked_ = false;
    bool trackpadPans_ = false;

    QTimer tileRepaint_;
    std::vector<std::function<void()>> sharpActions_;
    QRectF legendArea_;
    std::optional<SlidePoint> cursorMark_;

    Drag drag_ = Drag::None;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    /// Those whose press went to the tool, as their release will.
    Qt::MouseButtons toolButtons_;
    Qt::KeyboardModifiers modifiers_;
    bool spaceHeld_ = false;
    std::optional<QPointF> cursor_;
    /// Pans go by whole device pixels; this is what they still owe.
    QPointF panRemainder_;
    /// A second finger has touched the screen since the first did.
    bool pinching_ = false;
    QLineF fingers_;

    // What is left of a smooth move.
    QTimer glideTimer_;
    QElapsedTimer glideClock_;
    QPointF glideOffset_;
    double glideZoom_ = 1;
    QPointF glideAnchor_;
};

}  // namespace immunoslide
