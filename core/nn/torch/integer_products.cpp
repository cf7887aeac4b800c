// Compiled for AVX2, so it shares no inline code with other files.
#include "core/nn/torch/integer_products.h"

#ifdef __x86_64__
#include <immintrin.h>

namespace immunoslide::integer {
namespace {

constexpr std::int64_t lanes = 8;
constexpr std::int64_t lineFloats = 16;
constexpr std::int64_t lineIntegers = 32;
// With two vectors of outputs, this many rows' sums fill the registers.
constexpr int tileRows = 6;

/// The pixel's window, side by side in `spare` unless the input already holds it so.
const float* windowOf(std::int64_t pixel, const Batch& input, const Windows& windows, std::int64_t depth,
                      const Batch& output, float* spare) {
    const std::int64_t side = windows.side;
    const bool inPlace = side == 1 && depth == input.channels && windows.padding == 0;
    if (inPlace && windows.stride == 1) {
        return input.values + pixel * depth;
    }
    const std::int64_t image = pixel / (output.height * output.width);
    const std::int64_t top = pixel / output.width % output.height * windows.stride - windows.padding;
    const std::int64_t left = pixel % output.width * windows.stride - windows.padding;
    const auto at = [&](std::int64_t y, std::int64_t x) {
        return input.values + ((image * input.height + y) * input.width + x) * input.channels;
    };
    if (inPlace) {
        return at(top, left);
    }
    const std::int64_t first = left < 0 ? -left : 0;
    const std::int64_t last = left + side > input.width ? input.width - left : side;
    const auto bytes = [&](std::int64_t pixels) { return static_cast<std::size_t>(pixels * input.channels) * 4; };
    if (last - first < side || top < 0 || top + side > input.height) {
        __builtin_memset(spare, 0, bytes(side * side));
    }
    for (std::int64_t y = top < 0 ? -top : 0; y < side && top + y < input.height; ++y) {
        __builtin_memcpy(spare + (y * side + first) * input.channels, at(top + y, left + first), bytes(last - first));
    }
    return spare;
}

using Sums = std::int32_t __attribute__((vector_size(lanes * sizeof(std::int32_t))));

/// Meanwhile it fetches a quarter of the filters' size from `ahead`.
template <int Rows>
[[gnu::noinline]] void sumProducts(const std::int16_t* windows, std::int64_t stride, const std::int16_t* weights,
                                   std::int64_t depth, const std::int16_t* ahead, Sums* products) {
    Sums sums[Rows][2] = {};
    for (const std::int16_t* end = windows + depth; windows != end; ahead += outputMultiple / 2) {
        __builtin_prefetch(ahead, 0, 2);
        const __m256i low = _mm256_load_si256(reinterpret_cast<const __m256i*>(weights));
        const __m256i high = _mm256_load_si256(reinterpret_cast<const __m256i*>(weights) + 1);
#pragma GCC unroll 6
        for (int row = 0; row < Rows; ++row) {
            const __m256i pair = _mm256_broadcastd_epi32(_mm_loadu_si32(windows + row * stride));
            sums[row][0] += reinterpret_cast<Sums>(_mm256_madd_epi16(pair, low));
            sums[row][1] += reinterpret_cast<Sums>(_mm256_madd_epi16(pair, high));
        }
        windows += 2;
        weights += 2 * outputMultiple;
    }
#pragma GCC unroll 12
    for (int at = 0; at < 2 * Rows; ++at) {
        products[at] = sums[at / 2][at % 2];
    }
}

/// `finish(value, place, column)` gives what is stored. `upcoming` is fetched bit by bit: as many floats as the panel
/// has values.
template <typename Finish>
void multiplyAnd(const Panel panel, std::int64_t rows, const Filters filters, float* output, std::int64_t outputStride,
                 const float* upcoming, Finish finish) {
    const std::int64_t depth = filters.depth;
    const std::int64_t fetchedEach = upcoming == nullptr ? 0 : tileRows * depth * outputMultiple / filters.outputs;
    for (std::int64_t column = 0; column < filters.outputs; column += outputMultiple) {
        const std::int16_t* const weights = filters.weights + column * depth;
        const __m256 units[2] = {_mm256_loadu_ps(filters.units + column),
                                 _mm256_loadu_ps(filters.units + column + lanes)};
        for (std::int64_t top = 0, tile = 0, height = 0; top < rows; top += height, ++tile) {
            // Four and four are quicker than six and two.
            height = rows - top == 8 ? 4 : rows - top < tileRows ? rows - top : tileRows;
            const std::int64_t corner = top * outputStride + column;
#pragma GCC unroll 6
            for (int row = 0; row < tileRows; ++row) {
                __builtin_prefetch(output + corner + row * outputStride + outputMultiple, 0, 2);
            }
            for (const float* end = upcoming + fetchedEach; upcoming < end; upcoming += lineFloats) {
                __builtin_prefetch(upcoming, 0, 2);
            }
            Sums sums[2 * tileRows];
            (height > 4   ? sumProducts<6>
             : height > 2 ? sumProducts<4>
                          : sumProducts<2>)(panel.values + top * panel.stride, panel.stride, weights, depth,
                                            weights + (4 + tile % 4) * depth * outputMultiple / 4, sums);
#pragma GCC unroll 6
            for (int row = 0; row < tileRows; ++row) {
                if (row >= height) {
                    break;
                }
                const float unit = panel.units[top + row];
                for (int half = 0; half < 2; ++half) {
                    const std::int64_t at = corner + row * outputStride + half * lanes;
                    const __m256 value = __builtin_convertvector(sums[2 * row + half], __m256) * unit * units[half];
                    _mm256_storeu_ps(output + at, finish(value, at, column + half * lanes));
                }
            }
        }
    }
}

constexpr int sparseVectors = sparseWidth / lanes;
using SparseSums = Sums[sparseVectors];

[[gnu::always_inline]] inline void addFlagged(std::uint64_t flags, const std::int16_t* values,
                                              const std::int16_t* weights, SparseSums& sums) {
    for (; flags != 0; flags &= flags - 1) {
        const std::int64_t place = __builtin_ctzll(flags);
        const __m256i pair = _mm256_broadcastd_epi32(_mm_loadu_si32(values + 2 * place));
        const auto* line = reinterpret_cast<const __m256i*>(weights) + place * sparseVectors;
        // Keeps the address in one register: Intel's processors split a product whose operand has two.
        asm("" : "+r"(line));
#pragma GCC unroll 8
        for (int at = 0; at < sparseVectors; ++at) {
            sums[at] += reinterpret_cast<Sums>(_mm256_madd_epi16(pair, line[at]));
        }
    }
}

template <typename Value>
void fetchLines(const Value*& next, std::int64_t count) {
    constexpr std::int64_t line = 64 / sizeof(Value);
    for (const Value* end = next + count * line; next != end; next += line) {
        __builtin_prefetch(next, 0, 2);
    }
}

/// As `multiplyAnd`, but a row at a time, so that it can skip the pairs that a ReLU left at zero. The weights of one
/// word of flags stay in the first cache, from which they load almost as fast as they are multiplied.
template <typename Finish>
void multiplySparselyAnd(const Panel panel, std::int64_t rows, const Filters filters, float* output,
                         std::int64_t outputStride, const float* upcoming, Finish finish) {
    const std::int64_t depth = filters.depth;
    const std::int64_t upcomingLines =
        upcoming == nullptr ? 0 : (flaggedDepth * sparseWidth / lineFloats + filters.outputs - 1) / filters.outputs;
    const std::int64_t weightLines = (flaggedDepth * sparseWidth / lineIntegers + rows - 1) / rows;
    SparseSums partial[panelRows];
    for (std::int64_t column = 0; column < filters.outputs; column += sparseWidth) {
        const std::uint64_t* flags = panel.flags;
        for (std::int64_t start = 0; start < depth; start += flaggedDepth) {
            const std::int16_t* const weights = filters.weights + column * depth + start * sparseWidth;
            const bool last = start + flaggedDepth >= depth;
            const std::int16_t* nextWeights = weights + (last ? depth - start : flaggedDepth) * sparseWidth;
            for (std::int64_t row = 0; row < rows; ++row) {
                const std::int16_t* const values = panel.values + row * panel.stride + start;
                const std::int64_t corner = row * outputStride + column;
                fetchLines(nextWeights, weightLines);
                fetchLines(upcoming, upcomingLines);
                if (const float* nextOutput = output + corner + (last ? sparseWidth : 0); start == 0) {
                    fetchLines(nextOutput, sparseWidth / lineFloats);
                }
                for (std::int64_t at = 0; at < flaggedDepth; at += lineIntegers) {
                    __builtin_prefetch(values + panel.stride + at);
                }
                SparseSums sums;
#pragma GCC unroll 8
                for (int at = 0; at < sparseVectors; ++at) {
                    sums[at] = start == 0 ? Sums{} : partial[row][at];
                }
                addFlagged(*flags++, values, weights, sums);
                const float unit = panel.units[row];
#pragma GCC unroll 8
                for (int at = 0; at < sparseVectors; ++at) {
                    if (const std::int64_t step = at * lanes; last) {
                        const __m256 value = __builtin_convertvector(sums[at], __m256) * unit *
                                             _mm256_loadu_ps(filters.units + column + step);
                        _mm256_storeu_ps(output + corner + step, finish(value, corner + step, column + step));
                    } else {
                        partial[row][at] = sums[at];
                    }
                }
            }
        }
    }
}

void multiplyFetching(const Panel& panel, std::int64_t rows, const Filters& filters, const float* residual,
                      float* output, std::int64_t outputStride, const float* upcoming) {
    const auto with = [&]<typename Finish>(Finish finish) {
        (filters.width == sparseWidth ? multiplySparselyAnd<Finish> : multiplyAnd<Finish>)(panel, rows, filters, output,
                                                                                           outputStride, upcoming,
                                                                                           finish);
    };
    const __m256 least = _mm256_set1_ps(filters.relu ? 0 : -__builtin_inff());
    // The second operand of a maximum wins over a NaN, so this order hands one on.
    if (const float* const bias = filters.bias; bias == nullptr) {
        with([](__m256 value, std::int64_t, std::int64_t) { return value; });
    } else if (residual == nullptr) {
        with([=](__m256 value, std::int64_t, std::int64_t column) {
            return _mm256_max_ps(least, value + _mm256_loadu_ps(bias + column));
        });
    } else {
        with([=](__m256 value, std::int64_t at, std::int64_t column) {
            return _mm256_max_ps(least, value + _mm256_loadu_ps(bias + column) + _mm256_loadu_ps(residual + at));
        });
    }
}

}  // namespace

void multiply(const Panel& panel, std::int64_t rows, const Filters& filters, float* output, std::int64_t outputStride) {
    multiplyFetching(panel, rows, filters, nullptr, output, outputStride, nullptr);
}

void convolve(const Batch& input, const Windows& windows, const Filters& filters, const float* residual,
              const Batch& output, const Panel& panel, float* spare) {
    const std::int64_t pixels = output.images * output.height * output.width;
    const std::int64_t depth = filters.depth;
    const bool consecutive = windows.side == 1 && windows.stride == 1 && depth == input.channels;
    for (std::int64_t first = 0; first < pixels; first += panelRows) {
        const std::int64_t rows = pixels - first < panelRows ? pixels - first : panelRows;
        for (std::int64_t row = 0; row < rows; row += roundedTogether) {
            Group group;
            for (int member = 0; member < roundedTogether; ++member) {
                const std::int64_t pixel = first + (row + member < rows ? row + member : rows - 1);
                group[member] = windowOf(pixel, input, windows, depth, output, spare + member * depth);
            }
            roundGroup(group, depth, panel, row);
        }
        if (filters.width == sparseWidth) {
            flagPairs(panel, rows, depth);
        }
        const std::int64_t start = first * filters.outputs;
        // Deeper inputs are small enough to be in the cache.
        const bool fetches = consecutive && depth <= 512 && first + 3 * panelRows <= pixels;
        multiplyFetching(panel, rows, filters, residual == nullptr ? nullptr : residual + start, output.values + start,
                         filters.outputs, fetches ? input.values + (first + panelRows) * depth : nullptr);
    }
}

}  // namespace immunoslide::integer
#endif
