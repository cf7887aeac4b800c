#include "core/aipco/head_fitting.h"

#include <algorithm>
#include <cmath>
#include <format>

#include "core/base/errors.h"
#include "core/base/stopwatch.h"

namespace immunoslide {
namespace {

constexpr double secondsBetweenSaves = 30;
/// Less work than this is sooner done again than kept.
constexpr double secondsWorthSaving = 5;
constexpr std::size_t mostPoints = 200;

/// How far the training is. Heads are saved one by one, which bounds memory, and into two slots in turn, so that a
/// kill while saving leaves the other slot whole.
struct Position {
    std::size_t step = 0;
    int slot = 0;
    /// For each point of the curve so far, the sum of its steps' losses.
    std::vector<float> losses;
};

/// A float holds whole numbers only up to 2^24.
constexpr std::size_t stepsInHighDigit = 1U << 20U;

void save(const HeadFitting& fitting, const HeadTrainer& trainer, std::size_t heads, Position& position) {
    if (fitting.checkpoints == nullptr || position.step == 0) {
        return;
    }
    position.slot = 1 - position.slot;
    const std::size_t high = position.step / stepsInHighDigit;
    const WeightArray place{.shape = {3},
                            .values = {static_cast<float>(high), static_cast<float>(position.step % stepsInHighDigit),
                                       static_cast<float>(position.slot)}};
    for (std::size_t head = 0; head < heads; ++head) {
        Weights state = trainer.state(head);
        state["place"] = place;
        fitting.checkpoints->save(std::format("{}-{}-{}", fitting.name, position.slot, head), state);
    }
    fitting.checkpoints->save(
        fitting.name,
        {{"place", place}, {"losses", {.shape = {std::ssize(position.losses)}, .values = position.losses}}});
}

Position resume(const HeadFitting& fitting, HeadTrainer& trainer, std::size_t heads) {
    const auto saved = fitting.checkpoints != nullptr ? fitting.checkpoints->load(fitting.name) : std::nullopt;
    if (!saved) {
        return {};
    }
    const WeightArray& place = saved->at("place");
    const auto slot = static_cast<int>(place.values.at(2));
    const auto load = [&](std::size_t head) {
        std::optional<Weights> state = fitting.checkpoints->load(std::format("{}-{}-{}", fitting.name, slot, head));
        return state && state->extract("place").mapped() == place ? state : std::nullopt;
    };
    // No head is touched until all are known to be sound.
    for (std::size_t head = 0; head < heads; ++head) {
        if (!load(head)) {
            return {};
        }
    }
    for (std::size_t head = 0; head < heads; ++head) {
        trainer.restore(head, load(head).value());
    }
    return {.step = static_cast<std::size_t>(place.values[0]) * stepsInHighDigit +
                    static_cast<std::size_t>(place.values[1]),
            .slot = slot,
            .losses = saved->at("losses").values};
}

}  // namespace

void HeadFitting::run(HeadTrainer& trainer, std::size_t heads, const Progress& progress) const {
    const std::size_t steps = trainer.steps();
    const std::size_t stepsInPoint = (steps + mostPoints - 1) / mostPoints;
    Position position = resume(*this, trainer, heads);
    std::size_t plotted = 0;
    std::size_t round = 8;
    double saving = 0;
    Stopwatch unsaved;
    while (true) {
        try {
            for (; !curve.empty() && plotted < steps && std::min(plotted + stepsInPoint, steps) <= position.step;
                 plotted += stepsInPoint) {
                const std::size_t count = std::min(stepsInPoint, steps - plotted);
                progress.plot(curve, static_cast<double>(plotted + count),
                              position.losses[plotted / stepsInPoint] / static_cast<double>(count));
            }
            progress.report(stage, position.step, steps);
        } catch (const Cancelled&) {
            save(*this, trainer, heads, position);
            throw;
        }
        // The paper's 20 heads are 670 MB, and saving them must not take over.
        const double due = std::max(secondsBetweenSaves, 20 * saving);
        if (unsaved.seconds() > (position.step == steps ? secondsWorthSaving : due)) {
            const Stopwatch watch;
            save(*this, trainer, heads, position);
            saving = watch.seconds();
            unsaved = {};
        }
        if (position.step == steps) {
            return;
        }
        const Stopwatch training;
        for (const float loss : trainer.train(position.step, std::min(steps, position.step + round))) {
            if (!std::isfinite(loss)) {
                throw InputError("training diverged: this preset's rate is too high for this encoder's features");
            }
            position.losses.resize(position.step / stepsInPoint + 1);
            position.losses[position.step++ / stepsInPoint] += loss;
        }
        // Long enough to repay starting a round, and short enough to pause or cancel at once.
        round *= training.seconds() < 0.5 ? 2 : 1;
    }
}

}  // namespace immunoslide
