#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <QImage>
#include <QRect>
#include <QTransform>

#include "core/base/geometry.h"

namespace immunoslide {

// Tiles and maps are both painted by asking, for the centre of each pixel, what lies under it. Sharing that arithmetic
// is what keeps them registered at any zoom and rotation.

/// A rectangle of the scene's pixels. Several may be painted at once, on different threads.
struct Canvas {
    /// The top left pixel of `area`.
    QRgb* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    QRect area;

    /// `image` has 32-bit pixels and holds `area`.
    [[nodiscard]] static Canvas of(QImage& image, QRect area) {
        return {.pixels = reinterpret_cast<QRgb*>(image.scanLine(area.top())) + area.left(),
                .stride = image.bytesPerLine() / 4,
                .area = area};
    }
    [[nodiscard]] QRgb* at(int x, int y) const { return pixels + (y - area.top()) * stride + (x - area.left()); }
    /// Shares the pixels.
    [[nodiscard]] QImage image() const {
        return {reinterpret_cast<uchar*>(pixels), area.width(), area.height(), 4 * stride, QImage::Format_RGB32};
    }
};

/// Some neighbouring pixels of one row.
struct Span {
    int y = 0;
    int first = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - first; }

    /// Those whose centres `toSlide` takes into `area`.
    [[nodiscard]] Span within(const QTransform& toSlide, const SlideRect& area) const {
        const QPointF origin = toSlide.map(QPointF(0.5, y + 0.5));
        double from = first;
        double to = end;
        const auto narrow = [&](double start, double step, double low, double high) {
            if (step != 0) {
                from = std::max(from, std::ceil(((step > 0 ? low : high) - start) / step));
                to = std::min(to, std::ceil(((step > 0 ? high : low) - start) / step));
            } else if (start < low || start >= high) {
                to = from;
            }
        };
        narrow(origin.x(), toSlide.m11(), area.x, area.right());
        narrow(origin.y(), toSlide.m12(), area.y, area.bottom());
        return from < to ? Span{.y = y, .first = static_cast<int>(from), .end = static_cast<int>(to)}
                         : Span{.y = y, .first = first, .end = first};
    }
};

/// One coordinate on a grid, as a span crosses it. It has 32 binary places, so no row is long enough for it to drift.
struct GridAxis {
    static constexpr int places = 32;
    static constexpr std::int64_t one = std::int64_t{1} << places;

    std::int64_t position = 0;
    std::int64_t step = 0;

    [[nodiscard]] int cell() const { return static_cast<int>(position >> places); }
    /// How far into the cell, from 0 to 255.
    [[nodiscard]] unsigned fraction() const { return static_cast<std::uint32_t>(position) >> (places - 8); }

    /// For how many pixels, up to `limit`, it stays in the cells from `low` to below `high`, where it is now.
    [[nodiscard]] int stay(int low, int high, int limit) const {
        if (step == 0) {
            return limit;
        }
        const std::int64_t room = step > 0 ? high * one - 1 - position : position - low * one;
        return static_cast<int>(std::clamp<std::int64_t>(room / std::abs(step) + 1, 1, limit));
    }
};

struct GridWalk {
    GridAxis x;
    GridAxis y;

    /// Starts at the centre of the span's first pixel.
    GridWalk(const QTransform& toGrid, const Span& span) {
        const auto fixed = [](double value) { return std::llround(value * GridAxis::one); };
        const QPointF start = toGrid.map(QPointF(span.first + 0.5, span.y + 0.5));
        x = {.position = fixed(start.x()), .step = fixed(toGrid.m11())};
        y = {.position = fixed(start.y()), .step = fixed(toGrid.m12())};
    }
    void advance(int pixels) {
        x.position += pixels * x.step;
        y.position += pixels * y.step;
    }
    /// Along both axes, by a fraction of a cell.
    void shift(std::int64_t offset) {
        x.position += offset;
        y.position += offset;
    }
};

/// From `from` at 0 to `to` at 256, in all four channels.
[[nodiscard]] inline QRgb mixed(QRgb from, QRgb to, unsigned share) {
    constexpr QRgb lanes = 0x00ff00ff;
    constexpr QRgb half = 0x00800080;
    const QRgb redBlue = (from & lanes) * (256 - share) + (to & lanes) * share + half;
    const QRgb alphaGreen = ((from >> 8) & lanes) * (256 - share) + ((to >> 8) & lanes) * share + half;
    return ((redBlue >> 8) & lanes) | (alphaGreen & ~lanes);
}

}  // namespace immunoslide
