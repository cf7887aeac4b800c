#include "ui/shell/demo_builder.h"

#include "core/demo/demo_plan.h"
#include "ui/jobs/job_runner.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

std::optional<JobSpec> nextStep(const Study& study) {
    const StudyContents contents = study.contents();
    const Path folder = contents.file.parent_path();
    const bool isDemo = contents.synthetic && !contents.blinded && contents.file == demoStudyPath(folder);
    return isDemo ? nextDemoJob(folder, contents) : std::nullopt;
}

}  // namespace

DemoBuilder::DemoBuilder(StudySession& session, JobRunner& runner, QObject* parent)
    : QObject(parent), session_(session), runner_(runner) {
    connect(&runner_, &JobRunner::finished, this, &DemoBuilder::stepFinished);
    connect(&session_, &StudySession::opened, this, [this] {
        setState(State::NothingToDo);
        lookForNextStep();
    });
}

void DemoBuilder::resume() {
    if (state_ != State::Building) {
        setState(State::Building);
        lookForNextStep();
    }
}

void DemoBuilder::stop() {
    if (state_ == State::Building) {
        setState(State::Stopped);
    }
}

void DemoBuilder::lookForNextStep() {
    session_.read(
        nextStep,
        [this, look = ++looks_](const std::optional<JobSpec>& step) {
            if (look != looks_) {
                return;
            }
            if (!step) {
                setState(State::NothingToDo);
            } else if (state_ == State::Building) {
                job_ = runner_.submit(*step, Lane::Batch);
            } else {
                setState(State::Stopped);
            }
        },
        [this](const QString& message) { fail(message); });
}

void DemoBuilder::stepFinished(int id, const JobSpec& spec, JobEnd end) {
    if (id != job_) {
        return;
    }
    if (end != JobEnd::Done) {
        stop();
        return;
    }
    session_.change([spec](Study& study) { recordJob(study, spec); }, [this] { lookForNextStep(); },
                    [this](const QString& message) { fail(message); });
}

void DemoBuilder::fail(const QString& message) {
    stop();
    Q_EMIT failed(tr("The demo could not go on: %1").arg(message));
}

void DemoBuilder::setState(State state) {
    state_ = state;
    Q_EMIT stateChanged();
}

}  // namespace immunoslide
