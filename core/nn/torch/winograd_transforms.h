#pragma once

#include <cstdint>

/// The input and output transforms of Winograd's F(4×4, 3×3), on channels-last fp32 (Lavin and Gray, 2016).
namespace immunoslide::winograd {

inline constexpr std::int64_t tileSide = 4;
inline constexpr std::int64_t pointCount = 36;
inline constexpr std::int64_t channelMultiple = 8;

/// A batch of images, as a list of 4×4 tiles in image, row and column order.
struct Images {
    float* values;
    std::int64_t height;
    std::int64_t width;
    std::int64_t channels;
};

/// Writes [tile, point, channel] for the tiles from `first` up to `last`, with zeros around each image.
void transformInput(const Images& input, std::int64_t first, std::int64_t last, float* points);

/// The way back, followed by the bias, the residual (null for none; it may be the output) and a ReLU.
void transformOutput(const float* points, std::int64_t first, std::int64_t last, const float* bias,
                     const float* residual, const Images& output);

}  // namespace immunoslide::winograd
