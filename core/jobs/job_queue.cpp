#include "core/jobs/job_queue.h"

#include <algorithm>
#include <deque>

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

#include "core/jobs/time_left.h"
#include "core/spec/json.h"

namespace immunoslide {

/// One lane: its jobs, of which the first may be running, and its process.
class JobQueue::Worker {
public:
    Worker(JobQueue& queue, const QString& program, Lane lane) : queue_(queue), lane_(lane) {
        process_.setProgram(program);

        process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        connect(&process_, &QProcess::readyReadStandardOutput, &queue, [this] { readEvents(); });
        connect(&process_, &QProcess::finished, &queue, [this] {
            readEvents();
            lose(tr("The background worker stopped unexpectedly. Earlier results are safe; run this again."));
        });
        connect(&process_, &QProcess::errorOccurred, &queue, [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                lose(tr("The background worker %1 did not start: %2").arg(process_.program(), process_.errorString()));
            }
        });
        // A job that is stuck, as on a share that has gone, never reaches a point where it can be cancelled.
        cancelDeadline_.setSingleShot(true);
        connect(&cancelDeadline_, &QTimer::timeout, &process_, &QProcess::kill);
    }

    ~Worker() {
        process_.disconnect();
        process_.closeWriteChannel();
        if (!process_.waitForFinished(1000)) {
            process_.kill();
            process_.waitForFinished(1000);
        }
    }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    std::deque<Job> jobs;
    QString device;

    [[nodiscard]] qint64 processId() const { return process_.processId(); }

    /// Call it only between jobs.
    void stop() {
        if (process_.state() != QProcess::NotRunning) {
            const QSignalBlocker expected(process_);
            process_.kill();
            process_.waitForFinished(1000);
        }
    }

    /// Replaces a process that was started for another device, so call it only between jobs.
    void start() {
        const QStringList arguments{"worker", "--nice", lane_ == Lane::Interactive ? "5" : "15", "--device",
                                    queue_.cpuOnly_ ? "cpu" : "auto"};
        if (process_.arguments() != arguments) {
            stop();
        }
        if (process_.state() == QProcess::NotRunning) {
            process_.setArguments(arguments);
            process_.start();
        }
    }

    /// Starts the first job unless it runs, and holds it while `paused`.
    void advance(bool paused) {
        if (jobs.empty()) {
            return;
        }
        Job& job = jobs.front();
        if (job.running && job.paused == paused) {
            return;
        }
        job.paused = paused;
        job.secondsLeft.reset();
        timeLeft_ = {};
        clock_.start();
        Json command{{"paused", paused}};
        if (!job.running) {
            job.running = true;
            job.stage = tr("Starting");
            command["run"] = toJson(job.spec);
            start();
        }
        send(command);
    }

    void cancel(int id) {
        const auto job = std::ranges::find(jobs, id, &Job::id);
        if (job == jobs.end() || job->cancelling) {
            return;
        }
        if (job->running) {
            job->cancelling = true;
            send({{"cancel", true}});
            cancelDeadline_.start(std::chrono::seconds(5));
            Q_EMIT queue_.changed();
        } else {
            end(job, JobEnd::Cancelled, {});
        }
    }

private:
    [[nodiscard]] bool busy() const { return !jobs.empty() && jobs.front().running; }

    void send(const Json& command) {
        if (process_.state() != QProcess::NotRunning) {
            process_.write(QByteArray::fromStdString(dumped(command) + '\n'));
        }
    }

    void readEvents() {
        while (process_.canReadLine()) {
            const Json event = Json::parse(process_.readLine().toStdString(), nullptr, /*allow_exceptions=*/false);
            if (event.contains("ready")) {
                const Json& ready = event["ready"];
                device =
                    (ready["device"] == "cuda" ? tr("CUDA GPU (%1)") : tr("CPU (%1)")).arg(text(ready["precision"]));
                Q_EMIT queue_.changed();
            } else if (busy()) {
                handle(event, jobs.front());
            }
        }
    }

    void handle(const Json& event, Job& job) {
        const int id = job.id;
        if (event.contains("progress")) {
            job.stage = text(event["progress"]["stage"]);
            job.fraction = std::max(job.fraction, event["progress"]["fraction"].get<double>());
            job.secondsLeft = timeLeft_.update(static_cast<double>(clock_.elapsed()) / 1000, job.fraction);
            Q_EMIT queue_.changed();
        } else if (event.contains("block")) {
            Q_EMIT queue_.blockReady(id, text(event["fingerprint"]), event["block"].get<LayerBlock>());
        } else if (event.contains("result")) {
            Q_EMIT queue_.resultReady(id, event["result"].get<Path>());
        } else if (event.contains("point")) {
            const Json& point = event["point"];
            Q_EMIT queue_.plotted(id, text(point["curve"]), point["step"].get<double>(), point["value"].get<double>());
        } else if (event.contains("end")) {
            if (event.contains("summary")) {
                Q_EMIT queue_.summarized(id, QByteArray::fromStdString(dumped(event["summary"])));
            }
            const JobEnd unfinished = event["end"] == "cancelled" ? JobEnd::Cancelled : JobEnd::Failed;
            end(jobs.begin(), event["end"] == "done" ? JobEnd::Done : unfinished, text(event["message"]));
        }
    }

    void lose(const QString& message) {
        if (busy()) {
            const bool wanted = jobs.front().cancelling;
            end(jobs.begin(), wanted ? JobEnd::Cancelled : JobEnd::Failed, wanted ? QString() : message);
        }
    }

    void end(const std::deque<Job>::iterator& position, JobEnd how, const QString& message) {
        const Job job = std::move(*position);
        jobs.erase(position);
        if (job.running) {
            cancelDeadline_.stop();
        }
        queue_.advanceSoon();
        Q_EMIT queue_.ended(job.id, job.spec, how, message);
        Q_EMIT queue_.changed();
    }

    static QString text(const Json& json) { return QString::fromStdString(json.get<std::string>()); }

    JobQueue& queue_;
    Lane lane_;
    QProcess process_;
    QTimer cancelDeadline_;
    QElapsedTimer clock_;
    TimeLeft timeLeft_;
};

JobQueue::JobQueue(const QString& program, bool cpuOnly, QObject* parent) : QObject(parent), cpuOnly_(cpuOnly) {
    // The last one checks the data for trainings, which must not wait for a training in either lane.
    for (const Lane lane : {Lane::Interactive, Lane::Batch, Lane::Interactive}) {
        workers_.push_back(std::make_unique<Worker>(*this, program, lane));
    }
    workerOf(Lane::Interactive).start();
}

JobQueue::~JobQueue() = default;

void JobQueue::setCpuOnly(bool cpuOnly) {
    cpuOnly_ = cpuOnly;
    if (Worker& interactive = workerOf(Lane::Interactive); interactive.jobs.empty()) {
        interactive.start();
    }
}

JobQueue::Worker& JobQueue::workerOf(Lane lane) const {
    return *workers_.at(static_cast<std::size_t>(lane));
}

void JobQueue::advanceSoon() {
    QTimer::singleShot(0, this, [this] {
        Worker& interactive = workerOf(Lane::Interactive);
        interactive.advance(false);
        Worker& checker = *workers_.back();
        checker.advance(false);
        if (checker.jobs.empty()) {
            checker.stop();
        }
        workerOf(Lane::Batch).advance(!interactive.jobs.empty() || !checker.jobs.empty());
        Q_EMIT changed();
    });
}

int JobQueue::submit(JobSpec spec, Lane lane) {
    const auto* training = std::get_if<TrainingSpec>(&spec);
    Worker& worker = training != nullptr && training->checkOnly ? *workers_.back() : workerOf(lane);
    worker.jobs.push_back({.id = ++lastId_, .lane = lane, .spec = std::move(spec)});
    advanceSoon();
    return lastId_;
}

void JobQueue::cancel(int id) {
    for (const auto& worker : workers_) {
        worker->cancel(id);
    }
}

std::vector<Job> JobQueue::jobs() const {
    std::vector<Job> all;
    for (const auto& worker : workers_) {
        all.insert(all.end(), worker->jobs.begin(), worker->jobs.end());
    }
    std::ranges::sort(all, {}, &Job::id);
    return all;
}

QString JobQueue::device() const {
    const QString& interactive = workerOf(Lane::Interactive).device;
    return interactive.isEmpty() ? workerOf(Lane::Batch).device : interactive;
}

qint64 JobQueue::workerProcessId(Lane lane) const {
    return workerOf(lane).processId();
}

}  // namespace immunoslide
