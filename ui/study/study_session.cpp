#include "ui/study/study_session.h"

#include <utility>

#include <QSettings>

#include "core/model/model_card.h"
#include "core/study/local_rater.h"

namespace immunoslide {
namespace {

using Snapshot = std::shared_ptr<const StudyContents>;

Snapshot snapshotOf(const Study& study) {
    return std::make_shared<const StudyContents>(study.contents());
}

}  // namespace

std::string StudySession::actor() {
    return localRater();
}

void StudySession::setActor(const QString& name, Continuation done) {
    QSettings().setValue(raterNameKey, name.simplified());
    thread_.run(
        [this, actor = actor()] {
            if (!study_) {
                return std::make_shared<const StudyContents>();
            }
            study_->setActor(actor);
            return snapshotOf(*study_);
        },
        [this, done = std::move(done)](Snapshot contents) {
            contents_ = std::move(contents);
            Q_EMIT actorChanged();
            Q_EMIT changed();
            if (done) {
                done();
            }
        },
        orSignal({}));
}

void StudySession::open(std::function<Study()> opener, Continuation done, FailureHandler failed) {
    thread_.run(
        [this, opener = std::move(opener)] {
            Study next = opener();
            Snapshot contents = snapshotOf(next);
            study_ = std::move(next);
            return contents;
        },
        [this, done = std::move(done)](Snapshot contents) {
            contents_ = std::move(contents);
            Q_EMIT opened();
            Q_EMIT changed();
            done();
        },
        orSignal(std::move(failed)));
}

void StudySession::change(std::function<void(Study&)> work, Continuation done, FailureHandler failed) {
    thread_.run(
        [this, work = std::move(work)] {
            work(study());
            return snapshotOf(study());
        },
        [this, done = std::move(done)](Snapshot contents) {
            contents_ = std::move(contents);
            Q_EMIT changed();
            if (done) {
                done();
            }
        },
        orSignal(std::move(failed)));
}

void StudySession::afterPending(std::function<void()> chore, Continuation done, FailureHandler failed) {
    thread_.run(
        [chore = std::move(chore)] {
            if (chore) {
                chore();
            }
            return true;
        },
        [done = std::move(done)](bool /*reached*/) {
            if (done) {
                done();
            }
        },
        orSignal(std::move(failed)));
}

void StudySession::addModel(const Path& folder, Method task, std::function<void(const std::string&)> done,
                            FailureHandler failed) {
    const auto hash = std::make_shared<std::string>();
    change(
        [=](Study& study) {
            if (const Method actual = readModelCard(folder).task; actual != task) {
                throw InputError("{} is a model for {}, not for {}.", folder.string(), nameOf(actual), nameOf(task));
            }
            *hash = study.registerModel(folder).identity.hash;
        },
        [hash, done = std::move(done)] { done(*hash); }, std::move(failed));
}

Study& StudySession::study() {
    if (!study_) {
        throw InputError("{}", tr("No study is open. Choose New study in the File menu.").toStdString());
    }
    return *study_;
}

FailureHandler StudySession::orSignal(FailureHandler handler) {
    if (handler) {
        return handler;
    }
    return [this](const QString& message) { Q_EMIT failed(message); };
}

}  // namespace immunoslide
