#pragma once

#include <cstdint>

/// The input and output transforms of Winograd's F(4×4, 3×3) and F(5×5, 2×2), on channels-last fp32 (Lavin and Gray,
/// 2016). Both take 6×6 pixels to the same 36 points.
namespace immunoslide::winograd {

inline constexpr std::int64_t pointCount = 36;
inline constexpr std::int64_t channelMultiple = 8;

/// Whether this processor can run the transforms.
[[nodiscard]] bool supported();

struct Images {
    float* values;
    std::int64_t height;
    std::int64_t width;
    std::int64_t channels;
};

/// The output of a batch, as a list of square tiles in image, row and column order.
struct Tiling {
    /// 4 or 5.
    std::int64_t side;
    std::int64_t across;
    std::int64_t down;
    std::int64_t padding;
    /// Each square of this many input pixels a side is read as one pixel with all of their channels.
    std::int64_t stride;
};

/// Writes [tile, point, channel] for the tiles from `first` up to `last`, with zeros around each image.
void transformInput(const Images& input, const Tiling& tiling, std::int64_t first, std::int64_t last, float* points);

/// The way back, followed by the bias, the residual (null for none; it may be the output) and a ReLU.
void transformOutput(const float* points, const Tiling& tiling, std::int64_t first, std::int64_t last,
                     const float* bias, const float* residual, const Images& output);

/// The outputs that `stem` computes at once, and the channels of a square of four RGB pixels.
inline constexpr std::int64_t stemBlock = 16;
inline constexpr std::int64_t stemChannels = 12;

/// A padded 7×7 convolution of stride 2 on one RGB image, as F(3×3, 4×4) on squares of four pixels, and then the bias,
/// a ReLU and a padded 3×3 max pooling of stride 2. `weights` is [block, point, channel, output], and `output` is
/// zeros.
void stem(const Images& input, const float* weights, const float* bias, const Images& output);

}  // namespace immunoslide::winograd
