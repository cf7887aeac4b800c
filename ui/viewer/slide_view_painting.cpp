#include <algorithm>
#include <cmath>
#include <utility>

#include <QPainter>

#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/viewer/cell_painter.h"
#include "ui/viewer/scene.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/slide_view.h"
#include "ui/viewer/view_furniture.h"
#include "ui/viewer/view_tool.h"

namespace immunoslide {
namespace {

// In screen pixels.
constexpr double edgeMargin = 10;
constexpr double overviewSide = 160;
constexpr double compassSide = 54;
constexpr double hoverTolerance = 4;
/// Grad-CAM takes over from the patch scores once a patch is this wide.
constexpr double gradCamPatchPixels = 150;

bool isGradCam(const ShownMap& map) {
    return map.key.kind == LayerKind::GradCam;
}

bool isPatchScores(const ShownMap& map) {
    return map.key.kind == LayerKind::Aipco;
}

}  // namespace

std::vector<ShownMap> SlideView::paintedMaps() const {
    std::vector<ShownMap> maps = maps_.shown();
    const auto patches = std::ranges::find_if(maps, isPatchScores);
    if (slide() != nullptr && patches != maps.end() && std::ranges::any_of(maps, isGradCam)) {
        const bool close =
            view_.scale * patches->layer->grid.cellWidth >= gradCamPatchPixels && view_.scale >= 1.5 * fittedScale(0);
        std::erase_if(maps, close ? isPatchScores : isGradCam);
    }
    return maps;
}

std::vector<const ShapeOverlay*> SlideView::paintedOverlays() const {
    std::vector<const ShapeOverlay*> painted;
    for (const ShapeOverlay* overlay : overlays_) {
        if (!maps_.hidden() && overlay->isVisible() && overlay->size() > 0) {
            painted.push_back(overlay);
        }
    }
    return painted;
}

QString SlideView::readout(const Layer& layer) const {
    const auto point = cursorPoint();
    if (const CountedCell* cell = point ? cellAt(layer, *point, hoverTolerance / view_.scale) : nullptr) {
        return MapStyle(layer).describe(*cell);
    }
    const auto value = point ? layer.valueAt(*point) : std::nullopt;
    return value && !std::isnan(*value) ? MapStyle::describe(layer.kind, *value) : QString();
}

QString SlideView::hintFor(const ShownMap& map) const {
    const auto shown = maps_.shown();
    if (isPatchScores(map) && std::ranges::any_of(shown, isGradCam)) {
        return tr("Zoom in for Grad-CAM");
    }
    if (isGradCam(map) && std::ranges::any_of(shown, isPatchScores)) {
        return tr("Zoom out for patch scores");
    }
    return {};
}

std::vector<Legend> SlideView::legends() const {
    std::vector<Legend> legends;
    for (const ShownMap& map : paintedMaps()) {
        const MapStyle style = maps_.styleOf(map);
        const QString title = MapStyle::titleOf(map.key.kind);
        const QString corrected = maps_.isCorrected(map.key.method) ? tr("As corrected") : QString();
        QStringList caveats{style.caveat(), map.filling ? tr("Still filling in") : corrected};
        caveats.removeAll(QString());
        legends.push_back({.title = maps_.isDemo(map.key.method) ? tr("%1 (demo model)").arg(title) : title,
                           .swatches = style.swatches(),
                           .scale = style,
                           .readout = readout(*map.layer),
                           .caveat = caveats.join(factSeparator()),
                           .hint = hintFor(map)});
    }
    const auto point = cursorPoint();
    for (const ShapeOverlay* overlay : paintedOverlays()) {
        if (!overlay->swatches().empty()) {
            const auto id = point ? overlay->shapeAt(*point, hoverTolerance / view_.scale) : std::nullopt;
            legends.push_back({.title = overlay->title(),
                               .swatches = overlay->swatches(),
                               .readout = id ? overlay->find(*id)->label : QString()});
        }
    }
    return legends;
}

QRectF SlideView::overviewArea() const {
    if (slide() == nullptr || QRectF(rect()).adjusted(-1, -1, 1, 1).contains(view_.toScreen(bounds()))) {
        return {};
    }
    const double side = std::min({overviewSide, width() / 3.0, height() / 3.0});
    const QSize size = toQt(bounds()).size().scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({24, 24});
    return {QPointF(width() - edgeMargin - 3 - size.width(), edgeMargin + 3), size};
}

QRectF SlideView::compassArea() const {
    return slide() != nullptr && view_.rotation != 0 ? QRectF(edgeMargin, edgeMargin, compassSide, compassSide)
                                                     : QRectF();
}

void SlideView::setCursorMark(std::optional<SlidePoint> point) {
    for (const auto& mark : {std::exchange(cursorMark_, point), point}) {
        if (mark) {
            update((QRectF(view_.toScreen(*mark) - QPointF(16, 16), QSizeF(32, 32)) & QRectF(rect())).toAlignedRect());
        }
    }
}

bool SlideView::settled() const {
    return slide() == nullptr ||
           (scene_->current() && scene_->idle() && !glideTimer_.isActive() && !tileRepaint_.isActive());
}

void SlideView::whenSharp(std::function<void()> action) {
    sharpActions_.push_back(std::move(action));
    callSharpActions();
}

void SlideView::callSharpActions() {
    if (scene_->sharp() && scene_->current() && !glideTimer_.isActive()) {
        for (const auto& action : std::exchange(sharpActions_, {})) {
            action();
        }
    }
}

void SlideView::invalidate() {
    scene_->invalidate();
    update();
}

void SlideView::invalidateArea(const SlideRect& area) {
    scene_->invalidate(area);
    update();
}

void SlideView::repaintForTiles() {
    if (scene_->sharp()) {
        tileRepaint_.stop();
        update();
    } else if (!tileRepaint_.isActive()) {
        // Tiles arrive by the thousand each second; painting once for many leaves the cores to the readers.
        tileRepaint_.start();
    }
}

const QImage& SlideView::renderScene() {
    SceneContent content{.backdrop = themeColors().backdrop.rgb(), .overlays = paintedOverlays()};
    for (const ShownMap& map : paintedMaps()) {
        content.maps.push_back({.layer = map.layer, .style = maps_.styleOf(map)});
    }
    return scene_->render(content);
}

void SlideView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (slide() == nullptr) {
        painter.fillRect(rect(), themeColors().backdrop);
        return;
    }
    painter.drawImage(0, 0, renderScene());
    painter.setRenderHint(QPainter::Antialiasing);
    paintFrames(painter);
    paintTool(painter);
    if (cursorMark_) {
        paintCursorMark(painter, view_.toScreen(*cursorMark_));
    }
    const QRectF overview = overviewArea();
    if (!overview.isEmpty()) {
        const QTransform toOverview =
            view_.inverse() * QTransform::fromTranslate(-bounds().x, -bounds().y) *
            QTransform::fromScale(overview.width() / bounds().width, overview.height() / bounds().height) *
            QTransform::fromTranslate(overview.left(), overview.top());
        paintOverview(painter, overview, scene_->overview((overview.size() * devicePixelRatioF()).toSize()),
                      toOverview.map(QPolygonF(QRectF(rect()))));
    }
    legendArea_ = paintExplanations(painter, false);
    if (const QString hint = tool_ != nullptr ? tool_->hint() : QString(); !hint.isEmpty()) {
        const QRectF room = QRectF(rect()).adjusted(2 * edgeMargin + compassArea().width(), edgeMargin,
                                                    -2 * edgeMargin - overview.width(), 0);
        paintNote(painter, room, Qt::AlignTop | Qt::AlignHCenter, hint);
    }
    if (!sharpActions_.empty()) {
        QMetaObject::invokeMethod(this, &SlideView::callSharpActions, Qt::QueuedConnection);
    }
}

void SlideView::setFrames(std::vector<SlideFrame> frames) {
    frames_ = std::move(frames);
    update();
}

void SlideView::paintFrames(QPainter& painter) const {
    if (maps_.hidden()) {
        return;
    }
    const double air = 3 / view_.scale;
    for (const SlideFrame& frame : frames_) {
        paintFrame(painter, rect(), view_.transform().map(QPolygonF(toQt(frame.area.grownBy(air, air)))), frame.label,
                   frame.bold);
    }
}

void SlideView::paintTool(QPainter& painter) const {
    if (tool_ != nullptr) {
        painter.save();
        tool_->paint(painter, view_);
        painter.restore();
    }
}

QRectF SlideView::paintExplanations(QPainter& painter, bool forSnapshot) const {
    if (const QRectF compass = compassArea(); !compass.isEmpty()) {
        paintCompass(painter, compass, view_.rotation);
    }
    PlateStack stack(painter,
                     QRectF(rect()).adjusted(edgeMargin, 2 * edgeMargin + compassSide, -edgeMargin, -edgeMargin));
    stack.add(scaleBarFor(view_, pixelSize_));
    QRectF taken;
    for (Legend& legend : legends()) {
        if (forSnapshot) {
            legend.readout.reset();
            legend.hint.clear();
        }
        taken |= stack.add(legend);
    }
    const bool anyShapes =
        std::ranges::any_of(overlays_, [](const ShapeOverlay* overlay) { return overlay->size() > 0; });
    if (maps_.hidden() && !forSnapshot && (anyShapes || !maps_.all().empty())) {
        stack.add(tr("Overlays are hidden. Press H to show them."));
    }
    if (scene_->showsDamage()) {
        stack.add(tr("Hatched areas are unreadable at this magnification: the file is damaged or incomplete."));
    }
    return taken;
}

QImage SlideView::snapshot() {
    if (slide() == nullptr) {
        return {};
    }
    QStringList marks{tr("Research use only")};
    if (slide()->info().synthetic) {
        marks << tr("Synthetic slide");
    }
    if (std::ranges::any_of(paintedMaps(), [this](const ShownMap& map) { return maps_.isDemo(map.key.method); })) {
        marks << tr("Demo model");
    }
    QImage image = renderScene().copy();
    image.setText(QStringLiteral("Disclaimer"), marks.join(factSeparator()));
    QPainter painter(&image);
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    paintFrames(painter);
    if (tool_ != nullptr && tool_->inSnapshots()) {
        paintTool(painter);
    }
    paintExplanations(painter, true);
    paintNote(painter, QRectF(rect()).adjusted(2 * edgeMargin + compassArea().width(), edgeMargin, -edgeMargin, 0),
              Qt::AlignTop | Qt::AlignRight, marks.join(factSeparator()), true);
    painter.end();
    return image;
}

}  // namespace immunoslide
