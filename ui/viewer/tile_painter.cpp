#include "ui/viewer/tile_painter.h"

#include <algorithm>
#include <array>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace immunoslide {
namespace {

/// Until a new slide's first tiles arrive. It is neither glass nor backdrop.
constexpr QRgb unread = 0xffc9ced6;

#ifdef __SSE2__
/// As mixed(), for eight channels of 16 bits.
__m128i mix(__m128i from, __m128i to, __m128i shares) {
    const __m128i change = _mm_mullo_epi16(_mm_sub_epi16(to, from), shares);
    return _mm_srli_epi16(_mm_add_epi16(_mm_add_epi16(_mm_slli_epi16(from, 8), _mm_set1_epi16(128)), change), 8);
}
#endif

/// Between two neighbouring pixels of `above` and the two under them, at `below`.
QRgb bilinear(const QRgb* above, const QRgb* below, unsigned across, unsigned down) {
#ifdef __SSE2__
    const auto load = [](const QRgb* pair) {
        return _mm_unpacklo_epi8(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(pair)), _mm_setzero_si128());
    };
    const __m128i pair = mix(load(above), load(below), _mm_set1_epi16(static_cast<short>(down)));
    const __m128i pixel = mix(pair, _mm_srli_si128(pair, 8), _mm_set1_epi16(static_cast<short>(across)));
    return static_cast<QRgb>(_mm_cvtsi128_si32(_mm_packus_epi16(pixel, pixel)));
#else
    return mixed(mixed(above[0], below[0], down), mixed(above[1], below[1], down), across);
#endif
}

/// The same results as bilinear() for a level row of the screen but sooner: the two rows are blended in one
/// sweep, and then four pixels at a time. `across` stays short of the rows' last pixel.
void sampleRow(const QRgb* above, const QRgb* below, GridAxis across, unsigned down, QRgb* pixels, int count) {
    const int first = across.cell();
    const auto last = static_cast<int>((across.position + (count - 1) * across.step) >> GridAxis::places);
    const int left = std::min(first, last);
    std::array<QRgb, largestTileSide> row;
    const auto* top = reinterpret_cast<const std::uint8_t*>(above + left);
    const auto* bottom = reinterpret_cast<const std::uint8_t*>(below + left);
    auto* blended = reinterpret_cast<std::uint8_t*>(row.data() + left);
    const auto lower = static_cast<std::uint16_t>(down);
    const auto upper = static_cast<std::uint16_t>(256 - down);
    for (int i = 0, bytes = 4 * (std::abs(last - first) + 2); i < bytes; ++i) {
        blended[i] =
            static_cast<std::uint8_t>(static_cast<std::uint16_t>(top[i] * upper + bottom[i] * lower + 128) >> 8);
    }

    int done = 0;
#ifdef __SSE2__
    const auto fraction = [&](int ahead) {
        return static_cast<int>(static_cast<std::uint32_t>(across.position + ahead * across.step));
    };
    __m128i fractions = _mm_setr_epi32(fraction(0), fraction(1), fraction(2), fraction(3));
    const __m128i stride = _mm_set1_epi32(static_cast<int>(static_cast<std::uint32_t>(4 * across.step)));
    const auto nextPair = [&] {
        const __m128i pair = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(row.data() + across.cell()));
        across.position += across.step;
        return pair;
    };
    const auto nextTwo = [&](__m128i shares) {
        const __m128i one = nextPair();
        const __m128i both = _mm_unpacklo_epi32(one, nextPair());
        return mix(_mm_unpacklo_epi8(both, _mm_setzero_si128()), _mm_unpackhi_epi8(both, _mm_setzero_si128()), shares);
    };
    for (; done + 4 <= count; done += 4, fractions = _mm_add_epi32(fractions, stride)) {
        const __m128i single = _mm_srli_epi32(fractions, 24);
        const __m128i shares = _mm_or_si128(single, _mm_slli_epi32(single, 16));
        const __m128i early = nextTwo(_mm_unpacklo_epi32(shares, shares));
        const __m128i late = nextTwo(_mm_unpackhi_epi32(shares, shares));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(pixels + done), _mm_packus_epi16(early, late));
    }
#endif
    for (; done < count; ++done, across.position += across.step) {
        const QRgb* pair = row.data() + across.cell();
        pixels[done] = mixed(pair[0], pair[1], across.fraction());
    }
}

}  // namespace

TilePainter::TilePainter(TileCache& cache, const Pyramid& pyramid, const Viewport& view, QRect area)
    : bounds_(pyramid.bounds()), toSlide_(view.inverse()) {
    // Just after zooming out, the finer level is the best stand-in.
    const int best = pyramid.levelFor(view.scale);
    std::vector<int> choices{best};
    if (best > 0) {
        choices.push_back(best - 1);
    }
    for (int level = best + 1; level <= pyramid.top(); ++level) {
        choices.push_back(level);
    }

    for (const int index : choices) {
        const TileLevel& level = pyramid.level(index);
        Mosaic mosaic{
            .toLevel = toSlide_ * QTransform::fromScale(1 / level.downsample, 1 / level.downsample),
            .tileSize = level.tileSize,
            .range = pyramid.range(view.toSlide(QRectF(area)).grownBy(level.downsample, level.downsample), index)};
        for (int row = mosaic.range.top(); row <= mosaic.range.bottom(); ++row) {
            for (int column = mosaic.range.left(); column <= mosaic.range.right(); ++column) {
                const Tile* tile = cache.find({.level = index, .column = column, .row = row});
                mosaic.tiles.push_back(tile != nullptr ? reinterpret_cast<const QRgb*>(tile->image.constBits())
                                                       : nullptr);
            }
        }
        const auto missing = std::ranges::count(mosaic.tiles, nullptr);
        if (missing < std::ssize(mosaic.tiles)) {
            mosaics_.push_back(std::move(mosaic));
        }
        if (missing == 0) {
            break;
        }
    }
}

void TilePainter::paint(const Canvas& canvas, QRgb backdrop) const {
    for (int y = canvas.area.top(); y <= canvas.area.bottom(); ++y) {
        const Span row{.y = y, .first = canvas.area.left(), .end = canvas.area.right() + 1};
        const Span slide = row.within(toSlide_, bounds_);
        std::fill(canvas.at(row.first, y), canvas.at(slide.first, y), backdrop);
        paintSpan(0, slide, canvas.at(slide.first, y));
        std::fill(canvas.at(slide.end, y), canvas.at(row.end, y), backdrop);
    }
}

void TilePainter::paintSpan(std::size_t choice, Span span, QRgb* pixels) const {
    if (choice == mosaics_.size() || span.size() == 0) {
        std::fill_n(pixels, span.size(), unread);
        return;
    }
    const Mosaic& mosaic = mosaics_[choice];
    const int width = mosaic.tileSize.width();
    const int height = mosaic.tileSize.height();
    for (GridWalk walk(mosaic.toLevel, span); span.size() > 0;) {
        // Rounding can put the slide's outermost pixels a hair beyond the last tile.
        const int column = std::clamp(walk.x.cell() / width, mosaic.range.left(), mosaic.range.right());
        const int row = std::clamp(walk.y.cell() / height, mosaic.range.top(), mosaic.range.bottom());
        const QPoint origin(column * width, row * height);
        const int count =
            walk.x.stay(origin.x(), origin.x() + width, walk.y.stay(origin.y(), origin.y() + height, span.size()));
        if (const QRgb* tile = mosaic.tileAt(column, row)) {
            mosaic.sample(tile, origin, walk, pixels, count);
        } else {
            paintSpan(choice + 1, {.y = span.y, .first = span.first, .end = span.first + count}, pixels);
        }
        walk.advance(count);
        pixels += count;
        span.first += count;
    }
}

const QRgb* TilePainter::Mosaic::tileAt(int column, int row) const {
    const int index = (row - range.top()) * range.width() + column - range.left();
    return range.contains(column, row) ? tiles[static_cast<std::size_t>(index)] : nullptr;
}

void TilePainter::Mosaic::sample(const QRgb* tile, QPoint origin, GridWalk walk, QRgb* pixels, int count) const {
    // From here on, positions count from the centre of the tile's first pixel, and round to the nearest 256th.
    walk.shift(GridAxis::one / 512 - GridAxis::one / 2);
    walk.x.position -= origin.x() * GridAxis::one;
    walk.y.position -= origin.y() * GridAxis::one;
    const std::ptrdiff_t width = tileSize.width();
    const std::ptrdiff_t height = tileSize.height();

    if (walk.x.step == GridAxis::one && walk.y.step == 0 && walk.x.fraction() == 0 && walk.y.fraction() == 0 &&
        QRect({0, 0}, tileSize).contains(QRect(walk.x.cell(), walk.y.cell(), count, 1))) {
        std::copy_n(tile + walk.y.cell() * width + walk.x.cell(), count, pixels);
        return;
    }
    for (const QRgb* end = pixels + count; pixels != end;) {
        if (walk.x.cell() < 0 || walk.x.cell() >= width - 1 || walk.y.cell() < 0 || walk.y.cell() >= height - 1) {
            *pixels++ = sampleEdge(tile, origin, walk);
            walk.advance(1);
            continue;
        }
        const int inside =
            walk.x.stay(0, tileSize.width() - 1, walk.y.stay(0, tileSize.height() - 1, static_cast<int>(end - pixels)));
        if (walk.y.step == 0) {
            const QRgb* above = tile + walk.y.cell() * width;
            sampleRow(above, above + width, walk.x, walk.y.fraction(), pixels, inside);
            walk.advance(inside);
            pixels += inside;
            continue;
        }
        for (int i = 0; i < inside; ++i, walk.advance(1)) {
            const QRgb* above = tile + walk.y.cell() * width + walk.x.cell();
            *pixels++ = bilinear(above, above + width, walk.x.fraction(), walk.y.fraction());
        }
    }
}

QRgb TilePainter::Mosaic::sampleEdge(const QRgb* tile, QPoint origin, const GridWalk& walk) const {
    const int width = tileSize.width();
    const int height = tileSize.height();
    const int column = origin.x() / width;
    const int row = origin.y() / height;
    const auto pixelAt = [&](int x, int y) {
        const int right = x < 0 ? -1 : (x < width ? 0 : 1);
        const int down = y < 0 ? -1 : (y < height ? 0 : 1);
        const QRgb* neighbour = tileAt(column + right, row + down);
        return neighbour != nullptr ? neighbour[(y - down * height) * width + x - right * width]
                                    : tile[std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1)];
    };
    const int x = std::clamp(walk.x.cell(), -1, width);
    const int y = std::clamp(walk.y.cell(), -1, height);
    const std::array above{pixelAt(x, y), pixelAt(x + 1, y)};
    const std::array below{pixelAt(x, y + 1), pixelAt(x + 1, y + 1)};
    return bilinear(above.data(), below.data(), walk.x.fraction(), walk.y.fraction());
}

}  // namespace immunoslide
