#pragma once

#include <exception>
#include <functional>
#include <utility>

#include <QObject>
#include <QString>
#include <QThreadPool>

#include "core/words/words.h"

namespace immunoslide {

using FailureHandler = std::function<void(const QString& message)>;

/// Runs work off the GUI thread, and its continuation back on it. With one thread, both keep their order.
/// Destruction waits for the work and drops the continuations.
class Background {
public:
    explicit Background(int threads) { pool_.setMaxThreadCount(threads); }

    /// Calls `done` with what `work` returns, or `failed` with the message of what it throws, as shown.
    template <typename Work, typename Done>
    void run(Work work, Done done, FailureHandler failed) {
        pool_.start([this, work = std::move(work), done = std::move(done), failed = std::move(failed)]() mutable {
            try {
                post([done = std::move(done), value = work()]() mutable { done(std::move(value)); });
            } catch (const std::exception& error) {
                post([failed, message = shownText(error.what())] { failed(message); });
            }
        });
    }

    /// From any thread, calls `action` on the GUI's.
    void post(std::function<void()> action) {
        QMetaObject::invokeMethod(&receiver_, std::move(action), Qt::QueuedConnection);
    }

private:
    QObject receiver_;
    QThreadPool pool_;
};

}  // namespace immunoslide
