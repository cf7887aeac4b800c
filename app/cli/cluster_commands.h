#pragma once

#include "app/cli/commands.h"

namespace immunoslide {

class Study;

/// In the output of a command that tells of a job on the cluster, in place of its results.
inline constexpr auto clusterJobKey = "cluster_job";

/// Adds `cluster`, and --slurm with its options to the commands that take it, so it comes after them.
void addClusterCommands(CLI::App& app, Commands& commands, Invocation& invocation);

/// Submits the analysis and, unless told not to wait, collects it: into `study`, or with none into the spec's folder.
Json analyzeOnCluster(const AnalysisSpec& spec, Study* study, Invocation& invocation);
/// With --slurm, has the cluster extract the features. Returns what to print if the training cannot go on yet.
[[nodiscard]] std::optional<Json> awaitFeatures(const TrainingSpec& spec, Invocation& invocation);

}  // namespace immunoslide
