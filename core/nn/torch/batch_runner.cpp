#include "core/nn/torch/batch_runner.h"

#include <algorithm>
#include <array>
#include <future>

#include <ATen/Parallel.h>
#include <c10/core/GradMode.h>
#include <c10/core/impl/VirtualGuardImpl.h>
#include <omp.h>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

void prepareThread(c10::Device device) {
    // LibTorch would otherwise set the thread's count again at its first parallel loop.
    at::internal::lazy_init_num_threads();
    omp_set_num_threads(1);
    c10::GradMode::set_enabled(false);
    if (device.is_cuda()) {
        const c10::impl::VirtualGuardImpl streams(device.type());
        streams.exchangeStream(streams.getNewStream(streams.getDevice()));
    }
}

bool lacksMemory(const c10::Error& error) {
    // Only LibTorch's own allocator throws a type of its own. These are CUDA's, cuBLAS's and cuDNN's ways to say it.
    constexpr std::array signs{"out of memory", "STATUS_ALLOC_FAILED", "ALLOCATION_FAILED", "unable to find an engine"};
    return dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr ||
           std::ranges::any_of(signs, [&](const char* sign) { return error.msg().contains(sign); });
}

bool fits(std::span<const RgbImage> images, const BatchRunner::Work& work) try {
    work(images);
    return true;
} catch (const c10::Error& error) {
    if (!lacksMemory(error)) {
        throw;
    }
    return false;
}

}  // namespace

BatchRunner::BatchRunner(c10::Device device, int threads)
    : threads_(threads, -1, [device] { prepareThread(device); }) {}

void BatchRunner::run(std::span<const RgbImage> images, const Work& work) {
    const auto task = std::make_shared<std::packaged_task<void()>>([&] { runInParts(images, work); });
    std::future<void> done = task->get_future();
    threads_.run([task] { (*task)(); });
    done.get();
}

void BatchRunner::runInParts(std::span<const RgbImage> images, const Work& work) {
    while (!images.empty()) {
        const std::size_t bytesEach = images.front().pixels.size();
        const std::size_t limit = mostBytes_;
        const auto part = images.first(std::clamp<std::size_t>(limit / bytesEach, 1, images.size()));
        if (std::shared_lock beside(memory_); fits(part, work)) {
            // Another program may have held the memory only for a while.
            if (part.size() < images.size()) {
                mostBytes_ += limit / 64;
            }
        } else if (part.size() > 1) {
            mostBytes_ = part.size() / 2 * bytesEach;
            continue;
        } else {
            beside.unlock();
            if (const std::scoped_lock alone(memory_); !fits(part, work)) {
                throw InputError(
                    "the GPU has too little free memory for this network; close other programs that use it, or use "
                    "the CPU");
            }
        }
        images = images.subspan(part.size());
    }
}

}  // namespace immunoslide
