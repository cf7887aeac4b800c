// Compiled for AVX2, so it shares no inline code with other files.
#include "core/nn/torch/integer_rounding.h"

#ifdef __x86_64__
#include <immintrin.h>

#include "core/nn/torch/transposing.h"

namespace immunoslide::integer {
namespace {

constexpr std::int64_t lanes = 8;

/// Rounds 8 filters, whose values lie side by side, into half of each line of `weights`.
void roundColumns(const float* values, std::int64_t depth, std::int64_t width, std::int16_t* weights, float* units) {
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
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(weights + place * width),
                            _mm256_blend_epi16(first, _mm256_slli_epi32(second, 16), 0b10101010));
    }
}

}  // namespace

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

void roundFilters(const Taps& taps, std::int64_t outputs, std::int64_t width, std::int16_t* weights, float* units,
                  float* spare) {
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
            roundColumns(mixed + first, taps.depth, width, weights + group * outputs * taps.depth + 2 * first,
                         units + group * outputs + first);
        }
    }
}

void round(const float* values, std::int64_t count, std::int64_t depth, const Panel& into) {
    for (std::int64_t row = 0; row < count; row += roundedTogether, values += roundedTogether * depth) {
        roundGroup({values, values + depth, values + 2 * depth, values + 3 * depth}, depth, into, row);
    }
}

void flagPairs(const Panel& panel, std::int64_t rows, std::int64_t depth) {
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::int64_t start = 0; start < depth; start += flaggedDepth) {
            const std::int16_t* const values = panel.values + row * panel.stride + start;
            std::uint64_t word = 0;
            for (std::int64_t at = 0; at < flaggedDepth && start + at < depth; at += depthMultiple) {
                const __m256i pairs = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(values + at));
                const int zeros = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(pairs, __m256i{})));
                word |= static_cast<std::uint64_t>(zeros ^ 0xFF) << (at / 2);
            }
            panel.flags[start / flaggedDepth * rows + row] = word;
        }
    }
}

}  // namespace immunoslide::integer
#endif
