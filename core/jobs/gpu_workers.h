#pragma once

#include <string>
#include <vector>

#include "core/jobs/run_job.h"

namespace immunoslide {

/// This computer's GPUs.
struct Gpus {
    /// For `count` of them, given this process's own CUDA_VISIBLE_DEVICES.
    [[nodiscard]] static Gpus visible(int count, const Path& program);

    /// Each as CUDA_VISIBLE_DEVICES names it.
    std::vector<std::string> names;
    /// immunoslide-cli.
    Path program;
};

/// As runJob, but with several GPUs a cohort's slides are scored, or encoded for AIPCO, by one worker process on each.
/// Those give no blocks of their maps, and while progress is paused they finish the slides that they have.
Json runOnGpus(const JobSpec& spec, const Backend& backend, const Gpus& gpus, const JobObserver& observer);

}  // namespace immunoslide
