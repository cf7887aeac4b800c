#pragma once

#include "core/nn/torch/integer_rounding.h"

/// Matrix products of rounded rows and filters.
namespace immunoslide::integer {

/// Rows are multiplied in groups, so a panel has room for a multiple of this.
inline constexpr std::int64_t rowMultiple = 6;
/// The outputs that a row is multiplied with at once when its zeros are skipped. Only `convolve` does that.
inline constexpr std::int64_t sparseWidth = 64;

struct Filters {
    /// [output / width][depth / 2][output % width][depth % 2]. Of each 16 in depth, the middle two fours change places,
    /// as they do when a row is rounded.
    const std::int16_t* weights;
    /// What one unit of each filter's weights is worth.
    const float* units;
    /// Null for none, and then there is no residual or ReLU either.
    const float* bias;
    std::int64_t outputs;
    /// Padded with zeros.
    std::int64_t depth;
    /// `outputMultiple` or `sparseWidth`.
    std::int64_t width;
    bool relu;
};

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

/// On channels-last memory. `panel` has `panelRows` rows and their flags, and `spare` is four times the depth of zeros.
/// `residual` is null for none; it may be the output.
void convolve(const Batch& input, const Windows& windows, const Filters& filters, const float* residual,
              const Batch& output, const Panel& panel, float* spare);

}  // namespace immunoslide::integer
