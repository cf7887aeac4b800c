#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <QTimer>

#include "core/jobs/job_queue.h"
#include "core/jobs/job_tracker.h"
#include "ui/common/background.h"

namespace immunoslide {

class StudySession;

/// Follows the cluster job of a study or a training, off the GUI thread, and stores any results in the open study.
/// Leaving it, or destruction, leaves the job running.
class ClusterWatch : public QObject {
    Q_OBJECT

public:
    explicit ClusterWatch(StudySession& session);
    ~ClusterWatch() override;
    ClusterWatch(const ClusterWatch&) = delete;
    ClusterWatch& operator=(const ClusterWatch&) = delete;

    /// Runs `submit`, if any, and then follows the job that `link` names. If it names none, that ends as Done.
    void follow(const Path& link, const std::function<void(const Progress&)>& submit = {});
    void cancel();
    /// Signals nothing more of it.
    void leave();

    /// Its progress, while there is a job or one is being submitted.
    [[nodiscard]] const std::optional<Job>& job() const { return job_; }

Q_SIGNALS:
    void changed();
    /// `message` says why it failed, or what was done; it is empty if there was no job.
    void ended(immunoslide::JobEnd end, const QString& message);

private:
    struct Followed;
    using Handle = std::shared_ptr<Followed>;

    /// A continuation that does nothing once we have left `followed`.
    template <typename Action>
    auto whileFollowing(const Handle& followed, const Action& action);

    void ask();
    void present(const SplitStatus& status);
    void collect(const SplitStatus& status, std::size_t first);
    void close(const SplitStatus& status);
    void askAgain(const QString& trouble);
    void end(JobEnd how, const QString& message);

    StudySession& session_;
    Handle followed_;
    std::optional<Job> job_;
    QTimer nextRound_;
    Background thread_{1};
};

}  // namespace immunoslide
