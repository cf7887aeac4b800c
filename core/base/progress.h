#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <utility>

namespace immunoslide {

/// Where long work says how far it is. Reporting is also where it is paused or cancelled: the sink may block,
/// or throw Cancelled. Sinks are called from any thread.
class Progress {
public:
    using Sink = std::function<void(std::string_view stage, double fraction)>;

    using CurveSink = std::function<void(std::string_view curve, double step, double value)>;

    Progress() = default;
    explicit Progress(Sink sink, CurveSink curves = {}) : sink_(std::move(sink)), curves_(std::move(curves)) {}

    void report(std::string_view stage, double fraction) const {
        if (sink_) {
            sink_(stage, fraction);
        }
    }
    void report(std::string_view stage, std::size_t done, std::size_t total) const {
        report(stage, total == 0 ? 1 : static_cast<double>(done) / static_cast<double>(total));
    }

    /// Adds a point to one of training's live curves, named "PLOT/LINE": "Loss/Generator".
    void plot(std::string_view curve, double step, double value) const {
        if (curves_) {
            curves_(curve, step, value);
        }
    }

    /// The progress of a step that takes this work from `from` to `to`.
    [[nodiscard]] Progress part(double from, double to) const {
        return Progress(
            [whole = *this, from, to](std::string_view stage, double fraction) {
                whole.report(stage, from + (to - from) * fraction);
            },
            curves_);
    }
    /// The progress of item `index` out of `count` equal ones.
    [[nodiscard]] Progress item(std::size_t index, std::size_t count) const {
        const auto total = static_cast<double>(count);
        return part(static_cast<double>(index) / total, static_cast<double>(index + 1) / total);
    }

private:
    Sink sink_;
    CurveSink curves_;
};

}  // namespace immunoslide
