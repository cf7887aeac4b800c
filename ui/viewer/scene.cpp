#include "ui/viewer/scene.h"

#include <algorithm>
#include <cstring>
#include <mutex>
#include <utility>

#include "core/base/parallel.h"
#include "ui/viewer/cell_painter.h"
#include "ui/viewer/shape_painter.h"
#include "ui/viewer/tile_painter.h"
#include "ui/viewer/tile_reading.h"

namespace immunoslide {
namespace {

constexpr std::size_t usualBudget = 384 * megabyte;
/// Device pixels around the view that are read ahead.
constexpr double aheadMargin = 256;
/// A view still blurred after this long is on a slow slide, where a coarser level is worth reading first.
constexpr int patienceMilliseconds = 60;
/// A band of this many pixels stays in the processor's cache from the tiles to the shapes.
constexpr int bandPixels = 128 * 1024;
constexpr int mostStaleRects = 24;

int threadCount() {
    return std::clamp(coreCount(), 2, 8);
}

void shiftPixels(QImage& image, QPoint offset) {
    const QRect target = image.rect() & image.rect().translated(offset);
    const Canvas whole = Canvas::of(image, image.rect());
    for (int i = 0; i < target.height(); ++i) {
        const int y = offset.y() > 0 ? target.bottom() - i : target.top() + i;
        std::memmove(whole.at(target.left(), y), whole.at(target.left() - offset.x(), y - offset.y()),
                     sizeof(QRgb) * static_cast<std::size_t>(target.width()));
    }
}

}  // namespace

Scene::Scene(QObject* parent) : QObject(parent), cache_(usualBudget, threadCount()) {
    connect(&cache_, &TileCache::tilesReady, this, &Scene::accept);
}

void Scene::setSlide(std::shared_ptr<const Slide> slide) {
    slide_ = std::move(slide);
    pyramid_ = slide_ ? std::optional(Pyramid(slide_->info())) : std::nullopt;
    cache_.setReader(reader());
    inSight_.clear();
    sharp_ = false;
    blurredFor_.start();
    overview_ = {};
    invalidate();
}

void Scene::setColorManaged(bool managed) {
    if (std::exchange(colorManaged_, managed) != managed && slide_) {
        cache_.replaceReader(reader());
        sharp_ = false;
        request();
    }
}

TileCache::Reader Scene::reader() const {
    if (!slide_) {
        return {};
    }
    struct Colors {
        std::once_flag read;
        DisplayColors display;
    };
    return [slide = slide_, pyramid = *pyramid_, managed = colorManaged_,
            colors = std::make_shared<Colors>()](TileKey key) {
        std::call_once(colors->read, [&] { colors->display = DisplayColors(managed ? slide->iccProfile() : ""); });
        return readTile(*slide, pyramid.area(key), pyramid.level(key.level).tileSize, colors->display);
    };
}

void Scene::aim(const Viewport& view, double ratio) {
    if (std::exchange(ratio_, ratio) != ratio) {
        invalidate();
    }
    view_ = view.inDevicePixels(ratio);
    if (slide_) {
        inSight_ = pyramid_->tilesIn(view_, pyramid_->levelFor(view_.scale));
        if (std::exchange(sharp_, holdsAllInSight())) {
            blurredFor_.start();
        }
        request();
    }
}

bool Scene::holdsAllInSight() const {
    return std::ranges::all_of(inSight_, [this](TileKey key) { return cache_.has(key); });
}

void Scene::request() {
    if (!slide_) {
        return;
    }
    const int level = pyramid_->levelFor(view_.scale);
    std::vector<TileKey> wanted;
    const auto want = [&](const std::vector<TileKey>& keys) { wanted.insert(wanted.end(), keys.begin(), keys.end()); };
    // Only a stored level is quicker to read than the view itself.
    int coarser = level + 1;
    while (coarser <= pyramid_->top() &&
           (!pyramid_->level(coarser).stored ||
            pyramid_->level(coarser).downsample < 3 * pyramid_->level(level).downsample)) {
        ++coarser;
    }
    const auto wantCoarser = [&](double margin) {
        if (coarser <= pyramid_->top()) {
            want(pyramid_->tilesIn(view_, coarser, margin));
        }
    };
    // The top level can stand in for any tile, so it is always wanted, and thus never evicted.
    const auto top = pyramid_->tilesIn(Viewport::fitting(pyramid_->bounds(), {1, 1}), pyramid_->top());

    if (pyramid_->topIsCheap()) {
        want(top);
    }
    if (!sharp_ && blurredFor_.hasExpired(patienceMilliseconds)) {
        wantCoarser(0);
    }
    want(inSight_);
    want(top);
    // Reading ahead waits, so that it takes no core from the frame that makes the view sharp.
    readingAhead_ = sharp_;
    if (readingAhead_) {
        want(pyramid_->tilesIn(view_, level, aheadMargin));
        wantCoarser(std::max(view_.size.width(), view_.size.height()) / 2);
    }
    cache_.request(wanted);
}

void Scene::accept(const std::vector<TileKey>& keys) {
    const int level = pyramid_->levelFor(view_.scale);
    bool changed = false;
    for (const TileKey& key : keys) {
        if (key.level == pyramid_->top()) {
            overview_ = {};
            changed = true;
        }
        // The picture may still be that of an earlier view, which had other gaps.
        if (painted_ && (key.level == pyramid_->levelFor(painted_->scale) || (key.level > level && !sharp_))) {
            const double pixel = pyramid_->level(key.level).downsample;
            markStale(painted_->toScreen(pyramid_->area(key).grownBy(pixel, pixel)));
        }
    }
    sharp_ = holdsAllInSight();
    if (changed || !current()) {
        Q_EMIT tilesArrived();
    }
}

void Scene::invalidate() {
    painted_.reset();
}

void Scene::invalidate(const SlideRect& area) {
    if (painted_) {
        const double margin = ShapePainter::reach * ratio_;
        markStale(painted_->toScreen(area).adjusted(-margin, -margin, margin, margin));
    }
}

void Scene::markStale(const QRectF& area) {
    stale_ += (area & QRectF(image_.rect())).toAlignedRect();
    if (stale_.rectCount() > mostStaleRects) {
        stale_ = stale_.boundingRect();
    }
}

void Scene::shiftToView() {
    const QSize size = QRectF({0, 0}, view_.size).toAlignedRect().size();
    if (image_.size() != size) {
        image_ = QImage(size, QImage::Format_RGB32);
        painted_.reset();
    }
    if (painted_ && painted_->size == view_.size && painted_->scale == view_.scale &&
        painted_->rotation == view_.rotation) {
        const QPointF offset = view_.toScreen(painted_->center) - view_.toScreen(view_.center);
        if (std::abs(offset.x()) < size.width() && std::abs(offset.y()) < size.height() &&
            (offset - offset.toPoint()).manhattanLength() < 1e-5) {
            const QPoint shift = offset.toPoint();
            if (!shift.isNull()) {
                shiftPixels(image_, shift);
                stale_ = QRegion(image_.rect()) - (QRegion(image_.rect()) - stale_).translated(shift);
            }
            return;
        }
    }
    stale_ = image_.rect();
}

const QImage& Scene::render(const SceneContent& content) {
    // The theme and the zoom change these two without an invalidate().
    std::vector<const Layer*> layers(content.maps.size());
    std::ranges::transform(content.maps, layers.begin(), &StyledLayer::layer);
    if (content.backdrop != paintedBackdrop_ || layers != paintedLayers_) {
        paintedBackdrop_ = content.backdrop;
        paintedLayers_ = layers;
        invalidate();
    }
    if (!current()) {
        shiftToView();
        painted_ = view_;
        for (const QRect& area : std::exchange(stale_, {})) {
            paint(area, content);
        }
        image_.setDevicePixelRatio(ratio_);
        showsDamage_ = std::ranges::any_of(inSight_, [this](TileKey key) {
            const Tile* tile = cache_.find(key);
            return tile != nullptr && tile->damaged;
        });
    }
    if (!readingAhead_) {
        QMetaObject::invokeMethod(this, &Scene::request, Qt::QueuedConnection);
    }
    return image_;
}

void Scene::paint(QRect area, const SceneContent& content) {
    const TilePainter tiles(cache_, *pyramid_, view_, area);
    std::vector<ShapePainter> shapes;
    shapes.reserve(content.overlays.size());
    for (const ShapeOverlay* overlay : content.overlays) {
        shapes.emplace_back(*overlay, view_, area, ratio_);
    }

    const int rows = std::max(bandPixels / area.width(), 32);
    std::vector<Canvas> bands;
    for (int y = area.top(); y <= area.bottom(); y += rows) {
        bands.push_back(Canvas::of(image_, QRect(area.left(), y, area.width(), rows) & area));
    }
    parallelFor(bands.size(), bands.size() > 2 ? threadCount() : 1, [&](std::size_t index) {
        tiles.paint(bands[index], content.backdrop);
        for (const StyledLayer& map : content.maps) {
            if (map.layer->cells.empty()) {
                paintLayer(bands[index], map, view_, pyramid_->bounds(), ratio_);
            } else {
                paintCells(bands[index], map, view_, ratio_);
            }
        }
        for (const ShapePainter& painter : shapes) {
            painter.paint(bands[index]);
        }
    });
}

const QImage& Scene::overview(QSize size) {
    if (overview_.size() != size) {
        const QSizeF top = toQt(pyramid_->bounds()).size() / pyramid_->level(pyramid_->top()).downsample;
        QImage whole(top.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        const TilePainter tiles(cache_, *pyramid_, Viewport::fitting(pyramid_->bounds(), whole.size()), whole.rect());
        tiles.paint(Canvas::of(whole, whole.rect()), qRgb(255, 255, 255));
        overview_ = whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return overview_;
}

}  // namespace immunoslide
