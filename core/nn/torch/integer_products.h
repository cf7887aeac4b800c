#pragma once

#include <cstdint>

/// Matrix products of fp32 values that are rounded to 16-bit integers, each row and each filter on a scale of its own.
namespace immunoslide::integer {

inline constexpr std::int64_t outputMultiple = 16;
inline constexpr std::int64_t depthMultiple = 16;
/// Rows are multiplied in groups, so a panel has room for a multiple of this.
inline constexpr std::int64_t rowMultiple = 6;
/// The largest rounded value, and the length of a rounded row.
inline constexpr float largest = 32767;
/// The length of a rounded filter. By Cauchy and Schwarz, its product with a row then fits in 32 bits.
inline constexpr float longestFilter = 65000;

struct Filters {
    /// [output / 16][depth / 2][output % 16][depth % 2]. Of each 16 in depth, the middle two fours change places, as
    /// they do when a row is rounded.
    const std::int16_t* weights;
    /// What one unit of each filter's weights is worth.
    const float* units;
    /// Null for none, and then there is no residual or ReLU either.
    const float* bias;
    std::int64_t outputs;
    /// Padded with zeros.
    std::int64_t depth;
    bool relu;
};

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

/// Rounds the first 16 outputs into the `weights` and `units` of Filters, whose groups lie `outputs` filters apart.
/// `spare` has room for one more tap of those outputs than there are.
void roundFilters(const Taps& taps, std::int64_t outputs, std::int16_t* weights, float* units, float* spare);

/// Rounded rows, and what one unit of each is worth.
struct Panel {
    std::int16_t* values;
    std::int64_t stride;
    float* units;
    std::int64_t unitStride = 1;
};

/// Rounds `count` rows, a multiple of 4, that lie back to back.
void round(const float* values, std::int64_t count, std::int64_t depth, const Panel& into);

void multiply(const Panel& panel, std::int64_t rows, const Filters& filters, float* output, std::int64_t outputStride);

struct Batch {
    float* values;
    std::int64_t images;
    std::int64_t height;
    std::int64_t width;
    std::int64_t channels;
};

/// A filter's depth runs over a window's rows, columns and channels.
struct Windows {
    std::int64_t side;
    std::int64_t stride;
    std::int64_t padding;
};

/// The windows that are rounded at once, which then stay in the second cache.
inline constexpr std::int64_t panelRows = 48;

/// On channels-last memory. `panel` has `panelRows` rows, and `spare` is four times the depth of zeros.
/// `residual` is null for none; it may be the output.
void convolve(const Batch& input, const Windows& windows, const Filters& filters, const float* residual,
              const Batch& output, const Panel& panel, float* spare);

}  // namespace immunoslide::integer
