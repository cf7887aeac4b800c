#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

#include "core/base/parallel.h"
#include "core/nn/backend.h"

namespace immunoslide {

/// Splits `count` square images of `side` pixels into the batches that suit the device, and calls
/// `work(first, last)` for each on the device's lanes.
inline void forEachBatch(const DeviceInfo& device, std::size_t count, int side,
                         const std::function<void(std::size_t first, std::size_t last)>& work) {
    const auto size = static_cast<std::size_t>(std::max<std::int64_t>(1, device.batchPixels / side / side));
    parallelFor((count + size - 1) / size, device.lanes,
                [&](std::size_t batch) { work(batch * size, std::min(count, (batch + 1) * size)); });
}

}  // namespace immunoslide
