#include "ui/jobs/job_runner.h"

#include <algorithm>
#include <utility>

#include <QDir>
#include <QPointer>
#include <QTemporaryDir>

#include "ui/common/log.h"
#include "ui/common/preferences.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/outlined_spec.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

void removeQuietly(const Path& folder) {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

QString summarize(const QStringList& problems) {
    return problems.size() == 1
               ? problems.front()
               : JobRunner::tr("%1 slides failed. The first: %2").arg(problems.size()).arg(problems[0]);
}

}  // namespace

JobRunner::JobRunner(const QString& workerProgram, StudySession& session, QObject* parent)
    : QObject(parent),
      session_(session),
      scratch_(std::make_shared<QTemporaryDir>(QDir::temp().filePath(QStringLiteral("immunoslide-results")))),
      queue_(workerProgram, Preferences::load().cpuOnly) {
    connect(&queue_, &JobQueue::blockReady, this, &JobRunner::addBlock);
    connect(&queue_, &JobQueue::resultReady, this, &JobRunner::store);
    connect(&queue_, &JobQueue::ended, this, [this](int id, const JobSpec& spec, JobEnd end, const QString& message) {
        const auto* analysis = std::get_if<AnalysisSpec>(&spec);
        session_.afterPending([out = analysis != nullptr ? analysis->out : Path()] { removeQuietly(out); },
                              [this, id, end, message] { finish(id, end, message); });
    });
}

int JobRunner::submit(JobSpec spec, Lane lane) {
    if (auto* analysis = std::get_if<AnalysisSpec>(&spec)) {
        // With no scratch folder the path stays empty, which the worker refuses.
        analysis->out = toPath(scratch_->filePath(QString::number(++folders_)));
    }
    const int id = queue_.submit(spec, lane);
    unfinished_[id] = {.spec = std::move(spec), .lane = lane};
    Q_EMIT jobsChanged();
    return id;
}

void JobRunner::analyze(const AnalysisSpec& spec, Lane lane) {
    if (!spec.regions.empty()) {
        submit(spec, lane);
        return;
    }
    const int ticket = -++folders_;
    unfinished_[ticket] = {.spec = spec, .lane = lane};
    session_.write(
        [spec, contents = session_.snapshot(), scratch = scratch_](Study& study) {
            return withOutlines(spec, study, *contents, toPath(scratch->filePath(QStringLiteral("outlines"))));
        },
        [self = QPointer(this), ticket, lane](const AnalysisSpec& outlined) {
            if (self && self->unfinished_.erase(ticket) > 0) {
                self->submit(outlined, lane);
            }
        },
        [self = QPointer(this), ticket](const QString& message) {
            if (self) {
                self->finish(ticket, JobEnd::Failed, message);
            }
        });
    Q_EMIT jobsChanged();
}

void JobRunner::abandonAll() {
    partial_ = {};
    for (const auto& [id, job] : std::exchange(unfinished_, {})) {
        queue_.cancel(id);
    }
    Q_EMIT jobsChanged();
}

const AnalysisSpec* JobRunner::unfinishedAnalysis(Lane lane, Method method, const Path& slide) const {
    for (const auto& [id, job] : unfinished_) {
        const auto* analysis = std::get_if<AnalysisSpec>(&job.spec);
        if (job.lane == lane && analysis != nullptr && analysis->method == method &&
            (slide.empty() || std::ranges::contains(analysis->slides, slide, &SlideInput::path))) {
            return analysis;
        }
    }
    return nullptr;
}

void JobRunner::addBlock(int id, const QString& fingerprint, const LayerBlock& block) {
    const auto job = unfinished_.find(id);
    if (job == unfinished_.end() || job->second.lane != Lane::Interactive) {
        return;
    }
    if (partial_.job != id || partial_.fingerprint != fingerprint.toStdString()) {
        partial_ = {.job = id,
                    .method = std::get<AnalysisSpec>(job->second.spec).method,
                    .fingerprint = fingerprint.toStdString()};
    }
    Layer& layer = partial_.layers[block.kind];
    if (layer.grid != block.grid) {
        layer = Layer::empty(block.kind, block.grid, block.scale);
    }
    layer.apply(block);
    Q_EMIT blockReady(block);
}

void JobRunner::store(int id, const Path& folder) {
    if (!unfinished_.contains(id)) {
        return;
    }
    const auto result = std::make_shared<Result>();
    session_.change(
        [folder, result, keptAlive = scratch_](Study& study) {
            *result = resultFromJsonText(readFile(folder / "result.json", 16 * megabyte));
            study.ingest(folder);
            removeQuietly(folder);
        },
        [this, id, result] {
            qCDebug(windowLog, "saved result %s", result->id.c_str());
            if (result->status == Status::Failed) {
                noteProblem(id, shownText(result->reason));
            }
        },
        [this, id](const QString& message) {
            const QString problem = tr("The result was not stored: %1").arg(message);
            noteProblem(id, problem);
            // A cohort may run for hours more, and on a full disk all in vain.
            if (const auto job = unfinished_.find(id);
                job != unfinished_.end() && job->second.lane == Lane::Batch && !session_.contents().blinded) {
                Q_EMIT session_.failed(problem);
            }
        });
}

void JobRunner::noteProblem(int id, const QString& problem) {
    if (const auto job = unfinished_.find(id); job != unfinished_.end()) {
        job->second.problems << problem;
    }
}

void JobRunner::finish(int id, JobEnd end, const QString& message) {
    const auto job = unfinished_.extract(id);
    if (job.empty()) {
        return;
    }
    if (partial_.job == id) {
        partial_ = {};
    }
    const auto& [spec, lane, problems] = job.mapped();
    qCDebug(windowLog).noquote() << "job ended" << message;
    Q_EMIT jobsChanged();
    if (end == JobEnd::Done && !problems.isEmpty()) {
        Q_EMIT finished(id, spec, JobEnd::Failed, summarize(problems));
    } else {
        Q_EMIT finished(id, spec, end, shownText(message));
    }
}

}  // namespace immunoslide
