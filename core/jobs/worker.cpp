#include "core/jobs/worker.h"

#include <chrono>
#include <cmath>
#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>

#include "core/aipco/aipco_training.h"
#include "core/base/errors.h"
#include "core/jobs/run_job.h"

namespace immunoslide {
namespace {

class JobServer {
public:
    JobServer(std::ostream& events, const Backend& backend, const Gpus& gpus)
        : events_(events), backend_(backend), gpus_(gpus) {
        send({{"ready", {{"device", backend.device().kind}, {"precision", backend.device().precision}}}});
    }
    ~JobServer() { obey({{"cancel", true}}); }
    JobServer(const JobServer&) = delete;
    JobServer& operator=(const JobServer&) = delete;

    void obey(const Json& command) {
        if (command.contains("run") && job_.joinable()) {
            job_.join();
        }
        const std::scoped_lock lock(stateMutex_);
        paused_ = command.value("paused", paused_);
        cancelled_ = !command.contains("run") && command.value("cancel", cancelled_);
        if (command.contains("run")) {
            job_ = std::jthread([this, spec = command["run"]] { send(run(spec)); });
        }
        resumed_.notify_all();
    }

private:
    void send(const Json& event) {
        const std::string line = dumped(event);
        const std::scoped_lock lock(eventsMutex_);
        events_ << line << '\n' << std::flush;
    }

    void report(std::string_view stage, double fraction) {
        std::unique_lock lock(stateMutex_);
        resumed_.wait(lock, [&] { return !paused_ || cancelled_; });
        if (cancelled_) {
            throw Cancelled();
        }
        const auto now = std::chrono::steady_clock::now();
        if (stage != lastStage_ || now - lastReport_ > std::chrono::milliseconds(100)) {
            lastStage_ = stage;
            lastReport_ = now;
            lock.unlock();
            send({{"progress", {{"stage", stage}, {"fraction", fraction}}}});
        }
    }

    void plot(std::string_view curve, double step, double value) {
        // JSON has no way to write the loss of a training that diverged.
        if (std::isfinite(value)) {
            send({{"point", {{"curve", curve}, {"step", step}, {"value", value}}}});
        }
    }

    Json run(const Json& request) try {
        const JobSpec spec = jobSpecFromJson(request);
        const Json summary = runOnGpus(
            spec, backend_, gpus_,
            {.progress = Progress(std::bind_front(&JobServer::report, this), std::bind_front(&JobServer::plot, this)),
             .onBlock = [&](const std::string& fingerprint,
                            const LayerBlock& block) { send({{"block", block}, {"fingerprint", fingerprint}}); },
             .onResult = [&](const Path& folder) { send({{"result", folder}}); }});
        Json end{{"end", "done"}, {"message", ""}};
        if (std::holds_alternative<TrainingSpec>(spec)) {
            end["summary"] = summary;
        }
        return end;
    } catch (const NoUsableModel& outcome) {
        return {{"end", "failed"}, {"message", outcome.what()}, {"summary", outcome.summary()}};
    } catch (const Cancelled&) {
        return {{"end", "cancelled"}, {"message", ""}};
    } catch (const std::exception& error) {
        return {{"end", "failed"}, {"message", error.what()}};
    }

    std::ostream& events_;
    const Backend& backend_;
    const Gpus& gpus_;
    std::mutex eventsMutex_;
    std::mutex stateMutex_;
    std::condition_variable resumed_;
    bool paused_ = false;
    bool cancelled_ = false;
    std::string lastStage_;
    std::chrono::steady_clock::time_point lastReport_;
    /// Last, so that it is joined before the rest is destroyed.
    std::jthread job_;
};

}  // namespace

void serveJobs(std::istream& commands, std::ostream& events, const Backend& backend, const Gpus& gpus) {
    // Reading would otherwise flush `events` while a job's thread writes to it.
    commands.tie(nullptr);
    JobServer server(events, backend, gpus);
    for (std::string line; std::getline(commands, line);) {
        server.obey(Json::parse(line));
    }
}

}  // namespace immunoslide
