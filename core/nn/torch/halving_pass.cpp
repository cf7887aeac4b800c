#include "core/nn/torch/halving_pass.h"

#include <algorithm>

#include <ATen/ATen.h>
#include <ATen/Parallel.h>
#include <ATen/ceil_div.h>

#include "core/nn/torch/two_teams.h"

namespace immunoslide {
namespace {

/// Matrices with contiguous rows, one for each point.
struct Matrices {
    winograd::Points points;
    std::int64_t rows;
    std::int64_t columns;
    at::Tensor owner;

    /// With strides that spread them over the cache's sets.
    static Matrices make(std::int64_t count, std::int64_t rows, std::int64_t columns) {
        const std::int64_t rowStride = columns > 64 ? columns + 16 : columns;
        const at::Tensor owner = at::empty({count, rows * rowStride + 80});
        return {{owner.data_ptr<float>(), owner.stride(0), rowStride}, rows, columns, owner};
    }

    [[nodiscard]] float* of(std::int64_t point) const { return points.values + point * points.pointStride; }
    [[nodiscard]] winograd::Points fromRow(std::int64_t row) const {
        return {points.values + row * points.tileStride, points.pointStride, points.tileStride};
    }
};

/// `to` = `from` × `weights`, which are in panels.
void applyWeights(const Matrices& from, const float* weights, const Matrices& to, std::int64_t point) {
    winograd::multiply({.rows = from.rows,
                        .depth = from.columns,
                        .columns = to.columns,
                        .left = from.of(point),
                        .leftRowStride = from.points.tileStride,
                        .leftDepthStride = 1,
                        .right = weights + point * from.columns * to.columns,
                        .rightStride = winograd::productColumns,
                        .rightPanelStride = from.columns * winograd::productColumns,
                        .result = to.of(point),
                        .resultStride = to.points.tileStride,
                        .adds = false});
}

/// `sums` = or += `fine`ᵀ × `coarse`.
void correlate(const Matrices& fine, const Matrices& coarse, float* sums, std::int64_t point, bool adds) {
    winograd::multiply({.rows = fine.columns,
                        .depth = coarse.rows,
                        .columns = coarse.columns,
                        .left = fine.of(point),
                        .leftRowStride = 1,
                        .leftDepthStride = fine.points.tileStride,
                        .right = coarse.of(point),
                        .rightStride = coarse.points.tileStride,
                        .rightPanelStride = winograd::productColumns,
                        .result = sums + point * fine.columns * coarse.columns,
                        .resultStride = coarse.columns,
                        .adds = adds});
}

/// Adds the rows of one point's matrix to `sums`.
void addRows(const Matrices& matrices, std::int64_t point, float* sums) {
    float one = 1;
    const Matrices ones{.points = {&one, 0, 0}, .rows = matrices.rows, .columns = 1};
    correlate(ones, {{matrices.of(point), 0, matrices.points.tileStride}, matrices.rows, matrices.columns}, sums, 0,
              true);
}

/// Null if it is undefined.
float* valuesOf(const at::Tensor& tensor, std::int64_t index = 0) {
    return tensor.defined() ? tensor.data_ptr<float>() + index * tensor.stride(0) : nullptr;
}

winograd::Images imageOf(const at::Tensor& batch, std::int64_t index) {
    return {valuesOf(batch, index), batch.size(2), batch.size(3), batch.size(1)};
}

void clear(const winograd::Images& image) {
    std::fill_n(image.values, image.height * image.width * image.channels, 0.0F);
}

struct PassSteps : HalvingPass {
    [[nodiscard]] std::int64_t imageCount() const { return (fine.defined() ? fine : coarse).size(0); }
    [[nodiscard]] std::int64_t pointCount() const { return (tiling.side + 1) * (tiling.side + 1); }

    void runAtPoints() const {
        const std::int64_t images = imageCount();
        const std::int64_t tiles = tiling.across * tiling.down;
        // Enough tiles to repay reading the weights, and few enough that their points stay in the cache.
        const std::int64_t most = std::max<std::int64_t>(at::ceil_div<std::int64_t>(144, tiles), at::get_num_threads());
        const std::int64_t chunk = at::ceil_div<std::int64_t>(images, at::ceil_div<std::int64_t>(images, most));
        using enum winograd::Towards;
        const at::Tensor weights = newCoarse.defined() || newFine.defined()
                                       ? weightPoints->of(weight, tiling.side, newCoarse.defined() ? Coarse : Fine)
                                       : at::Tensor();
        const at::Tensor gradients =
            newWeight.defined() ? at::empty({pointCount() * weight.numel() / 4}) : at::Tensor();
        Matrices finePoints = Matrices::make(pointCount(), chunk * tiles, 4 * weight.size(1));
        Matrices coarsePoints = Matrices::make(pointCount(), chunk * tiles, weight.size(0));
        for (std::int64_t first = 0; first < images; first += chunk) {
            finePoints.rows = coarsePoints.rows = std::min(chunk, images - first) * tiles;
            runChunk(first, finePoints, coarsePoints, valuesOf(weights), valuesOf(gradients));
        }
        if (gradients.defined()) {
            winograd::pointsToKernels(valuesOf(gradients), tiling.side,
                                      {valuesOf(newWeight), weight.size(0), weight.size(1)});
        }
    }

    void runChunk(std::int64_t first, const Matrices& finePoints, const Matrices& coarsePoints, const float* weights,
                  float* gradients) const {
        const std::int64_t tiles = tiling.across * tiling.down;
        const std::int64_t images = finePoints.rows / tiles;
        TwoTeams::share(images, [&](std::int64_t index) {
            if (fine.defined()) {
                winograd::fineToPoints(imageOf(fine, first + index), tiling, finePoints.fromRow(index * tiles));
            }
            if (coarse.defined()) {
                winograd::coarseToPoints(imageOf(coarse, first + index), valuesOf(gate, first + index), tiling,
                                         coarsePoints.fromRow(index * tiles));
            }
        });
        if (newBias.defined()) {
            // The point whose nodes are both 1 is its tile's sum.
            addRows(coarsePoints, tiling.side + 2, valuesOf(newBias));
        }
        TwoTeams::share(pointCount(), [&](std::int64_t point) {
            multiply(finePoints, coarsePoints, weights, gradients, point, first > 0);
        });
        TwoTeams::share(images, [&](std::int64_t index) {
            if (newCoarse.defined()) {
                winograd::pointsToCoarse(coarsePoints.fromRow(index * tiles), tiling, valuesOf(bias),
                                         imageOf(newCoarse, first + index));
            } else if (newFine.defined()) {
                clear(imageOf(newFine, first + index));
                winograd::pointsToFine(finePoints.fromRow(index * tiles), tiling, imageOf(newFine, first + index));
            }
        });
    }

    /// The new points replace those of their side.
    void multiply(const Matrices& finePoints, const Matrices& coarsePoints, const float* weights, float* gradients,
                  std::int64_t point, bool adds) const {
        if (newWeight.defined()) {
            correlate(finePoints, coarsePoints, gradients, point, adds);
        }
        if (newCoarse.defined()) {
            applyWeights(finePoints, weights, coarsePoints, point);
        } else if (newFine.defined()) {
            applyWeights(coarsePoints, weights, finePoints, point);
        }
    }

    /// Plain tiles have one point, so their images are what the threads share.
    void runPlain() const {
        const at::Tensor matrix = weight.permute({0, 2, 3, 1}).reshape({weight.size(0), -1});
        const at::Tensor weights = (newCoarse.defined() ? matrix.t() : matrix)
                                       .unflatten(1, {-1, winograd::productColumns})
                                       .transpose(0, 1)
                                       .contiguous();
        const at::Tensor gradients = at::empty({imageCount(), 4, 4, weight.size(1), weight.size(0)});
        const at::Tensor sums = at::zeros({imageCount(), weight.size(0)});
        TwoTeams::share(imageCount(), [&](std::int64_t image) {
            runInBands(image, valuesOf(weights), valuesOf(gradients, image), valuesOf(sums, image));
        });
        if (newWeight.defined()) {
            newWeight.copy_(gradients.sum(0).permute({3, 2, 0, 1}));
        }
        if (newBias.defined()) {
            newBias.add_(sums.sum(0));
        }
    }

    /// A whole image's points would not stay in the cache.
    void runInBands(std::int64_t image, const float* weights, float* gradients, float* sums) const {
        const std::int64_t bandRows = std::max<std::int64_t>(1, 256 / tiling.across);
        Matrices finePoints = Matrices::make(1, bandRows * tiling.across, 16 * weight.size(1));
        Matrices coarsePoints = Matrices::make(1, bandRows * tiling.across, weight.size(0));
        if (newFine.defined()) {
            clear(imageOf(newFine, image));
        }
        for (std::int64_t top = 0; top < tiling.down; top += bandRows) {
            winograd::Tiling band = tiling;
            band.down = std::min(bandRows, tiling.down - top);
            finePoints.rows = coarsePoints.rows = band.down * band.across;
            const auto bandOf = [&](const at::Tensor& batch) {
                float* values = batch.defined() ? valuesOf(batch, image) + top * band.across * weight.size(0) : nullptr;
                return winograd::Images{values, band.down, band.across, weight.size(0)};
            };
            if (fine.defined()) {
                winograd::rgbToPoints(imageOf(fine, image), band, top, finePoints.points);
            }
            if (coarse.defined()) {
                winograd::coarseToPoints(bandOf(coarse), bandOf(gate).values, band, coarsePoints.points);
            }
            if (newBias.defined()) {
                addRows(coarsePoints, 0, sums);
            }
            multiply(finePoints, coarsePoints, weights, gradients, 0, top > 0);
            if (newCoarse.defined()) {
                winograd::pointsToCoarse(coarsePoints.points, band, valuesOf(bias), bandOf(newCoarse));
            } else if (newFine.defined()) {
                winograd::pointsToRgb(finePoints.points, band, top, imageOf(newFine, image));
            }
        }
    }
};

}  // namespace

void HalvingPass::run() const {
    const PassSteps steps{*this};
    tiling.side == winograd::plainTile ? steps.runPlain() : steps.runAtPoints();
}

}  // namespace immunoslide
