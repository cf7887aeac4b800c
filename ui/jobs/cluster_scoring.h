#pragma once

#include <QWidget>

#include "core/jobs/job_queue.h"

namespace immunoslide {

class ClusterWatch;
class JobRow;
class StudySession;

/// Scores the open study's slides on the cluster, and takes up such a job whenever its study is opened. As a widget it
/// is that job's line in the status bar.
class ClusterScoring : public QWidget {
    Q_OBJECT

public:
    explicit ClusterScoring(StudySession& session);

    void submit(const AnalysisSpec& spec);
    [[nodiscard]] bool isScoring() const;

Q_SIGNALS:
    /// Whether it is scoring may have changed.
    void changed();
    void informed(const QString& message);
    void failed(const QString& message);

private:
    void takeUp();
    void report(JobEnd end, const QString& message);

    StudySession& session_;
    /// The study whose job we look after. Empty while results cannot be stored in it.
    Path study_;
    ClusterWatch* watch_;
    JobRow* row_;
};

}  // namespace immunoslide
