#pragma once

#include <optional>

#include "core/spec/job_spec.h"
#include "core/study/study.h"

namespace immunoslide {

[[nodiscard]] Path demoStudyPath(const Path& folder);

/// Creates the study if it is absent, and records whatever an interrupted run finished but did not record.
[[nodiscard]] Study openDemoStudy(const Path& folder);

/// The first step of the demo that the study lacks, or nothing when it is complete.
/// A slide that has a result, even a failed one, is not analysed again.
[[nodiscard]] std::optional<JobSpec> nextDemoJob(const Path& folder, const StudyContents& contents);

/// Call after a job is done: imports the cohort after synthesis and registers the model after training.
/// The result folders of an analysis are the caller's to ingest.
void recordJob(Study& study, const JobSpec& job);

}  // namespace immunoslide
