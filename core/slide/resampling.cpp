#include "core/slide/resampling.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <opencv2/core.hpp>

namespace immunoslide {
namespace {

// Working in pieces of these sizes bounds the memory, however large the area is.
constexpr int outputBlockSide = 512;
constexpr std::int64_t sourceChunkSide = 1280;

// Levels have downsamples such as 4.0001, which must still serve a request for 4.
constexpr double levelTolerance = 1.01;

/// The stretch of level pixels that one output pixel averages, along one axis.
struct Footprint {
    double from = 0;
    double to = 0;

    [[nodiscard]] std::int64_t first() const { return static_cast<std::int64_t>(from); }
    [[nodiscard]] std::int64_t end() const { return static_cast<std::int64_t>(std::ceil(to)); }
    [[nodiscard]] float weightOf(std::int64_t pixel) const {
        const auto start = static_cast<double>(pixel);
        return static_cast<float>((std::min(to, start + 1) - std::max(from, start)) / (to - from));
    }
};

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

using Footprints = std::span<const Footprint>;

bool copiesPixels(Footprints footprints) {
    auto pixel = static_cast<double>(footprints.front().first());
    return std::ranges::all_of(footprints, [&](const Footprint& footprint) {
        const double start = pixel++;
        return footprint.from == start && footprint.to == pixel;
    });
}

void addScaled(float* __restrict sums, const std::uint8_t* __restrict bytes, std::size_t count, float weight) {
    for (std::size_t index = 0; index < count; ++index) {
        sums[index] += weight * static_cast<float>(bytes[index]);
    }
}

/// Adds what one chunk of source pixels contributes to `sums`, which has four floats for each output pixel.
void accumulate(std::span<const std::uint32_t> pixels, const LevelRect& chunk, Footprints columns, Footprints rows,
                cv::Mat& sums) {
    struct Tap {
        int output;
        int source;
        float weight;
    };
    std::vector<Tap> taps;
    for (std::size_t output = 0; output < columns.size(); ++output) {
        const std::int64_t end = std::min(columns[output].end(), chunk.x + chunk.width);
        for (std::int64_t x = std::max(columns[output].first(), chunk.x); x < end; ++x) {
            taps.push_back({static_cast<int>(output), static_cast<int>(x - chunk.x), columns[output].weightOf(x)});
        }
    }
    const auto width = static_cast<std::size_t>(chunk.width);
    std::vector<float> line(width * 4);
    for (std::size_t output = 0; output < rows.size(); ++output) {
        const std::int64_t first = std::max(rows[output].first(), chunk.y);
        const std::int64_t end = std::min(rows[output].end(), chunk.y + chunk.height);
        if (first >= end) {
            continue;
        }
        std::ranges::fill(line, 0.0F);
        for (std::int64_t y = first; y < end; ++y) {
            const std::uint32_t* row = &pixels[static_cast<std::size_t>(y - chunk.y) * width];
            addScaled(line.data(), reinterpret_cast<const std::uint8_t*>(row), line.size(), rows[output].weightOf(y));
        }
        const auto* __restrict from = reinterpret_cast<const cv::Vec4f*>(line.data());
        auto* __restrict into = sums.ptr<cv::Vec4f>(static_cast<int>(output));
        for (const Tap tap : taps) {
            into[tap.output] += from[tap.source] * tap.weight;
        }
    }
}

/// Premultiplied ARGB for one block of the output.
std::vector<std::uint32_t> readBlock(const SlideSource& source, std::size_t level, Footprints columns,
                                     Footprints rows) {
    const LevelRect block{.x = columns.front().first(),
                          .y = rows.front().first(),
                          .width = static_cast<int>(columns.size()),
                          .height = static_cast<int>(rows.size())};
    std::vector<std::uint32_t> pixels(block.size());
    if (copiesPixels(columns) && copiesPixels(rows)) {
        source.read(level, block, pixels);
        return pixels;
    }
    cv::Mat sums = cv::Mat::zeros(block.height, block.width, CV_32FC4);
    for (std::int64_t y = block.y; y < rows.back().end(); y += sourceChunkSide) {
        for (std::int64_t x = block.x; x < columns.back().end(); x += sourceChunkSide) {
            const LevelRect chunk{.x = x,
                                  .y = y,
                                  .width = static_cast<int>(std::min(sourceChunkSide, columns.back().end() - x)),
                                  .height = static_cast<int>(std::min(sourceChunkSide, rows.back().end() - y))};
            pixels.resize(chunk.size());
            source.read(level, chunk, pixels);
            accumulate(pixels, chunk, columns, rows, sums);
        }
    }
    pixels.resize(block.size());
    cv::Mat rounded(block.height, block.width, CV_8UC4, pixels.data());
    sums.convertTo(rounded, CV_8U);
    return pixels;
}

void compositeOnWhite(std::span<const std::uint32_t> pixels, std::uint8_t* rgb) {
    for (const std::uint32_t pixel : pixels) {
        const std::uint32_t white = 255U - (pixel >> 24U);
        *rgb++ = static_cast<std::uint8_t>(std::min(255U, ((pixel >> 16U) & 255U) + white));
        *rgb++ = static_cast<std::uint8_t>(std::min(255U, ((pixel >> 8U) & 255U) + white));
        *rgb++ = static_cast<std::uint8_t>(std::min(255U, (pixel & 255U) + white));
    }
}

Footprints blockAt(const Axis& axis, std::size_t start) {
    return Footprints(axis.footprints)
        .subspan(start, std::min<std::size_t>(outputBlockSide, axis.footprints.size() - start));
}

}  // namespace

RgbImage resample(const SlideSource& source, const SlideRect& area, int width, int height) {
    const SlideInfo& info = source.info();
    const std::size_t index = levelFor(info, std::min(area.width / width, area.height / height));
    const SlideLevel& level = info.levels[index];
    const Axis across = axisOf(area.x, area.width, width, info.width, level.width, level.downsample);
    const Axis down = axisOf(area.y, area.height, height, info.height, level.height, level.downsample);

    RgbImage image = RgbImage::white(width, height);
    for (std::size_t top = 0; top < down.footprints.size(); top += outputBlockSide) {
        for (std::size_t left = 0; left < across.footprints.size(); left += outputBlockSide) {
            const Footprints columns = blockAt(across, left);
            const Footprints rows = blockAt(down, top);
            const std::vector<std::uint32_t> pixels = readBlock(source, index, columns, rows);
            const std::size_t x = static_cast<std::size_t>(across.firstOutput) + left;
            for (std::size_t row = 0; row < rows.size(); ++row) {
                const std::size_t y = static_cast<std::size_t>(down.firstOutput) + top + row;
                compositeOnWhite(std::span(pixels).subspan(row * columns.size(), columns.size()),
                                 &image.pixels[(y * static_cast<std::size_t>(width) + x) * 3]);
            }
        }
    }
    return image;
}

}  // namespace immunoslide
