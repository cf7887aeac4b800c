#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <QByteArray>
#include <QObject>
#include <QString>

#include "core/spec/job_spec.h"

namespace immunoslide {

/// Each lane has its own worker. Batch work pauses while an interactive job runs.
enum class Lane : std::uint8_t { Interactive, Batch };
enum class JobEnd : std::uint8_t { Done, Failed, Cancelled };

struct Job {
    int id = 0;
    Lane lane = Lane::Interactive;
    JobSpec spec;
    bool running = false;
    bool paused = false;
    bool cancelling = false;
    QString stage;
    double fraction = 0;
    std::optional<double> secondsLeft;
};

/// Runs jobs in child processes, in order within each lane. A worker that dies fails its job and is replaced.
/// Nothing here blocks, except that destruction waits briefly for the workers to end.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// `program` is immunoslide-cli. The interactive worker starts at once, so that it is warm and names its device.
    explicit JobQueue(const QString& program, bool cpuOnly = false, QObject* parent = nullptr);
    ~JobQueue() override;

    /// Keeps later jobs off the GPU, or lets them on it. A running job ends where it began.
    void setCpuOnly(bool cpuOnly);

    /// Returns the job's id. No signal about the job comes before this returns.
    int submit(JobSpec spec, Lane lane);
    void cancel(int id);

    /// Those that wait or run, oldest first.
    [[nodiscard]] std::vector<Job> jobs() const;
    /// "CPU (fp32)" or "CUDA GPU (fp16)"; empty until a worker has said.
    [[nodiscard]] QString device() const;
    /// 0 if the lane has no worker.
    [[nodiscard]] qint64 workerProcessId(Lane lane) const;

Q_SIGNALS:
    /// The jobs, their progress or the device changed.
    void changed();
    /// Part of a map of the slide with this fingerprint.
    void blockReady(int id, const QString& fingerprint, const immunoslide::LayerBlock& block);
    /// One slide of an analysis has its result folder, whatever its status. The receiver may delete the folder.
    void resultReady(int id, const immunoslide::Path& folder);
    /// A point of one of a training's curves, which are named "PLOT/LINE".
    void plotted(int id, const QString& curve, double step, double value);
    /// A training's summary, as JSON, just before it ends. One that found no usable model has a summary too.
    void summarized(int id, const QByteArray& summary);
    /// `message` says why it failed.
    void ended(int id, const immunoslide::JobSpec& spec, immunoslide::JobEnd end, const QString& message);

private:
    class Worker;
    [[nodiscard]] Worker& workerOf(Lane lane) const;
    void advanceSoon();

    std::vector<std::unique_ptr<Worker>> workers_;
    int lastId_ = 0;
    bool cpuOnly_;
};

}  // namespace immunoslide
