#include "app/cli/invocation.h"

#include <chrono>
#include <cstdio>
#include <format>
#include <iostream>
#include <mutex>

#include <QCoreApplication>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "core/jobs/time_left.h"
#include "core/nn/torch/gpu_count.h"

namespace immunoslide {
namespace {

bool onTerminal() {
    return isatty(fileno(stderr)) != 0;
}

/// One line that rewrites itself on a terminal, and a line every few seconds in a log.
class ProgressLine {
public:
    void show(std::string_view stage, double fraction) {
        const std::scoped_lock lock(mutex_);
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (seconds < nextSeconds_) {
            return;
        }
        nextSeconds_ = seconds + (onTerminal() ? 0.1 : 5);
        const std::optional<double> left = timeLeft_.update(seconds, fraction);
        clearProgress();
        std::cerr << std::format("{:3.0f}%  {}{}{}", 100 * fraction, stage,
                                 left ? std::format(" (about {:.0f} s left)", *left) : "", onTerminal() ? "" : "\n");
    }

private:
    std::mutex mutex_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double nextSeconds_ = 0;
    TimeLeft timeLeft_;
};

}  // namespace

const Backend& Invocation::backend() {
    if (!backend_) {
        backend_ = makeTorchBackend(backendOptions);
    }
    return *backend_;
}

Gpus Invocation::gpus() {
    return Gpus::visible(backend().device().kind == "cuda" ? gpuCount() : 0, program());
}

Path Invocation::program() {
    return QCoreApplication::applicationFilePath().toStdString();
}

Progress Invocation::progress() {
    return Progress(std::bind_front(&ProgressLine::show, std::make_shared<ProgressLine>()));
}

Json Invocation::run(const JobSpec& spec, const std::function<void(const Path&)>& onResult) {
    const DeviceInfo& device = backendFor(spec, backend()).device();
    std::cerr << std::format("{} ({}, {})\n", titleOf(spec), device.kind, device.precision);
    Json summary = runOnGpus(spec, backend(), gpus(), {.progress = progress(), .onResult = onResult});
    clearProgress();
    reportFailures(summary);
    summary.update({{"device", device.kind}, {"precision", device.precision}, {"notice", "Research use only"}});
    return summary;
}

void Invocation::reportFailures(const Json& summary) {
    for (const Json& slide : summary.value("slides", Json::array())) {
        if (slide["status"].get<Status>() == Status::Failed) {
            std::cerr << "Error: " << slide["reason"].get<std::string>() << '\n';
            partlyFailed = true;
        }
    }
}

void clearProgress() {
    if (onTerminal()) {
        std::cerr << "\r\033[K";
    }
}

}  // namespace immunoslide
