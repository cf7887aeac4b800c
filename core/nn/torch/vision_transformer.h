#pragma once

#include "core/nn/torch/backbone.h"

namespace immunoslide {

/// timm's pre-norm VisionTransformer, with whichever of registers, layer scale and SwiGLU its weights have.
/// Throws InputError for weights with any other part, since leaving that out would give wrong features.
[[nodiscard]] std::unique_ptr<Backbone> loadVisionTransformer(const Architecture& architecture, const Weights& weights);

}  // namespace immunoslide
