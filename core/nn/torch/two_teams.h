#pragma once

#include <cstdint>
#include <functional>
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

    explicit TwoTeams(c10::Device device);

    void run(const std::function<void()>& first, const std::function<void()>& second) const;

    /// Calls `work` for each index below `count`, on the calling thread's team. Once the other team has finished,
    /// its cores help, so no result may depend on which thread takes an index.
    static void share(std::int64_t count, const std::function<void(std::int64_t)>& work);

private:
    int otherThreads_;
    std::unique_ptr<c10::ThreadPool> other_;
    /// Not OpenMP's, which would go on spinning into the next run.
    std::unique_ptr<c10::ThreadPool> helpers_;
};

}  // namespace immunoslide
