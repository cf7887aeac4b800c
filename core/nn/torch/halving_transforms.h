#pragma once

#include "core/nn/torch/winograd_transforms.h"

/// Winograd's F(m×m, 2×2) for m up to 7 with its transposes, which training needs. A 4×4 convolution of stride 2
/// is a 2×2 one on squares of four pixels, so a tile is m×m pixels of the coarse image, (m + 1)² squares of the fine
/// one, or (m + 1)² points. Pixels outside an image count as zero.
/// For RGB there is also a plain tile of side 1, whose one point holds all 4×4 fine pixels.
namespace immunoslide::winograd {

inline constexpr int plainTile = 1;
/// Tiles of 6 would lose more in the transforms than they save in products.
inline constexpr int tileSides[] = {2, 3, 4, 5, 7};
inline constexpr int largestTile = 7;
/// What the channels of a point must be a multiple of.
inline constexpr std::int64_t productColumns = 16;

struct Points {
    float* values;
    std::int64_t pointStride;
    std::int64_t tileStride;
};

/// 4×4 kernels, [coarse channel][fine channel][16].
struct Kernels {
    float* values;
    std::int64_t coarseChannels;
    std::int64_t fineChannels;
};

enum class Towards : std::uint8_t { Coarse, Fine };

/// For each point, the right matrix of a Product, in panels: [column / 16][row][column % 16]. Its columns are the
/// channels that it leads `towards`, and those of a square are [corner][fine channel].
void kernelsToPoints(const Kernels& kernels, std::int64_t side, Towards towards, float* points);
/// The transpose, for gradients, from [point][corner][fine channel][coarse channel].
void pointsToKernels(const float* points, std::int64_t side, const Kernels& kernels);

// Each handles all the tiles of one image. The tiling's padding is in fine pixels.

void fineToPoints(const Images& fine, const Tiling& tiling, const Points& points);
/// `gate` is null, or an image like `coarse`, which then counts only where that is positive.
void coarseToPoints(const Images& coarse, const float* gate, const Tiling& tiling, const Points& points);
/// Adds to the image.
void pointsToFine(const Points& points, const Tiling& tiling, const Images& fine);
/// With a `bias`, also adds it and applies a ReLU.
void pointsToCoarse(const Points& points, const Tiling& tiling, const float* bias, const Images& coarse);

// For a band of plain tiles, `tiling.down` rows from `top` on.

void rgbToPoints(const Images& rgb, const Tiling& tiling, std::int64_t top, const Points& points);
/// Adds to the image.
void pointsToRgb(const Points& points, const Tiling& tiling, std::int64_t top, const Images& rgb);

struct Product {
    std::int64_t rows;
    std::int64_t depth;
    std::int64_t columns;
    const float* left;
    std::int64_t leftRowStride;
    std::int64_t leftDepthStride;
    const float* right;
    std::int64_t rightStride;
    /// Between the starts of panels. A matrix whose `rightStride` is `productColumns` is read where it lies.
    std::int64_t rightPanelStride;
    float* result;
    std::int64_t resultStride;
    bool adds;
};

/// On matrices this small, a BLAS spends a quarter of its time on copying and clearing them.
void multiply(const Product& product);

}  // namespace immunoslide::winograd
