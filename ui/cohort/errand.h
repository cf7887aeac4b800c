#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include <QProgressBar>

#include "core/base/progress.h"
#include "ui/common/background.h"

namespace immunoslide {

/// Runs one piece of work at a time off the GUI thread, and is the bar that shows how far it is. Newer work, and
/// destruction, cancel older work at its next report and drop its outcome.
class Errand : public QProgressBar {
public:
    Errand();
    ~Errand() override;

    /// `work` takes a Progress.
    template <typename Work, typename Done>
    void run(Work work, Done done, const FailureHandler& failed) {
        const Progress progress = begin();
        thread_.run(
            [progress, work = std::move(work)] {
                progress.report({}, 0);
                return work(progress);
            },
            ifCurrent<std::invoke_result_t<Work&, const Progress&>>(std::move(done)),
            ifCurrent<const QString&>(failed));
    }

    /// For work that runs elsewhere, and may outlive this. Call end() when it is over.
    [[nodiscard]] Progress begin();
    void end();

    [[nodiscard]] bool isRunning() const { return current_ != nullptr; }

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    struct State {
        std::atomic<bool> cancelled = false;
        std::atomic<int> percent = 0;
    };

    template <typename Outcome>
    std::function<void(Outcome)> ifCurrent(std::function<void(Outcome)> continuation) {
        return [this, state = current_, continuation = std::move(continuation)](Outcome outcome) {
            if (state == current_) {
                end();
                continuation(std::forward<Outcome>(outcome));
            }
        };
    }

    std::shared_ptr<State> current_;
    int timer_ = 0;
    Background thread_{1};
};

}  // namespace immunoslide
