#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>

#include <QObject>

#include "core/jobs/job_queue.h"
#include "core/jobs/training_plan.h"
#include "core/report/training_report.h"
#include "ui/common/background.h"
#include "ui/jobs/cluster_watch.h"

class QTemporaryDir;

namespace immunoslide {

class JobRunner;
class StudySession;

/// Has the worker check a plan, or train it. One of each at a time; a new check replaces an older one.
class TrainingRun : public QObject {
    Q_OBJECT

public:
    /// Why a training has no results.
    struct Stop {
        /// Empty if the user stopped it.
        QString problem;
        bool resumable = false;
    };

    TrainingRun(StudySession& session, JobRunner& runner);

    void check(const TrainingPlan& plan);
    void abandonCheck();
    /// Into a new place in the model folder, from the study as it is now.
    void train(const TrainingPlan& plan, bool onCluster);
    /// With `onCluster`, that extracts AIPCO's features first. A job that it already has is waited for either way.
    void resume(const TrainingSpec& unfinished, bool onCluster);
    void stop();

    /// From train or resume until finished or stopped.
    [[nodiscard]] bool isTraining() const { return training_; }
    /// Of the latest training, with its name and place once those are known.
    [[nodiscard]] const TrainingSpec& spec() const { return spec_; }
    /// The training's, while it waits or runs.
    [[nodiscard]] std::optional<Job> job() const;
    [[nodiscard]] bool submitted(int job) const { return submitted_.contains(job); }

Q_SIGNALS:
    /// `spec` has the name and place that the model would get.
    void checked(const immunoslide::TrainingSpec& spec, const immunoslide::TrainingCheck& check);
    void refused(const QString& reason);

    void progressed();
    void plotted(const QString& curve, QPointF point);
    /// A model, if there is one, is in the model folder, and in the study if that is still open and can be changed.
    void finished(const std::shared_ptr<const immunoslide::TrainingReport>& report);
    void stopped(const immunoslide::TrainingRun::Stop& stop);

private:
    int submit(const TrainingSpec& spec, Lane lane);
    void endCheck(const TrainingSpec& spec, JobEnd end, const QString& message);
    void trainHere();
    void endTraining(JobEnd end, const QString& message);
    void finish(const std::shared_ptr<const TrainingReport>& report);
    void halt(const QString& problem);

    StudySession& session_;
    JobRunner& runner_;
    std::set<int> submitted_;
    /// Of the job that is ending.
    QByteArray summary_;

    /// Holds the table that is being checked, and tells that check from older ones.
    std::shared_ptr<QTemporaryDir> checkFolder_;
    int checkJob_ = 0;

    TrainingSpec spec_;
    /// The study that was open when the training began.
    Path study_;
    int trainingJob_ = 0;
    bool training_ = false;
    bool stopWanted_ = false;
    ClusterWatch extraction_;
    Background files_{1};
};

}  // namespace immunoslide
