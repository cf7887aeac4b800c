#include "core/nn/torch/augmentation.h"

#include <algorithm>
#include <numbers>

#include <ATen/ATen.h>

namespace immunoslide {
namespace {

/// Draws tensors that are uniform within ±`reach`, on the device of `like`.
auto uniformDraws(Random& random, const at::Tensor& like) {
    return [&random, device = like.device()](double reach, at::IntArrayRef shape) {
        const at::Tensor values = at::empty(shape);
        std::generate_n(values.mutable_data_ptr<float>(), values.numel(),
                        [&] { return static_cast<float>(random.uniform(-reach, reach)); });
        return values.to(device);
    };
}

}  // namespace

at::Tensor jitterStains(const at::Tensor& images, double strength, Random& random) {
    const auto around = uniformDraws(random, images);
    const std::int64_t count = images.size(0);
    // Optical densities of haematoxylin, eosin and DAB, one to a column (Ruifrok and Johnston, 2001).
    const at::Tensor stains = at::tensor({0.65F, 0.07F, 0.27F, 0.70F, 0.99F, 0.57F, 0.29F, 0.11F, 0.78F}).view({3, 3});
    const at::Tensor unmix = stains.inverse().to(images.device());
    const at::Tensor overall = around(0.3 * strength, {count, 1, 1});
    const at::Tensor amounts = (overall + around(0.3 * strength, {count, 1, 3})).exp();
    const at::Tensor remix = (stains.to(images.device()) + around(0.1 * strength, {count, 3, 3})) * amounts;

    const at::Tensor density = images.add(1).div_(256).log_().flatten(2);
    const at::Tensor illumination = around(0.06 * strength, {count, 3, 1});
    const at::Tensor stained =
        at::baddbmm(illumination, remix.matmul(unmix), density).exp_().mul_(256).sub_(1).view(images.sizes());

    const at::Tensor blurred = at::avg_pool2d(stained, 3, 1, 1, false, /*count_include_pad=*/false);
    return stained.lerp_(blurred, around(0.8 * strength, {count, 1, 1, 1})).clamp_(0, 255);
}

at::Tensor rotateAndZoom(const at::Tensor& images, Random& random) {
    const auto around = uniformDraws(random, images);
    const std::int64_t count = images.size(0);
    const at::Tensor angle = around(std::numbers::pi, {count});
    const at::Tensor zoom = around(0.2, {count}).exp();
    const at::Tensor mirror = at::where(around(1, {count}) < 0, -1.0, 1.0);
    const at::Tensor cosine = angle.cos() * zoom;
    const at::Tensor sine = angle.sin() * zoom;
    const at::Tensor zero = at::zeros_like(angle);
    const at::Tensor transform = at::stack({cosine * mirror, -sine, zero, sine * mirror, cosine, zero}, 1);
    const at::Tensor grid = at::affine_grid_generator(transform.view({count, 2, 3}), images.sizes(), false);
    constexpr std::int64_t bicubic = 2;
    constexpr std::int64_t reflectAtBorder = 2;
    return at::grid_sampler_2d(images, grid, bicubic, reflectAtBorder, false).clamp_(0, 255);
}

}  // namespace immunoslide
