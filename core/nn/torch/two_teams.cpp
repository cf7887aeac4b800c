#include "core/nn/torch/two_teams.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <latch>
#include <mutex>

namespace immunoslide {
namespace {

/// While this thread leads a team: where the helpers appear once a team has finished.
thread_local const std::atomic<c10::ThreadPool*>* idleHelpers = nullptr;

/// A helper may wake after the loop has ended. It then finds no index left, and never touches `work`.
struct SharedLoop {
    SharedLoop(std::int64_t indices, const std::function<void(std::int64_t)>& each)
        : count(indices), work(&each), unfinished(indices) {}

    void drain() {
        for (std::int64_t index = next++; index < count; index = next++) {
            try {
                (*work)(index);
            } catch (...) {
                std::call_once(failed, [this] { failure = std::current_exception(); });
            }
            unfinished.count_down();
        }
    }

    std::int64_t count;
    const std::function<void(std::int64_t)>* work;
    std::atomic<std::int64_t> next = 0;
    std::latch unfinished;
    std::once_flag failed;
    std::exception_ptr failure;
};

}  // namespace

TwoTeams::TwoTeams(c10::Device device) : otherThreads_(device.is_cpu() ? at::get_num_threads() / 2 : 0) {
    if (otherThreads_ > 0) {
        other_ = std::make_unique<c10::ThreadPool>(1, -1, [threads = otherThreads_] {
            // LibTorch would otherwise set the thread's count again at its first parallel loop.
            at::internal::lazy_init_num_threads();
            omp_set_num_threads(threads);
        });
        helpers_ = std::make_unique<c10::ThreadPool>(otherThreads_);
    }
}

void TwoTeams::run(const std::function<void()>& first, const std::function<void()>& second) const {
    std::atomic<c10::ThreadPool*> idle = nullptr;
    const auto lead = [&](const std::function<void()>& work) {
        // Whichever throws, both end before what they refer to does.
        std::packaged_task<void()> task(work);
        idleHelpers = &idle;
        task();
        idleHelpers = nullptr;
        idle = helpers_.get();
        return task.get_future();
    };
    const auto task = std::make_shared<std::packaged_task<void()>>([&] { lead(second).get(); });
    std::future<void> done = task->get_future();
    other_ ? other_->run([task] { (*task)(); }) : (*task)();
    std::future<void> own = lead(first);
    done.get();
    own.get();
}

void TwoTeams::share(std::int64_t count, const std::function<void(std::int64_t)>& work) {
    const auto loop = std::make_shared<SharedLoop>(count, work);
    if (c10::ThreadPool* const helpers = idleHelpers != nullptr ? idleHelpers->load() : nullptr) {
        for (std::int64_t left = std::min(count - 1, static_cast<std::int64_t>(helpers->size())); left > 0; --left) {
            helpers->run([loop] { loop->drain(); });
        }
    }
    at::parallel_for(0, count, 1, [&](std::int64_t, std::int64_t) { loop->drain(); });
    loop->unfinished.wait();
    if (loop->failure) {
        std::rethrow_exception(loop->failure);
    }
}

}  // namespace immunoslide
