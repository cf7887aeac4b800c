#pragma once

#include <map>

#include <QWidget>

#include "core/jobs/job_queue.h"

class QMenu;
class QToolButton;

namespace immunoslide {

/// The job's stage or state, then how far it is: "Finding tissue", "42% · about 20 s left".
[[nodiscard]] std::pair<QString, QString> describeProgress(const Job& job);

/// One line, for the status bar: each running job with its progress, and a menu of those that wait. Any can be
/// cancelled.
class JobsPanel : public QWidget {
    Q_OBJECT

public:
    explicit JobsPanel(JobQueue& queue, QWidget* parent = nullptr);

private:
    class Row;
    void refresh();
    void listWaiting(QMenu& menu);

    JobQueue& queue_;
    std::map<Lane, Row*> rows_;
    QToolButton* waiting_;
};

}  // namespace immunoslide
