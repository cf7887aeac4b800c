#pragma once

#include <cstdint>
#include <memory>

#include "core/nn/backend.h"

namespace immunoslide {

struct BackendOptions {
    enum class Device : std::uint8_t { Best, Cpu, Cuda };

    Device device = Device::Best;
    /// Otherwise inference is in fp16 on a GPU, and in bf16 on a CPU that has instructions for it.
    bool fullPrecision = false;
};

/// Throws InputError if CUDA is asked for and absent.
[[nodiscard]] std::unique_ptr<Backend> makeTorchBackend(const BackendOptions& options = {});

}  // namespace immunoslide
