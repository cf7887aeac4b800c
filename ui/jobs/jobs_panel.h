#pragma once

#include <functional>
#include <map>

#include <QWidget>

#include "core/jobs/job_queue.h"

class QLabel;
class QMenu;
class QProgressBar;
class QToolButton;

namespace immunoslide {

/// The job's stage or state, then how far it is: "Finding tissue", "42% · about 20 s left".
[[nodiscard]] std::pair<QString, QString> describeProgress(const Job& job);

/// One job's progress, with a link that cancels it. It starts hidden.
class JobRow : public QWidget {
public:
    explicit JobRow(const std::function<void(int job)>& cancel);

    void follow(const Job& job, const QString& title);

private:
    static constexpr int steps = 1000;

    int job_ = 0;
    QLabel* text_;
    QProgressBar* bar_;
    QToolButton* cancel_;
};

/// One line, for the status bar: each running job with its progress, and a menu of those that wait. Any can be
/// cancelled.
class JobsPanel : public QWidget {
    Q_OBJECT

public:
    explicit JobsPanel(JobQueue& queue, QWidget* parent = nullptr);

private:
    void refresh();
    void listWaiting(QMenu& menu);

    JobQueue& queue_;
    std::map<Lane, JobRow*> rows_;
    QToolButton* waiting_;
};

}  // namespace immunoslide
