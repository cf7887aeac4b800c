#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <limits>
#include <shared_mutex>
#include <span>

#include <c10/core/Device.h>
#include <c10/core/thread_pool.h>

#include "core/base/rgb_image.h"

namespace immunoslide {

/// The threads on which a device's batches run, without gradients. They last as long as the backend, because cuDNN
/// and oneDNN prepare their kernels anew for each thread.
///
/// On a CPU each core runs its own batch: no core waits for another between layers, and a result does not depend on
/// the number of cores. On a GPU each thread has its own stream, so that one batch uploads while another computes.
class BatchRunner {
public:
    using Work = std::function<void(std::span<const RgbImage>)>;

    BatchRunner(c10::Device device, int threads);

    /// Calls `work` on the images in order, and waits: on all at once or, while memory is short, on fewer at a time.
    /// Throws InputError if not even one fits.
    void run(std::span<const RgbImage> images, const Work& work);

private:
    void runInParts(std::span<const RgbImage> images, const Work& work);

    /// Halved each time that memory runs out, and slowly raised again.
    std::atomic<std::size_t> mostBytes_ = std::numeric_limits<std::size_t>::max() / 2;
    std::shared_mutex memory_;
    c10::ThreadPool threads_;
};

}  // namespace immunoslide
