#pragma once

#include <string>
#include <string_view>

#include "core/base/files.h"
#include "core/nn/network_spec.h"

namespace immunoslide {

inline constexpr std::size_t largestWeightsFile = 8192 * megabyte;

/// The F32, F16 and BF16 arrays in the bytes of `file`; batch counters are skipped. Throws InputError.
[[nodiscard]] Weights parseSafetensors(std::string_view bytes, const Path& file);

[[nodiscard]] std::string toSafetensors(const Weights& weights);

}  // namespace immunoslide
