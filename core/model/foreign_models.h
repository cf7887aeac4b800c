#pragma once

// Networks that other tools saved as a config.json beside a model.safetensors. Failures are InputErrors.

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/encoders.h"

namespace immunoslide {

enum class ForeignKind : std::uint8_t {
    /// One of our models, or nothing that we know.
    None,
    /// From timm, or DINOv2 from the transformers library.
    Encoder,
    WsinferClassifier,
};

/// Reads no weights.
[[nodiscard]] ForeignKind foreignKindOf(const Path& folder);

/// It has been run once, so its weights are known to fit.
[[nodiscard]] PretrainedEncoder readForeignEncoder(const Path& folder, const Backend& backend);

/// Renames the weights of a DINOv2 from the transformers library, and leaves any others as they are.
[[nodiscard]] Weights inTimmLayout(Weights weights);

[[nodiscard]] std::vector<std::string> wsinferClasses(const Path& folder);

/// A tumour detector that gives WSInfer's probability for `tumorClass` on WSInfer's patches. The class may be left
/// empty if exactly one is called tumour.
[[nodiscard]] Model readWsinferDetector(const Path& folder, const std::string& tumorClass);

}  // namespace immunoslide
