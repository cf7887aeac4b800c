#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <QObject>
#include <QStringList>

#include "core/jobs/job_queue.h"

class QTemporaryDir;

namespace immunoslide {

class StudySession;

/// Runs jobs for the open study, and stores their results in it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// The maps so far of the analysis that the user is waiting for.
    struct PartialMaps {
        int job = 0;
        Method method = Method::Tumor;
        std::string fingerprint;
        std::map<LayerKind, Layer> layers;
    };

    JobRunner(const QString& workerProgram, StudySession& session, QObject* parent = nullptr);

    [[nodiscard]] JobQueue& queue() { return queue_; }

    /// An analysis is given a temporary folder for its output.
    int submit(JobSpec spec, Lane lane);
    /// Submits an analysis of the study's slides, each with the outlines drawn on it, unless the spec has a file of
    /// its own. It counts as unfinished from this call on.
    void analyze(const AnalysisSpec& spec, Lane lane);
    /// Cancels every job, and stores and signals nothing more for them. For when the study is about to change.
    void abandonAll();

    [[nodiscard]] bool idle() const { return unfinished_.empty(); }
    /// An analysis by `method` in `lane` that has not finished, or null. On `slide`, if one is given.
    [[nodiscard]] const AnalysisSpec* unfinishedAnalysis(Lane lane, Method method, const Path& slide = {}) const;
    [[nodiscard]] const PartialMaps& partialMaps() const { return partial_; }

Q_SIGNALS:
    /// A job was submitted, finished or abandoned.
    void jobsChanged();
    /// Is already part of partialMaps().
    void blockReady(const immunoslide::LayerBlock& block);
    /// Comes after the job's results are in the study. A slide that failed, or was not stored, fails the job.
    void finished(int id, const immunoslide::JobSpec& spec, immunoslide::JobEnd end, const QString& message);

private:
    struct Unfinished {
        JobSpec spec;
        Lane lane = Lane::Interactive;
        QStringList problems;
    };

    void addBlock(int id, const QString& fingerprint, const LayerBlock& block);
    void store(int id, const Path& folder);
    void noteProblem(int id, const QString& problem);
    void finish(int id, JobEnd end, const QString& message);

    StudySession& session_;
    /// Shared with the database thread, which may still be storing from it when we are gone.
    std::shared_ptr<QTemporaryDir> scratch_;
    int folders_ = 0;
    /// An analysis whose outlines are still being written has a key below 0.
    std::map<int, Unfinished> unfinished_;
    PartialMaps partial_;
    JobQueue queue_;
};

}  // namespace immunoslide
