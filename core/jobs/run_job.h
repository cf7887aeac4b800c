#pragma once

#include <functional>

#include "core/nn/backend.h"
#include "core/spec/json.h"

namespace immunoslide {

/// What a running job tells. Any of these may be empty, and `onBlock` is called from any thread.
struct JobObserver {
    Progress progress;
    std::function<void(const std::string& fingerprint, const LayerBlock&)> onBlock;
    /// A slide's result folder is complete.
    std::function<void(const Path& folder)> onResult;
};

/// Runs a job, for the command line and the application's workers alike, and returns its summary.
/// A slide that fails has a result that says so; other failures throw InputError.
Json runJob(const JobSpec& spec, const Backend& backend, const JobObserver& observer);

}  // namespace immunoslide
