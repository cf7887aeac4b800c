#pragma once

#include <functional>
#include <memory>

#include "core/jobs/split_job.h"
#include "core/nn/backend.h"

namespace immunoslide {

using BackendMaker = std::function<std::unique_ptr<Backend>(bool fullPrecision)>;

/// Does those of a task's slides that are not done, and marks each as it ends. Throws InputError if any failed.
/// It points IMMUNOSLIDE_ENCODERS at the job's copy, so it is for a process of its own.
void runTask(SplitJob job, std::size_t task, const BackendMaker& makeBackend, const Progress& progress);

}  // namespace immunoslide
