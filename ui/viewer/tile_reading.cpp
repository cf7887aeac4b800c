#include "ui/viewer/tile_reading.h"

#include <algorithm>
#include <cmath>
#include <exception>

#include <QPainter>

#include "ui/viewer/scanline.h"
#include "ui/viewer/thumbnail.h"

namespace immunoslide {
namespace {

constexpr QRgb unreadableGrey = 0xff6b7280;
constexpr QRgb hatchAmber = 0xfffbbf24;
constexpr int smallestPiece = 40;

bool tryDraw(const Slide& slide, const SlideRect& area, const Canvas& canvas) {
    try {
        slide.draw(area, {.pixels = canvas.pixels,
                          .width = canvas.area.width(),
                          .height = canvas.area.height(),
                          .stride = canvas.stride});
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

void drawFromCoarserLevel(const Slide& slide, const SlideRect& area, const Canvas& canvas) {
    QImage target = canvas.image();
    for (const SlideLevel& level : slide.info().levels) {
        const QSize size(static_cast<int>(area.width / level.downsample),
                         static_cast<int>(area.height / level.downsample));
        if (size.isEmpty() || size.width() >= 0.9 * canvas.area.width()) {
            continue;
        }
        if (QImage coarse(size, QImage::Format_RGB32); tryDraw(slide, area, Canvas::of(coarse, coarse.rect()))) {
            QPainter painter(&target);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(target.rect(), coarse);
            return;
        }
    }
    target.fill(unreadableGrey);
}

/// The stripes run on from tile to tile.
void hatch(const Canvas& canvas, std::int64_t phase) {
    for (int y = 0; y < canvas.area.height(); ++y) {
        QRgb* row = canvas.pixels + y * canvas.stride;
        for (int x = 0; x < canvas.area.width(); ++x) {
            row[x] = (phase + x + y) % 24 < 2 ? mixed(row[x], hatchAmber, 180) : mixed(row[x], unreadableGrey, 40);
        }
    }
}

/// In level-0 pixels, the width of the stored tiles that a read at `downsample` comes from.
double storedTileWidth(const SlideInfo& info, double downsample) {
    const SlideLevel* source = &info.levels.front();
    for (const SlideLevel& level : info.levels) {
        source = level.downsample <= 1.01 * downsample ? &level : source;
    }
    return std::clamp(source->tileWidth, 256, largestTileSide) * source->downsample;
}

/// Returns whether any of it is damaged. Damage is narrowed down to about one stored tile.
bool drawPiece(const Slide& slide, const QTransform& toSlide, QImage& image, QRect piece) {
    const SlideRect area = toSlideRect(toSlide.mapRect(QRectF(piece)));
    const Canvas canvas = Canvas::of(image, piece);
    if (tryDraw(slide, area, canvas)) {
        return false;
    }
    if (std::min(piece.width(), piece.height()) <= smallestPiece ||
        area.width < 1.5 * storedTileWidth(slide.info(), toSlide.m11())) {
        drawFromCoarserLevel(slide, area, canvas);
        hatch(canvas, std::llround(area.x / toSlide.m11()) + std::llround(area.y / toSlide.m22()));
        return true;
    }
    const int left = piece.width() / 2;
    const int top = piece.height() / 2;
    const int right = piece.width() - left;
    const int bottom = piece.height() - top;
    bool damaged = false;
    for (const QRect quarter : {QRect(0, 0, left, top), QRect(left, 0, right, top), QRect(0, top, left, bottom),
                                QRect(left, top, right, bottom)}) {
        damaged = drawPiece(slide, toSlide, image, quarter.translated(piece.topLeft())) || damaged;
    }
    return damaged;
}

}  // namespace

Tile readTile(const Slide& slide, const SlideRect& area, QSize size, const DisplayColors& colors) {
    Tile tile{.image = QImage(size, QImage::Format_RGB32)};
    const QTransform toSlide(area.width / size.width(), 0, 0, area.height / size.height(), area.x, area.y);
    tile.damaged = drawPiece(slide, toSlide, tile.image, tile.image.rect());
    colors.apply(tile.image);
    return tile;
}

QImage thumbnailOf(const Slide& slide, QSize size) {
    const SlideRect& bounds = slide.info().bounds;
    const QSize fitted = toQt(bounds).size().scaled(size, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    return readTile(slide, bounds, fitted, DisplayColors(slide.iccProfile())).image;
}

}  // namespace immunoslide
