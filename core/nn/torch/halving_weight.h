#pragma once

#include <map>
#include <mutex>
#include <utility>

#include <ATen/ATen.h>

#include "core/nn/torch/halving_transforms.h"

namespace immunoslide {

/// A weight at Winograd's points, found once for all the passes that ask. Thread-safe.
class WeightPoints : public torch::CustomClassHolder {
public:
    /// `weight` must hold the same values in every call.
    [[nodiscard]] at::Tensor of(const at::Tensor& weight, std::int64_t side, winograd::Towards towards) {
        const std::scoped_lock lock(mutex_);
        at::Tensor& points = found_[{side, towards}];
        if (!points.defined()) {
            points = at::empty({(side + 1) * (side + 1) * weight.numel() / 4});
            winograd::kernelsToPoints({weight.contiguous().data_ptr<float>(), weight.size(0), weight.size(1)}, side,
                                      towards, points.data_ptr<float>());
        }
        return points;
    }

private:
    std::mutex mutex_;
    std::map<std::pair<std::int64_t, winograd::Towards>, at::Tensor> found_;
};

/// For one step of training: its copies share their points, so the values must not change while it lasts.
struct HalvingWeight {
    /// [channel of the smaller image, channel of the larger, 4, 4].
    at::Tensor values;
    c10::intrusive_ptr<WeightPoints> points = c10::make_intrusive<WeightPoints>();
};

}  // namespace immunoslide
