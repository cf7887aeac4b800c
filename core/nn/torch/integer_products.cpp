// Compiled for AVX2, so it shares no inline code with other files.
#include "core/nn/torch/integer_products.h"

#ifdef __x86_64__
#include <immintrin.h>

namespace immunoslide::integer {
namespace {

constexpr std::int64_t lanes = 8;
// With two vectors of outputs, this many rows' sums fill the registers.
constexpr int tileRows = 6;

/// The pixel's window, side by side in `spare` unless the input already holds it so.
const float* windowOf(std::int64_t pixel, const Batch& input, const Filters& filters, const Batch& output,
                      float* spare) {
    const std::int64_t image = pixel / (output.height * output.width);
    const std::int64_t top = pixel / output.width % output.height * filters.stride - filters.padding;
    const std::int64_t left = pixel % output.width * filters.stride - filters.padding;
    const auto at = [&](std::int64_t y, std::int64_t x) {
        return input.values + ((image * input.height + y) * input.width + x) * input.channels;
    };
    if (filters.side == 1 && filters.depth == input.channels && filters.padding == 0) {
        return at(top, left);
    }
    const std::int64_t first = left < 0 ? -left : 0;
    const std::int64_t last = left + filters.side > input.width ? input.width - left : filters.side;
    const auto bytes = [&](std::int64_t pixels) { return static_cast<std::size_t>(pixels * input.channels) * 4; };
    if (last - first < filters.side || top < 0 || top + filters.side > input.height) {
        __builtin_memset(spare, 0, bytes(filters.side * filters.side));
    }
    for (std::int64_t y = top < 0 ? -top : 0; y < filters.side && top + y < input.height; ++y) {
        __builtin_memcpy(spare + (y * filters.side + first) * input.channels, at(top + y, left + first),
                         bytes(last - first));
    }
    return spare;
}

/// Rounds a window as finely as its own values allow, and returns what one unit is worth.
float roundWindow(const float* values, std::int64_t depth, std::int16_t* rounded) {
    const __m256 sign = _mm256_set1_ps(-0.0F);
    __m256 squares[2] = {};
    __m256 most[2] = {};
    for (std::int64_t at = 0; at < depth; at += 2 * lanes) {
        for (int half = 0; half < 2; ++half) {
            const __m256 value = _mm256_loadu_ps(values + at + half * lanes);
            squares[half] += value * value;
            most[half] = _mm256_max_ps(most[half], _mm256_andnot_ps(sign, value));
        }
    }
    const auto across = [](__m256 vector, auto join) {
        vector = join(vector, _mm256_permute2f128_ps(vector, vector, 1));
        vector = join(vector, _mm256_permute_ps(vector, 0b01'00'11'10));
        return join(vector, _mm256_permute_ps(vector, 0b10'11'00'01));
    };
    const __m256 length = _mm256_sqrt_ps(across(squares[0] + squares[1], [](__m256 a, __m256 b) { return a + b; }));
    const __m256 peak = across(_mm256_max_ps(most[0], most[1]), [](__m256 a, __m256 b) { return _mm256_max_ps(a, b); });
    // The second operand of a maximum wins over a NaN, so this order hands one on.
    const __m256 unit = _mm256_max_ps(peak * (1 / largest) + 1e-20F, length * (1 / longest));
    const __m256 scale = 1 / unit;
    for (std::int64_t at = 0; at < depth; at += 2 * lanes) {
        const __m256i both = _mm256_packs_epi32(_mm256_cvtps_epi32(_mm256_loadu_ps(values + at) * scale),
                                                _mm256_cvtps_epi32(_mm256_loadu_ps(values + at + lanes) * scale));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(rounded + at), _mm256_permute4x64_epi64(both, 0b11'01'10'00));
    }
    return unit[0];
}

using Sums = std::int32_t __attribute__((vector_size(lanes * sizeof(std::int32_t))));

[[gnu::noinline]] void multiply(const std::int16_t* windows, const std::int16_t* weights, std::int64_t depth,
                                Sums* products) {
    Sums sums[tileRows][2] = {};
    for (const std::int16_t* end = windows + depth; windows != end; windows += 2, weights += 2 * outputMultiple) {
        const __m256i low = _mm256_load_si256(reinterpret_cast<const __m256i*>(weights));
        const __m256i high = _mm256_load_si256(reinterpret_cast<const __m256i*>(weights) + 1);
#pragma GCC unroll 6
        for (int row = 0; row < tileRows; ++row) {
            const __m256i pair = _mm256_broadcastd_epi32(_mm_loadu_si32(windows + row * depth));
            sums[row][0] += reinterpret_cast<Sums>(_mm256_madd_epi16(pair, low));
            sums[row][1] += reinterpret_cast<Sums>(_mm256_madd_epi16(pair, high));
        }
    }
#pragma GCC unroll 12
    for (int at = 0; at < 2 * tileRows; ++at) {
        products[at] = sums[at / 2][at % 2];
    }
}

}  // namespace

void convolve(Batch input, Filters filters, const float* residual, Batch output, std::int16_t* panel) {
    const std::int64_t pixels = output.images * output.height * output.width;
    const std::int64_t depth = filters.depth;
    auto* spare = reinterpret_cast<float*>(panel + panelRows * depth);
    const __m256 least = _mm256_set1_ps(filters.relu ? 0 : -__builtin_inff());
    float units[panelRows];
    for (std::int64_t first = 0; first < pixels; first += panelRows) {
        const std::int64_t rows = pixels - first < panelRows ? pixels - first : panelRows;
        for (std::int64_t row = 0; row < rows; ++row) {
            units[row] = roundWindow(windowOf(first + row, input, filters, output, spare), depth, panel + row * depth);
        }
        for (std::int64_t column = 0; column < filters.outputs; column += outputMultiple) {
            for (std::int64_t top = 0; top < rows; top += tileRows) {
                const std::int64_t corner = (first + top) * filters.outputs + column;
                for (int row = 0; row < tileRows; ++row) {
                    __builtin_prefetch(output.values + corner + row * filters.outputs + outputMultiple);
                }
                Sums sums[2 * tileRows];
                multiply(panel + top * depth, filters.weights + column * depth, depth, sums);
#pragma GCC unroll 6
                for (int row = 0; row < tileRows; ++row) {
                    if (top + row >= rows) {
                        break;
                    }
                    for (int half = 0; half < 2; ++half) {
                        const std::int64_t at = corner + row * filters.outputs + half * lanes;
                        __m256 value = __builtin_convertvector(sums[2 * row + half], __m256) * units[top + row] *
                                           _mm256_loadu_ps(filters.units + column + half * lanes) +
                                       _mm256_loadu_ps(filters.bias + column + half * lanes);
                        if (residual != nullptr) {
                            value += _mm256_loadu_ps(residual + at);
                        }
                        _mm256_storeu_ps(output.values + at, _mm256_max_ps(least, value));
                    }
                }
            }
        }
    }
}

}  // namespace immunoslide::integer
#endif
