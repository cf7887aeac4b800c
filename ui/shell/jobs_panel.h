#pragma once

#include <map>

#include <QWidget>

#include "core/jobs/job_queue.h"

class QVBoxLayout;

namespace immunoslide {

/// The job's stage or state, then how far it is: "Finding tissue", "42% · about 20 s left".
[[nodiscard]] std::pair<QString, QString> describeProgress(const Job& job);

/// The jobs that wait or run, each with its progress and a way to cancel it.
class JobsPanel : public QWidget {
    Q_OBJECT

public:
    explicit JobsPanel(JobQueue& queue, QWidget* parent = nullptr);

private:
    class Row;
    void refresh();

    JobQueue& queue_;
    QVBoxLayout* list_;
    std::map<int, Row*> rows_;
};

}  // namespace immunoslide
