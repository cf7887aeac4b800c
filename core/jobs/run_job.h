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

/// The backend that runJob uses. AIPCO avoids bf16, which shifts a slide's score by several times the 0.005 allowed.
[[nodiscard]] const Backend& backendFor(const JobSpec& spec, const Backend& available);

/// Runs a job, for the command line and the application's workers alike, and returns its summary.
/// A slide that fails has a result that says so; other failures throw InputError.
Json runJob(const JobSpec& spec, const Backend& available, const JobObserver& observer);

}  // namespace immunoslide
