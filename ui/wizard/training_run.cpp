#include "ui/wizard/training_run.h"

#include <algorithm>
#include <utility>

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include "core/aipco/extracted_features.h"
#include "core/jobs/cluster_job.h"
#include "core/jobs/training_folders.h"
#include "core/model/checkpoint.h"
#include "ui/common/preferences.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/cluster_dialog.h"
#include "ui/jobs/job_runner.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

QString asSentence(QString message) {
    if (!message.isEmpty()) {
        message.front() = message.front().toUpper();
        message += message.endsWith(u'.') || message.endsWith(u'。') ? "" : ".";
    }
    return message;
}

/// As shown, and without the name of a table that we wrote in `folder`, which the user has never seen.
QString plainly(QString message, const Path& folder) {
    const QString table = pathText(folder / "training.csv");
    const QString named = QRegularExpression::escape(table);
    message.remove(QRegularExpression(named + "\\K, line \\d+"));
    return asSentence(shownText(message)
                          .remove(QRegularExpression(named + "([:,] |[：，])"))
                          .replace(table, TrainingRun::tr("this study")));
}

}  // namespace

TrainingRun::TrainingRun(StudySession& session, JobRunner& runner)
    : session_(session), runner_(runner), extraction_(session) {
    connect(&extraction_, &ClusterWatch::changed, this, &TrainingRun::progressed);
    connect(&extraction_, &ClusterWatch::ended, this, [this](JobEnd end, const QString& message) {
        end == JobEnd::Done && !stopWanted_ ? trainHere()
                                            : halt(end == JobEnd::Failed ? asSentence(message) : QString());
    });
    const JobQueue* queue = &runner_.queue();
    connect(queue, &JobQueue::changed, this, &TrainingRun::progressed);
    connect(queue, &JobQueue::plotted, this, [this](int id, const QString& curve, double step, double value) {
        if (id == trainingJob_) {
            Q_EMIT plotted(curve, {step, value});
        }
    });
    connect(queue, &JobQueue::summarized, this, [this](int /*id*/, const QByteArray& summary) { summary_ = summary; });
    // From the queue, since the runner says nothing of the jobs that a change of study cancels.
    connect(queue, &JobQueue::ended, this, [this](int id, const JobSpec& spec, JobEnd end, const QString& message) {
        if (id == checkJob_) {
            endCheck(std::get<TrainingSpec>(spec), end, message);
        } else if (id == trainingJob_) {
            endTraining(end, message);
        }
        summary_.clear();
    });
}

int TrainingRun::submit(const TrainingSpec& spec, Lane lane) {
    return *submitted_.insert(runner_.submit(spec, lane)).first;
}

std::optional<Job> TrainingRun::job() const {
    const std::vector<Job> jobs = runner_.queue().jobs();
    const auto found = std::ranges::find(jobs, trainingJob_, &Job::id);
    return found == jobs.end() ? extraction_.job() : std::optional(*found);
}

void TrainingRun::check(const TrainingPlan& plan) {
    abandonCheck();
    checkFolder_ = std::make_shared<QTemporaryDir>(QDir::temp().filePath(QStringLiteral("immunoslide-check")));
    session_.write(
        [plan, scratch = checkFolder_, models = Preferences::load().modelFolder](Study& study) {
            TrainingSpec spec = placedIn(models, plan.spec);
            spec.checkOnly = true;
            if (spec.input.empty()) {
                spec.input = writeTrainingInput(study, plan, toPath(scratch->path()));
            }
            return spec;
        },
        [this, scratch = checkFolder_](const TrainingSpec& spec) {
            if (scratch == checkFolder_) {
                checkJob_ = submit(spec, Lane::Interactive);
            }
        },
        [this, scratch = checkFolder_](const QString& message) {
            if (scratch == checkFolder_) {
                Q_EMIT refused(plainly(message, toPath(scratch->path())));
            }
        });
}

void TrainingRun::abandonCheck() {
    runner_.queue().cancel(std::exchange(checkJob_, 0));
    checkFolder_.reset();
}

void TrainingRun::endCheck(const TrainingSpec& spec, JobEnd end, const QString& message) {
    checkJob_ = 0;
    const Path folder = toPath(std::exchange(checkFolder_, {})->path());
    if (end == JobEnd::Done) {
        Q_EMIT checked(spec, trainingCheckOf(nlohmann::json::parse(summary_.toStdString())));
    } else {
        Q_EMIT refused(end == JobEnd::Cancelled ? tr("The check was cancelled.") : plainly(message, folder));
    }
}

void TrainingRun::train(const TrainingPlan& plan, bool onCluster) {
    training_ = true;
    stopWanted_ = false;
    spec_ = plan.spec;
    session_.write(
        [plan, models = Preferences::load().modelFolder](Study& study) {
            TrainingSpec spec = placedIn(models, plan.spec);
            try {
                spec.input = spec.input.empty() ? writeTrainingInput(study, plan, recordFolder(spec.out)) : spec.input;
            } catch (const std::exception&) {
                discardTraining(spec);
                throw;
            }
            return spec;
        },
        [this, onCluster](const TrainingSpec& spec) {
            spec_ = spec;
            stopWanted_ ? halt({}) : resume(spec, onCluster);
        },
        [this](const QString& message) {
            training_ = false;
            Q_EMIT stopped({.problem = plainly(message, {})});
        });
}

void TrainingRun::resume(const TrainingSpec& unfinished, bool onCluster) {
    training_ = true;
    stopWanted_ = false;
    spec_ = unfinished;
    study_ = session_.contents().file;
    if (spec_.method != Method::Aipco) {
        trainHere();
        return;
    }
    const Path link = clusterLinkOfTraining(spec_.out);
    std::function<void(const Progress&)> extract;
    if (onCluster) {
        extract = [spec = spec_, link, settings = savedClusterSettings()](const Progress& progress) {
            // So that a refusal can be put right and resumed.
            noteUnfinished(spec);
            if (!linkedJobFolder(link) && !ExtractedFeatures::of(spec.out)) {
                static_cast<void>(submitToCluster(spec, settings, {}, progress));
            }
        };
    }
    extraction_.follow(link, extract);
}

void TrainingRun::trainHere() {
    trainingJob_ = submit(spec_, Lane::Batch);
    Q_EMIT progressed();
}

void TrainingRun::stop() {
    stopWanted_ = true;
    extraction_.cancel();
    runner_.queue().cancel(trainingJob_);
}

void TrainingRun::endTraining(JobEnd end, const QString& message) {
    trainingJob_ = 0;
    if (summary_.isEmpty()) {
        halt(end == JobEnd::Cancelled ? QString() : plainly(message, recordFolder(spec_.out)));
        return;
    }
    files_.run(
        [spec = spec_, text = summary_.toStdString(), made = end == JobEnd::Done, message] {
            nlohmann::json summary = nlohmann::json::parse(text);
            if (made) {
                try {
                    saveTrainingResults(spec.out, summary);
                } catch (const std::exception& error) {
                    summary["remarks"].push_back(std::string("These results were not kept: ") + error.what());
                }
            } else {
                // The report's title says the part before.
                summary["error"] = asSentence(message.section(QStringLiteral("no usable model: "), -1)).toStdString();
                discardTraining(spec);
            }
            return std::make_shared<const TrainingReport>(trainingReportOf(summary));
        },
        [this](const std::shared_ptr<const TrainingReport>& report) { finish(report); },
        [this](const QString& problem) {
            training_ = false;
            Q_EMIT stopped({.problem = tr("The training ended, but its results cannot be shown: %1").arg(problem)});
        });
}

void TrainingRun::finish(const std::shared_ptr<const TrainingReport>& report) {
    const auto announce = [this, report] {
        training_ = false;
        Q_EMIT finished(report);
    };
    const StudyContents& contents = session_.contents();
    if (!report->hasModel || contents.file != study_ || contents.readOnly || contents.blinded) {
        announce();
        return;
    }
    // If the study does not take it, it is still on offer from the model folder.
    session_.addModel(
        spec_.out, spec_.method, [announce](const std::string& /*hash*/) { announce(); },
        [announce](const QString& /*message*/) { announce(); });
}

void TrainingRun::halt(const QString& problem) {
    const auto announce = [this, problem](bool resumable) {
        training_ = false;
        Q_EMIT stopped({.problem = problem, .resumable = resumable});
    };
    files_.run(
        [spec = spec_] {
            const bool resumable = unfinishedTraining(checkpointFolder(spec.out)).has_value();
            if (!resumable && !std::filesystem::exists(spec.out)) {
                discardTraining(spec);
            }
            return resumable;
        },
        announce, [announce](const QString& /*message*/) { announce(false); });
}

}  // namespace immunoslide
