#include "ui/jobs/cluster_scoring.h"

#include <QBoxLayout>
#include <QDir>
#include <QPointer>
#include <QTemporaryDir>

#include "core/jobs/cluster_job.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/cluster_dialog.h"
#include "ui/jobs/cluster_watch.h"
#include "ui/jobs/jobs_panel.h"
#include "ui/jobs/outlined_spec.h"
#include "ui/study/study_session.h"

namespace immunoslide {

ClusterScoring::ClusterScoring(StudySession& session)
    : session_(session),
      watch_(new ClusterWatch(session)),
      row_(new JobRow([this](int /*job*/) { watch_->cancel(); })) {
    watch_->setParent(this);
    row_->setToolTip(
        tr("The job goes on if you close ImmunoSlide. Its results are collected when you open this study again."));
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->addWidget(row_);
    connect(watch_, &ClusterWatch::changed, this, [this] {
        row_->setVisible(isScoring());
        if (isScoring()) {
            row_->follow(*watch_->job(), {});
        }
        Q_EMIT changed();
    });
    connect(watch_, &ClusterWatch::ended, this, &ClusterScoring::report);
    connect(&session_, &StudySession::changed, this, [this] {
        const StudyContents& contents = session_.contents();
        const Path open = contents.readOnly || contents.blinded ? Path() : contents.file;
        if (std::exchange(study_, open) != open) {
            takeUp();
        }
    });
}

bool ClusterScoring::isScoring() const {
    return watch_->job().has_value();
}

void ClusterScoring::takeUp() {
    study_.empty() ? watch_->leave() : watch_->follow(clusterLinkOfStudy(study_));
}

void ClusterScoring::submit(const AnalysisSpec& spec) {
    const auto scratch = std::make_shared<QTemporaryDir>(QDir::temp().filePath(QStringLiteral("immunoslide-outlines")));
    const QPointer self(this);
    session_.write(
        [spec, scratch, contents = session_.snapshot()](Study& study) {
            return withOutlines(spec, study, *contents, toPath(scratch->path()));
        },
        [self, scratch, study = study_, settings = savedClusterSettings()](const AnalysisSpec& outlined) {
            if (self && self->study_ == study && !study.empty()) {
                // The job takes its own copy of the outlines.
                self->watch_->follow(clusterLinkOfStudy(study), [=, keptAlive = scratch](const Progress& progress) {
                    static_cast<void>(submitToCluster(outlined, settings, study, progress));
                });
            }
        },
        [self](const QString& message) {
            if (self) {
                self->report(JobEnd::Failed, message);
            }
        });
}

void ClusterScoring::report(JobEnd end, const QString& message) {
    if (end == JobEnd::Failed) {
        Q_EMIT failed(tr("Scoring on the cluster failed. %1").arg(message));
    } else if (end == JobEnd::Cancelled) {
        // If another program ended the job, it has stored results that we have not seen.
        session_.change([](Study& /*study*/) {});
    } else if (!message.isEmpty()) {
        Q_EMIT informed(message);
    }
}

}  // namespace immunoslide
