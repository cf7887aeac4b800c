#include "ui/shell/jobs_panel.h"

#include <algorithm>
#include <cmath>

#include <QBoxLayout>
#include <QGridLayout>
#include <QProgressBar>
#include <QScrollArea>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

/// Coarse, since an estimate that changes every second looks more exact than it is.
QString timeLeft(double seconds) {
    if (seconds <= 55) {
        return JobsPanel::tr("about %1 s left").arg(std::max(5.0, 5 * std::ceil(seconds / 5)));
    }
    if (seconds < 90 * 60) {
        return JobsPanel::tr("about %1 min left").arg(std::round(seconds / 60));
    }
    return JobsPanel::tr("about %1 h left").arg(seconds / 3600, 0, 'f', 1);
}

}  // namespace

std::pair<QString, QString> describeProgress(const Job& job) {
    if (job.cancelling) {
        return {JobsPanel::tr("Cancelling…"), {}};
    }
    if (!job.running) {
        return {JobsPanel::tr("Waiting"), {}};
    }
    const QString percent = JobsPanel::tr("%1%").arg(static_cast<int>(100 * job.fraction));
    if (job.paused) {
        return {JobsPanel::tr("Paused while your slide is analysed"), percent};
    }
    return {job.stage.isEmpty() ? JobsPanel::tr("Starting") : job.stage,
            job.secondsLeft ? percent + factSeparator() + timeLeft(*job.secondsLeft) : percent};
}

class JobsPanel::Row : public QFrame {
public:
    Row(const Job& job, JobQueue& queue) {
        setProperty("card", true);
        auto* title = new ElidedLabel(Tone::Strong, Qt::ElideRight);
        title->setText(toQt(titleOf(job.spec)));
        bar_->setRange(0, steps);
        bar_->setTextVisible(false);
        cancel_->setText(JobsPanel::tr("Cancel"));
        cancel_->setProperty("link", true);
        connect(cancel_, &QToolButton::clicked, &queue, [&queue, id = job.id] { queue.cancel(id); });

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(8, 6, 8, 4);
        grid->setSpacing(3);
        grid->setColumnStretch(0, 1);
        grid->addWidget(title, 0, 0, 1, 2);
        grid->addWidget(stage_, 1, 0, 1, 2);
        grid->addWidget(bar_, 2, 0, 1, 2);
        grid->addWidget(amount_, 3, 0);
        grid->addWidget(cancel_, 3, 1);
    }

    void follow(const Job& job) {
        const auto [stage, amount] = describeProgress(job);
        stage_->setText(stage);
        amount_->setText(amount);
        bar_->setValue(static_cast<int>(steps * job.fraction));
        cancel_->setEnabled(!job.cancelling);
    }

private:
    static constexpr int steps = 1000;

    QLabel* stage_ = new ElidedLabel(Tone::Faint, Qt::ElideRight);
    QLabel* amount_ = new ElidedLabel(Tone::Faint, Qt::ElideRight);
    QProgressBar* bar_ = new QProgressBar;
    QToolButton* cancel_ = new QToolButton;
};

JobsPanel::JobsPanel(JobQueue& queue, QWidget* parent) : QWidget(parent), queue_(queue), list_(new QVBoxLayout) {
    auto* rows = new QWidget;
    rows->setLayout(list_);
    list_->setContentsMargins({});
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(rows);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->addWidget(plainLabel(Tone::Section, tr("Jobs")));
    layout->addWidget(scroll);
    hide();
    connect(&queue_, &JobQueue::changed, this, &JobsPanel::refresh);
}

void JobsPanel::refresh() {
    const std::vector<Job> jobs = queue_.jobs();
    std::erase_if(rows_, [&](const auto& entry) {
        const bool ended = std::ranges::count(jobs, entry.first, &Job::id) == 0;
        if (ended) {
            // Its own Cancel button may be what ended it.
            entry.second->hide();
            entry.second->deleteLater();
        }
        return ended;
    });
    for (const Job& job : jobs) {
        Row*& row = rows_[job.id];
        if (row == nullptr) {
            row = new Row(job, queue_);
            list_->addWidget(row);
        }
        row->follow(job);
    }

    setVisible(!rows_.empty());
    if (!rows_.empty()) {
        constexpr std::size_t rowsInSight = 3;
        const auto count = static_cast<int>(std::min(rows_.size(), rowsInSight));
        const int rowHeight = rows_.begin()->second->sizeHint().height();
        findChild<QScrollArea*>()->setFixedHeight(count * rowHeight + (count - 1) * list_->spacing());
    }
}

}  // namespace immunoslide
