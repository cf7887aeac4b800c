#include "core/nn/torch/tensors.h"

#include <algorithm>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

// LibTorch has no read-only tensors; callers only read these views.
at::Tensor readOnlyView(const void* data, at::IntArrayRef shape, at::ScalarType type) {
    return at::from_blob(const_cast<void*>(data), shape, at::TensorOptions(type));
}

/// One pass over the pixels, where arithmetic on tensors takes three. `table` has 256 values for each channel.
at::Tensor lookedUp(const at::Tensor& pixels, const at::Tensor& table) {
    const at::Tensor bytes = pixels.contiguous(at::MemoryFormat::ChannelsLast);
    at::Tensor values = at::empty(pixels.sizes(), at::kFloat, at::MemoryFormat::ChannelsLast);
    const auto* from = bytes.const_data_ptr<std::uint8_t>();
    const auto* levels = table.const_data_ptr<float>();
    auto* to = values.mutable_data_ptr<float>();
    for (const auto* end = from + bytes.numel(); from != end; from += 3, to += 3) {
        to[0] = levels[from[0]];
        to[1] = levels[256 + from[1]];
        to[2] = levels[512 + from[2]];
    }
    return values;
}

}  // namespace

at::Tensor viewOf(const Weights& weights, const std::string& name, at::IntArrayRef shape) {
    const auto found = weights.find(name);
    if (found == weights.end()) {
        throw InputError("the weights lack \"{}\"", name);
    }
    if (!shape.equals(found->second.shape)) {
        throw InputError("the weights' \"{}\" has the shape {}, where the network needs {}", name,
                         c10::str(at::IntArrayRef(found->second.shape)), c10::str(shape));
    }
    return readOnlyView(found->second.values.data(), shape, at::kFloat);
}

std::int64_t sideOf(const Weights& weights, const std::string& name, std::size_t axis) {
    const auto found = weights.find(name);
    return found != weights.end() && axis < found->second.shape.size() ? found->second.shape[axis] : 0;
}

std::vector<float> toFloats(const at::Tensor& tensor) {
    const at::Tensor dense = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    const float* first = dense.const_data_ptr<float>();
    return {first, first + dense.numel()};
}

WeightArray toWeightArray(const at::Tensor& tensor) {
    return {.shape = tensor.sizes().vec(), .values = toFloats(tensor)};
}

at::Tensor upload(std::span<const RgbImage> images, at::Device device) {
    const RgbImage& first = images.front();
    const at::Tensor staged = at::empty({static_cast<std::int64_t>(images.size()), first.height, first.width, 3},
                                        at::TensorOptions(at::kByte).pinned_memory(device.is_cuda()));
    auto* next = staged.mutable_data_ptr<std::uint8_t>();
    for (const RgbImage& image : images) {
        TORCH_CHECK(image.width == first.width && image.height == first.height, "a batch holds images of one size");
        next = std::ranges::copy(image.pixels, next).out;
    }
    return staged.to(device, /*non_blocking=*/true).permute({0, 3, 1, 2});
}

at::Tensor normalized(const at::Tensor& pixels, const NetworkSpec& spec) {
    if (pixels.is_cpu() && pixels.scalar_type() == at::kByte) {
        return lookedUp(pixels, normalized(at::arange(256.0F).expand({1, 3, 1, 256}), spec).contiguous());
    }
    // Broadcasting over whole rows vectorises; over three channels it does not.
    const auto alongRow = [&](const std::array<float, 3>& channels) {
        return (at::tensor(at::ArrayRef<float>(channels)) * 255).repeat({pixels.size(3)}).to(pixels.device());
    };
    const at::Tensor rows = pixels.permute({0, 2, 3, 1}).flatten(2).to(at::kFloat, false, /*copy=*/true);
    rows.sub_(alongRow(spec.mean)).div_(alongRow(spec.deviation));
    return rows.unflatten(2, {-1, 3}).permute({0, 3, 1, 2});
}

}  // namespace immunoslide
