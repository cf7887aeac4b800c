#include "core/nn/torch/onednn_convolution.h"

#include <vector>

#include <ATen/Context.h>
#include <ATen/core/dispatch/Dispatcher.h>

namespace immunoslide {
namespace {

c10::IValue call(const char* name, const char* overload, std::vector<c10::IValue> arguments) {
    c10::Dispatcher::singleton().findSchemaOrThrow(name, overload).callBoxed(arguments);
    return std::move(arguments.front());
}

std::vector<std::int64_t> bothAxes(std::int64_t value) {
    return {value, value};
}

}  // namespace

OneDnnConvolution::OneDnnConvolution(FoldedConvolution convolution, std::int64_t groups)
    : folded_(std::move(convolution)), groups_(groups) {}

at::Tensor OneDnnConvolution::run(const at::Tensor& input, const at::Tensor& residual) const {
    const c10::IValue padding = bothAxes(folded_.padding);
    const c10::IValue stride = bothAxes(folded_.stride);
    const c10::IValue dilation = bothAxes(1);
    // The best layout depends on the input's shape, so packing waits for the first input.
    std::call_once(packed_, [&] {
        folded_.weight = call("mkldnn::_reorder_convolution_weight", "",
                              {folded_.weight, padding, stride, dilation, groups_, input.sizes().vec()})
                             .toTensor();
    });
    const c10::IValue none;
    const c10::IValue bias = folded_.bias.defined() ? c10::IValue(folded_.bias) : none;
    const c10::IValue noScalars = c10::List<std::optional<at::Scalar>>();
    if (residual.defined()) {
        return call("mkldnn::_convolution_pointwise_", "binary",
                    {residual, input, folded_.weight, bias, padding, stride, dilation, groups_, "add", none, "relu",
                     noScalars, none})
            .toTensor();
    }
    return call("mkldnn::_convolution_pointwise", "",
                {input, folded_.weight, bias, padding, stride, dilation, groups_, folded_.relu ? "relu" : "none",
                 noScalars, none})
        .toTensor();
}

bool OneDnnConvolution::hasNativeBfloat16() {
#ifdef __x86_64__
    return at::hasMKLDNN() && __builtin_cpu_supports("avx512bf16") &&
           call("mkldnn::_is_mkldnn_bf16_supported", "", {}).toBool();
#else
    return false;
#endif
}

}  // namespace immunoslide
