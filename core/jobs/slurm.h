#pragma once

#include "core/jobs/cluster_settings.h"
#include "core/jobs/scheduler.h"

namespace immunoslide {

/// Uses sbatch, squeue, scancel and scontrol from PATH. It needs no accounting database.
class Slurm final : public Scheduler {
public:
    [[nodiscard]] static bool isInstalled();
    /// Throws InputError for a further option that is none, or that would hide the tasks from us.
    static void requireUsable(const ClusterSettings& settings);

    [[nodiscard]] std::size_t largestArray() override;
    void submit(const std::string& array, const SplitJob& job, std::span<const std::size_t> tasks) override;
    [[nodiscard]] std::vector<ScheduledTask> tasksOf(std::span<const std::string> arrays) override;
    void cancel(const std::string& array) override;
    [[nodiscard]] std::chrono::milliseconds pause(std::chrono::milliseconds elapsed) const override;
};

}  // namespace immunoslide
