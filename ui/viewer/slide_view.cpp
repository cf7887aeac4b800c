#include "ui/viewer/slide_view.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <QMouseEvent>
#include <QPainter>

#include "core/base/parallel.h"
#include "ui/viewer/layer_painter.h"
#include "ui/viewer/tile_painter.h"
#include "ui/viewer/view_furniture.h"

namespace immunoslide {
namespace {

constexpr std::size_t tileBudget = 384 * megabyte;
/// Well within the budget, or a huge screen would evict and read the same tiles for ever.
constexpr std::size_t mostTilesWanted = tileBudget / (std::size_t{5} * tileSide * tileSide);
constexpr QRgb backdrop = 0xdfe3e8;
constexpr double margin = 10;
constexpr double overviewSide = 160;
constexpr double zoomPerNotch = 1.4;
constexpr int frameMilliseconds = 16;

/// Grad-CAM takes over from the patch scores once a patch is this many screen pixels wide.
constexpr double gradCamPatchPixels = 150;

bool isGradCam(const ShownMap& map) {
    return map.key.kind == LayerKind::GradCam;
}

bool isPatchScores(const ShownMap& map) {
    return map.key.kind == LayerKind::Aipco;
}

}  // namespace

SlideView::SlideView(QWidget* parent) : QWidget(parent), cache_(tileBudget, std::clamp(coreCount(), 2, 8)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 240);
    setAccessibleName(tr("Slide"));

    // Tiles arrive by the hundred each second; painting once for several leaves the cores to the readers.
    tileRepaint_.setSingleShot(true);
    tileRepaint_.setInterval(2 * frameMilliseconds);
    connect(&tileRepaint_, &QTimer::timeout, this, &SlideView::invalidate);
    connect(&cache_, &TileCache::tileReady, this, [this] {
        if (!tileRepaint_.isActive()) {
            tileRepaint_.start();
        }
    });
    connect(&maps_, &SlideMaps::changed, this, &SlideView::invalidate);

    glideTimer_.setTimerType(Qt::PreciseTimer);
    glideTimer_.setInterval(frameMilliseconds);
    connect(&glideTimer_, &QTimer::timeout, this, &SlideView::stepGlide);
}

void SlideView::setSlide(std::shared_ptr<const Slide> slide) {
    slide_ = std::move(slide);
    stopGlide();
    drag_ = Drag::None;
    pixelWidth_.reset();
    maps_.clear();
    if (!slide_) {
        cache_.setReader({});
        return;
    }
    cache_.setReader([source = slide_](TileKey key) { return readTile(*source, key); });
    if (const auto& size = slide_->info().pixelSize) {
        pixelWidth_ = size->x;
    }
    fit();
}

void SlideView::setPixelWidth(std::optional<MicronsPerPixel> width) {
    pixelWidth_ = width;
    update();
    Q_EMIT viewChanged();
}

std::vector<ShownMap> SlideView::paintedMaps() const {
    std::vector<ShownMap> maps = maps_.shown();
    const auto patches = std::ranges::find_if(maps, isPatchScores);
    if (slide_ && patches != maps.end() && std::ranges::any_of(maps, isGradCam)) {
        const bool close =
            view_.scale * patches->layer->grid.cellWidth >= gradCamPatchPixels && view_.scale >= 1.5 * fitted().scale;
        std::erase_if(maps, close ? isPatchScores : isGradCam);
    }
    return maps;
}

QString SlideView::readout(const Layer& layer) const {
    const bool onSlide = cursor_ && !overviewArea().contains(*cursor_);
    const auto value = onSlide ? layer.valueAt(view_.toSlide(*cursor_)) : std::nullopt;
    return value && !std::isnan(*value) ? MapStyle(layer).describe(*value) : QString();
}

QString SlideView::magnification() const {
    return slide_ ? magnificationLabel(view_.scale, pixelWidth_) : QString();
}

QRectF SlideView::overviewArea() const {
    if (!slide_ || QRectF(rect()).adjusted(-1, -1, 1, 1).contains(view_.toScreen(bounds()))) {
        return {};
    }
    const QSizeF shape =
        QSizeF(bounds().width, bounds().height).scaled(overviewSide, overviewSide, Qt::KeepAspectRatio);
    const QSize size = shape.toSize().expandedTo({24, 24});
    return {QPointF(width() - margin - size.width(), margin), size};
}

bool SlideView::settled() const {
    return sceneIsCurrent_ && !glideTimer_.isActive() && !tileRepaint_.isActive() && cache_.idle();
}

void SlideView::fit() {
    if (slide_) {
        stopGlide();
        moveTo(fitted());
        fitted_ = true;
    }
}

void SlideView::showArea(const SlideRect& area) {
    if (slide_) {
        stopGlide();
        Viewport view = Viewport::fitting(area, size());
        view.scale = allowedScale(0.9 * view.scale);
        moveTo(view);
    }
}

void SlideView::zoomIn() {
    glide({}, 2, QRectF(rect()).center());
}

void SlideView::zoomOut() {
    glide({}, 0.5, QRectF(rect()).center());
}

Viewport SlideView::fitted() const {
    Viewport view = Viewport::fitting(bounds(), size());
    view.scale *= 0.96;
    return view;
}

double SlideView::allowedScale(double scale) const {
    const double whole = fitted().scale;
    return std::clamp(scale, whole / 2, std::max(8.0, 2 * whole));
}

QString SlideView::hintFor(const ShownMap& map) const {
    const auto shown = maps_.shown();
    if (isPatchScores(map) && std::ranges::any_of(shown, isGradCam)) {
        return tr("Zoom in for Grad-CAM");
    }
    if (isGradCam(map) && std::ranges::any_of(shown, isPatchScores)) {
        return tr("Zoom out for patch scores");
    }
    return map.filling ? tr("Still filling in") : QString();
}

void SlideView::moveTo(Viewport view) {
    // Some of the slide always stays in sight.
    const SlideRect reach = bounds().grownBy(0.4 * view.visible().width, 0.4 * view.visible().height);
    view.center.x = std::clamp(view.center.x, reach.x, reach.right());
    view.center.y = std::clamp(view.center.y, reach.y, reach.bottom());
    view_ = view;
    fitted_ = false;
    invalidate();
    Q_EMIT viewChanged();
}

void SlideView::centerOnOverview(QPointF position) {
    const QRectF area = overviewArea();
    if (!area.isEmpty()) {
        Viewport view = view_;
        view.center = Viewport::fitting(bounds(), area.size()).toSlide(position - area.topLeft());
        moveTo(view);
    }
}

void SlideView::glide(QPointF offset, double zoomFactor, QPointF anchor) {
    if (!slide_) {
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

    Viewport view = view_;
    view.zoomAbout(glideAnchor_, view.scale * zoom);
    view.pan(glideOffset_ * share);
    glideZoom_ /= zoom;
    glideOffset_ *= 1 - share;
    if (arriving) {
        stopGlide();
    }
    moveTo(view);
}

void SlideView::stopGlide() {
    glideTimer_.stop();
    glideOffset_ = {};
    glideZoom_ = 1;
}

bool SlideView::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            glide({}, 1 + gesture->value(), gesture->position());
            return true;
        }
    } else if (event->type() == QEvent::DevicePixelRatioChange) {
        invalidate();
    }
    return QWidget::event(event);
}

void SlideView::resizeEvent(QResizeEvent* /*event*/) {
    view_.size = size();
    if (fitted_) {
        fit();
    }
    invalidate();
}

void SlideView::mousePressEvent(QMouseEvent* event) {
    if (!slide_ || event->button() == Qt::RightButton) {
        return;
    }
    stopGlide();
    cursor_ = event->position();
    if (overviewArea().contains(event->position())) {
        drag_ = Drag::Overview;
        centerOnOverview(event->position());
    } else {
        drag_ = Drag::Slide;
        setCursor(Qt::ClosedHandCursor);
    }
}

void SlideView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ == Drag::Overview) {
        centerOnOverview(event->position());
    } else if (drag_ == Drag::Slide && cursor_) {
        Viewport view = view_;
        view.pan(event->position() - *cursor_);
        moveTo(view);
    }
    cursor_ = event->position();
    update();
}

void SlideView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_ = Drag::None;
    unsetCursor();
}

void SlideView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !overviewArea().contains(event->position())) {
        glide({}, 2, event->position());
    }
}

void SlideView::wheelEvent(QWheelEvent* event) {
    glide({}, std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), event->position());
}

void SlideView::keyPressEvent(QKeyEvent* event) {
    const double step = std::min(width(), height()) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.9 : 0.15);
    switch (event->key()) {
        case Qt::Key_Left:
            return glide({step, 0}, 1, glideAnchor_);
        case Qt::Key_Right:
            return glide({-step, 0}, 1, glideAnchor_);
        case Qt::Key_Up:
            return glide({0, step}, 1, glideAnchor_);
        case Qt::Key_Down:
            return glide({0, -step}, 1, glideAnchor_);
        default:
            QWidget::keyPressEvent(event);
    }
}

void SlideView::leaveEvent(QEvent* /*event*/) {
    if (drag_ == Drag::None) {
        cursor_.reset();
        update();
    }
}

void SlideView::invalidate() {
    sceneIsCurrent_ = false;
    update();
}

void SlideView::renderScene() {
    const double ratio = devicePixelRatioF();
    const Viewport view = view_.inDevicePixels(ratio);
    if (scene_.size() != view.size.toSize()) {
        scene_ = QImage(view.size.toSize(), QImage::Format_RGB32);
    }
    scene_.setDevicePixelRatio(1);
    scene_.fill(QColor(backdrop));
    QPainter painter(&scene_);
    PaintedTiles painted = paintTiles(painter, cache_, view, bounds());
    damageOnScreen_ = painted.damaged;
    painter.setOpacity(maps_.opacity());
    painter.setClipRect(view.toScreen(bounds()) & QRectF(scene_.rect()));
    for (const ShownMap& map : paintedMaps()) {
        painter.drawImage(0, 0, renderLayer(*map.layer, MapStyle(*map.layer, map.filling), view));
    }
    painter.end();
    scene_.setDevicePixelRatio(ratio);

    if (const QRectF area = overviewArea(); !area.isEmpty()) {
        const Viewport whole = Viewport::fitting(bounds(), area.size()).inDevicePixels(ratio);
        overview_ = QImage(whole.size.toSize(), QImage::Format_RGB32);
        overview_.fill(QColor(backdrop));
        painter.begin(&overview_);
        const auto wanted = paintTiles(painter, cache_, whole, bounds()).wanted;
        painter.end();
        painted.wanted.insert(painted.wanted.end(), wanted.begin(), wanted.end());
    }

    // The top tile stands in for any other, so it is kept. It comes first unless making it means reading a whole
    // slide that has no pyramid.
    const TileKey top{.level = topLevel(bounds())};
    if (cache_.find(top) == nullptr) {
        painted.wanted.insert(slide_->info().levels.size() > 1 ? painted.wanted.begin() : painted.wanted.end(), top);
    }
    painted.wanted.resize(std::min(painted.wanted.size(), mostTilesWanted));
    cache_.request(painted.wanted);
    sceneIsCurrent_ = true;
}

void SlideView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!slide_) {
        painter.fillRect(rect(), QColor(backdrop));
        return;
    }
    if (!sceneIsCurrent_) {
        renderScene();
    }
    painter.drawImage(0, 0, scene_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverview(painter);
    paintExplanations(painter);
}

void SlideView::paintOverview(QPainter& painter) const {
    const QRectF area = overviewArea();
    if (area.isEmpty()) {
        return;
    }
    painter.drawImage(area, overview_);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 3));
    painter.drawRect(area.adjusted(-1, -1, 1, 1));
    painter.setPen(QColor(0, 0, 0, 90));
    painter.drawRect(area.adjusted(-2.5, -2.5, 2.5, 2.5));

    const QRectF seen = Viewport::fitting(bounds(), area.size()).toScreen(view_.visible()).translated(area.topLeft());
    QRectF marker({}, seen.size().expandedTo({5, 5}));
    marker.moveCenter(seen.center());
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(marker & area);
}

void SlideView::paintExplanations(QPainter& painter) const {
    const auto above = [](const QRectF& taken) { return taken.topLeft() - QPointF(0, 6); };
    QPointF next = above(paintScaleBar(painter, {margin, height() - margin}, scaleBarFor(view_.scale, pixelWidth_)));
    for (const ShownMap& map : paintedMaps()) {
        const Legend legend{.title = MapStyle::titleOf(map.key.kind),
                            .readout = readout(*map.layer),
                            .hint = hintFor(map),
                            .demo = maps_.isDemo(map.key.method)};
        next = above(paintLegend(painter, next, MapStyle(*map.layer, map.filling), legend));
    }
    if (maps_.hidden() && !maps_.all().empty()) {
        next = above(paintNote(painter, next, tr("Maps are hidden. Press H to show them.")));
    }
    if (damageOnScreen_) {
        paintNote(painter, next, tr("Hatched areas are unreadable: the file is damaged there."));
    }
}

}  // namespace immunoslide
