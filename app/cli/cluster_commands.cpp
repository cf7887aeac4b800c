#include "app/cli/cluster_commands.h"

#include <iostream>
#include <set>

#include "app/cli/acting_rater.h"
#include "core/aipco/aipco_recipe.h"
#include "core/aipco/extracted_features.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/jobs/cluster_job.h"
#include "core/jobs/slurm.h"
#include "core/jobs/split_task.h"
#include "core/model/checkpoint.h"
#include "core/study/study.h"
#include "core/tps/tps_analysis.h"

namespace immunoslide {
namespace {

/// A job, with whatever waits for it.
struct FoundJob {
    Path folder;
    Path link;
    Path study;
};

/// Names that are not found are reported when the job is opened.
FoundJob findJob(const Path& named) {
    if (SplitJob::isAt(named)) {
        const SplitJob job = SplitJob::open(named);
        const auto* training = std::get_if<TrainingSpec>(&job.spec);
        const Path link = job.study.empty() ? Path() : clusterLinkOfStudy(job.study);
        return {.folder = named,
                .link = training != nullptr ? clusterLinkOfTraining(training->out) : link,
                .study = job.study};
    }
    if (const std::optional<Path> folder = linkedJobFolder(clusterLinkOfStudy(named))) {
        return {.folder = *folder, .link = clusterLinkOfStudy(named), .study = named};
    }
    if (const std::optional<Path> folder = linkedJobFolder(clusterLinkOfTraining(named))) {
        return {.folder = *folder, .link = clusterLinkOfTraining(named)};
    }
    throw InputError("{}: this is not a cluster job's folder, nor a study or a model that waits for one",
                     named.string());
}

Json statusOutput(const SplitJob& job, const SplitStatus& status) {
    const auto orNothing = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{clusterJobKey, job.folder},
            {"slide_count", status.slides},
            {"slides_done", status.done},
            {"tasks_running", status.runningTasks},
            {"tasks_waiting", status.waitingTasks},
            {"waiting_for", orNothing(status.waitingFor)},
            {"trouble", orNothing(status.trouble)},
            {"cancelled", status.cancelled},
            {"ended", status.ended}};
}

/// Nodes may differ, and each result says what it was computed in.
void addDevices(Json& output) {
    for (const char* key : {"device", "precision"}) {
        std::set<std::string> values;
        for (const Json& slide : output["slides"]) {
            values.insert(slide.at(key).get<std::string>());
        }
        output[key] = values.empty() ? Json() : Json(listed(std::vector(values.begin(), values.end())));
        if (values.size() > 1) {
            std::cerr << std::format("The nodes differ in {} ({}). With --fp32 all compute alike.\n", key,
                                     output[key].get<std::string>());
        }
    }
}

/// Returns the results of an analysis that has ended, and otherwise the job's status.
Json collectJob(JobTracker& tracker, const Path& link, Study* study, Invocation& invocation) {
    const SplitJob& job = tracker.job();
    ResultStore store;
    if (!job.isExtraction()) {
        store = study != nullptr ? storeInStudy(*study, job) : storeInFolder(std::get<AnalysisSpec>(job.spec));
    }
    const SplitStatus status = invocation.noWait ? tracker.advance() : tracker.follow(store, Invocation::progress());
    if (invocation.noWait) {
        tracker.collect(status.ready, store);
    }
    clearProgress();
    Json output = statusOutput(job, status);
    if (status.ended && !job.isExtraction() && !status.cancelled) {
        output = {{"slides", tracker.summaries()}, {"unfinished", Json::array()}, {"notice", "Research use only"}};
        addDevices(output);
        invocation.reportFailures(output);
    }
    if (!status.ended) {
        return output;
    }
    closeClusterJob(job, status, link);
    for (const auto& [slide, reason] : status.unfinished) {
        output["unfinished"].push_back({{"slide", job.slides[slide].path}, {"reason", reason}});
    }
    if (!status.unfinished.empty()) {
        std::cerr << std::format("Error: {}\nTo try only those again: cluster retry {}\n",
                                 explainUnfinished(job, status), job.folder.string());
    }
    invocation.partlyFailed = invocation.partlyFailed || !status.unfinished.empty() || status.cancelled;
    return output;
}

Json collectFound(JobTracker& tracker, const FoundJob& found, Invocation& invocation) {
    std::optional<Study> study;
    if (!found.study.empty()) {
        study = Study::open(found.study, actor());
    }
    return collectJob(tracker, found.link, study ? &*study : nullptr, invocation);
}

JobTracker submitJob(const JobSpec& spec, const Path& study, const Invocation& invocation) {
    ClusterSettings settings = invocation.cluster;
    settings.program = settings.program.empty() ? Invocation::program() : settings.program;
    settings.gpu = settings.gpu || invocation.backendOptions.device == BackendOptions::Device::Cuda;
    settings.fullPrecision = invocation.backendOptions.fullPrecision;
    JobTracker tracker = submitToCluster(spec, settings, study, Invocation::progress());
    clearProgress();
    std::cerr << std::format(
        "{} (Slurm, {} tasks)\nIt goes on if this command ends. To take it up again: cluster collect {}\n",
        titleOf(spec), tracker.job().taskCount(), tracker.job().folder.string());
    return tracker;
}

std::vector<CLI::Option*> addResourceOptions(CLI::App& command, ClusterSettings& settings) {
    return {
        command.add_option("--partition", settings.partition, "Slurm's partition"),
        command.add_option("--account", settings.account, "The account to charge"),
        command.add_option("--time", settings.time, "The time limit of each task, as 2:00:00"),
        command.add_option("--memory", settings.memory, "The memory of each task, as 8G"),
        command.add_option("--cpus", settings.cpus, "The cores of each task")->check(CLI::Range(1, 1024)),
        command.add_option("--max-tasks", settings.mostTasks, "The most tasks of an array that run at once")
            ->check(CLI::Range(1, 100000)),
        command.add_option("--sbatch", settings.options, "A further option, as --sbatch=--qos=long; may be repeated")
            ->allow_extra_args(false),
        command.add_option("--program", settings.program, "immunoslide-cli as the nodes see it; this one by default")};
}

CLI::Option* addNoWait(CLI::App& command, Invocation& invocation) {
    return command.add_flag("--no-wait", invocation.noWait, "Return at once, and leave the rest to `cluster collect`");
}

void addSlurmOptions(CLI::App& command, Invocation& invocation) {
    constexpr auto group = "On a Slurm cluster";
    ClusterSettings& settings = invocation.cluster;
    CLI::Option* slurm =
        command
            .add_option("--slurm", settings.folder, "Run as a job array, working in this folder, which every node sees")
            ->check([](const std::string& folder) { return folder.empty() ? "give a folder" : ""; })
            ->group(group);
    std::vector<CLI::Option*> options = addResourceOptions(command, settings);
    options.insert(
        options.end(),
        {command.add_flag("--gpu", settings.gpu, "Give each task a GPU; otherwise they use none"),
         command.add_option("--slides-per-task", settings.slidesPerTask, "10 by default")->check(CLI::Range(1, 100000)),
         addNoWait(command, invocation)});
    for (CLI::Option* option : options) {
        option->needs(slurm)->group(group);
    }
}

ClusterSettings withChanges(ClusterSettings settings, const ClusterSettings& changes) {
    const auto change = [&]<typename T>(T ClusterSettings::* member) {
        settings.*member = changes.*member == T() ? settings.*member : changes.*member;
    };
    using S = ClusterSettings;
    std::ranges::for_each(std::array{&S::partition, &S::account, &S::time, &S::memory}, change);
    std::ranges::for_each(std::array{&S::cpus, &S::mostTasks}, change);
    change(&S::options);
    change(&S::program);
    settings.program = std::filesystem::absolute(settings.program);
    Slurm::requireUsable(settings);
    return settings;
}

Json cancelJob(const Path& named, Invocation& invocation) {
    const FoundJob found = findJob(named);
    try {
        static_cast<void>(SplitJob::open(found.folder));
    } catch (const InputError& error) {
        // Or else its study could never have another.
        abandonClusterJob(found.link);
        return {{clusterJobKey, found.folder}, {"cancelled", false}, {"ended", false}, {"trouble", error.what()}};
    }
    JobTracker tracker = trackClusterJob(found.folder);
    tracker.cancel();
    Json output = collectFound(tracker, found, invocation);
    invocation.partlyFailed = false;
    return output;
}

void addTaskCommand(CLI::App& cluster, Commands& commands) {
    const auto request = std::make_shared<std::pair<Path, std::size_t>>();
    CLI::App* task = cluster.add_subcommand("task", "Run one task of a job")->group("");
    task->add_option("job", request->first)->required();
    task->add_option("number", request->second)->required();
    commands[task].run = [request](Invocation& invocation) {
        runTask(
            SplitJob::open(request->first), request->second,
            [&](bool fullPrecision) {
                return makeTorchBackend({.device = invocation.backendOptions.device, .fullPrecision = fullPrecision});
            },
            Invocation::progress());
        return Json::object();
    };
}

}  // namespace

Json analyzeOnCluster(const AnalysisSpec& spec, Study* study, Invocation& invocation) {
    if (spec.method == Method::Tps) {
        // Refuses a count with no outlines before anything waits in the queue.
        const TpsAnalyzer trial(spec, invocation.backend());
    }
    JobTracker tracker = submitJob(spec, study != nullptr ? study->file() : Path(), invocation);
    Json output = collectJob(tracker, study != nullptr ? clusterLinkOfStudy(study->file()) : Path(), study, invocation);
    // As a local run names them.
    std::map<Path, Path> given;
    for (const SlideInput& slide : spec.slides) {
        given.emplace(std::filesystem::absolute(slide.path), slide.path);
    }
    for (std::size_t index = 0; output.contains("slides") && index < output["slides"].size(); ++index) {
        Json& path = output["slides"][index]["slide"];
        if (const auto found = given.find(path.get<Path>()); found != given.end()) {
            path = found->second;
        }
    }
    return output;
}

std::optional<Json> awaitFeatures(const TrainingSpec& spec, Invocation& invocation) {
    const Path link = clusterLinkOfTraining(spec.out);
    const std::optional<Path> earlier = linkedJobFolder(link);
    const bool resumes = Checkpoints::resumes(spec);
    if (earlier && !spec.checkOnly && (invocation.cluster.folder.empty() || !resumes)) {
        throw InputError(
            "{0}: a cluster job is extracting its features; end that with `cluster collect {0}` or `cluster cancel "
            "{0}`",
            spec.out.string());
    }
    if (invocation.cluster.folder.empty() || (!earlier && resumes && ExtractedFeatures::of(spec.out))) {
        return std::nullopt;
    }
    if (!earlier) {
        // Bad input is refused before anything waits in the queue.
        static_cast<void>(readTrainingCohort(spec, AipcoRecipe(spec, invocation.backend()).resolution()));
    }
    JobTracker tracker = earlier ? trackClusterJob(*earlier) : submitJob(spec, {}, invocation);
    Json output = collectJob(tracker, link, nullptr, invocation);
    return invocation.partlyFailed || output["ended"] == false ? std::optional(std::move(output)) : std::nullopt;
}

void addClusterCommands(CLI::App& app, Commands& commands, Invocation& invocation) {
    CLI::App* train = app.get_subcommand("train")->get_subcommand("aipco");
    for (CLI::App* command : {app.get_subcommand("tumor"), app.get_subcommand("aipco"), app.get_subcommand("tps"),
                              app.get_subcommand("study")->get_subcommand("score"), train}) {
        addSlurmOptions(*command, invocation);
    }
    train->get_option("--slurm")->excludes("--check");

    const auto named = std::make_shared<Path>();
    CLI::App* cluster =
        app.add_subcommand("cluster", "Follow a job that was submitted with --slurm")->require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help, auto action) {
        CLI::App* command = cluster->add_subcommand(name, help);
        command->add_option("job", *named, "The job's folder, or the study or model that waits for it")->required();
        commands[command] = {.run = [named, action](Invocation& run) { return action(*named, run); },
                             .toText = readableAnalysis};
        return command;
    };
    add("status", "Say how far it is", [](const Path& job, Invocation&) {
        JobTracker tracker = trackClusterJob(findJob(job).folder);
        const SplitStatus status = tracker.look();
        return statusOutput(tracker.job(), status);
    });
    addNoWait(*add("collect", "Store its results as they come, and submit failed tasks again",
                   [](const Path& job, Invocation& run) {
                       const FoundJob found = findJob(job);
                       JobTracker tracker = trackClusterJob(found.folder);
                       return collectFound(tracker, found, run);
                   }),
              invocation);
    CLI::App* retry = add("retry", "Submit what was given up once more, with any changed options, and collect",
                          [](const Path& job, Invocation& run) {
                              const FoundJob found = findJob(job);
                              JobTracker tracker = trackClusterJob(found.folder);
                              tracker.retry(withChanges(tracker.job().settings, run.cluster));
                              return collectFound(tracker, found, run);
                          });
    addResourceOptions(*retry, invocation.cluster);
    addNoWait(*retry, invocation);
    add("cancel", "Cancel its tasks, and store what they have finished", cancelJob);
    addTaskCommand(*cluster, commands);
}

}  // namespace immunoslide
