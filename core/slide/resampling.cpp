#include "core/slide/resampling.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <vector>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include "core/slide/averaging.h"
#include "core/slide/pixels.h"

namespace immunoslide {
namespace {

// Working in pieces of this size bounds the memory, however large the area is.
constexpr int outputBlockSide = 512;

// Levels have downsamples such as 4.0001, which must still serve a request for 4.
constexpr double levelTolerance = 1.01;

/// The output pixels along one axis whose centres lie on the slide.
struct Axis {
    int firstOutput = 0;
    std::vector<Footprint> footprints;
};

Axis axisOf(double origin, double length, int outputs, std::int64_t slideSize, std::int64_t levelSize,
            double downsample) {
    const double step = length / outputs;
    // A footprint of one source pixel is bilinear interpolation.
    const double reach = std::max(step / downsample, 1.0) / 2;
    const auto limit = static_cast<double>(levelSize);
    Axis axis;
    for (int output = 0; output < outputs; ++output) {
        const double center = origin + (output + 0.5) * step;
        if (center < 0) {
            axis.firstOutput = output + 1;
        } else if (center < static_cast<double>(slideSize)) {
            axis.footprints.push_back({.from = std::clamp(center / downsample - reach, 0.0, limit - 0.5),
                                       .to = std::min(center / downsample + reach, limit)});
        }
    }
    return axis;
}

std::size_t levelFor(const SlideInfo& info, double downsample) {
    std::size_t level = 0;
    while (level + 1 < info.levels.size() && info.levels[level + 1].downsample <= downsample * levelTolerance) {
        ++level;
    }
    return level;
}

bool copiesPixels(Footprints footprints) {
    auto pixel = static_cast<double>(footprints.front().first());
    return std::ranges::all_of(footprints, [&](const Footprint& footprint) {
        const double start = pixel++;
        return footprint.from == start && footprint.to == pixel;
    });
}

/// A level, perhaps halved.
struct Plane {
    const SlideSource& source;
    std::size_t index = 0;
    int halvings = 0;
    SlideLevel level;
    bool forDisplay = false;

    [[nodiscard]] LevelPoint at(std::int64_t x, std::int64_t y) const {
        return {.level = index, .halvings = halvings, .x = x, .y = y, .forDisplay = forDisplay};
    }
};

Plane planeFor(const SlideSource& source, const SlideRect& area, int width, int height, bool forDisplay) {
    const double downsample = std::min(area.width / width, area.height / height);
    const std::size_t index = levelFor(source.info(), downsample);
    Plane plane{.source = source, .index = index, .level = source.info().levels[index], .forDisplay = forDisplay};
    SlideLevel& level = plane.level;
    // Averaging pixels that are nearly the output's size would blur, unless they are its very pixels.
    const auto staysSharp = [&](double halved) {
        const auto isWhole = [&](double start) { return std::abs(std::remainder(start / halved, 1)) <= 1.0 / 32; };
        return 2 * halved <= downsample * levelTolerance ||
               (std::abs(downsample / halved - 1) <= levelTolerance - 1 && isWhole(area.x) && isWhole(area.y));
    };
    while (forDisplay && plane.halvings < source.mostHalvings(index) && std::min(level.width, level.height) > 1 &&
           staysSharp(2 * level.downsample)) {
        // An odd last pixel is dropped, since the decoder would mix it with the tile's padding.
        level = {.width = level.width / 2, .height = level.height / 2, .downsample = 2 * level.downsample};
        ++plane.halvings;
    }
    return plane;
}

void averageBlock(const Plane& plane, Footprints columns, Footprints rows, const PixelBuffer& into) {
    if (copiesPixels(columns) && copiesPixels(rows)) {
        plane.source.read(plane.at(columns.front().first(), rows.front().first()), into);
        return;
    }
    average([&](std::int64_t x, std::int64_t y, int width,
                int height) { return plane.source.lend(plane.at(x, y), width, height); },
            columns, rows, into);
}

/// Where footprints start that all lie about one pixel after the last, as when a level at 4.0001 is shown at 4.
struct Shift {
    std::int64_t pixels = 0;
    int sixteenths = 0;

    [[nodiscard]] int extraPixels() const { return sixteenths > 0 ? 1 : 0; }
};

std::optional<Shift> shiftOf(Footprints footprints, std::int64_t levelSize) {
    constexpr double tolerance = 3.0 / 32;
    const double span = static_cast<double>(footprints.size() - 1);
    const double start = (footprints.front().from + footprints.back().from - span) / 2;
    const auto isAt = [](const Footprint& footprint, double from) {
        return std::abs(footprint.from - from) <= tolerance && std::abs(footprint.to - from - 1) <= tolerance;
    };
    const std::int64_t rounded = std::llround(16 * start);
    const Shift shift{.pixels = rounded / 16, .sixteenths = static_cast<int>(rounded % 16)};
    const bool fits = rounded >= 0 && shift.pixels + std::ssize(footprints) + shift.extraPixels() <= levelSize;
    return fits && isAt(footprints.front(), start) && isAt(footprints.back(), start + span) ? std::optional(shift)
                                                                                            : std::nullopt;
}

/// Kept to 16 bits, so that the compiler handles many bytes at a time.
void blendRow(std::uint8_t* __restrict into, const std::uint8_t* __restrict above, const std::uint8_t* __restrict below,
              std::ptrdiff_t count, Shift across, Shift down) {
    const auto weight = [](int first, int second) { return static_cast<std::uint16_t>(first * second); };
    const std::uint16_t aboveLeft = weight(16 - down.sixteenths, 16 - across.sixteenths);
    const std::uint16_t aboveRight = weight(16 - down.sixteenths, across.sixteenths);
    const std::uint16_t belowLeft = weight(down.sixteenths, 16 - across.sixteenths);
    const std::uint16_t belowRight = weight(down.sixteenths, across.sixteenths);
    const std::ptrdiff_t next = std::ptrdiff_t{4} * across.extraPixels();
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const auto sum = static_cast<std::uint16_t>(above[index] * aboveLeft + above[index + next] * aboveRight +
                                                    below[index] * belowLeft + below[index + next] * belowRight + 128);
        into[index] = static_cast<std::uint8_t>(sum >> 8U);
    }
}

void shiftBlock(const Plane& plane, Shift across, Shift down, const PixelBuffer& into) {
    LevelPoint corner = plane.at(across.pixels, down.pixels);
    if (across.sixteenths == 0 && down.sixteenths == 0) {
        corner.keptByReader = true;
        plane.source.read(corner, into);
        return;
    }
    const OwnedPixels stored(into.width + across.extraPixels(), into.height + down.extraPixels());
    plane.source.read(corner, stored.buffer());
    const auto bytes = [](std::uint32_t* row) { return reinterpret_cast<std::uint8_t*>(row); };
    for (int y = 0; y < into.height; ++y) {
        blendRow(bytes(into.row(y)), bytes(stored.buffer().row(y)), bytes(stored.buffer().row(y + down.extraPixels())),
                 std::ptrdiff_t{4} * into.width, across, down);
    }
}

Footprints blockAt(const Axis& axis, std::size_t start) {
    return Footprints(axis.footprints)
        .subspan(start, std::min<std::size_t>(outputBlockSide, axis.footprints.size() - start));
}

/// Visits the blocks of the output that lie on the slide.
void forEachBlock(const Plane& plane, const SlideRect& area, int width, int height,
                  const std::function<void(const cv::Rect& block, Footprints columns, Footprints rows)>& visit) {
    const SlideInfo& info = plane.source.info();
    const Axis across = axisOf(area.x, area.width, width, info.width, plane.level.width, plane.level.downsample);
    const Axis down = axisOf(area.y, area.height, height, info.height, plane.level.height, plane.level.downsample);
    for (std::size_t top = 0; top < down.footprints.size(); top += outputBlockSide) {
        for (std::size_t left = 0; left < across.footprints.size(); left += outputBlockSide) {
            const Footprints columns = blockAt(across, left);
            const Footprints rows = blockAt(down, top);
            visit({across.firstOutput + static_cast<int>(left), down.firstOutput + static_cast<int>(top),
                   static_cast<int>(columns.size()), static_cast<int>(rows.size())},
                  columns, rows);
        }
    }
}

}  // namespace

RgbImage resample(const SlideSource& source, const SlideRect& area, int width, int height) {
    const Plane plane = planeFor(source, area, width, height, false);
    RgbImage image = RgbImage::white(width, height);
    forEachBlock(plane, area, width, height, [&](const cv::Rect& block, Footprints columns, Footprints rows) {
        const OwnedPixels pixels(block.width, block.height);
        averageBlock(plane, columns, rows, pixels.buffer());
        cv::cvtColor(matOf(pixels.buffer()), matOf(image)(block), cv::COLOR_BGRA2RGB);
    });
    return image;
}

void resampleForDisplay(const SlideSource& source, const SlideRect& area, const PixelBuffer& into) {
    const SlideInfo& info = source.info();
    if (area.x < 0 || area.y < 0 || area.right() > static_cast<double>(info.width) ||
        area.bottom() > static_cast<double>(info.height)) {
        fill(into, whitePixel);
    }
    const Plane plane = planeFor(source, area, into.width, into.height, true);
    forEachBlock(plane, area, into.width, into.height, [&](const cv::Rect& block, Footprints columns, Footprints rows) {
        const PixelBuffer part = into.part(block.x, block.y, block.width, block.height);
        const std::optional<Shift> across = shiftOf(columns, plane.level.width);
        const std::optional<Shift> down = shiftOf(rows, plane.level.height);
        across&& down ? shiftBlock(plane, *across, *down, part) : averageBlock(plane, columns, rows, part);
    });
}

}  // namespace immunoslide
