#include "core/nn/torch/integer_filters.h"

#include <ATen/ATen.h>
#include <ATen/ceil_div.h>

namespace immunoslide {

IntegerFilters::IntegerFilters(const at::Tensor& filters, std::int64_t groups)
    : outputs_(filters.size(0) / groups),
      depth_(at::round_up<std::int64_t>(filters.size(1), integer::depthMultiple)),
      units_(at::empty({filters.size(0)})),
      weights_(at::empty({filters.size(0), depth_}, at::kShort)) {
    // A group at a time stays in the cache.
    for (std::int64_t first = 0; first < filters.size(0); first += outputs_) {
        const at::Tensor own = at::constant_pad_nd(filters.narrow(0, first, outputs_), {0, depth_ - filters.size(1)});
        at::Tensor units = units_.narrow(0, first, outputs_);
        units.copy_(at::maximum(own.abs().amax(1) / integer::largest, own.norm(2, 1) / integer::longestFilter) + 1e-20);
        // Pairs move as one integer.
        const at::Tensor pairs = own.div_(units.unsqueeze(1)).round_().to(at::kShort).view(at::kInt);
        const at::Tensor packed = pairs.view({-1, integer::outputMultiple, depth_ / integer::depthMultiple, 2, 2, 2})
                                      .permute({0, 2, 4, 3, 5, 1});
        weights_.narrow(0, first, outputs_).view(at::kInt).view(packed.sizes()).copy_(packed);
    }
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
            .relu = false};
}

}  // namespace immunoslide
