#include "core/jobs/slurm.h"

#include <algorithm>
#include <array>

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include "core/base/errors.h"
#include "core/jobs/split_job.h"

namespace immunoslide {
namespace {

// Paths come as arguments, and the script opens its own log, so neither the shell nor Slurm's file patterns ever read
// a user's text. The array's indexes pick from the task numbers, so they stay below MaxArraySize.
constexpr auto taskScript = R"(#!/bin/sh
program=$1 job=$2 device=$3
shift $((3 + SLURM_ARRAY_TASK_ID))
exec >>"$job/logs/$1.log" 2>&1
echo "Slurm job $SLURM_JOB_ID on $SLURMD_NODENAME"
export OMP_NUM_THREADS="${SLURM_CPUS_ON_NODE:-1}"
exec "$program" cluster task "$job" "$1" --device "$device"
)";

QString askSlurm(const char* program, const std::vector<std::string>& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        // These would hide a running task, which we would then submit again, or keep a command from returning.
        if (name.startsWith(u"SQUEUE_") || name.startsWith(u"SCANCEL_") || name == u"SBATCH_WAIT" ||
            name == u"SBATCH_CLUSTERS") {
            environment.remove(name);
        }
    }
    QStringList list;
    std::ranges::transform(arguments, std::back_inserter(list), QString::fromStdString);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, list, QIODevice::ReadOnly);
    if (!process.waitForStarted()) {
        throw InputError("{} did not start ({}); this needs a computer that can submit Slurm jobs", program,
                         process.errorString().toStdString());
    }
    if (!process.waitForFinished(60'000)) {
        throw InputError("{} gave no answer in a minute", program);
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString cause = QString::fromUtf8(process.readAllStandardError()).simplified();
        throw InputError("{}", cause.isEmpty() ? std::format("{} failed", program) : cause.toStdString());
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// A state that we do not know counts as running, so that its task is not submitted twice.
ScheduledTask::Phase phaseOf(const std::string& state) {
    constexpr std::array ends{"BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
                              "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT"};
    if (std::ranges::contains(ends, state)) {
        return ScheduledTask::Phase::Ended;
    }
    return state == "PENDING" || state.starts_with("REQUEUE") ? ScheduledTask::Phase::Waiting
                                                              : ScheduledTask::Phase::Running;
}

}  // namespace

bool Slurm::isInstalled() {
    return !QStandardPaths::findExecutable(QStringLiteral("sbatch")).isEmpty();
}

void Slurm::requireUsable(const ClusterSettings& settings) {
    constexpr std::array ours{"--array", "--job-name", "--output",  "--error",    "--chdir",
                              "--wrap",  "--wait",     "--cluster", "--clusters", "--test-only"};
    for (const std::string& option : settings.options) {
        if (!option.starts_with("--") || option.size() == 2) {
            throw InputError("\"{}\" is not an option for sbatch; write each as --name=value", option);
        }
        if (std::ranges::contains(ours, option.substr(0, option.find('=')))) {
            throw InputError("sbatch's {} cannot be used, since ImmunoSlide names and follows the tasks itself",
                             option);
        }
    }
}

std::size_t Slurm::largestArray() {
    // Slurm also limits a script's arguments.
    std::size_t largest = 1000;
    const QString configuration = askSlurm("scontrol", {"show", "config"});
    const QRegularExpression limits(QStringLiteral(R"((?:MaxArraySize\s*=\s*|max_array_tasks=)(\d+))"));
    for (const QRegularExpressionMatch& limit : limits.globalMatch(configuration)) {
        largest = std::min<std::size_t>(largest, limit.captured(1).toULongLong());
    }
    if (largest == 0) {
        throw InputError("this cluster allows no job arrays: its MaxArraySize is 0");
    }
    return largest;
}

void Slurm::submit(const std::string& array, const SplitJob& job, std::span<const std::size_t> tasks) {
    const ClusterSettings& settings = job.settings;
    std::vector<std::string> arguments{"--nodes=1", "--ntasks=1", "--requeue"};
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, std::string>>{
             {"partition", settings.partition},
             {"account", settings.account},
             {"time", settings.time},
             {"mem", settings.memory},
             {"cpus-per-task", settings.cpus > 0 ? std::to_string(settings.cpus) : ""},
             {"gres", settings.gpu ? "gpu:1" : ""}}) {
        if (!value.empty()) {
            arguments.push_back(std::format("--{}={}", name, value));
        }
    }
    // Of two alike, the later one counts.
    arguments.insert(arguments.end(), settings.options.begin(), settings.options.end());
    const Path script = job.folder / "task.sh";
    writeFile(script, taskScript);
    const std::string limit = settings.mostTasks > 0 ? std::format("%{}", settings.mostTasks) : "";
    arguments.insert(arguments.end(),
                     {"--parsable", "--output=/dev/null", "--error=/dev/null", "--chdir=/", "--job-name=" + array,
                      std::format("--array=0-{}{}", tasks.size() - 1, limit), script.string(),
                      settings.program.string(), job.folder.string(), settings.gpu ? "cuda" : "cpu"});
    std::ranges::transform(tasks, std::back_inserter(arguments), [](std::size_t task) { return std::to_string(task); });
    askSlurm("sbatch", arguments);
}

std::vector<ScheduledTask> Slurm::tasksOf(std::span<const std::string> arrays) {
    std::string names;
    for (const std::string& array : arrays) {
        names += (names.empty() ? "--name=" : ",") + array;
    }
    const QString answer =
        askSlurm("squeue", {"--noheader", "--all", "--array", "--states=all", "--format=%j|%K|%T|%r", names});
    std::vector<ScheduledTask> tasks;
    for (const QString& line : answer.split(u'\n')) {
        const QStringList fields = line.trimmed().split(u'|');
        bool numbered = false;
        const std::size_t index = fields.value(1).toULongLong(&numbered);
        if (numbered && fields.size() >= 4) {
            const ScheduledTask::Phase phase = phaseOf(fields[2].toStdString());
            const QString& remark = phase == ScheduledTask::Phase::Waiting ? fields[3] : fields[2];
            tasks.push_back({.array = fields[0].toStdString(),
                             .index = index,
                             .phase = phase,
                             .remark = remark == u"None" ? "" : remark.toStdString()});
        }
    }
    return tasks;
}

void Slurm::cancel(const std::string& array) {
    askSlurm("scancel", {"--name=" + array});
}

std::chrono::milliseconds Slurm::pause(std::chrono::milliseconds elapsed) const {
    // Every question costs the controller, which all the cluster's users share.
    return std::clamp<std::chrono::milliseconds>(elapsed / 4, std::chrono::milliseconds(500), std::chrono::minutes(1));
}

}  // namespace immunoslide
