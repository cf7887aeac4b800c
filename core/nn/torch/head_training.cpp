#include "core/nn/torch/head_training.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <torch/optim/adamw.h>
#include <torch/optim/sgd.h>

#include "core/base/random.h"
#include "core/nn/torch/head.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

/// One head's examples without end: each epoch in a new order, each patch in a random view.
class ExampleStream {
public:
    ExampleStream(const HeadExamples& examples, std::size_t views, Random random)
        : examples_(examples), views_(views), random_(random), order_(examples.patches.size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    void draw(std::vector<std::int64_t>& rows, std::vector<float>& targets) {
        if (next_ == 0) {
            random_.shuffle(order_);
        }
        const std::size_t example = order_[next_];
        next_ = (next_ + 1) % order_.size();
        rows.push_back(static_cast<std::int64_t>(examples_.patches[example] * views_ + random_.below(views_)));
        targets.push_back(examples_.targets[example]);
    }

private:
    const HeadExamples& examples_;
    std::size_t views_;
    Random random_;
    std::vector<std::size_t> order_;
    std::size_t next_ = 0;
};

/// The mean and inverse spread of each feature over an even sample of the head's patches.
std::pair<at::Tensor, at::Tensor> standardization(const FeatureMatrix& features, const HeadExamples& examples) {
    constexpr std::size_t sampleSize = 8192;
    std::vector<std::int64_t> sample;
    for (std::size_t i = 0; i < examples.patches.size(); i += 1 + examples.patches.size() / sampleSize) {
        sample.push_back(static_cast<std::int64_t>(examples.patches[i]));
    }
    const at::Tensor values = viewOf(features).index_select(0, at::tensor(sample)).flatten(0, 1).to(at::kFloat);
    const auto [variance, mean] = at::var_mean(values, 0, /*unbiased=*/false);
    // The floor keeps a feature that barely varies from turning rounding error into signal.
    return {mean, (variance + variance.mean() + 1e-12).rsqrt()};
}

Heads randomHeads(const FeatureMatrix& features, std::span<const HeadExamples> examples, const HeadSettings& settings,
                  at::Device device) {
    at::manual_seed(settings.seed);
    const auto count = static_cast<std::int64_t>(examples.size());
    const auto inputs = static_cast<std::int64_t>(features.featureCount);
    const std::int64_t units = settings.hiddenUnits;
    const auto parameter = [&](std::int64_t rows, std::int64_t columns, std::int64_t fanIn) {
        const double bound = 1 / std::sqrt(static_cast<double>(fanIn));
        return torch::empty({count, rows, columns}).uniform_(-bound, bound).to(device).requires_grad_();
    };
    const at::Tensor mean = torch::zeros({count, 1, inputs});
    const at::Tensor scale = torch::ones({count, 1, inputs});
    for (std::int64_t head = 0; settings.standardize && head < count; ++head) {
        const auto [center, inverseSpread] = standardization(features, examples[static_cast<std::size_t>(head)]);
        mean[head].copy_(center);
        scale[head].copy_(inverseSpread);
    }
    return {.mean = mean.to(device),
            .scale = scale.to(device),
            .hiddenWeight = parameter(units, inputs, inputs),
            .hiddenBias = parameter(1, units, inputs),
            .outputWeight = parameter(2, units, units),
            .outputBias = parameter(1, 2, units)};
}

std::unique_ptr<torch::optim::Optimizer> optimizerFor(const Heads& heads, const HeadSettings& settings) {
    using namespace torch::optim;
    const std::vector parameters{heads.hiddenWeight, heads.hiddenBias, heads.outputWeight, heads.outputBias};
    if (settings.optimizer == HeadSettings::Optimizer::AdamW) {
        return std::make_unique<AdamW>(parameters,
                                       AdamWOptions(settings.learningRate).weight_decay(settings.weightDecay));
    }
    return std::make_unique<SGD>(parameters,
                                 SGDOptions(settings.learningRate).momentum(0.9).weight_decay(settings.weightDecay));
}

}  // namespace

std::vector<Weights> trainHeadsOn(c10::Device device, const FeatureMatrix& features,
                                  std::span<const HeadExamples> examples, const HeadSettings& settings,
                                  const Progress& progress) {
    const auto count = static_cast<std::int64_t>(examples.size());
    const Heads heads = randomHeads(features, examples, settings, device);
    const auto optimizer = optimizerFor(heads, settings);
    const at::Tensor table = viewOf(features).flatten(0, 1).to(device);

    std::vector<ExampleStream> streams;
    std::size_t longestEpoch = 0;
    for (const HeadExamples& own : examples) {
        streams.emplace_back(own, features.views, Random(settings.seed, streams.size() + 1));
        longestEpoch = std::max(longestEpoch, own.patches.size());
    }
    const std::int64_t stepsPerEpoch = (static_cast<std::int64_t>(longestEpoch) - 1) / settings.batchSize + 1;
    const auto steps =
        static_cast<std::size_t>(std::max<std::int64_t>(settings.minimumSteps, settings.epochs * stepsPerEpoch));

    for (std::size_t step = 0; step < steps; ++step) {
        progress.report("Training the scoring networks", step, steps);
        const bool late = static_cast<double>(step) >= settings.rateDropAfter * static_cast<double>(steps);
        optimizer->param_groups().front().options().set_lr(settings.learningRate * (late ? 0.1 : 1));
        std::vector<std::int64_t> rows;
        std::vector<float> targets;
        for (ExampleStream& stream : streams) {
            for (int i = 0; i < settings.batchSize; ++i) {
                stream.draw(rows, targets);
            }
        }
        const at::Tensor batch =
            table.index_select(0, at::tensor(rows).to(device)).to(at::kFloat).unflatten(0, {count, -1});
        // With two classes this is the cross-entropy, and for soft targets KL(teacher‖student) plus a constant.
        const at::Tensor meanLoss =
            at::binary_cross_entropy_with_logits(heads.logits(batch).flatten(), at::tensor(targets).to(device));
        optimizer->zero_grad();
        (meanLoss * count).backward();
        optimizer->step();
    }

    std::vector<Weights> trained;
    trained.reserve(examples.size());
    for (std::int64_t head = 0; head < count; ++head) {
        trained.push_back(heads.weightsOf(head));
    }
    return trained;
}

}  // namespace immunoslide
