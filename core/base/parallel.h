#pragma once

#include <cstddef>
#include <functional>

namespace immunoslide {

[[nodiscard]] int coreCount();

/// Calls `work` for each index below `count` on up to `threads` threads, starting them in order.
/// The first exception stops further indices and is rethrown.
void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace immunoslide
