#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/model/checkpoint.h"
#include "core/nn/training.h"

namespace immunoslide {

struct CurvePoint {
    double step;
    double value;
};

/// By their "PLOT/LINE" names.
using Curves = std::map<std::string, std::vector<CurvePoint>>;

struct TrainingOutcome {
    /// Of the check that did best on validation data, the later of equals; without validation, of the last step.
    Weights weights;
    int keptStep = 0;
    std::optional<double> validation;
    int steps = 0;
    /// Spent on steps and on waiting for their batches, in this and earlier runs. Checks and saving are not counted.
    double seconds = 0;
    Curves curves;
};

/// Drives a CellTrainer: reads ahead, plots, validates, and keeps its work every half minute and when cancelled.
/// Run again with the same Checkpoints, it replays the curves and ends with the weights of an unbroken run.
struct TrainingLoop {
    /// Of its part among the Checkpoints.
    std::string name = "network";
    /// For progress reports.
    std::string stage;
    /// Put before the names of its plots, to tell several networks apart.
    std::string plotPrefix;
    int steps = 0;
    /// A time to train for, in place of `steps`.
    std::optional<double> seconds;
    std::uint64_t seed = 0;
    /// The batch for a step, counted from 0. It must depend on its arguments alone. Calls run on other threads, several
    /// at once.
    std::function<CellBatch(int step, Random& random)> draw;
    /// Higher is better. May be empty.
    std::function<double(const Weights& weights)> validate;
    std::string validationCurve = "Accuracy/Validation";
    /// How often to validate, at even intervals up to the end.
    int checks = 8;

    /// Leaves the trainer in its final state, also if all its steps were done in an earlier run.
    [[nodiscard]] TrainingOutcome run(CellTrainer& trainer, const Checkpoints& checkpoints,
                                      const Progress& progress) const;

    /// Times a few steps, for an estimate. The trainer is of no use afterwards.
    [[nodiscard]] double secondsPerStep(CellTrainer& trainer) const;
};

}  // namespace immunoslide
