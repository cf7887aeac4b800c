#pragma once

#include <ATen/core/Tensor.h>

#include "core/base/random.h"

namespace immunoslide {

// These take and return fp32 [image, channel, row, column] from 0 to 255.

/// Varies each image as another laboratory and scanner would: stain amounts and hues, brightness and sharpness.
[[nodiscard]] at::Tensor jitterStains(const at::Tensor& images, double strength, Random& random);

/// Turns each image about its centre by any angle, mirrors half of them, and zooms a little.
[[nodiscard]] at::Tensor rotateAndZoom(const at::Tensor& images, Random& random);

}  // namespace immunoslide
