#pragma once

#include <functional>
#include <future>
#include <memory>

#include <ATen/Parallel.h>
#include <c10/core/Device.h>
#include <c10/core/thread_pool.h>
#include <omp.h>

namespace immunoslide {

/// Runs two independent pieces of work at once, each on half of the CPU's threads. Small operations share out badly,
/// so that is quicker than one after the other on all of them.
class TwoTeams {
public:
    /// While it lasts, the calling thread keeps to its half, so that no idle thread spins on the other team's cores.
    class Split {
    public:
        explicit Split(const TwoTeams& teams) : before_(at::get_num_threads()) {
            omp_set_num_threads(before_ - teams.otherThreads_);
        }
        Split(const Split&) = delete;
        Split& operator=(const Split&) = delete;
        ~Split() { omp_set_num_threads(before_); }

    private:
        int before_;
    };

    explicit TwoTeams(c10::Device device) : otherThreads_(device.is_cpu() ? at::get_num_threads() / 2 : 0) {
        if (otherThreads_ > 0) {
            other_ = std::make_unique<c10::ThreadPool>(1, -1, [threads = otherThreads_] {
                // LibTorch would otherwise set the thread's count again at its first parallel loop.
                at::internal::lazy_init_num_threads();
                omp_set_num_threads(threads);
            });
        }
    }

    void run(const std::function<void()>& first, const std::function<void()>& second) const {
        const auto task = std::make_shared<std::packaged_task<void()>>(second);
        std::future<void> done = task->get_future();
        other_ ? other_->run([task] { (*task)(); }) : (*task)();
        // Whichever throws, both end before what they refer to does.
        std::packaged_task<void()> own(first);
        own();
        done.get();
        own.get_future().get();
    }

private:
    int otherThreads_;
    std::unique_ptr<c10::ThreadPool> other_;
};

}  // namespace immunoslide
