#pragma once

#include <cstdint>

/// Rounds fp32 values to 16-bit integers, each row and each filter on a scale of its own.
namespace immunoslide::integer {

inline constexpr std::int64_t outputMultiple = 16;
inline constexpr std::int64_t depthMultiple = 16;
/// The largest rounded value, and the length of a rounded row.
inline constexpr float largest = 32767;
/// The length of a rounded filter. By Cauchy and Schwarz, its product with a row then fits in 32 bits.
inline constexpr float longestFilter = 65000;
/// The depth that one word of flags covers.
inline constexpr std::int64_t flaggedDepth = 128;

/// Weights before they are rounded. Each group of filters is a weighted sum of the same taps.
struct Taps {
    /// [output][depth][tap].
    const float* values;
    std::int64_t depth;
    std::int64_t count;
    /// [group][tap].
    const float* shares;
    std::int64_t groups;
};

/// Rounds the first 16 outputs into the `weights` and `units` of Filters of that `width`, whose groups lie `outputs`
/// filters apart. `spare` has room for one more tap of those outputs than there are.
void roundFilters(const Taps& taps, std::int64_t outputs, std::int64_t width, std::int16_t* weights, float* units,
                  float* spare);

/// Rounded rows, and what one unit of each is worth.
struct Panel {
    std::int16_t* values;
    std::int64_t stride;
    float* units;
    std::int64_t unitStride = 1;
    /// A bit for each pair of values that is not zero, as [depth / flaggedDepth][row]. Only sparse products need them.
    std::uint64_t* flags = nullptr;
};

/// Their square roots and divisions are one instruction.
inline constexpr int roundedTogether = 4;
using Group = const float* [roundedTogether];

/// Into the panel's rows from `first` on.
void roundGroup(const Group& rows, std::int64_t depth, const Panel& into, std::int64_t first);
/// Rounds `count` rows, a multiple of 4, that lie back to back.
void round(const float* values, std::int64_t count, std::int64_t depth, const Panel& into);

void flagPairs(const Panel& panel, std::int64_t rows, std::int64_t depth);

}  // namespace immunoslide::integer
