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
    write(2, nearSum + 4 * farSum);
    if constexpr (Side == 4) {
        write(3, nearDifference + 8 * farDifference + read(5));
    } else {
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

}  // namespace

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
