#include "core/jobs/cluster_job.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/jobs/result_folder.h"
#include "core/jobs/slurm.h"
#include "core/model/checkpoint.h"
#include "core/study/outline_store.h"
#include "core/study/study.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

/// The study learns what a run without outlines rests on only until the next such result. If one came in between and
/// outlines were then drawn, it would take ours to have heeded them.
bool isOvertaken(const Result& result, SlideId slide, const Study& study, const StudyContents& contents,
                 const std::string& submitted) {
    const auto cameBetween = [&](const auto& stored) {
        return stored.slide == slide && stored.result.method == result.method && stored.result.id != result.id &&
               stored.result.created > submitted;
    };
    return result.regionsHash.empty() && std::ranges::any_of(contents.results, cameBetween) &&
           !study.outlines().of(slide).revision.empty();
}

void removeLink(const Path& link) {
    std::error_code ignored;
    fs::remove(link, ignored);
}

/// Only one of ours, since a link may name any folder. A task that is still ending may hold on to its log.
void removeJobFolder(const Path& folder) {
    if (std::error_code ignored;
        SplitJob::isAt(folder) && folder.filename().string().starts_with(SplitJob::namePrefix)) {
        fs::remove_all(folder, ignored);
    }
}

/// If Slurm cannot be reached, the tasks end by themselves once they find their folder gone.
void cancelIfReachable(const Path& folder) try { trackClusterJob(folder).cancel(); } catch (const InputError&) {
    return;
}

}  // namespace

Path clusterLinkOfStudy(const Path& study) {
    return Path(study) += ".cluster";
}

Path clusterLinkOfTraining(const Path& model) {
    return checkpointFolder(model) / "cluster";
}

std::optional<Path> linkedJobFolder(const Path& link) {
    std::error_code ignored;
    return fs::is_regular_file(link, ignored) ? std::optional<Path>(readFile(link, megabyte)) : std::nullopt;
}

void noteUnfinished(const TrainingSpec& spec) {
    if (!Checkpoints::resumes(spec)) {
        const Checkpoints noted(spec, {});
    }
}

JobTracker trackClusterJob(const Path& folder) {
    return {SplitJob::open(folder), std::make_shared<Slurm>()};
}

JobTracker submitToCluster(const JobSpec& spec, const ClusterSettings& settings, const Path& study,
                           const Progress& progress) {
    Slurm::requireUsable(settings);
    const auto* training = std::get_if<TrainingSpec>(&spec);
    Path link;
    if (training != nullptr) {
        link = clusterLinkOfTraining(training->out);
    } else if (study.empty()) {
        requireWritableFolder(std::get<AnalysisSpec>(spec).out);
    } else {
        link = clusterLinkOfStudy(study);
    }
    if (const std::optional<Path> earlier = linkedJobFolder(link)) {
        throw InputError("{}: it already has a job on the cluster, {}; collect or cancel that first",
                         (training != nullptr ? training->out : study).string(), earlier->string());
    }
    const SplitJob job = SplitJob::create(spec, settings, study, progress);
    try {
        if (training != nullptr) {
            noteUnfinished(*training);
        }
        if (!link.empty()) {
            writeFile(link, job.folder.string());
        }
        JobTracker tracker(job, std::make_shared<Slurm>());
        if (const SplitStatus status = tracker.advance(); !status.ended && status.waitingTasks == 0) {
            throw InputError("nothing was submitted: {}", status.trouble);
        }
        return tracker;
    } catch (...) {
        cancelIfReachable(job.folder);
        removeLink(link);
        removeJobFolder(job.folder);
        throw;
    }
}

void closeClusterJob(const SplitJob& job, const SplitStatus& status, const Path& link) {
    if (job.isExtraction() && status.done == status.slides) {
        handOverFeatures(job);
    }
    // After a retry, the link may be another job's.
    if (const std::optional<Path> linked = linkedJobFolder(link); linked && linked->filename() == job.name()) {
        removeLink(link);
    }
    if (status.unfinished.empty()) {
        removeJobFolder(job.folder);
    }
}

void abandonClusterJob(const Path& link) {
    if (const std::optional<Path> folder = linkedJobFolder(link)) {
        removeLink(link);
        try {
            static_cast<void>(SplitJob::open(*folder));
        } catch (const InputError&) {
            return;
        }
        cancelIfReachable(*folder);
        removeJobFolder(*folder);
    }
}

ResultStore storeInStudy(Study& study, const SplitJob& job) {
    return [&study, submitted = job.created](const ReadyResult& ready) {
        const Result result = resultFromJsonText(readFile(ready.folder / "result.json", 16 * megabyte));
        const StudyContents contents = study.contents();
        requireSighted(contents);
        const auto slide = std::ranges::find(contents.slides, result.fingerprint, &StudySlide::fingerprint);
        // One that did not open, or whose file was replaced, is known only by its path.
        if (slide == contents.slides.end() ? std::ranges::count(contents.slides, result.slide, &StudySlide::path) == 0
                                           : isOvertaken(result, slide->id, study, contents, submitted)) {
            return Json();
        }
        study.ingest(ready.folder);
        return resultSummary(result, study.file());
    };
}

ResultStore storeInFolder(const AnalysisSpec& spec, const std::function<void(const Path&)>& onResult) {
    return [spec, onResult](const ReadyResult& ready) {
        Json summary = writeResultFolder(spec.out, readResultFolder(ready.folder));
        summary["slide"] = spec.slides.at(ready.slide).path;
        if (onResult) {
            onResult(summary["folder"].get<Path>());
        }
        return summary;
    };
}

}  // namespace immunoslide
