#include "core/nn/torch/integer_filters.h"

#include <ATen/ATen.h>
#include <ATen/ceil_div.h>

namespace immunoslide {

IntegerFilters::IntegerFilters(const at::Tensor& filters, std::int64_t width)
    : IntegerFilters(filters.unsqueeze(2), at::ones({1, 1}), width) {}

IntegerFilters::IntegerFilters(const at::Tensor& taps, const at::Tensor& shares, std::int64_t width)
    : outputs_(taps.size(0)),
      depth_(at::round_up<std::int64_t>(taps.size(1), integer::depthMultiple)),
      width_(width),
      units_(at::empty({shares.size(0), outputs_})),
      weights_(at::empty({shares.size(0), outputs_, depth_}, at::kShort)) {
#ifdef __x86_64__
    const std::int64_t padding = depth_ - taps.size(1);
    const at::Tensor values = (padding > 0 ? at::constant_pad_nd(taps, {0, 0, 0, padding}) : taps).contiguous();
    const at::Tensor dense = shares.contiguous();
    const at::Tensor spare = at::empty({taps.size(2) + 1, depth_, integer::outputMultiple});
    for (std::int64_t first = 0; first < outputs_; first += integer::outputMultiple) {
        integer::roundFilters({.values = values.const_data_ptr<float>() + first * values.stride(0),
                               .depth = depth_,
                               .count = taps.size(2),
                               .shares = dense.const_data_ptr<float>(),
                               .groups = shares.size(0)},
                              outputs_, width_,
                              weights_.data_ptr<std::int16_t>() + first / width_ * width_ * depth_ + first % width_ * 2,
                              units_.data_ptr<float>() + first, spare.data_ptr<float>());
    }
#endif
}

bool IntegerFilters::suit(std::int64_t outputs, std::int64_t depth) {
    // On shorter rows, rounding takes longer than the products save. Past the upper limit, the rounding errors
    // themselves could lengthen a row beyond what 32 bits hold.
    return outputs % integer::outputMultiple == 0 && depth >= 64 && depth <= 1 << 16;
}

integer::Filters IntegerFilters::group(std::int64_t index) const {
    return {.weights = weights_.const_data_ptr<std::int16_t>() + index * outputs_ * depth_,
            .units = units_.const_data_ptr<float>() + index * outputs_,
            .bias = nullptr,
            .outputs = outputs_,
            .depth = depth_,
            .width = width_,
            .relu = false};
}

}  // namespace immunoslide
