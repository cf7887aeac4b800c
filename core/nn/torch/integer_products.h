#pragma once

#include <cstdint>

/// A convolution as products of 16-bit integers, on channels-last fp32.
namespace immunoslide::integer {

inline constexpr std::int64_t outputMultiple = 16;
inline constexpr std::int64_t depthMultiple = 16;
/// The length of a rounded window or filter. By Cauchy and Schwarz, their product then fits in 32 bits.
inline constexpr float longest = 46000;
inline constexpr float largest = 32767;

struct Filters {
    /// [output / 16][depth / 2][output % 16][depth % 2]; depth runs over a window's rows, columns and channels.
    const std::int16_t* weights;
    /// What one unit of each filter's weights is worth.
    const float* units;
    const float* bias;
    std::int64_t outputs;
    /// Padded with zeros.
    std::int64_t depth;
    std::int64_t side;
    std::int64_t stride;
    std::int64_t padding;
    bool relu;
};

struct Batch {
    float* values;
    std::int64_t images;
    std::int64_t height;
    std::int64_t width;
    std::int64_t channels;
};

/// The windows that are rounded at once, which then stay in the second cache.
inline constexpr std::int64_t panelRows = 48;

/// `panel` is `panelRows` + 2 times the depth of zeros. `residual` is null for none; it may be the output.
void convolve(Batch input, Filters filters, const float* residual, Batch output, std::int16_t* panel);

}  // namespace immunoslide::integer
