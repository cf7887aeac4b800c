#pragma once

#include <cstdint>

#include <QObject>

#include "core/jobs/job_queue.h"

namespace immunoslide {

class JobRunner;
class StudySession;

/// Runs the steps that the demo study lacks, one after another, in the batch lane.
class DemoBuilder : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        /// The demo is complete, or the open study is another.
        NothingToDo,
        Building,
        Stopped,
    };

    DemoBuilder(StudySession& session, JobRunner& runner, QObject* parent = nullptr);

    [[nodiscard]] State state() const { return state_; }
    void resume();
    /// Starts no further step.
    void stop();

Q_SIGNALS:
    void stateChanged();
    void failed(const QString& message);

private:
    void lookForNextStep();
    void stepFinished(int id, const JobSpec& spec, JobEnd end);
    void fail(const QString& message);
    void setState(State state);

    StudySession& session_;
    JobRunner& runner_;
    State state_ = State::NothingToDo;
    int job_ = 0;
    /// Tells the newest look for a step from those that it overtook.
    int looks_ = 0;
};

}  // namespace immunoslide
