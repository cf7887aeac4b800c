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

// The best layout depends on the input's shape, and converting between two packed layouts takes far longer than
// the convolution. Most shapes share a layout, so few copies are kept.
at::Tensor OneDnnConvolution::packedFor(at::IntArrayRef inputShape) const {
    const std::scoped_lock lock(mutex_);
    at::Tensor& known = byShape_[inputShape.vec()];
    if (!known.defined()) {
        const at::Tensor packed = call("mkldnn::_reorder_convolution_weight", "",
                                       {folded_.weight, bothAxes(folded_.padding), bothAxes(folded_.stride),
                                        bothAxes(1), groups_, inputShape.vec()})
                                      .toTensor();
        const at::Tensor layout = call("mkldnn::_get_mkldnn_serialized_md", "", {packed}).toTensor();
        const std::string key(static_cast<const char*>(layout.const_data_ptr()), layout.nbytes());
        known = byLayout_.try_emplace(key, packed).first->second;
    }
    return known;
}

at::Tensor OneDnnConvolution::run(const at::Tensor& input, const at::Tensor& residual) const {
    const c10::IValue padding = bothAxes(folded_.padding);
    const c10::IValue stride = bothAxes(folded_.stride);
    const c10::IValue dilation = bothAxes(1);
    const at::Tensor weight = packedFor(input.sizes());
    const c10::IValue none;
    const c10::IValue bias = folded_.bias.defined() ? c10::IValue(folded_.bias) : none;
    const c10::IValue noScalars = c10::List<std::optional<at::Scalar>>();
    if (residual.defined()) {
        return call("mkldnn::_convolution_pointwise_", "binary",
                    {residual, input, weight, bias, padding, stride, dilation, groups_, "add", none, "relu", noScalars,
                     none})
            .toTensor();
    }
    return call("mkldnn::_convolution_pointwise", "",
                {input, weight, bias, padding, stride, dilation, groups_, folded_.relu ? "relu" : "none", noScalars,
                 none})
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
