#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

namespace immunoslide {

/// Where and how the tasks of a split job run. What is empty or 0 is left to the cluster.
struct ClusterSettings {
    static constexpr int usualSlidesPerTask = 10;

    /// Gets a folder for each job. Every node must see it, and the slides, under the same path.
    Path folder;
    /// immunoslide-cli, as the nodes see it.
    Path program;
    int slidesPerTask = usualSlidesPerTask;
    bool gpu = false;
    bool fullPrecision = false;

    std::string partition;
    std::string account;
    /// As sbatch takes them: "2:00:00", "16G".
    std::string time;
    std::string memory;
    int cpus = 0;
    /// The most of one array that run at once.
    int mostTasks = 0;
    /// Further options for sbatch, each as "--name=value".
    std::vector<std::string> options;
};

}  // namespace immunoslide
