#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <QElapsedTimer>
#include <QImage>
#include <QObject>
#include <QRegion>

#include "ui/viewer/layer_painter.h"
#include "ui/viewer/tile_cache.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

class ShapeOverlay;

struct SceneContent {
    QRgb backdrop = 0;
    /// Both bottom first.
    std::vector<StyledLayer> maps;
    std::vector<const ShapeOverlay*> overlays;
};

/// The picture of a slide with its overlays, kept from frame to frame: a pan by whole pixels shifts it and paints only
/// the strips that come into sight, and a new tile or an edit repaints only its own area.
class Scene : public QObject {
    Q_OBJECT

public:
    explicit Scene(QObject* parent = nullptr);

    /// The previous slide is closed on another thread, unless the caller still holds it.
    void setSlide(std::shared_ptr<const Slide> slide);
    [[nodiscard]] const std::shared_ptr<const Slide>& slide() const { return slide_; }
    void setColorManaged(bool managed);
    [[nodiscard]] bool colorManaged() const { return colorManaged_; }
    void setCacheBudget(std::size_t bytes) { cache_.setBudget(bytes); }

    /// Starts reading what `view` needs, on a screen with `ratio` device pixels to each of its own.
    void aim(const Viewport& view, double ratio);
    /// The content changed: everywhere, or within `area`.
    void invalidate();
    void invalidate(const SlideRect& area);

    /// Brings the picture up to date, with the tiles that are here. There is a slide.
    const QImage& render(const SceneContent& content);
    /// The whole slide, upright, in `size` device pixels.
    const QImage& overview(QSize size);

    /// Every tile in sight is here.
    [[nodiscard]] bool sharp() const { return sharp_; }
    /// render() would change nothing.
    [[nodiscard]] bool current() const { return painted_ == view_ && stale_.isEmpty(); }
    /// Nothing is being read, or about to be.
    [[nodiscard]] bool idle() const { return cache_.idle() && (readingAhead_ || !slide_); }
    [[nodiscard]] bool showsDamage() const { return showsDamage_; }

Q_SIGNALS:
    /// New tiles change the picture or the overview.
    void tilesArrived();

private:
    [[nodiscard]] TileCache::Reader reader() const;
    [[nodiscard]] bool holdsAllInSight() const;
    void request();
    void accept(const std::vector<TileKey>& keys);
    void markStale(const QRectF& area);
    void shiftToView();
    void paint(QRect area, const SceneContent& content);

    // Before the slide, so that the cache's reader is the last to hold it.
    TileCache cache_;
    std::shared_ptr<const Slide> slide_;
    std::optional<Pyramid> pyramid_;
    bool colorManaged_ = true;

    /// In device pixels.
    Viewport view_;
    double ratio_ = 1;
    std::vector<TileKey> inSight_;
    bool sharp_ = false;
    bool readingAhead_ = false;
    bool showsDamage_ = false;
    QElapsedTimer blurredFor_;

    QImage image_;
    /// What the image shows, apart from its stale region; nothing if all of it is stale.
    std::optional<Viewport> painted_;
    QRgb paintedBackdrop_ = 0;
    std::vector<const Layer*> paintedLayers_;
    QRegion stale_;
    QImage overview_;
};

}  // namespace immunoslide
