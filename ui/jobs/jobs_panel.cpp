#include "ui/jobs/jobs_panel.h"

#include <algorithm>
#include <cmath>

#include <QBoxLayout>
#include <QMenu>
#include <QProgressBar>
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
    return JobsPanel::tr("about %1 h left").arg(shownNumber(seconds / 3600, 'f', 1));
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
    return {job.stage.isEmpty() ? JobsPanel::tr("Starting") : shownText(job.stage),
            job.secondsLeft ? percent + factSeparator() + timeLeft(*job.secondsLeft) : percent};
}

JobRow::JobRow(const std::function<void(int job)>& cancel)
    : text_(new ElidedLabel(Tone::Plain)), bar_(new QProgressBar), cancel_(new QToolButton) {
    bar_->setRange(0, steps);
    bar_->setTextVisible(false);
    bar_->setFixedWidth(70);
    cancel_->setText(JobsPanel::tr("Cancel"));
    cancel_->setProperty("link", true);
    connect(cancel_, &QToolButton::clicked, this, [this, cancel] { cancel(job_); });

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(8, 0, 8, 0);
    line->setSpacing(0);
    line->addWidget(bar_);
    line->addWidget(cancel_);
    line->addWidget(text_);
    hide();
}

void JobRow::follow(const Job& job, const QString& title) {
    job_ = job.id;
    const auto [stage, amount] = describeProgress(job);
    QStringList facts{title, stage, amount};
    facts.removeAll(QString());
    text_->setText(facts.join(factSeparator()));
    bar_->setValue(static_cast<int>(steps * job.fraction));
    cancel_->setEnabled(!job.cancelling);
}

JobsPanel::JobsPanel(JobQueue& queue, QWidget* parent) : QWidget(parent), queue_(queue), waiting_(new QToolButton) {
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    for (const Lane lane : {Lane::Interactive, Lane::Batch}) {
        line->addWidget(rows_[lane] = new JobRow([&queue](int job) { queue.cancel(job); }));
    }
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listWaiting(*menu); });
    waiting_->setMenu(menu);
    waiting_->setPopupMode(QToolButton::InstantPopup);
    waiting_->setProperty("link", true);
    waiting_->hide();
    line->addWidget(waiting_);
    line->addStretch();
    connect(&queue_, &JobQueue::changed, this, &JobsPanel::refresh);
}

void JobsPanel::refresh() {
    const std::vector<Job> jobs = queue_.jobs();
    std::size_t waiting = jobs.size();
    for (const auto& [lane, row] : rows_) {
        const auto first = std::ranges::find(jobs, lane, &Job::lane);
        row->setVisible(first != jobs.end());
        if (first != jobs.end()) {
            row->follow(*first, shownText(titleOf(first->spec)));
            --waiting;
        }
    }
    waiting_->setText(tr("%1 waiting").arg(waiting));
    waiting_->setVisible(waiting > 0);
}

void JobsPanel::listWaiting(QMenu& menu) {
    menu.clear();
    for (const Job& job : queue_.jobs()) {
        if (!job.running) {
            menu.addAction(tr("Cancel “%1”").arg(menuText(shownText(titleOf(job.spec)))), this,
                           [this, id = job.id] { queue_.cancel(id); });
        }
    }
}

}  // namespace immunoslide
