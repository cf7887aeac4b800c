#include "core/model/training_loop.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <future>
#include <numeric>
#include <utility>

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"

namespace immunoslide {
namespace {

constexpr int pointsPerCurve = 200;
constexpr double secondsBetweenSaves = 30;

/// The batches of the steps from `first` on, read while earlier ones train.
class ReadAhead {
public:
    ReadAhead(const TrainingLoop& loop, int first) : loop_(loop), nextStep_(first) {}

    CellBatch next() {
        while (std::ssize(reading_) <= std::clamp(coreCount() / 4, 1, 4)) {
            reading_.push_back(std::async(std::launch::async, [&loop = loop_, step = nextStep_++] {
                Random random(loop.seed, static_cast<std::uint64_t>(step) + 1);
                return loop.draw(step, random);
            }));
        }
        CellBatch batch = reading_.front().get();
        reading_.pop_front();
        return batch;
    }

private:
    const TrainingLoop& loop_;
    int nextStep_;
    std::deque<std::future<CellBatch>> reading_;
};

// Checkpoints hold floats, so a double travels as a float and its remainder.
WeightArray packed(const std::vector<double>& numbers) {
    WeightArray array{.shape = {std::ssize(numbers), 2}};
    for (const double number : numbers) {
        const auto high = static_cast<float>(number);
        array.values.insert(array.values.end(), {high, static_cast<float>(number - high)});
    }
    return array;
}

std::vector<double> unpacked(const WeightArray& array) {
    std::vector<double> numbers;
    for (std::size_t index = 0; index + 1 < array.values.size(); index += 2) {
        numbers.push_back(double{array.values[index]} + array.values[index + 1]);
    }
    return numbers;
}

Weights under(std::string_view prefix, const Weights& all) {
    Weights part;
    for (const auto& [name, array] : all) {
        if (name.starts_with(prefix)) {
            part.emplace(name.substr(prefix.size()), array);
        }
    }
    return part;
}

class Run {
public:
    Run(const TrainingLoop& loop, CellTrainer& trainer, const Checkpoints& checkpoints, const Progress& progress)
        : loop_(loop), trainer_(trainer), checkpoints_(checkpoints), progress_(progress) {}

    TrainingOutcome finish() {
        if (const std::optional<Weights> saved = checkpoints_.load(loop_.name)) {
            restore(*saved);
        }
        ReadAhead batches(loop_, outcome_.steps);
        Stopwatch sinceSaving;
        while (done() < 1) {
            try {
                progress_.report(loop_.stage, done());
            } catch (const Cancelled&) {
                save();
                throw;
            }
            step(batches);
            if (done() >= 1 || sinceSaving.seconds() > secondsBetweenSaves) {
                save();
                sinceSaving = {};
            }
        }
        return std::move(outcome_);
    }

private:
    [[nodiscard]] double done(double moreSteps = 0) const {
        const double steps = outcome_.steps + moreSteps;
        if (!loop_.seconds) {
            return steps / std::max(1, loop_.steps);
        }
        return outcome_.steps == 0 ? 0 : std::min(1.0, outcome_.seconds * (steps / outcome_.steps) / *loop_.seconds);
    }

    void step(ReadAhead& batches) {
        const double before = done();
        const Stopwatch watch;
        const Losses losses = trainer_.step(batches.next(), done(0.5));
        outcome_.seconds += watch.seconds();
        ++outcome_.steps;
        for (const auto& [name, loss] : losses) {
            if (!std::isfinite(loss)) {
                throw InputError("the training diverged at step {}, so no model was written", outcome_.steps);
            }
            unplotted_[name].push_back(loss);
        }
        const auto passedOneOf = [&](int marks) { return std::floor(done() * marks) > std::floor(before * marks); };
        if (passedOneOf(pointsPerCurve)) {
            for (const auto& [name, values] : std::exchange(unplotted_, {})) {
                plot("Loss/" + name,
                     std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()));
            }
        }
        if (passedOneOf(loop_.validate ? std::max(1, loop_.checks) : 1)) {
            check();
        }
    }

    void check() {
        Weights weights = trainer_.weights();
        std::optional<double> score;
        if (loop_.validate) {
            score = loop_.validate(weights);
            plot(loop_.validationCurve, *score);
        }
        // Compared as floats, which a checkpoint keeps exactly.
        if (!score || !outcome_.validation || static_cast<float>(*score) >= static_cast<float>(*outcome_.validation)) {
            outcome_.weights = std::move(weights);
            outcome_.keptStep = outcome_.steps;
            outcome_.validation = score;
        }
    }

    void plot(const std::string& curve, double value) {
        const CurvePoint point{.step = static_cast<double>(outcome_.steps), .value = static_cast<float>(value)};
        outcome_.curves[curve].push_back(point);
        progress_.plot(loop_.plotPrefix + curve, point.step, point.value);
    }

    void save() const {
        Weights all{{"counts", packed({static_cast<double>(outcome_.steps), static_cast<double>(outcome_.keptStep),
                                       outcome_.seconds})}};
        if (outcome_.validation) {
            all["validation"] = packed({*outcome_.validation});
        }
        for (auto& [name, array] : trainer_.state()) {
            all["state." + name] = std::move(array);
        }
        for (const auto& [name, array] : outcome_.weights) {
            all["best." + name] = array;
        }
        for (const auto& [name, values] : unplotted_) {
            all["unplotted." + name] = packed(values);
        }
        for (const auto& [name, points] : outcome_.curves) {
            WeightArray& array = all["curve." + name] = {.shape = {std::ssize(points), 2}};
            for (const auto [step, value] : points) {
                array.values.insert(array.values.end(), {static_cast<float>(step), static_cast<float>(value)});
            }
        }
        checkpoints_.save(loop_.name, all);
    }

    void restore(const Weights& all) {
        trainer_.restore(under("state.", all));
        const std::vector<double> counts = unpacked(all.at("counts"));
        outcome_ = {.weights = under("best.", all),
                    .keptStep = static_cast<int>(counts.at(1)),
                    .steps = static_cast<int>(counts.at(0)),
                    .seconds = counts.at(2)};
        if (all.contains("validation")) {
            outcome_.validation = unpacked(all.at("validation")).at(0);
        }
        for (const auto& [name, array] : under("unplotted.", all)) {
            unplotted_[name] = unpacked(array);
        }
        for (const auto& [name, array] : under("curve.", all)) {
            for (std::size_t index = 0; index + 1 < array.values.size(); index += 2) {
                outcome_.curves[name].push_back({.step = array.values[index], .value = array.values[index + 1]});
                progress_.plot(loop_.plotPrefix + name, array.values[index], array.values[index + 1]);
            }
        }
    }

    const TrainingLoop& loop_;
    CellTrainer& trainer_;
    const Checkpoints& checkpoints_;
    const Progress& progress_;
    TrainingOutcome outcome_;
    /// The losses since the last point of their curves.
    std::map<std::string, std::vector<double>> unplotted_;
};

}  // namespace

TrainingOutcome TrainingLoop::run(CellTrainer& trainer, const Checkpoints& checkpoints,
                                  const Progress& progress) const {
    return Run(*this, trainer, checkpoints, progress).finish();
}

double TrainingLoop::secondsPerStep(CellTrainer& trainer) const {
    ReadAhead batches(*this, 0);
    // The first step also prepares the kernels.
    trainer.step(batches.next(), 0);
    const Stopwatch watch;
    int timed = 0;
    for (; timed == 0 || (timed < 20 && watch.seconds() < 0.7); ++timed) {
        trainer.step(batches.next(), 0);
    }
    return watch.seconds() / timed;
}

}  // namespace immunoslide
