#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "core/jobs/scheduler.h"
#include "core/jobs/split_job.h"

namespace immunoslide {

struct ReadyResult {
    std::size_t slide = 0;
    Path folder;
};

struct SplitStatus {
    std::size_t slides = 0;
    std::size_t done = 0;
    std::size_t runningTasks = 0;
    std::size_t waitingTasks = 0;
    /// In the scheduler's words.
    std::string waitingFor;
    /// Why the scheduler could not be asked, or took no more tasks. The next round tries again.
    std::string trouble;
    bool cancelled = false;
    /// Nothing more will come. What is `ready` still has to be collected.
    bool ended = false;
    std::vector<ReadyResult> ready;
    /// The slides that were given up with no result, not even one that says "failed", and why.
    std::map<std::size_t, std::string> unfinished;
};

/// Stores a slide's result folder, which it leaves as it is, and returns its summary; null if it is no longer wanted.
using ResultStore = std::function<Json(const ReadyResult&)>;

/// Sees a split job through: submits each task that has slides left and is not with the scheduler, until it has had
/// `mostTries` in a row that finished none. All that it knows is in the job's folder, so any process can take over.
/// Failures are InputErrors. Use it from one thread at a time.
class JobTracker {
public:
    static constexpr int mostTries = 3;

    JobTracker(SplitJob job, std::shared_ptr<Scheduler> scheduler);

    [[nodiscard]] const SplitJob& job() const { return job_; }

    /// One round.
    SplitStatus advance();
    /// The same without submitting anything.
    [[nodiscard]] SplitStatus look();
    /// Until the next round.
    [[nodiscard]] std::chrono::milliseconds pause() const;
    /// Rounds until the job ends, collecting as it goes. Progress may cancel that, which leaves the tasks running.
    SplitStatus follow(const ResultStore& store, const Progress& progress);

    void collect(std::span<const ReadyResult> results, const ResultStore& store) const;
    /// Of the results that have been collected, in the slides' order.
    [[nodiscard]] Json summaries() const;

    /// What is done can still be collected.
    void cancel();
    /// Gives the tasks that were cancelled or given up their tries again.
    void retry(const ClusterSettings& settings);

private:
    struct Submissions;
    using Scheduled = std::map<std::size_t, ScheduledTask>;

    SplitStatus round(bool submitting);
    [[nodiscard]] std::vector<std::string> arrayNames(const Submissions& submissions) const;
    [[nodiscard]] Scheduled scheduled(const Submissions& submissions) const;
    [[nodiscard]] std::set<std::size_t> wholeSlides(SplitStatus& status);
    void submit(Submissions& submissions, std::span<const std::size_t> tasks, const std::set<std::size_t>& done,
                SplitStatus& status) const;
    void giveUp(std::size_t task, const std::set<std::size_t>& done, const std::string& ending,
                SplitStatus& status) const;

    SplitJob job_;
    std::shared_ptr<Scheduler> scheduler_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// "12 of 40 slides done; tasks: 2 running, 3 waiting (Resources)".
[[nodiscard]] std::string describe(const SplitStatus& status);
/// Which slides are unfinished, and why the first is. Empty if there are none.
[[nodiscard]] std::string explainUnfinished(const SplitJob& job, const SplitStatus& status);
/// Tells the training where its features are, once all of them are done.
void handOverFeatures(const SplitJob& job);

}  // namespace immunoslide
