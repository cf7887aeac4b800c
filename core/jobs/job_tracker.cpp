#include "core/jobs/job_tracker.h"

#include <algorithm>
#include <fstream>
#include <thread>

#include <QLockFile>

#include "core/aipco/extracted_features.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

std::size_t countDone(const SplitJob& job, std::size_t task, const std::set<std::size_t>& done) {
    return static_cast<std::size_t>(
        std::ranges::count_if(job.slidesOf(task), [&](std::size_t slide) { return done.contains(slide); }));
}

std::string lastLineOf(const Path& log) {
    std::ifstream file(log);
    std::string last;
    for (std::string line; std::getline(file, line);) {
        last = line.empty() ? last : line;
    }
    return last;
}

/// Keeps two programs that follow one job from submitting a task twice.
class SubmissionLock : public QLockFile {
public:
    explicit SubmissionLock(const SplitJob& job) : QLockFile(QString::fromStdString((job.folder / "lock").string())) {
        setStaleLockTime(std::chrono::minutes(5));
    }

    void take() {
        if (!tryLock(std::chrono::seconds(10))) {
            throw InputError(
                "{}: {}", fileName().toStdString(),
                error() == LockFailedError ? "another program is busy with this job" : "cannot be written");
        }
    }
};

}  // namespace

struct JobTracker::Submissions {
    explicit Submissions(const SplitJob& job) : file(job.folder / "submissions.json") {
        try {
            if (std::filesystem::exists(file)) {
                const Json json = Json::parse(readFile(file, 64 * megabyte));
                fields(*this, FieldReader{json});
            }
        } catch (const Json::exception& error) {
            throw InputError("{}: it is damaged ({})", file.string(), error.what());
        }
    }

    static void fields(auto& value, auto field) {
        field("arrays", value.arrays);
        field("last_in_doubt", value.lastInDoubt);
        field("tries", value.tries);
        field("done_before", value.doneBefore);
    }

    void save() const {
        Json json;
        fields(*this, FieldWriter{json});
        writeFile(file, dumped(json));
    }

    /// A try that finished a slide, as one that runs out of time does, is the first of a new row.
    [[nodiscard]] int triesOf(std::size_t task, std::size_t done) const {
        const int count = tries.contains(task) ? tries.at(task) : 0;
        return doneBefore.contains(task) && doneBefore.at(task) != done ? std::min(count, 1) : count;
    }

    Path file;
    /// The tasks of each.
    std::vector<std::vector<std::size_t>> arrays;
    bool lastInDoubt = false;
    /// By task.
    std::map<std::size_t, int> tries;
    std::map<std::size_t, std::size_t> doneBefore;
};

JobTracker::JobTracker(SplitJob job, std::shared_ptr<Scheduler> scheduler)
    : job_(std::move(job)), scheduler_(std::move(scheduler)) {}

std::vector<std::string> JobTracker::arrayNames(const Submissions& submissions) const {
    std::vector<std::string> names;
    while (names.size() < submissions.arrays.size()) {
        names.push_back(std::format("{}-{}", job_.name(), names.size() + 1));
    }
    return names;
}

JobTracker::Scheduled JobTracker::scheduled(const Submissions& submissions) const {
    const std::vector<std::string> names = arrayNames(submissions);
    std::vector<ScheduledTask> known = names.empty() ? std::vector<ScheduledTask>() : scheduler_->tasksOf(names);
    const auto arrayOf = [&](const ScheduledTask& task) {
        return static_cast<std::size_t>(std::ranges::find(names, task.array) - names.begin());
    };
    // Of a task's tries, one that has not ended counts, or else the latest.
    std::ranges::sort(known, {}, [&](const ScheduledTask& task) {
        return std::pair(task.phase != ScheduledTask::Phase::Ended, arrayOf(task));
    });
    Scheduled byTask;
    for (const ScheduledTask& task : known) {
        if (const std::size_t array = arrayOf(task);
            array < names.size() && task.index < submissions.arrays[array].size()) {
            byTask[submissions.arrays[array][task.index]] = task;
        }
    }
    return byTask;
}

std::set<std::size_t> JobTracker::wholeSlides(SplitStatus& status) {
    job_.arithmetic = job_.agreedArithmetic();
    std::set<std::size_t> done = job_.marked(SlideMark::Done);
    const std::set<std::size_t> collected = job_.marked(SlideMark::Collected);
    std::erase_if(done, [&](std::size_t slide) {
        try {
            if (!collected.contains(slide) && !job_.isExtraction()) {
                const Path folder = job_.recordOf(SlideMark::Done, slide).value("folder", "");
                static_cast<void>(readResultFolder(folder));
                status.ready.push_back({.slide = slide, .folder = folder});
            }
            return false;
        } catch (const InputError&) {
            // A node that lost power can leave a whole file's name on half its bytes.
            job_.unmark(SlideMark::Done, slide);
            return true;
        }
    });
    return done;
}

SplitStatus JobTracker::advance() {
    return round(true);
}

SplitStatus JobTracker::look() {
    return round(false);
}

SplitStatus JobTracker::round(bool submitting) {
    // Another program may have changed its settings, or collected and removed it.
    job_ = SplitJob::open(job_.folder);
    SplitStatus status{.slides = job_.slides.size(), .cancelled = job_.isCancelled()};
    SubmissionLock lock(job_);
    std::optional<Submissions> submissions;
    std::optional<Scheduled> known;
    try {
        lock.take();
        known = scheduled(submissions.emplace(job_));
    } catch (const InputError& error) {
        status.trouble = error.what();
    }
    // After asking, so that a task that ends in between is not taken to have failed.
    const std::set<std::size_t> done = wholeSlides(status);
    status.done = done.size();
    if (!known || status.done == status.slides) {
        status.ended = status.cancelled || status.done == status.slides;
        return status;
    }

    std::vector<std::size_t> due;
    std::vector<std::size_t> spent;
    for (std::size_t task = 0; task < job_.taskCount(); ++task) {
        const std::size_t count = countDone(job_, task, done);
        const auto found = known->find(task);
        const ScheduledTask::Phase phase = found == known->end() ? ScheduledTask::Phase::Ended : found->second.phase;
        if (phase == ScheduledTask::Phase::Running) {
            ++status.runningTasks;
        } else if (phase == ScheduledTask::Phase::Waiting) {
            ++status.waitingTasks;
            status.waitingFor = status.waitingFor.empty() ? found->second.remark : status.waitingFor;
        } else if (count < job_.slidesOf(task).size() && !status.cancelled) {
            (submissions->triesOf(task, count) < mostTries ? due : spent).push_back(task);
        }
    }
    status.ended = due.empty() && status.runningTasks + status.waitingTasks == 0;
    if (submitting && !due.empty()) {
        submit(*submissions, due, done, status);
    }
    for (const std::size_t task : status.ended ? spent : std::vector<std::size_t>()) {
        giveUp(task, done, known->contains(task) ? known->at(task).remark : "", status);
    }
    return status;
}

void JobTracker::submit(Submissions& submissions, std::span<const std::size_t> tasks, const std::set<std::size_t>& done,
                        SplitStatus& status) const try {
    const std::size_t largest = scheduler_->largestArray();
    for (std::size_t first = 0; first < tasks.size(); first += largest) {
        const std::span<const std::size_t> part = tasks.subspan(first, std::min(largest, tasks.size() - first));
        // Saved first, since the scheduler may take an array although we never hear so. One that it refused keeps its
        // name, so that a long refusal does not pile them up.
        if (!submissions.lastInDoubt || submissions.arrays.empty() ||
            !std::ranges::equal(submissions.arrays.back(), part)) {
            submissions.arrays.emplace_back(part.begin(), part.end());
            submissions.lastInDoubt = true;
            submissions.save();
        }
        scheduler_->submit(arrayNames(submissions).back(), job_, part);
        for (const std::size_t task : part) {
            const std::size_t count = countDone(job_, task, done);
            submissions.tries[task] = submissions.triesOf(task, count) + 1;
            submissions.doneBefore[task] = count;
        }
        submissions.lastInDoubt = false;
        submissions.save();
        status.waitingTasks += part.size();
    }
} catch (const InputError& error) {
    status.trouble = error.what();
}

void JobTracker::giveUp(std::size_t task, const std::set<std::size_t>& done, const std::string& ending,
                        SplitStatus& status) const {
    const std::set<std::size_t> failed = job_.marked(SlideMark::Failed);
    const std::string line = lastLineOf(job_.logOf(task));
    const std::string state = ending.empty() ? "" : " (" + ending + ")";
    const std::string cause = line.empty()
                                  ? std::format("Its task failed {} times and left no log. Can the nodes write in {}?",
                                                mostTries, job_.folder.string())
                                  : std::format("Its task failed {} times{}. The log {} ends: {}", mostTries, state,
                                                job_.logOf(task).string(), line);
    for (const std::size_t slide : job_.slidesOf(task)) {
        if (done.contains(slide)) {
            continue;
        }
        const Json record = failed.contains(slide) ? job_.recordOf(SlideMark::Failed, slide) : Json::object();
        if (!record.contains("folder")) {
            status.unfinished[slide] = record.value("reason", cause);
        } else if (!std::filesystem::exists(job_.fileOf(SlideMark::Collected, slide))) {
            status.ready.push_back({.slide = slide, .folder = record["folder"].get<Path>()});
        }
    }
}

std::chrono::milliseconds JobTracker::pause() const {
    return scheduler_->pause(
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start_));
}

SplitStatus JobTracker::follow(const ResultStore& store, const Progress& progress) {
    for (;;) {
        SplitStatus status = advance();
        collect(status.ready, store);
        if (status.ended) {
            return status;
        }
        for (const auto next = std::chrono::steady_clock::now() + pause(); std::chrono::steady_clock::now() < next;) {
            progress.report(describe(status), status.done, status.slides);
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }
}

void JobTracker::collect(std::span<const ReadyResult> results, const ResultStore& store) const {
    for (const ReadyResult& result : results) {
        const Json summary = store(result);
        job_.mark(SlideMark::Collected, result.slide, summary.is_null() ? Json::object() : summary);
    }
}

Json JobTracker::summaries() const {
    Json all = Json::array();
    for (const std::size_t slide : job_.marked(SlideMark::Collected)) {
        if (Json summary = job_.recordOf(SlideMark::Collected, slide); !summary.empty()) {
            all.push_back(std::move(summary));
        }
    }
    return all;
}

void JobTracker::cancel() {
    SubmissionLock lock(job_);
    lock.take();
    job_.setCancelled(true);
    std::set<std::string> arrays;
    for (const auto& [number, task] : scheduled(Submissions(job_))) {
        if (task.phase != ScheduledTask::Phase::Ended && arrays.insert(task.array).second) {
            scheduler_->cancel(task.array);
        }
    }
    start_ = std::chrono::steady_clock::now();
}

void JobTracker::retry(const ClusterSettings& settings) {
    SubmissionLock lock(job_);
    lock.take();
    job_.settings = settings;
    job_.save();
    const std::set<std::size_t> done = job_.marked(SlideMark::Done);
    for (const std::size_t slide : job_.marked(SlideMark::Failed)) {
        job_.unmark(SlideMark::Failed, slide);
        if (!done.contains(slide)) {
            job_.unmark(SlideMark::Collected, slide);
        }
    }
    Submissions submissions(job_);
    submissions.tries.clear();
    submissions.save();
    job_.setCancelled(false);
}

std::string describe(const SplitStatus& status) {
    return std::format("{} of {} slides done; tasks: {} running, {} waiting{}{}", status.done, status.slides,
                       status.runningTasks, status.waitingTasks,
                       status.waitingFor.empty() ? "" : std::format(" ({})", status.waitingFor),
                       status.trouble.empty() ? "" : "; " + status.trouble);
}

std::string explainUnfinished(const SplitJob& job, const SplitStatus& status) {
    if (status.unfinished.empty()) {
        return {};
    }
    std::vector<std::string> names;
    names.reserve(status.unfinished.size());
    for (const auto& [slide, reason] : status.unfinished) {
        names.push_back(job.slides[slide].path.filename().string());
    }
    return std::format("{} of {} slides were not finished ({}). The first: {}", names.size(), status.slides,
                       listed(names, 5), status.unfinished.begin()->second);
}

void handOverFeatures(const SplitJob& job) {
    ExtractedFeatures extracted{.folder = job.features, .arithmetic = job.arithmetic};
    for (std::size_t slide = 0; slide < job.slides.size(); ++slide) {
        const Json record = job.recordOf(SlideMark::Done, slide);
        if (const std::string reason = record.value("reason", ""); !reason.empty()) {
            extracted.reasons[record.value("key", "")] = reason;
        }
    }
    extracted.noteFor(std::get<TrainingSpec>(job.spec).out);
}

}  // namespace immunoslide
