#pragma once

#include <span>
#include <string>
#include <vector>

#include <ATen/ATen.h>

#include "core/base/rgb_image.h"
#include "core/nn/network_spec.h"
#include "core/nn/training.h"

namespace immunoslide {

/// The array called `name`, on its own memory. Throws InputError if it is missing or `shape` is not its shape.
[[nodiscard]] at::Tensor viewOf(const Weights& weights, const std::string& name, at::IntArrayRef shape);

/// The length of one of its axes; 0 if there is no such array or axis.
[[nodiscard]] std::int64_t sideOf(const Weights& weights, const std::string& name, std::size_t axis);

[[nodiscard]] std::vector<float> toFloats(const at::Tensor& tensor);
[[nodiscard]] WeightArray toWeightArray(const at::Tensor& tensor);

/// 8-bit [image, channel, row, column], channels last.
[[nodiscard]] at::Tensor upload(std::span<const RgbImage> images, at::Device device);

/// A network's input, from values between 0 and 255.
[[nodiscard]] at::Tensor normalized(const at::Tensor& pixels, const NetworkSpec& spec);

}  // namespace immunoslide
