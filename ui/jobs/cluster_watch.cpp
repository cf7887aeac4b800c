#include "ui/jobs/cluster_watch.h"

#include <algorithm>
#include <atomic>

#include <QPointer>

#include "core/base/errors.h"
#include "core/jobs/cluster_job.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"

namespace immunoslide {

/// Only one step at a time uses the tracker, on one thread or another.
struct ClusterWatch::Followed {
    /// Nothing if there is no job any more.
    std::optional<SplitStatus> round() {
        const std::optional<Path> folder = linkedJobFolder(link);
        if (!folder) {
            return std::nullopt;
        }
        if (!tracker || tracker->job().folder != *folder || !SplitJob::isAt(*folder)) {
            try {
                tracker = trackClusterJob(*folder);
            } catch (const InputError&) {
                if (!cancelWanted) {
                    throw;
                }
                abandonClusterJob(link);
                return std::nullopt;
            }
        }
        if (cancelWanted && !tracker->job().isCancelled()) {
            tracker->cancel();
        }
        return tracker->advance();
    }

    Path link;
    std::optional<JobTracker> tracker;
    std::atomic<bool> cancelWanted = false;
    std::atomic<bool> quitting = false;
};

template <typename Action>
auto ClusterWatch::whileFollowing(const Handle& followed, const Action& action) {
    return [self = QPointer(this), followed, action](const auto&... values) {
        if (self && self->followed_ == followed) {
            action(values...);
        }
    };
}

ClusterWatch::ClusterWatch(StudySession& session) : session_(session) {
    nextRound_.setSingleShot(true);
    connect(&nextRound_, &QTimer::timeout, this, &ClusterWatch::ask);
}

ClusterWatch::~ClusterWatch() {
    if (followed_) {
        followed_->quitting = true;
    }
}

void ClusterWatch::follow(const Path& link, const std::function<void(const Progress&)>& submit) {
    leave();
    const Handle followed = followed_ = std::make_shared<Followed>();
    followed->link = link;
    if (submit) {
        job_ = Job{.running = true, .stage = tr("Submitting to the cluster")};
        Q_EMIT changed();
    }
    const Progress interruptible([followed](std::string_view /*stage*/, double /*fraction*/) {
        if (followed->cancelWanted || followed->quitting) {
            throw Cancelled();
        }
    });
    thread_.run(
        [submit, interruptible, link] {
            if (submit) {
                submit(interruptible);
            }
            return linkedJobFolder(link).has_value();
        },
        whileFollowing(followed,
                       [this](bool linked) {
                           linked ? ask() : end(followed_->cancelWanted ? JobEnd::Cancelled : JobEnd::Done, {});
                       }),
        whileFollowing(followed, [this](const QString& message) {
            end(followed_->cancelWanted ? JobEnd::Cancelled : JobEnd::Failed, message);
        }));
}

void ClusterWatch::cancel() {
    if (!followed_) {
        return;
    }
    followed_->cancelWanted = true;
    if (job_) {
        job_->cancelling = true;
        Q_EMIT changed();
    }
    if (nextRound_.isActive()) {
        nextRound_.start(0);
    }
}

void ClusterWatch::leave() {
    nextRound_.stop();
    followed_.reset();
    job_.reset();
    Q_EMIT changed();
}

void ClusterWatch::ask() {
    thread_.run([followed = followed_] { return followed->round(); },
                whileFollowing(followed_,
                               [this](const std::optional<SplitStatus>& status) {
                                   if (status) {
                                       present(*status);
                                       collect(*status, 0);
                                   } else {
                                       end(JobEnd::Cancelled, {});
                                   }
                               }),
                whileFollowing(followed_, [this](const QString& trouble) { askAgain(trouble); }));
}

void ClusterWatch::present(const SplitStatus& status) {
    QStringList facts{tr("Slides done on the cluster: %L1 of %L2").arg(status.done).arg(status.slides)};
    if (!status.trouble.empty()) {
        facts << shownText(status.trouble);
    } else if (status.runningTasks > 0) {
        facts << tr("Tasks running: %L1").arg(status.runningTasks);
    } else if (status.waitingTasks > 0) {
        facts << (status.waitingFor.empty() ? tr("Waiting in the queue")
                                            : tr("Waiting in the queue (%1)").arg(toQt(status.waitingFor)));
    }
    job_ = Job{
        .running = true,
        .cancelling = status.cancelled || followed_->cancelWanted,
        .stage = facts.join(factSeparator()),
        .fraction = static_cast<double>(status.done) / static_cast<double>(std::max<std::size_t>(1, status.slides))};
    Q_EMIT changed();
}

void ClusterWatch::collect(const SplitStatus& status, std::size_t first) {
    if (first >= status.ready.size()) {
        if (status.ended) {
            close(status);
        } else {
            const bool hurried = followed_->cancelWanted && !status.cancelled;
            nextRound_.start(hurried ? std::chrono::milliseconds(0) : followed_->tracker->pause());
        }
        return;
    }
    // A few at a time, so that the user's own edits never wait long.
    const std::size_t count = std::min<std::size_t>(8, status.ready.size() - first);
    session_.change(
        [followed = followed_, ready = status.ready, first, count](Study& study) {
            if (clusterLinkOfStudy(study.file()) == followed->link) {
                followed->tracker->collect(std::span(ready).subspan(first, count),
                                           storeInStudy(study, followed->tracker->job()));
            } else {
                throw Cancelled();
            }
        },
        whileFollowing(followed_, [this, status, next = first + count] { collect(status, next); }),
        whileFollowing(followed_,
                       [this](const QString& cause) { askAgain(tr("The result was not stored: %1").arg(cause)); }));
}

void ClusterWatch::close(const SplitStatus& status) {
    thread_.run(
        [followed = followed_, status] {
            const SplitJob& job = followed->tracker->job();
            QStringList problems;
            for (const Json& slide : followed->tracker->summaries()) {
                if (slide.at("status").get<Status>() == Status::Failed) {
                    problems << shownText(slide.at("reason").get<std::string>());
                }
            }
            closeClusterJob(job, status, followed->link);
            if (!status.unfinished.empty()) {
                return shownText(explainUnfinished(job, status));
            }
            return problems.isEmpty()
                       ? QString()
                       : tr("Slides that failed: %L1. The first: %2").arg(problems.size()).arg(problems.front());
        },
        whileFollowing(followed_,
                       [this, status](const QString& problem) {
                           if (status.cancelled) {
                               end(JobEnd::Cancelled, {});
                           } else if (problem.isEmpty()) {
                               end(JobEnd::Done, tr("The cluster has finished. Slides done: %L1.").arg(status.done));
                           } else {
                               end(JobEnd::Failed, problem);
                           }
                       }),
        whileFollowing(followed_, [this](const QString& problem) { end(JobEnd::Failed, problem); }));
}

void ClusterWatch::askAgain(const QString& trouble) {
    job_ = Job{.running = true, .stage = trouble, .fraction = job_ ? job_->fraction : 0};
    nextRound_.start(std::chrono::seconds(20));
    Q_EMIT changed();
}

void ClusterWatch::end(JobEnd how, const QString& message) {
    leave();
    Q_EMIT ended(how, message);
}

}  // namespace immunoslide
