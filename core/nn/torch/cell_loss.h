#pragma once

#include <ATen/ATen.h>

#include "core/nn/training.h"

namespace immunoslide {

/// The mean cross-entropy of the labelled cells. `labels` are [image, 1, row, column], for the first of the images.
[[nodiscard]] inline at::Tensor cellLoss(const at::Tensor& logits, const at::Tensor& labels, double smoothing) {
    return at::cross_entropy_loss(logits.slice(0, 0, labels.size(0)).permute({0, 2, 3, 1}).flatten(0, 2),
                                  labels.flatten(), {}, at::Reduction::Mean, unlabelledCell, smoothing);
}

}  // namespace immunoslide
