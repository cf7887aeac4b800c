#pragma once

// A split job on Slurm, from its submission to its end. A study or a training has at most one, and finds it again
// through a small file that names its folder: its link. Failures are InputErrors.

#include <optional>

#include "core/jobs/job_tracker.h"

namespace immunoslide {

class Study;

[[nodiscard]] Path clusterLinkOfStudy(const Path& study);
/// `model` is the training's `out`.
[[nodiscard]] Path clusterLinkOfTraining(const Path& model);
/// The folder of the job, if there is a link.
[[nodiscard]] std::optional<Path> linkedJobFolder(const Path& link);

/// `study`, which may be empty, is where an analysis's results are to go. Nothing is left if Slurm takes no task.
[[nodiscard]] JobTracker submitToCluster(const JobSpec& spec, const ClusterSettings& settings, const Path& study,
                                         const Progress& progress);
[[nodiscard]] JobTracker trackClusterJob(const Path& folder);

/// For a job that has ended and been collected. Hands complete features to their training, and removes the link. The
/// folder goes too, unless slides are unfinished: then it stays for its logs, and for a retry.
void closeClusterJob(const SplitJob& job, const SplitStatus& status, const Path& link);
/// Cancels the job, if there is one and it can be reached, and removes it with what it has done.
/// A job that does not open only loses its link, since another version may still collect its results.
void abandonClusterJob(const Path& link);

/// Keeps a view of the study. Leaves out a slide that has been removed from it since.
[[nodiscard]] ResultStore storeInStudy(Study& study, const SplitJob& job);
/// Writes the folders that a local run of `spec` would, and tells `onResult`, which may be empty, of each.
[[nodiscard]] ResultStore storeInFolder(const AnalysisSpec& spec,
                                        const std::function<void(const Path&)>& onResult = {});

/// Makes the training one that can be resumed, before any of it has run.
void noteUnfinished(const TrainingSpec& spec);

}  // namespace immunoslide
