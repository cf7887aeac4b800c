#pragma once

namespace immunoslide {

/// The CUDA GPUs that this process may use.
[[nodiscard]] int gpuCount();

}  // namespace immunoslide
