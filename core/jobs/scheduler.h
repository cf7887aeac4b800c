#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace immunoslide {

class SplitJob;

struct ScheduledTask {
    enum class Phase : std::uint8_t { Waiting, Running, Ended };

    /// Its array's name, and its place in that.
    std::string array;
    std::size_t index = 0;
    Phase phase = Phase::Waiting;
    /// In the scheduler's words, why it waits or how it ended: "Resources", "TIMEOUT".
    std::string remark;
};

/// Runs arrays of a split job's tasks, each as `immunoslide-cli cluster task`. Failures are InputErrors.
class Scheduler {
public:
    virtual ~Scheduler() = default;

    [[nodiscard]] virtual std::size_t largestArray() = 0;
    virtual void submit(const std::string& array, const SplitJob& job, std::span<const std::size_t> tasks) = 0;
    /// One that has ended may be left out.
    [[nodiscard]] virtual std::vector<ScheduledTask> tasksOf(std::span<const std::string> arrays) = 0;
    virtual void cancel(const std::string& array) = 0;
    /// How long to leave it alone, once we have followed a job for `elapsed`.
    [[nodiscard]] virtual std::chrono::milliseconds pause(std::chrono::milliseconds elapsed) const = 0;
};

}  // namespace immunoslide
