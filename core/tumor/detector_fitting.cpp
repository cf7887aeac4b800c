#include "core/tumor/detector_fitting.h"

#include "core/base/random.h"

namespace immunoslide {

NetworkSpec detectorNetwork() {
    return {.architecture = "resnet18-3stage", .classCount = 2};
}

Weights fitDetector(const Backend& backend, const Weights& encoder, const DetectorExamples& examples, int steps,
                    std::uint64_t seed, const Progress& progress) {
    const auto trainer = backend.cellTrainer(
        detectorNetwork(), encoder, {.learningRate = 2e-3, .stainJitter = 1, .freeRotation = true, .seed = seed});
    // Divides into mosaics of every side from 1 to 4.
    constexpr int batchSize = 144;
    Random random(seed, 1);
    for (int step = 0; step < steps; ++step) {
        progress.report("Training the detector", static_cast<double>(step) / steps);
        CellBatch batch{.mosaicSide = 1 + step % 4};
        for (int i = 0; i < batchSize; ++i) {
            const bool tumor = random.chance(0.5);
            const std::vector<RgbImage>& pool = tumor ? examples.tumor : examples.other;
            batch.images.push_back(pool[random.below(pool.size())]);
            batch.labels.push_back(tumor ? 1 : 0);
        }
        trainer->step(batch, (step + 0.5) / steps);
    }
    return trainer->weights();
}

}  // namespace immunoslide
