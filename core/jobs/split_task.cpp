#include "core/jobs/split_task.h"

#include <algorithm>

#include <QByteArray>

#include "core/aipco/cohort_features.h"
#include "core/base/errors.h"
#include "core/jobs/run_job.h"

namespace immunoslide {
namespace {

/// Those begun most lately come last, so that a slide that kills its task does not hold up the others for good.
std::vector<std::size_t> slidesLeft(const SplitJob& job, std::size_t task) {
    std::vector<std::size_t> left = job.slidesOf(task);
    std::erase_if(left, [done = job.marked(SlideMark::Done)](std::size_t slide) { return done.contains(slide); });
    std::ranges::stable_sort(left, {}, [&](std::size_t slide) {
        // For a file that is not there, this is the earliest time of all.
        std::error_code never;
        return std::filesystem::last_write_time(job.fileOf(SlideMark::Begun, slide), never);
    });
    return left;
}

void beginSlide(const SplitJob& job, std::size_t slide) {
    if (job.isCancelled() || !SplitJob::isAt(job.folder)) {
        throw Cancelled();
    }
    job.mark(SlideMark::Begun, slide, Json::object());
}

void analyzeShare(const SplitJob& job, std::size_t task, const Backend& backend, const Progress& progress) {
    const std::vector<std::size_t> left = slidesLeft(job, task);
    if (left.empty()) {
        return;
    }
    auto spec = std::get<AnalysisSpec>(job.staged);
    spec.out = job.folder / "results" / std::to_string(task);
    std::ranges::transform(left, std::back_inserter(spec.slides), [&](std::size_t slide) { return job.slides[slide]; });
    auto current = left.begin();
    beginSlide(job, *current);
    runJob(spec, backend, {.progress = progress, .onResult = [&](const Path& folder) {
                               const Result result =
                                   resultFromJsonText(readFile(folder / "result.json", 16 * megabyte));
                               job.mark(result.status == Status::Failed ? SlideMark::Failed : SlideMark::Done, *current,
                                        {{"folder", folder}, {"reason", result.reason}});
                               if (++current != left.end()) {
                                   beginSlide(job, *current);
                               }
                           }});
}

void extractShare(const SplitJob& job, std::size_t task, const Backend& backend, const Progress& progress) {
    const std::vector<std::size_t> left = slidesLeft(job, task);
    FeatureExtractor extractor(std::get<TrainingSpec>(job.staged), backend, job.features);
    for (std::size_t index = 0; index < left.size(); ++index) {
        const std::size_t slide = left[index];
        beginSlide(job, slide);
        try {
            const auto [key, reason] =
                extractor.extract(job.slides[slide], job.training.contains(slide), progress.item(index, left.size()));
            job.mark(SlideMark::Done, slide, {{"key", key}, {"reason", reason}});
        } catch (const std::exception& error) {
            job.mark(SlideMark::Failed, slide, {{"reason", error.what()}});
        }
    }
}

}  // namespace

void runTask(SplitJob job, std::size_t task, const BackendMaker& makeBackend, const Progress& progress) {
    if (task >= job.taskCount()) {
        throw InputError("{}: it has no task {}", job.folder.string(), task);
    }
    std::unique_ptr<Backend> backend = makeBackend(job.settings.fullPrecision);
    if (job.isExtraction()) {
        qputenv("IMMUNOSLIDE_ENCODERS", job.encoders().string());
        const std::string own = arithmeticOf(backendFor(job.spec, *backend).device());
        job.announce(own);
        job.arithmetic = job.agreedArithmetic();
        if (job.arithmetic != own) {
            backend = makeBackend(true);
            job.arithmetic = arithmeticOf(backend->device());
        }
        extractShare(job, task, backendFor(job.spec, *backend), progress);
    } else {
        analyzeShare(job, task, *backend, progress);
    }
    if (const std::size_t failed = slidesLeft(job, task).size(); failed > 0) {
        throw InputError("{} of this task's slides failed", failed);
    }
}

}  // namespace immunoslide
