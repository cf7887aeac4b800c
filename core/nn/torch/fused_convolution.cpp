#include "core/nn/torch/fused_convolution.h"

#include <ATen/ATen.h>

#include "core/nn/torch/integer_convolution.h"
#include "core/nn/torch/onednn_convolution.h"
#include "core/nn/torch/winograd_convolution.h"

namespace immunoslide {
namespace {

/// cuDNN on a GPU, and LibTorch's ordinary kernels on a CPU that oneDNN does not serve.
class LibraryConvolution final : public FusedConvolution {
public:
    explicit LibraryConvolution(FoldedConvolution convolution) : folded_(std::move(convolution)) {
        folded_.weight = folded_.weight.contiguous(at::MemoryFormat::ChannelsLast);
    }

    [[nodiscard]] at::Tensor run(const at::Tensor& input, const at::Tensor& residual) const override {
        const std::array stride{folded_.stride, folded_.stride};
        const std::array padding{folded_.padding, folded_.padding};
        // cuDNN's fused kernels are slow on the three colour channels.
        if (input.is_cuda() && folded_.relu && input.size(1) % 8 == 0) {
            return residual.defined()
                       ? at::cudnn_convolution_add_relu(input, folded_.weight, residual, 1, folded_.bias, stride,
                                                        padding, {1, 1}, 1)
                       : at::cudnn_convolution_relu(input, folded_.weight, folded_.bias, stride, padding, {1, 1}, 1);
        }
        at::Tensor output = at::conv2d(input, folded_.weight, folded_.bias, stride, at::IntArrayRef(padding));
        if (residual.defined()) {
            output.add_(residual);
        }
        return folded_.relu ? output.relu_() : output;
    }

private:
    FoldedConvolution folded_;
};

}  // namespace

std::unique_ptr<FusedConvolution> fuse(FoldedConvolution convolution, at::Device device, at::ScalarType products) {
    convolution.weight = convolution.weight.to(device, valueType(products));
    convolution.bias = convolution.bias.to(device, valueType(products));
    if (convolution.weight.is_cuda() || !at::hasMKLDNN()) {
        return std::make_unique<LibraryConvolution>(convolution);
    }
    if (WinogradStem::suits(convolution)) {
        return std::make_unique<WinogradStem>(convolution);
    }
    if (WinogradConvolution::suits(convolution)) {
        return std::make_unique<WinogradConvolution>(convolution, products == at::kShort);
    }
    if (products == at::kShort && IntegerConvolution::suits(convolution)) {
        return std::make_unique<IntegerConvolution>(convolution);
    }
    return std::make_unique<OneDnnConvolution>(convolution);
}

at::Tensor FusedConvolution::runAndPool(const at::Tensor& input) const {
    return at::max_pool2d(run(input, {}), 3, 2, 1);
}

}  // namespace immunoslide
