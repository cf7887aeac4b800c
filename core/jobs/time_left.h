#pragma once

#include <deque>
#include <optional>

namespace immunoslide {

/// Estimates from the recent rate, since the stages of a job run at different speeds.
class TimeLeft {
public:
    /// Nothing until there is enough to go on.
    std::optional<double> update(double seconds, double fraction) {
        constexpr double memorySeconds = 20;
        samples_.push_back({.seconds = seconds, .fraction = fraction});
        while (samples_.size() > 2 && seconds - samples_[1].seconds > memorySeconds) {
            samples_.pop_front();
        }
        const double elapsed = seconds - samples_.front().seconds;
        const double gained = fraction - samples_.front().fraction;
        return elapsed >= 1 && gained > 0 ? std::optional((1 - fraction) * elapsed / gained) : std::nullopt;
    }

private:
    struct Sample {
        double seconds;
        double fraction;
    };
    std::deque<Sample> samples_;
};

}  // namespace immunoslide
