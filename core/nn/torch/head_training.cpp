#include "core/nn/torch/head_training.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include <ATen/Parallel.h>
#include <ATen/core/grad_mode.h>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/nn/torch/head.h"
#include "core/nn/torch/head_kernel.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

constexpr std::size_t rowsAtOnce = 2048;

/// Half precision [row, feature], on `device`.
at::Tensor gather(const FeatureMatrix& features, std::span<const std::size_t> rows, at::Device device) {
    const at::Tensor staged = at::empty({std::ssize(rows), static_cast<std::int64_t>(features.featureCount())},
                                        at::TensorOptions(at::kHalf).pinned_memory(device.is_cuda()));
    auto* into = static_cast<Half*>(staged.mutable_data_ptr());
    at::parallel_for(0, std::ssize(rows), 256, [&](std::int64_t first, std::int64_t last) {
        for (auto index = static_cast<std::size_t>(first); std::cmp_less(index, last); ++index) {
            features.read(rows[index], into + index * features.featureCount());
        }
    });
    return staged.to(device, /*non_blocking=*/true);
}

/// One head's examples without end: each epoch in a new order, each patch in a random view.
class ExampleStream {
public:
    ExampleStream(const FeatureMatrix& features, const HeadExamples& examples, std::uint64_t seed)
        : features_(features), examples_(examples), seed_(seed), order_(examples.patches.size()) {}

    void draw(std::size_t step, std::span<std::size_t> rows, std::span<float> targets) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::size_t position = step * rows.size() + i;
            if (epoch_ != position / order_.size()) {
                shuffle(position / order_.size());
            }
            const auto [example, view] = order_[position % order_.size()];
            rows[i] = features_.rowOf(examples_.patches[example], view);
            targets[i] = examples_.targets[example];
        }
    }

private:
    void shuffle(std::size_t epoch) {
        epoch_ = epoch;
        Random random(seed_, epoch + 1);
        for (std::uint32_t example = 0; example < order_.size(); ++example) {
            order_[example] = {example, static_cast<std::uint32_t>(random.next())};
        }
        random.shuffle(order_);
    }

    const FeatureMatrix& features_;
    const HeadExamples& examples_;
    std::uint64_t seed_;
    std::optional<std::size_t> epoch_;
    /// Examples, each with its view.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> order_;
};

/// What both trainers share: the batches, and the weights to start from.
class SeededTrainer : public HeadTrainer {
public:
    SeededTrainer(const FeatureMatrix& features, std::span<const HeadExamples> examples, const HeadSettings& settings)
        : features_(features), settings_(settings) {
        for (const HeadExamples& own : examples) {
            streams_.emplace_back(features, own, Random(settings.seed, 2 * streams_.size() + 1).next());
            steps_ = std::max(steps_, settings.stepsFor(own.patches.size()));
        }
    }

    [[nodiscard]] std::size_t steps() const final { return steps_; }

protected:
    /// As PyTorch starts a linear layer.
    [[nodiscard]] Weights initialWeights(std::size_t head, at::Device device) {
        const auto inputs = static_cast<std::int64_t>(features_.featureCount());
        const std::int64_t units = settings_.hiddenUnits;
        Random random(settings_.seed, 2 * head + 2);
        const auto drawn = [&](const std::vector<std::int64_t>& shape, std::int64_t fanIn) {
            const double bound = 1 / std::sqrt(static_cast<double>(fanIn));
            std::vector<float> values(static_cast<std::size_t>(c10::multiply_integers(shape)));
            std::ranges::generate(values, [&] { return static_cast<float>(random.uniform(-bound, bound)); });
            return WeightArray{.shape = shape, .values = std::move(values)};
        };
        Weights weights{{"head.mean", toWeightArray(at::zeros(inputs))},
                        {"head.scale", toWeightArray(at::ones(inputs))}};
        weights["head.fc1.weight"] = drawn({units, inputs}, inputs);
        weights["head.fc1.bias"] = drawn({units}, inputs);
        weights["head.fc2.weight"] = drawn({2, units}, units);
        weights["head.fc2.bias"] = drawn({2}, units);
        if (settings_.standardize) {
            std::vector<std::size_t> rows(rowsAtOnce);
            std::vector<float> targets(rowsAtOnce);
            streams_[head].draw(0, rows, targets);
            const at::Tensor values = gather(features_, rows, device).to(at::kFloat);
            const at::Tensor mean = values.mean(0);
            const at::Tensor variance = values.sub_(mean).square_().mean(0).cpu();
            weights["head.mean"] = toWeightArray(mean);
            // The floor keeps a feature that barely varies from turning rounding error into signal.
            weights["head.scale"] = toWeightArray((variance + variance.mean() + 1e-12).rsqrt());
        }
        return weights;
    }

    const FeatureMatrix& features_;
    HeadSettings settings_;
    std::vector<ExampleStream> streams_;

private:
    std::size_t steps_ = 0;
};

class KernelTrainer final : public SeededTrainer {
public:
    KernelTrainer(const FeatureMatrix& features, std::span<const HeadExamples> examples, const HeadSettings& settings,
                  std::size_t lanes)
        : SeededTrainer(features, examples, settings), lanes_(lanes) {
        for (std::size_t head = 0; head < examples.size(); ++head) {
            heads_.emplace_back(initialWeights(head, at::kCPU), settings, lanes);
        }
    }

    std::vector<float> train(std::size_t first, std::size_t last) override {
        std::vector losses(heads_.size(), std::vector<float>(last - first));
        parallelFor(heads_.size(), at::get_num_threads(), [&](std::size_t head) {
            heads_[head].train(features_, std::bind_front(&ExampleStream::draw, &streams_[head]), first, steps(),
                               losses[head]);
        });
        std::vector<float> means(last - first);
        for (const std::vector<float>& own : losses) {
            std::ranges::transform(means, own, means.begin(), [&](float sum, float loss) {
                return sum + loss / static_cast<float>(heads_.size());
            });
        }
        return means;
    }

    [[nodiscard]] Weights weights(std::size_t head) const override { return heads_[head].state(false); }
    [[nodiscard]] Weights state(std::size_t head) const override { return heads_[head].state(true); }
    void restore(std::size_t head, const Weights& state) override { heads_[head] = {state, settings_, lanes_}; }

private:
    std::size_t lanes_;
    std::vector<KernelHead> heads_;
};

class StackedTrainer final : public SeededTrainer {
public:
    StackedTrainer(at::Device device, const FeatureMatrix& features, std::span<const HeadExamples> examples,
                   const HeadSettings& settings)
        : SeededTrainer(features, examples, settings), device_(device) {
        const auto count = std::ssize(examples);
        const auto inputs = static_cast<std::int64_t>(features.featureCount());
        const std::int64_t units = settings.hiddenUnits;
        const auto stacked = [&](const std::string& name, std::int64_t rows, std::int64_t columns) {
            return arrays_[name] = at::zeros({count, rows, columns}, device);
        };
        heads_ = {.mean = stacked("head.mean", 1, inputs), .scale = stacked("head.scale", 1, inputs)};
        for (const std::string& prefix : statePrefixes(settings)) {
            planes_.push_back({stacked(prefix + "head.fc1.weight", units, inputs),
                               stacked(prefix + "head.fc1.bias", 1, units),
                               stacked(prefix + "head.fc2.weight", 2, units), stacked(prefix + "head.fc2.bias", 1, 2)});
        }
        heads_.hiddenWeight = planes_[0][0].requires_grad_();
        heads_.hiddenBias = planes_[0][1].requires_grad_();
        heads_.outputWeight = planes_[0][2].requires_grad_();
        heads_.outputBias = planes_[0][3].requires_grad_();
        for (std::size_t head = 0; head < examples.size(); ++head) {
            restore(head, initialWeights(head, device));
        }
        uploadFeatures();
    }

    std::vector<float> train(std::size_t first, std::size_t last) override {
        const auto batch = static_cast<std::size_t>(settings_.batchSize);
        std::vector<std::size_t> rows(streams_.size() * batch);
        std::vector<float> targets(rows.size());
        std::vector<at::Tensor> losses;
        for (std::size_t step = first; step < last; ++step) {
            for (std::size_t head = 0; head < streams_.size(); ++head) {
                streams_[head].draw(step, std::span(rows).subspan(head * batch, batch),
                                    std::span(targets).subspan(head * batch, batch));
            }
            const at::Tensor inputs =
                table_.defined()
                    ? table_.index_select(0, at::from_blob(rows.data(), std::ssize(rows), at::kLong).to(device_))
                    : gather(features_, rows, device_);
            const at::Tensor logits = heads_.logits(inputs.to(at::kFloat).unflatten(0, {std::ssize(streams_), -1}));
            const at::Tensor loss =
                at::binary_cross_entropy_with_logits(logits.flatten(), at::tensor(targets).to(device_));
            (loss * std::ssize(streams_)).backward();
            losses.push_back(loss.detach());
            update(step);
        }
        return toFloats(at::stack(losses));
    }

    [[nodiscard]] Weights weights(std::size_t head) const override {
        return heads_.weightsOf(static_cast<std::int64_t>(head));
    }
    [[nodiscard]] Weights state(std::size_t head) const override {
        Weights state;
        for (const auto& [name, stack] : arrays_) {
            const at::Tensor own = stack[static_cast<std::int64_t>(head)];
            state[name] = toWeightArray(name.ends_with("weight") ? own : own[0]);
        }
        return state;
    }
    void restore(std::size_t head, const Weights& state) override {
        const at::NoGradGuard noGradients;
        for (const auto& [name, array] : state) {
            arrays_.at(name)[static_cast<std::int64_t>(head)].copy_(viewOf(state, name, array.shape));
        }
    }

private:
    /// Features that are too many for the device come batch by batch, to the same effect.
    void uploadFeatures() try {
        const std::size_t count = features_.rowCount();
        if (count * features_.featureCount() * sizeof(Half) > FeatureMatrix::usualResidentBytes) {
            return;
        }
        table_ = at::empty({static_cast<std::int64_t>(count), heads_.mean.size(2)},
                           at::TensorOptions(at::kHalf).device(device_));
        for (std::size_t first = 0; first < count; first += rowsAtOnce) {
            std::vector<std::size_t> rows(std::min(rowsAtOnce, count - first));
            std::ranges::iota(rows, first);
            table_.narrow(0, static_cast<std::int64_t>(first), std::ssize(rows))
                .copy_(gather(features_, rows, at::kCPU));
        }
    } catch (const c10::OutOfMemoryError&) {
        table_.reset();
    }

    void update(std::size_t step) {
        const at::NoGradGuard noGradients;
        std::vector<at::Tensor> gradients;
        for (const at::Tensor& parameter : planes_[0]) {
            gradients.push_back(std::exchange(parameter.mutable_grad(), {}).contiguous());
        }
        const double rate = settings_.rateAt(step, steps());
        if (settings_.optimizer == HeadSettings::Optimizer::AdamW) {
            const std::vector counts(gradients.size(), at::full({}, static_cast<double>(step + 1), device_));
            at::_fused_adamw_(planes_[0], gradients, planes_[1], planes_[2], {}, counts, rate, 0.9, 0.999,
                              settings_.weightDecay, 1e-8, /*amsgrad=*/false, /*maximize=*/false);
        } else {
            at::_fused_sgd_(planes_[0], gradients, planes_[1], settings_.weightDecay, 0.9, rate, /*dampening=*/0,
                            /*nesterov=*/false, /*maximize=*/false, /*is_first_step=*/false);
        }
    }

    at::Device device_;
    /// By their names in a state.
    std::map<std::string, at::Tensor> arrays_;
    /// The trained arrays, and then each of their moments.
    std::vector<std::vector<at::Tensor>> planes_;
    Heads heads_;
    at::Tensor table_;
};

}  // namespace

std::unique_ptr<HeadTrainer> makeKernelHeadTrainer(const FeatureMatrix& features,
                                                   std::span<const HeadExamples> examples, const HeadSettings& settings,
                                                   std::size_t lanes) {
    return std::make_unique<KernelTrainer>(features, examples, settings, lanes == 0 ? widestLanes() : lanes);
}

std::unique_ptr<HeadTrainer> makeStackedHeadTrainer(c10::Device device, const FeatureMatrix& features,
                                                    std::span<const HeadExamples> examples,
                                                    const HeadSettings& settings) {
    return std::make_unique<StackedTrainer>(device, features, examples, settings);
}

std::vector<float> scoreFeaturesOn(c10::Device device, const Weights& head, const FeatureMatrix& features,
                                   std::span<const std::size_t> patches) {
    const Heads loaded = Heads::load(head, static_cast<std::int64_t>(features.featureCount()), device);
    std::vector<float> scores;
    for (std::size_t first = 0; first < patches.size(); first += rowsAtOnce) {
        std::vector<std::size_t> rows(std::min(rowsAtOnce, patches.size() - first));
        std::ranges::transform(patches.subspan(first, rows.size()), rows.begin(),
                               [&](std::size_t patch) { return features.rowOf(patch); });
        const at::Tensor inputs = gather(features, rows, device).to(at::kFloat);
        std::ranges::copy(toFloats(loaded.logits(inputs.unsqueeze(0)).sigmoid()), std::back_inserter(scores));
    }
    return scores;
}

}  // namespace immunoslide
