#include "core/nn/torch/gpu_count.h"

#include <torch/cuda.h>

namespace immunoslide {

int gpuCount() {
    return static_cast<int>(torch::cuda::device_count());
}

}  // namespace immunoslide
