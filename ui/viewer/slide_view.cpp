#include "ui/viewer/slide_view.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/viewer/scene.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/view_furniture.h"
#include "ui/viewer/view_tool.h"

namespace immunoslide {
namespace {

constexpr int frameMilliseconds = 16;

}  // namespace

SlideView::SlideView(QWidget* parent) : QWidget(parent), scene_(std::make_unique<Scene>()) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setMinimumSize(240, 240);
    setAccessibleName(tr("Slide"));

    tileRepaint_.setSingleShot(true);
    tileRepaint_.setInterval(2 * frameMilliseconds);
    connect(&tileRepaint_, &QTimer::timeout, this, [this] { update(); });
    connect(scene_.get(), &Scene::tilesArrived, this, &SlideView::repaintForTiles);
    connect(&maps_, &SlideMaps::changed, this, &SlideView::invalidate);
    connect(&maps_, &SlideMaps::filled, this, &SlideView::invalidateArea);

    glideTimer_.setTimerType(Qt::PreciseTimer);
    glideTimer_.setInterval(frameMilliseconds);
    connect(&glideTimer_, &QTimer::timeout, this, &SlideView::stepGlide);
}

SlideView::~SlideView() {
    // They may be children, which outlive the members that their signals would touch.
    for (ShapeOverlay* overlay : overlays_) {
        overlay->disconnect(this);
    }
    if (tool_ != nullptr) {
        tool_->disconnect(this);
    }
}

void SlideView::setSlide(std::shared_ptr<const Slide> slide) {
    if (tool_ != nullptr) {
        tool_->cancel();
    }
    stopGlide();
    drag_ = Drag::None;
    toolButtons_ = {};
    sharpActions_.clear();
    pixelSize_ = slide ? slide->info().pixelSize : std::nullopt;
    scene_->setSlide(std::move(slide));
    maps_.clear();
    frames_.clear();
    Q_EMIT slideChanged();
    view_.rotation = 0;
    fit();
    updateCursorShape();
    Q_EMIT cursorMoved();
}

const std::shared_ptr<const Slide>& SlideView::sharedSlide() const {
    return scene_->slide();
}

void SlideView::setPixelSize(std::optional<PixelSize> size) {
    if (size && pixelSize_ ? size->x == pixelSize_->x && size->y == pixelSize_->y : !size && !pixelSize_) {
        return;
    }
    pixelSize_ = size;
    update();
    Q_EMIT viewChanged();
    Q_EMIT cursorMoved();
}

void SlideView::setColorManaged(bool managed) {
    scene_->setColorManaged(managed);
}

bool SlideView::colorManaged() const {
    return scene_->colorManaged();
}

void SlideView::setCacheBudget(std::size_t bytes) {
    scene_->setCacheBudget(bytes);
}

void SlideView::setTool(ViewTool* tool) {
    if (tool == tool_) {
        return;
    }
    if (ViewTool* previous = std::exchange(tool_, tool)) {
        previous->disconnect(this);
        previous->cancel();
    }
    const auto refresh = [this] {
        updateCursorShape();
        update();
    };
    if (tool != nullptr) {
        connect(tool, &ViewTool::changed, this, refresh);
        connect(tool, &QObject::destroyed, this, [this, refresh] {
            tool_ = nullptr;
            toolButtons_ = {};
            refresh();
            Q_EMIT toolChanged();
        });
    }
    toolButtons_ = {};
    refresh();
    Q_EMIT toolChanged();
}

void SlideView::addOverlay(ShapeOverlay* overlay) {
    if (std::ranges::contains(overlays_, overlay)) {
        return;
    }
    overlays_.push_back(overlay);
    const auto forget = [this, overlay] {
        std::erase(overlays_, overlay);
        invalidate();
        Q_EMIT overlaysChanged();
    };
    connect(overlay, &QObject::destroyed, this, forget);
    connect(overlay, &ShapeOverlay::shapesChanged, this, &SlideView::invalidateArea);
    connect(overlay, &ShapeOverlay::appearanceChanged, this, &SlideView::invalidate);
    connect(overlay, &ShapeOverlay::legendChanged, this, [this] { update(); });
    invalidate();
    Q_EMIT overlaysChanged();
}

void SlideView::removeOverlay(ShapeOverlay* overlay) {
    if (std::erase(overlays_, overlay) > 0) {
        overlay->disconnect(this);
        invalidate();
        Q_EMIT overlaysChanged();
    }
}

QString SlideView::magnification() const {
    return slide() != nullptr ? magnificationLabel(view_.scale, pixelSize_) : QString();
}

void SlideView::setViewport(const Viewport& view) {
    if (slide() != nullptr) {
        stopGlide();
        moveTo({.size = size(),
                .center = view.center,
                .scale = allowedScale(view.scale),
                .rotation = Viewport::normalAngle(view.rotation)},
               Pace::Jump);
    }
}

void SlideView::fit() {
    if (slide() != nullptr) {
        stopGlide();
        adopt({.size = size(),
               .center = bounds().center(),
               .scale = fittedScale(view_.rotation),
               .rotation = view_.rotation});
        fitted_ = !linked_;
    }
}

void SlideView::showArea(const SlideRect& area) {
    Viewport view = Viewport::fitting(area, size(), view_.rotation);
    view.scale *= 0.9;
    setViewport(view);
}

void SlideView::zoomIn() {
    glide({}, 2, middle());
}

void SlideView::zoomOut() {
    glide({}, 0.5, middle());
}

void SlideView::setMagnification(double power) {
    if (slide() == nullptr || !pixelSize_) {
        return;
    }
    stopGlide();
    double scale = power * pixelSize_->mean().value / 10;
    for (const SlideLevel& level : slide()->info().levels) {
        // The file's own pixels are crisper than any resampling, and 20× at 0.499 µm is as good as at 0.5.
        if (const double exact = 1 / (level.downsample * devicePixelRatioF()); std::abs(scale / exact - 1) < 0.01) {
            scale = exact;
            const QPointF half = middle() / scale;
            const QPoint corner = ((toQt(view_.center) - half) / level.downsample).toPoint();
            view_.center = toSlidePoint(QPointF(corner) * level.downsample + half);
        }
    }
    glide({}, scale / view_.scale, middle());
}

void SlideView::setRotation(double degrees) {
    if (slide() != nullptr) {
        Viewport view = view_;
        view.rotation = Viewport::normalAngle(degrees);
        moveTo(view);
    }
}

void SlideView::rotateBy(double degrees) {
    setRotation(view_.rotation + degrees);
}

void SlideView::setLinked(bool linked) {
    linked_ = linked;
    fitted_ = false;
    setCursorMark(std::nullopt);
}

void SlideView::follow(const Viewport& view) {
    stopGlide();
    adopt(view);
}

double SlideView::fittedScale(double rotation) const {
    return 0.96 * Viewport::fitting(bounds(), size(), rotation).scale;
}

double SlideView::allowedScale(double scale) const {
    // A link or a resize may have left the scale outside its range, which must not make the next step jump.
    const double whole = fittedScale(0);
    return std::clamp(scale, std::min(whole / 2, view_.scale), std::max({8.0, 2 * whole, view_.scale}));
}

void SlideView::moveTo(Viewport view, Pace pace) {
    // Some of the slide always stays in sight, though a link may already have carried the view further.
    const QSizeF window = view.rotation == 0 ? view.size : QSizeF(1, 1) * 0.85 * std::min(width(), height());
    const SlideRect reach = bounds().grownBy(0.4 * window.width() / view.scale, 0.4 * window.height() / view.scale);
    const SlidePoint allowed = linked_ ? view_.center : reach.center();
    view.center.x = std::clamp(view.center.x, std::min(reach.x, allowed.x), std::max(reach.right(), allowed.x));
    view.center.y = std::clamp(view.center.y, std::min(reach.y, allowed.y), std::max(reach.bottom(), allowed.y));
    adopt(view, pace);
}

void SlideView::adopt(const Viewport& view, Pace pace) {
    view_ = view;
    fitted_ = false;
    scene_->aim(view_, devicePixelRatioF());
    if (pace == Pace::Jump) {
        // Most fields are read within a frame or two, and the last picture is better company than a flash of blur.
        repaintForTiles();
    } else {
        update();
    }
    Q_EMIT viewChanged();
    if (cursor_) {
        if (drag_ == Drag::None) {
            tellTool(&ViewTool::move);
        }
        Q_EMIT cursorMoved();
    }
}

void SlideView::step(QPointF offset, double zoomFactor, QPointF anchor) {
    Viewport view = view_;
    if (zoomFactor != 1) {
        view.zoomAbout(anchor, allowedScale(view.scale * zoomFactor));
    }
    // Whole device pixels let the scene be shifted instead of painted again.
    const QPointF owed = offset + panRemainder_;
    const QPointF whole = QPointF((owed * devicePixelRatioF()).toPoint()) / devicePixelRatioF();
    if (!offset.isNull()) {
        panRemainder_ = owed - whole;
        view.pan(whole);
    }
    moveTo(view);
}

void SlideView::glide(QPointF offset, double zoomFactor, QPointF anchor) {
    if (slide() == nullptr) {
        return;
    }
    glideOffset_ += offset;
    glideZoom_ = allowedScale(view_.scale * glideZoom_ * zoomFactor) / view_.scale;
    glideAnchor_ = anchor;
    if (!glideTimer_.isActive()) {
        glideClock_.start();
        glideTimer_.start();
    }
}

void SlideView::stepGlide() {
    // By the clock, so that a busy machine takes fewer steps and no longer.
    const bool arriving = glideOffset_.manhattanLength() < 2 && std::abs(glideZoom_ - 1) < 0.005;
    const double share = arriving ? 1 : 1 - std::exp(-static_cast<double>(glideClock_.restart()) / 45);
    const double zoom = std::pow(glideZoom_, share);
    const QPointF offset = glideOffset_ * share;
    glideZoom_ /= zoom;
    glideOffset_ -= offset;
    if (arriving) {
        stopGlide();
    }
    step(offset, zoom, glideAnchor_);
}

void SlideView::stopGlide() {
    glideTimer_.stop();
    glideOffset_ = {};
    glideZoom_ = 1;
}

void SlideView::resizeEvent(QResizeEvent* /*event*/) {
    view_.size = size();
    if (fitted_) {
        fit();
    } else if (slide() != nullptr) {
        adopt(view_);
    }
}

}  // namespace immunoslide
