#pragma once

#include <memory>
#include <string>

#include "core/jobs/cluster_settings.h"
#include "core/jobs/gpu_workers.h"
#include "core/nn/torch/torch_backend.h"

namespace immunoslide {

/// What the commands of one invocation share.
class Invocation {
public:
    bool json = false;
    BackendOptions backendOptions;
    /// With a folder, the work goes to Slurm.
    ClusterSettings cluster;
    bool noWait = false;
    /// Set by a command whose output stands although part of its work failed.
    bool partlyFailed = false;

    /// Made on first use, since looking for a GPU takes time.
    [[nodiscard]] const Backend& backend();
    /// None if the backend is the CPU.
    [[nodiscard]] Gpus gpus();
    [[nodiscard]] static Path program();
    /// Shows itself on standard error.
    [[nodiscard]] static Progress progress();

    /// Runs a job and says on standard error why any slide failed.
    Json run(const JobSpec& spec, const std::function<void(const Path&)>& onResult = {});
    void reportFailures(const Json& summary);

private:
    std::unique_ptr<Backend> backend_;
};

/// Removes the progress line from a terminal.
void clearProgress();

}  // namespace immunoslide
