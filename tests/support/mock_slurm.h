#pragma once

#include <fstream>
#include <string>
#include <vector>

#include <QProcess>

#include "tests/support/test_files.h"

namespace immunoslide::testing {

inline Path writeScript(const Path& file, const std::string& body) {
    writeFile(file, "#!/bin/sh\n" + body);
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return file;
}

inline std::vector<std::string> linesIn(const Path& file) {
    std::ifstream stream(file);
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// Slurm's commands, first on PATH for as long as this lives. Tasks wait until the test runs them, and an array holds
/// at most two. tests/cluster has the same checks on a real Slurm.
class MockSlurm {
public:
    MockSlurm() {
        writeScript(home_ / "sbatch", R"(cd "${0%/*}"
[ -e refusal ] && cat refusal >&2 && exit 1
printf '%s\n' "$@" >>arguments
while [ "${1#--}" != "$1" ]; do
    case $1 in --job-name=*) name=${1#*=} ;; --array=0-*) last=${1#*-*-*-} ;; esac
    shift
done
for index in $(seq 0 "${last%\%*}"); do printf '%s\0' "$@" >"$name|$index"; done
)");
        writeScript(home_ / "squeue", R"(cd "${0%/*}"
[ -e refusal ] && cat refusal >&2 && exit 1
[ -n "$SQUEUE_PARTITION" ] || ls | sed -n '/|/s/$/|PENDING|Resources/p'
)");
        writeScript(home_ / "scancel", R"(cd "${0%/*}" && rm "${1#*=}|"*)");
        writeScript(home_ / "scontrol", "echo 'MaxArraySize            = 2'");
        qputenv("PATH", QByteArray::fromStdString(home_.path().string()) + ':' + path_);
    }
    ~MockSlurm() { qputenv("PATH", path_); }
    MockSlurm(const MockSlurm&) = delete;
    MockSlurm& operator=(const MockSlurm&) = delete;

    /// Of every call of sbatch so far.
    [[nodiscard]] std::vector<std::string> arguments() const { return linesIn(home_ / "arguments"); }

    /// Empty ends the refusal.
    void refuse(const std::string& message) const {
        message.empty() ? void(std::filesystem::remove(home_ / "refusal")) : void(home_.write("refusal", message));
    }

    /// A file for each task that waits, oldest first. Removing one is as if the task had died.
    [[nodiscard]] std::vector<Path> waiting() const {
        std::vector<Path> tasks;
        for (const Path& file : std::filesystem::directory_iterator(home_.path())) {
            if (file.filename().string().contains('|')) {
                tasks.push_back(file);
            }
        }
        std::ranges::sort(tasks);
        return tasks;
    }

    static void run(const Path& task) {
        QProcess::execute("env", {QStringLiteral("SLURM_ARRAY_TASK_ID=") + QLatin1Char(task.string().back()), "xargs",
                                  "-0", "-a", QString::fromStdString(task.string()), "sh"});
        std::filesystem::remove(task);
    }
    void runAll() const { std::ranges::for_each(waiting(), run); }
    void killAll() const {
        for (const Path& task : waiting()) {
            std::filesystem::remove(task);
        }
    }

private:
    ScratchFolder home_;
    QByteArray path_ = qgetenv("PATH");
};

}  // namespace immunoslide::testing
