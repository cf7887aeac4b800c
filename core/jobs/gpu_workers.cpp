#include "core/jobs/gpu_workers.h"

#include <algorithm>
#include <deque>

#include <QProcess>

#include "core/aipco/aipco_recipe.h"
#include "core/aipco/extracted_features.h"
#include "core/aipco/feature_cache.h"
#include "core/base/errors.h"
#include "core/jobs/cluster_job.h"

namespace immunoslide {
namespace {

/// Runs one task at a time on each GPU. It starts them whenever it is asked about them, and destruction kills them.
class GpuScheduler final : public Scheduler {
public:
    explicit GpuScheduler(const std::vector<std::string>& gpus) {
        for (const std::string& gpu : gpus) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(QStringLiteral("CUDA_VISIBLE_DEVICES"), QString::fromStdString(gpu));
            QProcess& process = workers_.emplace_back().process;
            process.setProcessEnvironment(environment);
            process.setProcessChannelMode(QProcess::MergedChannels);
        }
    }
    ~GpuScheduler() override { cancel({}); }
    GpuScheduler(const GpuScheduler&) = delete;
    GpuScheduler& operator=(const GpuScheduler&) = delete;

    [[nodiscard]] std::size_t largestArray() override { return 100'000; }

    void submit(const std::string& array, const SplitJob& job, std::span<const std::size_t> tasks) override {
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            waiting_.push_back({.task = {.array = array, .index = index},
                                .program = QString::fromStdString(job.settings.program.string()),
                                .arguments = {"cluster", "task", QString::fromStdString(job.folder.string()),
                                              QString::number(tasks[index]), "--device", "cuda"},
                                .log = QString::fromStdString(job.logOf(tasks[index]).string())});
        }
        startWaiting();
    }

    [[nodiscard]] std::vector<ScheduledTask> tasksOf(std::span<const std::string> /*arrays*/) override {
        startWaiting();
        std::vector<ScheduledTask> tasks;
        std::ranges::transform(waiting_, std::back_inserter(tasks), &Waiting::task);
        for (const GpuWorker& worker : workers_) {
            if (worker.process.state() != QProcess::NotRunning) {
                tasks.push_back(worker.task);
            }
        }
        return tasks;
    }

    void cancel(const std::string& /*array*/) override {
        waiting_.clear();
        for (GpuWorker& worker : workers_) {
            worker.process.kill();
            worker.process.waitForFinished(1000);
        }
    }

    [[nodiscard]] std::chrono::milliseconds pause(std::chrono::milliseconds /*elapsed*/) const override {
        return std::chrono::milliseconds(200);
    }

private:
    struct Waiting {
        ScheduledTask task;
        QString program;
        QStringList arguments;
        QString log;
    };
    struct GpuWorker {
        QProcess process;
        ScheduledTask task;
    };

    void startWaiting() {
        for (auto& [process, task] : workers_) {
            // There is no event loop to notice its end.
            process.waitForFinished(1);
            if (process.state() == QProcess::NotRunning && !waiting_.empty()) {
                const Waiting& next = waiting_.front();
                task = next.task;
                task.phase = ScheduledTask::Phase::Running;
                process.setStandardOutputFile(next.log, QIODevice::Append);
                process.start(next.program, next.arguments);
                process.waitForStarted();
                waiting_.pop_front();
            }
        }
    }

    std::deque<Waiting> waiting_;
    std::deque<GpuWorker> workers_;
};

/// Returns the summaries of the results, if it is an analysis.
Json shareOut(const JobSpec& spec, std::size_t slides, const Backend& backend, const Gpus& gpus,
              const ResultStore& store, const Progress& progress) {
    const StagedFolder scratch(std::filesystem::temp_directory_path() / "immunoslide");
    // Several tasks for each GPU, so that none waits long for the last; but each loads the model anew.
    const auto each = std::clamp<std::size_t>(slides / (2 * gpus.names.size()), 1, ClusterSettings::usualSlidesPerTask);
    SplitJob job = SplitJob::create(spec,
                                    {.folder = scratch.path(),
                                     .program = gpus.program,
                                     .slidesPerTask = static_cast<int>(each),
                                     .gpu = true,
                                     .fullPrecision = backend.device().precision == "fp32"},
                                    {}, progress);
    if (job.isExtraction()) {
        job.features = std::filesystem::absolute(FeatureCache::usual().folder());
        job.save();
    }
    JobTracker tracker(job, std::make_shared<GpuScheduler>(gpus.names));
    const SplitStatus status = tracker.follow(store, progress);
    if (!status.unfinished.empty()) {
        throw InputError("{}", explainUnfinished(job, status));
    }
    if (job.isExtraction()) {
        handOverFeatures(tracker.job());
    }
    return tracker.summaries();
}

/// Not if a cluster has made them.
bool needsFeatures(const TrainingSpec& spec) {
    const std::optional<ExtractedFeatures> extracted = ExtractedFeatures::of(spec.out);
    return spec.method == Method::Aipco && !spec.checkOnly &&
           (!extracted || extracted->folder == std::filesystem::absolute(FeatureCache::usual().folder()));
}

}  // namespace

Gpus Gpus::visible(int count, const Path& program) {
    const QStringList allowed = qEnvironmentVariable("CUDA_VISIBLE_DEVICES").split(u',', Qt::SkipEmptyParts);
    Gpus gpus{.program = program};
    for (int index = 0; index < count; ++index) {
        gpus.names.push_back(allowed.value(index, QString::number(index)).trimmed().toStdString());
    }
    return gpus;
}

Json runOnGpus(const JobSpec& spec, const Backend& backend, const Gpus& gpus, const JobObserver& observer) {
    const auto* analysis = std::get_if<AnalysisSpec>(&spec);
    const auto* training = std::get_if<TrainingSpec>(&spec);
    const bool several = gpus.names.size() > 1;
    // Counting cells uses no GPU.
    if (several && analysis != nullptr && analysis->slides.size() > 1 &&
        (analysis->method == Method::Tumor || !analysis->model.empty())) {
        requireWritableFolder(analysis->out);
        return {{"slides", shareOut(spec, analysis->slides.size(), backend, gpus,
                                    storeInFolder(*analysis, observer.onResult), observer.progress)}};
    }
    if (several && training != nullptr && needsFeatures(*training)) {
        constexpr double extracting = 0.9;
        observer.progress.report("Opening the slides", 0);
        const TrainingCohort cohort = readTrainingCohort(*training, AipcoRecipe(*training, backend).resolution());
        noteUnfinished(*training);
        shareOut(spec, cohort.patients.size(), backend, gpus, {}, observer.progress.part(0, extracting));
        return runJob(spec, backend, {.progress = observer.progress.part(extracting, 1)});
    }
    return runJob(spec, backend, observer);
}

}  // namespace immunoslide
