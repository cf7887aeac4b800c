// Compiled for AVX2 on x86-64, so it shares no inline code with other files.
#include "core/nn/torch/winograd_transforms.h"

namespace immunoslide::winograd {
namespace {

using Lanes = float __attribute__((vector_size(channelMultiple * sizeof(float))));

Lanes load(const float* from) {
    Lanes lanes;
    __builtin_memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

void store(float* to, Lanes lanes) {
    __builtin_memcpy(to, &lanes, sizeof lanes);
}

struct TileOrigin {
    std::int64_t image;
    std::int64_t row;
    std::int64_t column;
};

TileOrigin originOf(std::int64_t tile, const Tiling& tiling) {
    return {.image = tile / (tiling.across * tiling.down),
            .row = tile / tiling.across % tiling.down * tiling.side,
            .column = tile % tiling.across * tiling.side};
}

/// Where the pixel's channels start, or -1 outside the image.
std::int64_t offsetOf(const Images& images, std::int64_t image, std::int64_t row, std::int64_t column) {
    const bool inside = row >= 0 && row < images.height && column >= 0 && column < images.width;
    return inside ? ((image * images.height + row) * images.width + column) * images.channels : -1;
}

/// Bᵀ along one axis: six pixels to six points.
template <typename Read, typename Write>
[[gnu::always_inline]] inline void toPoints(Read read, Write write) {
    const Lanes d1 = read(1);
    const Lanes d2 = read(2);
    const Lanes d3 = read(3);
    const Lanes d4 = read(4);
    write(0, 4 * read(0) - 5 * d2 + d4);
    write(1, (d4 - 4 * d2) + (d3 - 4 * d1));
    write(2, (d4 - 4 * d2) - (d3 - 4 * d1));
    write(3, (d4 - d2) + 2 * (d3 - d1));
    write(4, (d4 - d2) - 2 * (d3 - d1));
    write(5, 4 * d1 - 5 * d3 + read(5));
}

/// Aᵀ along one axis: six points to `Side` pixels.
template <int Side, typename Read, typename Write>
[[gnu::always_inline]] inline void toPixels(Read read, Write write) {
    const Lanes nearSum = read(1) + read(2);
    const Lanes nearDifference = read(1) - read(2);
    const Lanes farSum = read(3) + read(4);
    const Lanes farDifference = read(3) - read(4);
    write(0, read(0) + nearSum + farSum);
    write(1, nearDifference + 2 * farDifference);
    if constexpr (Side == 3) {
        write(2, nearSum + 4 * farSum + read(5));
    } else if constexpr (Side == 4) {
        write(2, nearSum + 4 * farSum);
        write(3, nearDifference + 8 * farDifference + read(5));
    } else {
        write(2, nearSum + 4 * farSum);
        write(3, nearDifference + 8 * farDifference);
        write(4, nearSum + 16 * farSum + read(5));
    }
}

// Each pass runs along this many channels, so that it streams through memory and stays in the first cache.
constexpr std::int64_t stripChannels = 64;

std::int64_t stripWidth(std::int64_t left) {
    return left < stripChannels ? left : stripChannels;
}

template <int Side>
void toTiles(const float* points, const Tiling& tiling, std::int64_t first, std::int64_t last, const float* bias,
             const float* residual, const Images& output) {
    alignas(64) static constexpr float zeros[stripChannels] = {};
    alignas(64) float discarded[stripChannels];
    alignas(64) float halfway[Side][6][stripChannels];
    const std::int64_t channels = output.channels;
    for (std::int64_t tile = first; tile < last; ++tile, points += pointCount * channels) {
        const TileOrigin origin = originOf(tile, tiling);
        for (std::int64_t start = 0; start < channels; start += stripChannels) {
            const std::int64_t width = stripWidth(channels - start);
            for (int x = 0; x < 6; ++x) {
                // The next tile's, here and below, since the processor does not follow so many rows by itself.
                for (std::int64_t c = 0; c < width; c += 2 * channelMultiple) {
                    for (std::int64_t y = 0; y < 6; ++y) {
                        __builtin_prefetch(points + (pointCount + y * 6 + x) * channels + start + c, 0, 2);
                    }
                }
                for (std::int64_t c = 0; c < width; c += channelMultiple) {
                    toPixels<Side>([&](int y) { return load(points + (y * 6 + x) * channels + start + c); },
                                   [&](int y, Lanes value) { store(&halfway[y][x][c], value); });
                }
            }
            for (int y = 0; y < Side; ++y) {
                float* pixels[Side];
                const float* added[Side];
                for (int x = 0; x < Side; ++x) {
                    const std::int64_t offset = offsetOf(output, origin.image, origin.row + y, origin.column + x);
                    pixels[x] = offset < 0 ? discarded : output.values + offset + start;
                    added[x] = offset < 0 || residual == nullptr ? zeros : residual + offset + start;
                    for (std::int64_t c = 0; c < width; c += 2 * channelMultiple) {
                        __builtin_prefetch(pixels[x] + c + Side * channels, 1, 2);
                        __builtin_prefetch(added[x] + c + Side * channels, 0, 2);
                    }
                }
                for (std::int64_t c = 0; c < width; c += channelMultiple) {
                    const Lanes shift = load(bias + start + c);
                    toPixels<Side>([&](int x) { return load(&halfway[y][x][c]); },
                                   [&](int x, Lanes value) {
                                       const Lanes sum = value + shift + load(added[x] + c);
                                       store(pixels[x] + c, sum < 0 ? Lanes{} : sum);
                                   });
                }
            }
        }
    }
}

// The stem works on a run of tiles along a row: as many as there are registers for their sums.
constexpr int runTiles = 6;
constexpr std::int64_t runColumns = std::int64_t{3} * runTiles;

std::int64_t clamped(std::int64_t value, std::int64_t low, std::int64_t high) {
    return value < low ? low : (value > high ? high : value);
}

/// One run of the stem's tiles. All of its steps stay in the first cache.
class StemRun {
public:
    /// `top` and `left` are the place of its first output, before pooling.
    void read(const Images& input, std::int64_t top, std::int64_t left) {
        const std::int64_t start = 3 * (2 * left - 4);
        const std::int64_t first = clamped(-start, 0, rowFloats);
        const std::int64_t last = clamped(3 * input.width - start, first, rowFloats);
        for (int parity = 0; parity < 2; ++parity) {
            alignas(64) float rows[6][rowFloats];
            for (std::int64_t y = 0; y < 6; ++y) {
                const std::int64_t row = 2 * (top + y) - 4 + parity;
                const bool inside = row >= 0 && row < input.height;
                if (!inside || last - first < rowFloats) {
                    __builtin_memset(rows[y], 0, sizeof rows[y]);
                }
                if (inside) {
                    __builtin_memcpy(rows[y] + first, input.values + row * 3 * input.width + start + first,
                                     static_cast<std::size_t>(last - first) * sizeof(float));
                }
            }
            for (std::int64_t c = 0; c < rowFloats; c += channelMultiple) {
                toPoints([&](int y) { return load(&rows[y][c]); },
                         [&](int y, Lanes value) { store(&rows[y][c], value); });
            }
            // Half a square is six floats, so the last two lanes hold nothing of use.
            for (int y = 0; y < 6; ++y) {
                for (std::int64_t tile = 0; tile < runTiles; ++tile) {
                    toPoints([&](int x) { return load(&rows[y][6 * (3 * tile + x)]); },
                             [&](int x, Lanes value) { store(points_[y * 6 + x][tile][parity], value); });
                }
            }
        }
    }

    void convolve(const float* weights) {
        Lanes products[pointCount][runTiles][2];
        for (int point = 0; point < pointCount; ++point) {
            Lanes sums[runTiles][2] = {};
            for (int parity = 0; parity < 2; ++parity) {
#pragma GCC unroll 1
                for (int channel = 0; channel < stemChannels / 2; ++channel, weights += stemBlock) {
                    const Lanes low = load(weights);
                    const Lanes high = load(weights + channelMultiple);
#pragma GCC unroll 6
                    for (int tile = 0; tile < runTiles; ++tile) {
                        sums[tile][0] += low * points_[point][tile][parity][channel];
                        sums[tile][1] += high * points_[point][tile][parity][channel];
                    }
                }
            }
#pragma GCC unroll 6
            for (int tile = 0; tile < runTiles; ++tile) {
                products[point][tile][0] = sums[tile][0];
                products[point][tile][1] = sums[tile][1];
            }
        }
        for (int tile = 0; tile < runTiles; ++tile) {
            for (int half = 0; half < 2; ++half) {
                Lanes halfway[3][6];
                for (int x = 0; x < 6; ++x) {
                    toPixels<3>([&](int y) { return products[y * 6 + x][tile][half]; },
                                [&](int y, Lanes value) { halfway[y][x] = value; });
                }
                for (int y = 0; y < 3; ++y) {
                    toPixels<3>([&](int x) { return halfway[y][x]; },
                                [&](int x, Lanes value) { pixels_[y][3 * tile + x][half] = value; });
                }
            }
        }
    }

    /// Raises each pooled value that sees one of the run's first `rows` by `columns` outputs. `left` is even.
    void pool(std::int64_t top, std::int64_t left, std::int64_t rows, std::int64_t columns, const float* bias,
              const Images& output) const {
        const auto larger = [](Lanes a, Lanes b) { return a > b ? a : b; };
        for (std::int64_t y = top / 2; 2 * y - 1 < top + rows && y < output.height; ++y) {
            const auto near = [&](std::int64_t step) { return pixels_[clamped(2 * y + step - top, 0, rows - 1)]; };
            const std::int64_t pooled = clamped(columns / 2 + 1, 0, output.width - left / 2);
            for (int half = 0; half < 2; ++half) {
                const auto columnAt = [&](std::int64_t x) {
                    const std::int64_t within = x < columns ? x : columns - 1;
                    return larger(larger(near(-1)[within][half], near(0)[within][half]), near(1)[within][half]);
                };
                const Lanes shift = load(bias + half * channelMultiple);
                float* to = output.values + offsetOf(output, 0, y, left / 2) + half * channelMultiple;
                Lanes before = columnAt(0);
                for (std::int64_t x = 0; x < pooled; ++x, to += output.channels) {
                    const Lanes after = columnAt(2 * x + 1);
                    store(to, larger(load(to), larger(larger(before, columnAt(2 * x)), after) + shift));
                    before = after;
                }
            }
        }
    }

private:
    /// The run's 21 squares, and the lanes that are read past them.
    static constexpr int rowFloats = 128;

    alignas(64) float points_[pointCount][runTiles][2][channelMultiple];
    Lanes pixels_[3][runColumns][2];
};

}  // namespace

void stem(const Images& input, const float* weights, const float* bias, const Images& output) {
    const std::int64_t height = (input.height + 1) / 2;
    const std::int64_t width = (input.width + 1) / 2;
    StemRun run;
    for (std::int64_t top = 0; top < height; top += 3) {
        for (std::int64_t left = 0; left < width; left += runColumns) {
            run.read(input, top, left);
            for (std::int64_t first = 0; first < output.channels; first += stemBlock) {
                Images block = output;
                block.values += first;
                run.convolve(weights + first * pointCount * stemChannels);
                run.pool(top, left, clamped(height - top, 1, 3), clamped(width - left, 1, runColumns), bias + first,
                         block);
            }
        }
    }
}

void transformInput(const Images& input, const Tiling& tiling, std::int64_t first, std::int64_t last, float* points) {
    alignas(64) static constexpr float zeros[stripChannels] = {};
    alignas(64) float halfway[6][6][stripChannels];
    // The channels that lie together in memory: those of one row of a square.
    const std::int64_t run = tiling.stride * input.channels;
    const std::int64_t channels = tiling.stride * run;
    for (std::int64_t tile = first; tile < last; ++tile, points += pointCount * channels) {
        const TileOrigin origin = originOf(tile, tiling);
        for (std::int64_t start = 0, width = 0; start < channels; start += width) {
            width = stripWidth(run - start % run);
            for (int y = 0; y < 6; ++y) {
                const std::int64_t row = (origin.row + y - tiling.padding) * tiling.stride + start / run;
                const float* pixels[6];
                for (int x = 0; x < 6; ++x) {
                    // By the square's last column, so that half a square at the edge is not read.
                    const std::int64_t end = (origin.column + x - tiling.padding + 1) * tiling.stride - 1;
                    const std::int64_t offset = offsetOf(input, origin.image, row, end);
                    pixels[x] = offset < 0 ? zeros : input.values + offset + input.channels - run + start % run;
                }
                // The next tile's, since the processor does not follow so many rows by itself.
                for (std::int64_t c = 0; c < width; c += 2 * channelMultiple) {
                    for (int x = 1; x < 6; ++x) {
                        __builtin_prefetch(pixels[x] + c + tiling.side * run, 0, 2);
                    }
                }
                for (std::int64_t c = 0; c < width; c += channelMultiple) {
                    toPoints([&](int x) { return load(pixels[x] + c); },
                             [&](int x, Lanes value) { store(&halfway[y][x][c], value); });
                }
            }
            for (int x = 0; x < 6; ++x) {
                for (std::int64_t c = 0; c < width; c += channelMultiple) {
                    toPoints([&](int y) { return load(&halfway[y][x][c]); },
                             [&](int y, Lanes value) { store(points + (y * 6 + x) * channels + start + c, value); });
                }
            }
        }
    }
}

void transformOutput(const float* points, const Tiling& tiling, std::int64_t first, std::int64_t last,
                     const float* bias, const float* residual, const Images& output) {
    (tiling.side == 4 ? toTiles<4> : toTiles<5>)(points, tiling, first, last, bias, residual, output);
}

}  // namespace immunoslide::winograd
