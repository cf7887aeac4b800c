#include <algorithm>

#include <gtest/gtest.h>

#include "core/base/random.h"
#include "core/nn/torch/torch_backend.h"
#include "tests/support/nn/random_networks.h"

namespace immunoslide::testing {
namespace {

void darkenCell(RgbImage& image, int margin, int column, int row) {
    for (std::ptrdiff_t y = 0; y < cellPixels; ++y) {
        const std::ptrdiff_t top = margin + row * cellPixels;
        const std::ptrdiff_t left = margin + column * cellPixels;
        std::fill_n(image.pixels.begin() + ((top + y) * image.width + left) * 3, cellPixels * 3, 30);
    }
}

CellBatch darkCells(const Architecture& architecture, int cells, std::size_t count, Random& random) {
    const int side = architecture.inputSide(cells);
    CellBatch batch{.images = noiseImages(count, side, side, random.next())};
    for (RgbImage& image : batch.images) {
        for (int cell = 0; cell < cells * cells; ++cell) {
            batch.labels.push_back(random.chance(0.5) ? 1 : 0);
            if (batch.labels.back() == 1) {
                darkenCell(image, architecture.cellMargin, cell % cells, cell / cells);
            }
        }
    }
    return batch;
}

/// Trains on cells that are dark at random, and returns the accuracy of a dense pass over new ones.
double accuracyOnDarkCells(const std::string& network, int cells, int mosaicSide, int steps) {
    const NetworkSpec spec{.architecture = network, .classCount = 2};
    const Architecture& architecture = architectureNamed(network);
    const auto backend = makeTorchBackend();
    const auto trainer =
        backend->cellTrainer(spec, {}, {.learningRate = 3e-3, .stainJitter = 0.3, .freeRotation = cells == 1});
    Random random(1);
    for (int step = 0; step < steps; ++step) {
        CellBatch batch = darkCells(architecture, cells, 8, random);
        batch.mosaicSide = mosaicSide;
        trainer->step(batch, (step + 0.5) / steps);
    }
    const CellBatch unseen = darkCells(architecture, cells, 40, random);
    double correct = 0;
    auto label = unseen.labels.begin();
    for (const auto& predicted : backend->cellClassifier(spec, trainer->weights())->classify(unseen.images)) {
        for (int cell = 0; cell < cells * cells; ++cell) {
            correct += (predicted.at(cell % cells, cell / cells)[1] > 0.5) == (*label++ == 1) ? 1 : 0;
        }
    }
    return correct / static_cast<double>(unseen.labels.size());
}

TEST(CellTraining, LabelsStayOnTheirCellsThroughFlipsAndTurns) {
    EXPECT_GT(accuracyOnDarkCells("vgg-small", 3, 1, 60), 0.95);
}

TEST(CellTraining, LabelsStayOnTheirWindowsInAMosaic) {
    EXPECT_GT(accuracyOnDarkCells("resnet18-3stage", 1, 2, 50), 0.9);
}

}  // namespace
}  // namespace immunoslide::testing
