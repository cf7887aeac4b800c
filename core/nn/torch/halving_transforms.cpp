// Compiled for AVX2 on x86-64, so it shares no inline code with other files.
#include "core/nn/torch/halving_transforms.h"

#include "core/nn/torch/transposing.h"

namespace immunoslide::winograd {
namespace {

using Lanes = float __attribute__((vector_size(channelMultiple * sizeof(float)), aligned(alignof(float)), may_alias));

constexpr int mostPoints = largestTile + 1;
/// Where the polynomials are evaluated. A tile of side m takes the first m, and infinity.
constexpr float nodes[largestTile] = {0, 1, -1, 2, -2, 0.5, -0.5};

struct Matrix {
    int rows;
    int columns;
    float at[mostPoints][mostPoints] = {};
};

constexpr Matrix transposed(const Matrix& matrix) {
    Matrix result{.rows = matrix.columns, .columns = matrix.rows};
    for (int row = 0; row < matrix.rows; ++row) {
        for (int column = 0; column < matrix.columns; ++column) {
            result.at[column][row] = matrix.at[row][column];
        }
    }
    return result;
}

/// Bᵀ: each point's row holds the coefficients of the polynomial that is zero at all other nodes.
constexpr Matrix fromFine(int side) {
    Matrix matrix{.rows = side + 1, .columns = side + 1};
    for (int point = 0; point <= side; ++point) {
        auto& coefficients = matrix.at[point];
        coefficients[0] = 1;
        for (int node = 0; node < side; ++node) {
            for (int power = side; node != point && power >= 0; --power) {
                coefficients[power] = (power > 0 ? coefficients[power - 1] : 0) - nodes[node] * coefficients[power];
            }
        }
    }
    return matrix;
}

/// A: the powers of each node.
constexpr Matrix fromCoarse(int side) {
    Matrix matrix{.rows = side + 1, .columns = side};
    for (int point = 0; point < side; ++point) {
        for (int power = 0; power < side; ++power) {
            matrix.at[point][power] = power == 0 ? 1 : matrix.at[point][power - 1] * nodes[point];
        }
    }
    matrix.at[side][side - 1] = 1;
    return matrix;
}

/// Unrolled, so that the zeros and ones of the matrix cost nothing.
template <Matrix M, typename Read, typename Write>
[[gnu::always_inline]] inline void apply(Read read, Write write) {
    Lanes inputs[M.columns];
#pragma GCC unroll 8
    for (int column = 0; column < M.columns; ++column) {
        inputs[column] = read(column);
    }
#pragma GCC unroll 8
    for (int row = 0; row < M.rows; ++row) {
        // Adding to minus zero changes no value, so the compiler drops it.
        Lanes sum = -Lanes{};
#pragma GCC unroll 8
        for (int column = 0; column < M.columns; ++column) {
            if (M.at[row][column] != 0) {
                sum += M.at[row][column] * inputs[column];
            }
        }
        write(row, sum);
    }
}

// Each pass runs along this many channels, so that it streams through memory and stays in the first cache.
constexpr std::int64_t stripChannels = 64;

std::int64_t least(std::int64_t first, std::int64_t second) {
    return first < second ? first : second;
}

Lanes load(const float* from) {
    return *reinterpret_cast<const Lanes*>(from);
}

void store(float* to, Lanes lanes) {
    *reinterpret_cast<Lanes*>(to) = lanes;
}

Lanes gated(Lanes value, Lanes gate) {
    return gate > 0 ? value : Lanes{};
}

// What becomes of the values that are read, given their place, and of those written, given their place and channel.
constexpr auto asRead = [](const float* from) { return load(from); };
constexpr auto replacing = [](float* to, std::int64_t, Lanes value) { store(to, value); };
constexpr auto adding = [](float* to, std::int64_t, Lanes value) { store(to, load(to) + value); };

auto gatedBy(const float* gate, const Images& image) {
    return [gate, first = image.values](const float* from) {
        return gate != nullptr ? gated(load(from), load(gate + (from - first))) : load(from);
    };
}

auto activatedBy(const float* bias) {
    return [bias](float* to, std::int64_t channel, Lanes value) {
        if (bias != nullptr) {
            value += load(bias + channel);
            value = value < 0 ? Lanes{} : value;
        }
        store(to, value);
    };
}

/// M X Mᵀ for a strip of `width` channels. `source(y, x)` and `target(y, x)` give where a pixel's strip starts, or
/// null for none.
template <Matrix M>
void sandwich(std::int64_t width, auto source, auto read, auto target, auto write) {
    alignas(64) float halfway[M.rows][M.columns][stripChannels];
    for (int x = 0; x < M.columns; ++x) {
        const float* from[M.columns];
        for (int y = 0; y < M.columns; ++y) {
            from[y] = source(y, x);
        }
        for (std::int64_t c = 0; c < width; c += channelMultiple) {
            apply<M>([&](int y) { return from[y] != nullptr ? read(from[y] + c) : Lanes{}; },
                     [&](int y, Lanes value) { store(&halfway[y][x][c], value); });
        }
    }
    for (int y = 0; y < M.rows; ++y) {
        float* to[M.rows];
        for (int x = 0; x < M.rows; ++x) {
            to[x] = target(y, x);
        }
        for (std::int64_t c = 0; c < width; c += channelMultiple) {
            apply<M>([&](int x) { return load(&halfway[y][x][c]); },
                     [&](int x, Lanes value) {
                         if (to[x] != nullptr) {
                             write(to[x] + c, c, value);
                         }
                     });
        }
    }
}

/// Calls `work(width, channel, pixel, point)` for each strip of each tile, where `pixel(y, x)` and `point(y, x)` give
/// its starts. An image of `Stride` 2 is read in squares.
template <int Side, int Stride>
void forEachStrip(const Images& image, const Tiling& tiling, const Points& points, auto work) {
    const std::int64_t padding = Stride == 2 ? tiling.padding : 0;
    for (std::int64_t tile = 0; tile < tiling.down * tiling.across; ++tile) {
        for (std::int64_t corner = 0; corner < std::int64_t{Stride} * Stride; ++corner) {
            const std::int64_t top = tile / tiling.across * Side * Stride + corner / Stride - padding;
            const std::int64_t left = tile % tiling.across * Side * Stride + corner % Stride - padding;
            for (std::int64_t channel = 0; channel < image.channels; channel += stripChannels) {
                const std::int64_t width = least(stripChannels, image.channels - channel);
                // The processor does not follow so many rows by itself.
                const auto fetchingNextTile = [width](float* strip, std::int64_t step) {
                    for (std::int64_t c = 0; Stride == 2 && c < width; c += 2 * channelMultiple) {
                        __builtin_prefetch(strip + step + c, 0, 2);
                    }
                    return strip;
                };
                const auto pixel = [&](std::int64_t y, std::int64_t x) {
                    const std::int64_t row = top + y * Stride;
                    const std::int64_t column = left + x * Stride;
                    const bool inside = row >= 0 && row < image.height && column >= 0 && column < image.width;
                    return inside ? fetchingNextTile(
                                        image.values + (row * image.width + column) * image.channels + channel,
                                        image.channels * Side * Stride)
                                  : nullptr;
                };
                float* const first = points.values + tile * points.tileStride + corner * image.channels + channel;
                work(width, channel, pixel, [&](std::int64_t y, std::int64_t x) {
                    return fetchingNextTile(first + (y * (Side + 1) + x) * points.pointStride, points.tileStride);
                });
            }
        }
    }
}

constexpr std::int64_t rgbRun = 12;

/// Calls `work(pixels, point, count)` on each row of each plain tile, for those of its 12 values that lie in the image.
void forEachRun(const Images rgb, const Tiling tiling, std::int64_t top, const Points points, auto work) {
    for (std::int64_t down = 0; down < tiling.down; ++down) {
        for (std::int64_t y = 0; y < 4; ++y) {
            const std::int64_t row = 2 * (top + down) + y - tiling.padding;
            if (row < 0 || row >= rgb.height) {
                continue;
            }
            float* const pixels = rgb.values + 3 * row * rgb.width;
            float* point = points.values + down * tiling.across * points.tileStride + y * rgbRun;
            for (std::int64_t across = 0; across < tiling.across; ++across, point += points.tileStride) {
                const std::int64_t left = 3 * (2 * across - tiling.padding);
                const std::int64_t from = left < 0 ? -left : 0;
                const std::int64_t count = least(rgbRun, 3 * rgb.width - left) - from;
                // With a constant count, the work is two vectors.
                count == rgbRun ? work(pixels + left, point, rgbRun) : work(pixels + left + from, point + from, count);
            }
        }
    }
}

/// Calls `work(pixel, point, channel)` for each vector of channels of each plain tile.
void forEachVector(const Images& coarse, const Points& points, auto work) {
    for (std::int64_t tile = 0; tile < coarse.height * coarse.width; ++tile) {
        for (std::int64_t c = 0; c < coarse.channels; c += channelMultiple) {
            work(coarse.values + tile * coarse.channels + c, points.values + tile * points.tileStride + c, c);
        }
    }
}

/// `Rows` by `productColumns` sums, which all stay in registers. `panel` holds the right matrix's rows back to back.
template <int Rows>
void multiplyBlock(const Product& product, const float* left, const float* panel, std::int64_t depth, float* result,
                   bool adds) {
    Lanes sums[Rows][2] = {};
    const std::int64_t rowStride = product.leftRowStride;
    const std::int64_t depthStride = product.leftDepthStride;
#pragma GCC unroll 6
    for (int row = 0; row < Rows; ++row) {
        __builtin_prefetch(result + row * product.resultStride, 1);
    }
#pragma GCC unroll 4
    for (std::int64_t k = 0; k < depth; ++k, left += depthStride, panel += productColumns) {
        const Lanes first = load(panel);
        const Lanes second = load(panel + channelMultiple);
#pragma GCC unroll 6
        for (int row = 0; row < Rows; ++row) {
            sums[row][0] += left[row * rowStride] * first;
            sums[row][1] += left[row * rowStride] * second;
        }
    }
#pragma GCC unroll 12
    for (int index = 0; index < 2 * Rows; ++index) {
        float* const to = result + index / 2 * product.resultStride + index % 2 * channelMultiple;
        store(to, adds ? load(to) + sums[index / 2][index % 2] : sums[index / 2][index % 2]);
    }
}

/// The weight of tap 0 or 1 in a point, along one axis.
float tapWeight(std::int64_t side, int point, int tap) {
    if (point == side) {
        return static_cast<float>(tap);
    }
    float weight = tap == 0 ? 1 : nodes[point];
    for (int node = 0; node < side; ++node) {
        weight /= node == point ? 1 : nodes[point] - nodes[node];
    }
    return weight;
}

constexpr std::int64_t taps = 16;
/// Kernels are transformed this many at a time.
constexpr std::int64_t blockValues = productColumns * productColumns;

/// Each corner of a square meets four of a kernel's taps: one, and those 2, 8 and 10 after it.
class PointWeights {
public:
    explicit PointWeights(std::int64_t side) : count_(static_cast<int>((side + 1) * (side + 1))) {
        const auto across = static_cast<int>(side + 1);
        for (int point = 0; point < count_; ++point) {
            for (int tap = 0; tap < 4; ++tap) {
                weights_[point][tap] =
                    tapWeight(side, point / across, tap / 2) * tapWeight(side, point % across, tap % 2);
            }
        }
    }

    /// Calls `work(point, corner, the first of its taps, their weights)`.
    void forEach(auto work) const {
        for (int corner = 0; corner < 4; ++corner) {
            for (int point = 0; point < count_; ++point) {
                const float weight[4] = {weights_[point][0], weights_[point][1], weights_[point][2],
                                         weights_[point][3]};
                work(point, corner, corner / 2 * 4 + corner % 2, weight);
            }
        }
    }

private:
    int count_;
    float weights_[mostPoints * mostPoints][4] = {};
};

template <int Index = 0, typename Work>
void withSide(std::int64_t side, Work work) {
    if (side == tileSides[Index]) {
        work.template operator()<tileSides[Index]>();
    } else if constexpr (tileSides[Index] < largestTile) {
        withSide<Index + 1>(side, work);
    }
}

}  // namespace

void kernelsToPoints(const Kernels& kernels, std::int64_t side, Towards towards, float* points) {
    const bool toCoarse = towards == Towards::Coarse;
    const std::int64_t rows = toCoarse ? kernels.fineChannels : kernels.coarseChannels;
    const std::int64_t columns = toCoarse ? kernels.coarseChannels : kernels.fineChannels;
    const std::int64_t rowStride = toCoarse ? taps : kernels.fineChannels * taps;
    const std::int64_t columnStride = toCoarse ? kernels.fineChannels * taps : taps;
    const std::int64_t cornerStride = rows * (toCoarse ? productColumns : columns);
    const PointWeights weights(side);
    for (std::int64_t column = 0; column < columns; column += productColumns) {
        for (std::int64_t row = 0; row < rows; row += productColumns) {
            alignas(64) float block[taps][blockValues];
            for (std::int64_t index = 0; index < productColumns; ++index) {
                transpose<taps, taps>(kernels.values + (row + index) * rowStride + column * columnStride, columnStride,
                                      &block[0][index * productColumns], blockValues);
            }
            float* const first = points + column * rows * (toCoarse ? 4 : 1) + row * productColumns;
            weights.forEach([&](int point, int corner, int tap, const float (&weight)[4]) {
                float* const to = first + rows * columns * 4 * point + corner * cornerStride;
                for (std::int64_t at = 0; at < blockValues; at += channelMultiple) {
                    __builtin_prefetch(to + blockValues + at, 1, 2);
                    store(to + at, weight[0] * load(&block[tap][at]) + weight[1] * load(&block[tap + 2][at]) +
                                       weight[2] * load(&block[tap + 8][at]) + weight[3] * load(&block[tap + 10][at]));
                }
            });
        }
    }
}

void pointsToKernels(const float* points, std::int64_t side, const Kernels& kernels) {
    const std::int64_t pairs = kernels.fineChannels * kernels.coarseChannels;
    const PointWeights weights(side);
    for (std::int64_t first = 0; first < pairs; first += blockValues) {
        alignas(64) float block[taps][blockValues] = {};
        weights.forEach([&](int point, int corner, int tap, const float (&weight)[4]) {
            const float* const from = points + pairs * (point * 4 + corner) + first;
            for (std::int64_t at = 0; at < blockValues; at += channelMultiple) {
                __builtin_prefetch(from + blockValues + at, 0, 2);
                const Lanes value = load(from + at);
                adding(&block[tap][at], 0, weight[0] * value);
                adding(&block[tap + 2][at], 0, weight[1] * value);
                adding(&block[tap + 8][at], 0, weight[2] * value);
                adding(&block[tap + 10][at], 0, weight[3] * value);
            }
        });
        for (std::int64_t at = 0; at < blockValues; at += productColumns) {
            const std::int64_t fine = (first + at) / kernels.coarseChannels;
            const std::int64_t coarse = (first + at) % kernels.coarseChannels;
            transpose<taps, taps>(&block[0][at], blockValues,
                                  kernels.values + (coarse * kernels.fineChannels + fine) * taps,
                                  kernels.fineChannels * taps);
        }
    }
}

void fineToPoints(const Images& fine, const Tiling& tiling, const Points& points) {
    withSide(tiling.side, [&]<int Side> {
        forEachStrip<Side, 2>(fine, tiling, points, [](std::int64_t width, std::int64_t, auto pixel, auto point) {
            sandwich<fromFine(Side)>(width, pixel, asRead, point, replacing);
        });
    });
}

void coarseToPoints(const Images& coarse, const float* gate, const Tiling& tiling, const Points& points) {
    const auto read = gatedBy(gate, coarse);
    if (tiling.side == plainTile) {
        forEachVector(coarse, points,
                      [&](const float* pixel, float* point, std::int64_t) { store(point, read(pixel)); });
    }
    withSide(tiling.side, [&]<int Side> {
        forEachStrip<Side, 1>(coarse, tiling, points, [&](std::int64_t width, std::int64_t, auto pixel, auto point) {
            sandwich<fromCoarse(Side)>(width, pixel, read, point, replacing);
        });
    });
}

void pointsToFine(const Points& points, const Tiling& tiling, const Images& fine) {
    withSide(tiling.side, [&]<int Side> {
        forEachStrip<Side, 2>(fine, tiling, points, [](std::int64_t width, std::int64_t, auto pixel, auto point) {
            sandwich<transposed(fromFine(Side))>(width, point, asRead, pixel, adding);
        });
    });
}

void pointsToCoarse(const Points& points, const Tiling& tiling, const float* bias, const Images& coarse) {
    if (tiling.side == plainTile) {
        forEachVector(coarse, points,
                      [write = activatedBy(bias)](float* pixel, const float* point, std::int64_t channel) {
                          write(pixel, channel, load(point));
                      });
    }
    withSide(tiling.side, [&]<int Side> {
        forEachStrip<Side, 1>(
            coarse, tiling, points, [bias](std::int64_t width, std::int64_t channel, auto pixel, auto point) {
                sandwich<transposed(fromCoarse(Side))>(width, point, asRead, pixel,
                                                       activatedBy(bias != nullptr ? bias + channel : nullptr));
            });
    });
}

void rgbToPoints(const Images& rgb, const Tiling& tiling, std::int64_t top, const Points& points) {
    if (tiling.padding > 0) {
        __builtin_memset(points.values, 0,
                         static_cast<std::size_t>(tiling.down * tiling.across * points.tileStride) * sizeof(float));
    }
    forEachRun(rgb, tiling, top, points, [](const float* pixels, float* point, std::int64_t count) {
        __builtin_memcpy(point, pixels, static_cast<std::size_t>(count) * sizeof(float));
    });
}

void pointsToRgb(const Points& points, const Tiling& tiling, std::int64_t top, const Images& rgb) {
    forEachRun(rgb, tiling, top, points,
               [](float* __restrict pixels, const float* __restrict point, std::int64_t count) {
                   for (std::int64_t at = 0; at < count; ++at) {
                       pixels[at] += point[at];
                   }
               });
}

void multiply(const Product& product) {
    // The panel stays in the first cache, and a block of the left matrix in the second.
    constexpr std::int64_t mostDepth = 256;
    constexpr std::int64_t mostRows = 288;
    alignas(64) float copied[mostDepth * productColumns];
    for (std::int64_t start = 0; start < product.depth; start += mostDepth) {
        const std::int64_t depth = least(mostDepth, product.depth - start);
        for (std::int64_t top = 0; top < product.rows; top += mostRows) {
            const std::int64_t bottom = least(product.rows, top + mostRows);
            for (std::int64_t column = 0; column < product.columns; column += productColumns) {
                const float* panel =
                    product.right + column / productColumns * product.rightPanelStride + start * product.rightStride;
                if (product.rightStride != productColumns) {
                    for (std::int64_t k = 0; k < depth; ++k, panel += product.rightStride) {
                        __builtin_prefetch(panel + productColumns, 0, 2);
                        __builtin_memcpy(copied + k * productColumns, panel, productColumns * sizeof(float));
                    }
                    panel = copied;
                }
                for (std::int64_t row = top; row < bottom;) {
                    // Four and four are quicker than six and two.
                    const std::int64_t left = bottom - row;
                    const std::int64_t rows = left >= 6 && left != 8 ? 6 : left >= 4 ? 4 : 1;
                    const auto block = rows == 6 ? multiplyBlock<6> : rows == 4 ? multiplyBlock<4> : multiplyBlock<1>;
                    block(product, product.left + row * product.leftRowStride + start * product.leftDepthStride, panel,
                          depth, product.result + row * product.resultStride + column, product.adds || start > 0);
                    row += rows;
                }
            }
        }
    }
}

}  // namespace immunoslide::winograd
