#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include <QObject>

#include "core/study/study.h"
#include "ui/common/background.h"

namespace immunoslide {

/// The open study. Its file is touched only on the database thread, in the order asked; the GUI reads a snapshot.
/// Continuations run on the GUI thread, once the snapshot is up to date. A failure with no handler is signalled.
/// Destruction finishes the changes that were asked for.
class StudySession : public QObject {
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    using QObject::QObject;

    /// Who the audit trail says made our changes: the rater's name in the settings, or else the login name.
    [[nodiscard]] static std::string actor();
    /// Keeps the name in the settings, and reopens the study, if there is one, as that rater. Empty is the login name.
    void setActor(const QString& name, Continuation done = {});

    /// Empty until a study has opened. The reference lasts until control returns to the event loop.
    [[nodiscard]] const StudyContents& contents() const { return *contents_; }
    /// The same, to keep or to hand to another thread. Never null.
    [[nodiscard]] std::shared_ptr<const StudyContents> snapshot() const { return contents_; }

    /// If `opener` throws, the present study stays open.
    void open(std::function<Study()> opener, Continuation done, FailureHandler failed = {});
    void change(std::function<void(Study&)> work, Continuation done = {}, FailureHandler failed = {});

    /// Commits something that the snapshot does not hold, such as an annotation: no new snapshot and no changed().
    /// `done` gets what `work` returns, if anything.
    template <typename Work, typename Done>
    void write(Work work, Done done, FailureHandler failed = {}) {
        if constexpr (std::is_void_v<std::invoke_result_t<Work&, Study&>>) {
            afterPending([this, work = std::move(work)]() mutable { work(study()); }, std::move(done),
                         std::move(failed));
        } else {
            thread_.run([this, work = std::move(work)]() mutable { return work(study()); }, std::move(done),
                        orSignal(std::move(failed)));
        }
    }

    /// Calls `done` with what `work` returns from the study, which it leaves unchanged.
    template <typename Work, typename Done>
    void read(Work work, Done done, FailureHandler failed = {}) {
        thread_.run([this, work = std::move(work)] { return work(std::as_const(study())); }, std::move(done),
                    orSignal(std::move(failed)));
    }

    /// After everything that was asked for before, does `chore`, if any, on the database thread and calls `done`.
    void afterPending(std::function<void()> chore, Continuation done, FailureHandler failed = {});

    /// Refuses a model for another task. `done` gets its hash.
    void addModel(const Path& folder, Method task, std::function<void(const std::string&)> done,
                  FailureHandler failed = {});

Q_SIGNALS:
    /// Another study is open. Comes before its first changed().
    void opened();
    void changed();
    /// Comes before the changed() that follows it.
    void actorChanged();
    void failed(const QString& message);

private:
    [[nodiscard]] Study& study();
    [[nodiscard]] FailureHandler orSignal(FailureHandler handler);

    std::shared_ptr<const StudyContents> contents_ = std::make_shared<const StudyContents>();

    /// The database thread's alone.
    std::optional<Study> study_;
    Background thread_{1};
};

}  // namespace immunoslide
