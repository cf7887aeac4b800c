#include "core/nn/torch/head_training.h"

#include <numeric>

#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/nn/torch/head_kernel.h"

namespace immunoslide::testing {
namespace {

using ::testing::FloatNear;
using ::testing::Pointwise;

/// Odd patches have a high first feature. No size is a multiple of the kernel's tiles.
FeatureMatrix separableFeatures() {
    constexpr std::size_t count = 70;
    Random random(5);
    std::vector<FeatureBlock> views;
    for (int view = 0; view < 2; ++view) {
        std::vector<Half> values(200 * count);
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = static_cast<Half>(0.1 * random.normal() + (i % (2 * count) == count ? 3 : 0));
        }
        views.emplace_back(values);
    }
    FeatureMatrix features(count);
    features.add(views);
    return features;
}

HeadExamples targeting(float even, float odd) {
    HeadExamples examples;
    for (std::size_t patch = 0; patch < 160; ++patch) {
        examples.patches.push_back(patch);
        examples.targets.push_back(patch % 2 == 0 ? even : odd);
    }
    return examples;
}

class HeadTraining : public ::testing::TestWithParam<HeadSettings::Optimizer> {
protected:
    FeatureMatrix features = separableFeatures();
    std::vector<HeadExamples> examples{targeting(0, 1), targeting(0.8F, 0.3F)};
    HeadSettings settings{.hiddenUnits = 20,
                          .epochs = 40,
                          .batchSize = 32,
                          .optimizer = GetParam(),
                          .learningRate = 1e-2,
                          .weightDecay = 0.01,
                          .standardize = true};
};

TEST_P(HeadTraining, EachLearnsItsOwnHardOrSoftTargets) {
    const auto trainer = makeKernelHeadTrainer(features, examples, settings);
    trainer->train(0, trainer->steps());
    std::vector<std::size_t> unseen(40);
    std::iota(unseen.begin(), unseen.end(), 160);
    const std::vector<float> hard = scoreFeaturesOn(c10::kCPU, trainer->weights(0), features, unseen);
    const std::vector<float> soft = scoreFeaturesOn(c10::kCPU, trainer->weights(1), features, unseen);
    for (std::size_t patch = 0; patch < unseen.size(); ++patch) {
        EXPECT_NEAR(hard[patch], patch % 2 == 0 ? 0 : 1, 0.1);
        EXPECT_NEAR(soft[patch], patch % 2 == 0 ? 0.8 : 0.3, 0.15);
    }
}

TEST_P(HeadTraining, TheKernelTakesTheStepsOfAutogradAtEveryVectorWidth) {
    settings.epochs = 3;
    const auto reference = makeStackedHeadTrainer(c10::kCPU, features, examples, settings);
    const std::vector<float> losses = reference->train(0, reference->steps());
    for (std::size_t lanes = 4; lanes <= widestLanes(); lanes *= 2) {
        const auto kernel = makeKernelHeadTrainer(features, examples, settings, lanes);
        EXPECT_THAT(kernel->train(0, kernel->steps()), Pointwise(FloatNear(1e-5F), losses));
        for (const auto& [name, array] : reference->state(1)) {
            EXPECT_THAT(kernel->state(1).at(name).values, Pointwise(FloatNear(1e-4F), array.values)) << name;
        }
    }
}

TEST_P(HeadTraining, ARestoredTrainerEndsWithTheSameWeights) {
    settings.epochs = 3;
    for (const bool stacked : {false, true}) {
        const auto make = [&] {
            return stacked ? makeStackedHeadTrainer(c10::kCPU, features, examples, settings)
                           : makeKernelHeadTrainer(features, examples, settings);
        };
        const auto whole = make();
        const auto first = make();
        const auto second = make();
        whole->train(0, whole->steps());
        first->train(0, 7);
        second->restore(0, first->state(0));
        second->restore(1, first->state(1));
        second->train(7, second->steps());
        EXPECT_TRUE(second->weights(0) == whole->weights(0) && second->weights(1) == whole->weights(1)) << stacked;
    }
}

INSTANTIATE_TEST_SUITE_P(Optimizers, HeadTraining,
                         ::testing::Values(HeadSettings::Optimizer::AdamW, HeadSettings::Optimizer::SgdMomentum));

}  // namespace
}  // namespace immunoslide::testing
