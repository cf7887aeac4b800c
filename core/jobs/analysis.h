#pragma once

#include "core/jobs/run_job.h"

namespace immunoslide {

/// Analyses each slide into a folder of its own, and returns `slides[]` in the order given.
Json runAnalysis(const AnalysisSpec& spec, const Backend& backend, const JobObserver& observer);

}  // namespace immunoslide
