// Compiled for AVX2, so it shares no inline code with other files.
#include "core/nn/torch/integer_products.h"

#ifdef __x86_64__
#include <immintrin.h>

#include "core/nn/torch/transposing.h"

namespace immunoslide::integer {
namespace {

constexpr std::int64_t lanes = 8;
constexpr std::int64_t lineFloats = 16;
// With two vectors of outputs, this many rows' sums fill the registers.
constexpr int tileRows = 6;
// Their square roots and divisions are one instruction.
constexpr int roundedTogether = 4;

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

using Group = const float* [roundedTogether];

void roundGroup(const Group& rows, std::int64_t depth, const Panel& into, std::int64_t first) {
    __m256 squares[roundedTogether][2] = {};
    for (std::int64_t at = 0; at < depth; at += 2 * lanes) {
#pragma GCC unroll 8
        for (int index = 0; index < 2 * roundedTogether; ++index) {
            const __m256 value = _mm256_loadu_ps(rows[index / 2] + at + index % 2 * lanes);
            squares[index / 2][index % 2] += value * value;
        }
    }
    const auto ofRow = [&](int row) { return squares[row][0] + squares[row][1]; };
    const __m256 halves = _mm256_hadd_ps(_mm256_hadd_ps(ofRow(0), ofRow(1)), _mm256_hadd_ps(ofRow(2), ofRow(3)));
    const __m128 lengths = _mm_sqrt_ps(_mm256_castps256_ps128(halves) + _mm256_extractf128_ps(halves, 1));
    const __m128 units = lengths * (1 / largest) + 1e-20F;
    const __m128 scales = 1 / units;
#pragma GCC unroll 4
    for (int row = 0; row < roundedTogether; ++row) {
        into.units[(first + row) * into.unitStride] = units[row];
        const float scale = scales[row];
        const float* const values = rows[row];
        std::int16_t* const rounded = into.values + (first + row) * into.stride;
        for (std::int64_t at = 0; at < depth; at += 2 * lanes) {
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(rounded + at),
                                _mm256_packs_epi32(_mm256_cvtps_epi32(_mm256_loadu_ps(values + at) * scale),
                                                   _mm256_cvtps_epi32(_mm256_loadu_ps(values + at + lanes) * scale)));
        }
    }
}

/// Rounds 8 filters, whose values lie side by side, into half of each line of `weights`.
void roundColumns(const float* values, std::int64_t depth, std::int16_t* weights, float* units) {
    const auto at = [&](std::int64_t place) { return _mm256_loadu_ps(values + place * outputMultiple); };
    __m256 squares = {};
    __m256 most = {};
    for (std::int64_t place = 0; place < depth; place += 2) {
        const __m256 first = at(place) * at(place);
        const __m256 second = at(place + 1) * at(place + 1);
        squares += first + second;
        most = _mm256_max_ps(most, _mm256_max_ps(first, second));
    }
    const __m256 unit = _mm256_max_ps(_mm256_sqrt_ps(most) / largest, _mm256_sqrt_ps(squares) / longestFilter) + 1e-20F;
    _mm256_storeu_ps(units, unit);
    const __m256 scale = 1 / unit;
    for (std::int64_t place = 0; place < depth; place += 2) {
        const std::int64_t from = (place & ~12) | (place & 4) << 1 | (place & 8) >> 1;
        const __m256i first = _mm256_cvtps_epi32(at(from) * scale);
        const __m256i second = _mm256_cvtps_epi32(at(from + 1) * scale);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(weights + place * outputMultiple),
                            _mm256_blend_epi16(first, _mm256_slli_epi32(second, 16), 0b10101010));
    }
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
        for (std::int64_t top = 0, tile = 0; top < rows; top += tileRows, ++tile) {
            const std::int64_t corner = top * outputStride + column;
#pragma GCC unroll 6
            for (int row = 0; row < tileRows; ++row) {
                __builtin_prefetch(output + corner + row * outputStride + outputMultiple, 0, 2);
            }
            for (const float* end = upcoming + fetchedEach; upcoming < end; upcoming += lineFloats) {
                __builtin_prefetch(upcoming, 0, 2);
            }
            const std::int64_t left = rows - top;
            Sums sums[2 * tileRows];
            (left > 4   ? sumProducts<6>
             : left > 2 ? sumProducts<4>
                        : sumProducts<2>)(panel.values + top * panel.stride, panel.stride, weights, depth,
                                          weights + (4 + tile % 4) * depth * outputMultiple / 4, sums);
#pragma GCC unroll 6
            for (int row = 0; row < tileRows; ++row) {
                if (row >= left) {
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

void multiplyFetching(const Panel& panel, std::int64_t rows, const Filters& filters, const float* residual,
                      float* output, std::int64_t outputStride, const float* upcoming) {
    const auto with = [&](auto finish) { multiplyAnd(panel, rows, filters, output, outputStride, upcoming, finish); };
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

void roundFilters(const Taps& taps, std::int64_t outputs, std::int16_t* weights, float* units, float* spare) {
    const std::int64_t length = taps.depth * taps.count;
    for (std::int64_t at = 0; at < length; at += depthMultiple) {
        transpose<outputMultiple, depthMultiple>(taps.values + at, length, spare + at * outputMultiple, outputMultiple);
    }
    float* const mixed = spare + length * outputMultiple;
    for (std::int64_t group = 0; group < taps.groups; ++group) {
        constexpr int places = 4;
        for (std::int64_t place = 0; place < taps.depth; place += places) {
            __m256 sums[2 * places] = {};
            for (std::int64_t tap = 0; tap < taps.count; ++tap) {
                const float share = taps.shares[group * taps.count + tap];
                for (int at = 0; at < 2 * places; ++at) {
                    sums[at] += share * _mm256_loadu_ps(spare + ((place + at / 2) * taps.count + tap) * outputMultiple +
                                                        at % 2 * lanes);
                }
            }
            for (int at = 0; at < 2 * places; ++at) {
                _mm256_storeu_ps(mixed + place * outputMultiple + at * lanes, sums[at]);
            }
        }
        for (std::int64_t first = 0; first < outputMultiple; first += lanes) {
            roundColumns(mixed + first, taps.depth, weights + group * outputs * taps.depth + 2 * first,
                         units + group * outputs + first);
        }
    }
}

void round(const float* values, std::int64_t count, std::int64_t depth, const Panel& into) {
    for (std::int64_t row = 0; row < count; row += roundedTogether, values += roundedTogether * depth) {
        roundGroup({values, values + depth, values + 2 * depth, values + 3 * depth}, depth, into, row);
    }
}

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
        const std::int64_t start = first * filters.outputs;
        // Deeper inputs are small enough to be in the cache.
        const bool fetches = consecutive && depth <= 512 && first + 3 * panelRows <= pixels;
        multiplyFetching(panel, rows, filters, residual == nullptr ? nullptr : residual + start, output.values + start,
                         filters.outputs, fetches ? input.values + (first + panelRows) * depth : nullptr);
    }
}

}  // namespace immunoslide::integer
#endif
