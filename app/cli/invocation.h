#pragma once

#include <memory>
#include <string>

#include "core/jobs/run_job.h"
#include "core/nn/torch/torch_backend.h"

namespace immunoslide {

/// What the commands of one invocation share.
class Invocation {
public:
    bool json = false;
    BackendOptions backendOptions;
    /// Set by a command whose output stands although part of its work failed.
    bool partlyFailed = false;

    /// Made on first use, since looking for a GPU takes time.
    [[nodiscard]] const Backend& backend();
    /// Shows itself on standard error.
    [[nodiscard]] static Progress progress();

    /// Runs a job and says on standard error why any slide failed.
    Json run(const JobSpec& spec, const std::function<void(const Path&)>& onResult = {});

private:
    std::unique_ptr<Backend> backend_;
};

/// Removes the progress line from a terminal.
void clearProgress();

}  // namespace immunoslide
