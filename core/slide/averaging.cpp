#include "core/slide/averaging.h"

#include <array>
#include <cstring>
#include <vector>

#include "core/slide/pixels.h"

// Not "fma", whose rounding would differ from that of older processors.
// Clang 22 leaves out a constructor that only the clones call.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define IMMUNOSLIDE_ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define IMMUNOSLIDE_ALSO_FOR_AVX2
#endif

namespace immunoslide {
namespace {

constexpr std::int64_t stripSide = 1280;

/// The four channels of a pixel.
using Channels = float __attribute__((vector_size(4 * sizeof(float))));

struct WeightedRow {
    const std::uint8_t* bytes = nullptr;
    float weight = 0;
};

template <std::size_t Width, std::size_t Count, bool Adds>
[[gnu::always_inline]] inline void sumAt(float* sums, std::size_t index, const std::array<WeightedRow, Count>& rows) {
    using Bytes [[gnu::vector_size(Width)]] = std::uint8_t;
    using Integers [[gnu::vector_size(4 * Width)]] = std::int32_t;
    using Floats [[gnu::vector_size(4 * Width)]] = float;
    Floats sum{};
    if constexpr (Adds) {
        std::memcpy(&sum, sums + index, sizeof sum);
    }
#pragma GCC unroll 4
    for (std::size_t row = 0; row < Count; ++row) {
        Bytes bytes;
        std::memcpy(&bytes, rows[row].bytes + index, Width);
        const Floats term =
            rows[row].weight * __builtin_convertvector(__builtin_convertvector(bytes, Integers), Floats);
        sum = Adds || row > 0 ? sum + term : term;
    }
    std::memcpy(sums + index, &sum, sizeof sum);
}

template <std::size_t Count, bool Adds>
[[gnu::always_inline]] inline void sumRows(float* __restrict sums, std::size_t length, const WeightedRow* given) {
    std::array<WeightedRow, Count> rows;
    std::copy_n(given, Count, rows.begin());
    std::size_t index = 0;
#pragma GCC unroll 4
    for (; index + 8 <= length; index += 8) {
        sumAt<8, Count, Adds>(sums, index, rows);
    }
    if (index < length) {
        sumAt<4, Count, Adds>(sums, index, rows);
    }
}

/// Sets `sums` to the weighted sum of the rows, or adds that. Several rows share one pass over it.
IMMUNOSLIDE_ALSO_FOR_AVX2 void sumDown(float* __restrict sums, std::size_t length, std::span<const WeightedRow> rows,
                                       bool adds) {
    std::size_t row = adds ? 0 : std::min<std::size_t>(rows.size(), 3);
    if (row == 3) {
        sumRows<3, false>(sums, length, rows.data());
    } else if (row == 2) {
        sumRows<2, false>(sums, length, rows.data());
    } else if (row == 1) {
        sumRows<1, false>(sums, length, rows.data());
    }
    for (; row + 2 <= rows.size(); row += 2) {
        sumRows<2, true>(sums, length, &rows[row]);
    }
    if (row < rows.size()) {
        sumRows<1, true>(sums, length, &rows[row]);
    }
}

/// Every output pixel has as many taps as the widest needs, so that no branch depends on the pixel.
struct Taps {
    explicit Taps(Footprints columns) {
        for (const Footprint& column : columns) {
            count = std::max(count, static_cast<std::size_t>(column.end() - column.first()));
        }
        for (const Footprint& column : columns) {
            starts.push_back(static_cast<std::size_t>(column.first() - columns.front().first()));
            for (std::size_t tap = 0; tap < count; ++tap) {
                weights.push_back(column.weightOf(column.first() + static_cast<std::int64_t>(tap)));
            }
        }
    }

    std::size_t count = 0;
    std::vector<std::size_t> starts;
    std::vector<float> weights;
};

[[gnu::always_inline]] inline void sumTaps(Channels* __restrict into, const Channels* __restrict line, const Taps& taps,
                                           std::size_t count) {
    const float* weights = taps.weights.data();
    for (const std::size_t start : taps.starts) {
        Channels sum = line[start] * weights[0];
#pragma GCC unroll 5
        for (std::size_t tap = 1; tap < count; ++tap) {
            sum += line[start + tap] * weights[tap];
        }
        *into++ = sum;
        weights += count;
    }
}

IMMUNOSLIDE_ALSO_FOR_AVX2 void sumAcross(Channels* into, const Channels* line, const Taps& taps) {
    // A count that the compiler knows leaves no inner loop.
    switch (taps.count) {
        case 2:
            return sumTaps(into, line, taps, 2);
        case 3:
            return sumTaps(into, line, taps, 3);
        case 5:
            return sumTaps(into, line, taps, 5);
        default:
            return sumTaps(into, line, taps, taps.count);
    }
}

/// A tile has seldom stayed in the processor's cache, and its rows are too short for that to see them coming.
void prefetch(const PixelBuffer& pixels, int row) {
    for (int x = 0; row < pixels.height && x < pixels.width; x += 16) {
        __builtin_prefetch(pixels.row(row) + x, 0, 2);
    }
}

/// The rows of the level that one stretch of columns averages, read as they are asked for.
class Strip {
public:
    Strip(const LevelReader& read, Footprints columns, Footprints rows)
        : read_(read),
          left_(columns.front().first()),
          width_(static_cast<int>(columns.back().end() - left_)),
          last_(rows.back().end()) {}

    [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(width_); }

    /// Sets `line` to the weighted sum of the footprint's rows.
    void sum(const Footprint& footprint, Channels* line) {
        for (std::int64_t y = footprint.first(); y < footprint.end(); y = bottom_) {
            if (y < top_ || y >= bottom_) {
                // When enlarging, the next footprint starts on the row before this one again.
                moveTo(endsWithTiles_ ? y : std::max(y - 1, footprint.first()));
            }
            if (y >= bottom_) {
                moveTo(y);
            }
            rows_.clear();
            for (std::int64_t row = y; row < std::min(bottom_, footprint.end()); ++row) {
                rows_.push_back({.weight = footprint.weightOf(row)});
            }
            Channels* into = line;
            for (const auto& [pixels, owner] : pieces_) {
                for (int row = static_cast<int>(y - top_); WeightedRow& weighted : rows_) {
                    prefetch(pixels, row + 4);
                    weighted.bytes = reinterpret_cast<const std::uint8_t*>(pixels.row(row++));
                }
                sumDown(reinterpret_cast<float*>(into), 4 * static_cast<std::size_t>(pixels.width), rows_,
                        y > footprint.first());
                into += pixels.width;
            }
        }
    }

private:
    void moveTo(std::int64_t top) {
        const auto tallest = std::clamp<std::int64_t>(stripSide * stripSide / width_, 2, stripSide);
        pieces_.clear();
        const auto height = static_cast<int>(std::min(tallest, last_ - top));
        pieces_ = read_(left_, top, width_, height);
        endsWithTiles_ = pieces_.front().pixels.height < height;
        top_ = top;
        bottom_ = top + pieces_.front().pixels.height;
    }

    const LevelReader& read_;
    std::int64_t left_;
    int width_;
    std::int64_t last_;
    std::vector<LentPixels> pieces_;
    std::vector<WeightedRow> rows_;
    std::int64_t top_ = 0;
    std::int64_t bottom_ = 0;
    bool endsWithTiles_ = false;
};

void averageColumns(const LevelReader& read, Footprints columns, Footprints rows, const PixelBuffer& into) {
    const Taps taps(columns);
    Strip strip(read, columns, rows);
    // Taps of no weight may reach past the strip.
    std::vector<Channels> line(strip.width() + taps.count);
    std::vector<Channels> means(columns.size());
    const cv::Mat meansAsRow(1, into.width, CV_32FC4, means.data());
    for (int output = 0; output < into.height; ++output) {
        strip.sum(rows[static_cast<std::size_t>(output)], line.data());
        sumAcross(means.data(), line.data(), taps);
        meansAsRow.convertTo(matOf(into.part(0, output, into.width, 1)), CV_8U);
    }
}

}  // namespace

void average(const LevelReader& read, Footprints columns, Footprints rows, const PixelBuffer& into) {
    for (std::size_t first = 0, end = 0; first < columns.size(); first = end) {
        do {
            ++end;
        } while (end < columns.size() && columns[end].end() - columns[first].first() <= stripSide);
        averageColumns(read, columns.subspan(first, end - first), rows,
                       into.part(static_cast<int>(first), 0, static_cast<int>(end - first), into.height));
    }
}

}  // namespace immunoslide
