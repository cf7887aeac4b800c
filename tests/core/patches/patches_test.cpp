#include <atomic>
#include <cmath>
#include <ranges>

#include <gmock/gmock.h>

#include "core/patches/dense_pass.h"
#include "core/patches/patch_reading.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

class Boxes {
public:
    Boxes(int width, int height, double mpp, const std::vector<Box>& boxes)
        : slide(writeBoxes(scratch / "boxes.png", width, height, boxes)),
          specimen(slide, PixelSize::square({mpp}), {}) {}

    ScratchFolder scratch;
    Slide slide;
    Specimen specimen;
};

TEST(Stain, DenseDabWithSomePurpleIsNoHaematoxylinAndEosin) {
    const auto look = [](Color most) {
        return Boxes(200, 200, 4, {{0, 0, 170, 200, most}, {170, 0, 30, 200, {130, 100, 170}}}).specimen.tissue.stain();
    };
    EXPECT_EQ(look({150, 110, 80}), StainLook::NoEosin);
    EXPECT_EQ(look(eosin), StainLook::Eosin);
}

TEST(TissueMask, Clam43Trident17KeepsPaleTissueAndDabButNotInkDustOrUnscannedAreas) {
    const std::vector<Box> tissue{
        {20, 20, 60, 60, {230, 230, 238}}, {100, 20, 60, 60, {70, 40, 20}}, {180, 20, 60, 60, {70, 70, 160}}};
    const std::vector<Box> other{{20, 120, 60, 60, {40, 150, 90}},
                                 {100, 120, 60, 60, {30, 90, 200}},
                                 {180, 120, 60, 60, {25, 25, 28}},
                                 {260, 120, 4, 4, eosin},
                                 {0, 200, 400, 200, {255, 255, 255}}};
    std::vector<Box> all = tissue;
    all.insert(all.end(), other.begin(), other.end());
    const Boxes boxes(400, 400, 4, all);
    for (const Box& box : tissue) {
        EXPECT_NEAR(boxes.specimen.tissue.coverage({1.0 * box.x, 1.0 * box.y, 60, 60}), 1, 1e-9) << box.x;
    }
    EXPECT_NEAR(boxes.specimen.tissue.area().value, 3 * 0.24 * 0.24, 0.003);
}

TEST(TissueMask, TintedOrDimGlassIsStillGlass) {
    for (const Color lamp : {Color{243, 243, 212}, Color{184, 184, 183}}) {
        const Boxes boxes(200, 200, 4, {{0, 0, 200, 200, lamp}, {50, 50, 100, 100, {160, 100, 140}}});
        EXPECT_NEAR(boxes.specimen.tissue.area().value, 0.16, 0.001);
    }
}

TEST(TissueMask, Clam214ASmallFragmentIsKeptAtAnyResolution) {
    for (const int zoom : {1, 4}) {
        const Boxes boxes(200 * zoom, 200 * zoom, 4.0 / zoom, {{100 * zoom, 100 * zoom, 24 * zoom, 24 * zoom, eosin}});
        EXPECT_NEAR(boxes.specimen.tissue.area().value, 0.096 * 0.096, 0.001) << zoom;
    }
}

TEST(TissueMask, HoverNet291UnscannedAreasAreNeitherTissueNorTheGlassToCompareWith) {
    const Color dimGlass{205, 205, 205};
    const Boxes boxes(
        400, 400, 4,
        {{0, 0, 400, 400, {255, 255, 255}}, {0, 0, 160, 160, dimGlass}, {30, 30, 100, 100, {160, 100, 140}}});
    EXPECT_NEAR(boxes.specimen.tissue.area().value, 0.16, 0.001);
}

TEST(TissueMask, AnImageThatIsAllTissueIsAllTissue) {
    EXPECT_NEAR(Boxes(200, 200, 4, {{0, 0, 200, 200, eosin}}).specimen.tissue.area().value, 0.64, 1e-9);
    // Its side is no whole number of the mask's cells.
    EXPECT_NEAR(Boxes(201, 201, 4, {{0, 0, 201, 201, eosin}}).specimen.tissue.area().value, 0.804 * 0.804, 1e-9);
}

TEST(TissueMask, Stamp36BlankGlassIsNotEvaluable) {
    Result result;
    EXPECT_FALSE(recordTissue(Boxes(200, 200, 4, {}).specimen, {}, result));
    EXPECT_EQ(result.status, Status::NotEvaluable);
}

TEST(Specimen, OpenSlide689NoFigureIsGivenWhenOverFivePercentIsUnreadable) {
    const Boxes boxes(250, 250, 4, {{0, 0, 250, 250, eosin}});
    Result result{.status = Status::Ok};
    EXPECT_TRUE(recordTissue(boxes.specimen, {0.04}, result));
    EXPECT_FALSE(recordTissue(boxes.specimen, {0.06}, result));
    EXPECT_EQ(result.status, Status::Failed);
}

TEST(Specimen, QuPath221AMissingOrTooCoarsePixelSizeIsRefused) {
    const Boxes boxes(64, 64, 4, {});
    EXPECT_THAT(refusal([&] { (void)pixelSizeFor(boxes.slide, {}, {1}); }), HasSubstr("no usable pixel size"));
    EXPECT_THAT(refusal([&] { (void)pixelSizeFor(boxes.slide, MicronsPerPixel{4}, {1}); }), HasSubstr("too coarse"));
}

TEST(Sampling, IsSeededUniformOnTissueAndCappedByItsArea) {
    const Boxes boxes(1000, 500, 4, {{0, 0, 250, 500, eosin}, {500, 0, 500, 500, eosin}});
    const std::vector<SlideRect> patches = samplePatches(boxes.specimen, 40, 900, 1);
    ASSERT_EQ(patches.size(), 900);
    EXPECT_NEAR(std::ranges::count_if(patches, [](const SlideRect& patch) { return patch.x < 250; }), 300, 45);
    EXPECT_EQ(std::ranges::count_if(patches, [](const SlideRect& patch) { return patch.x > 246 && patch.x < 494; }), 0);
    EXPECT_EQ(patches, samplePatches(boxes.specimen, 40, 900, 1));
    EXPECT_NE(patches, samplePatches(boxes.specimen, 40, 900, 2));
    EXPECT_NEAR(samplePatches(boxes.specimen, 500, 900, 1).size(), 96, 1);
}

TEST(Reading, GivesEachPatchItsOwnIndexInEitherOrder) {
    const Boxes boxes(40, 40, 1, {{0, 0, 40, 20, {10, 0, 0}}, {0, 20, 40, 20, {20, 0, 0}}});
    const std::vector<SlideRect> areas{{0, 24, 8, 8}, {20, 4, 8, 8}};
    const auto reds = [&](PatchOrder order) {
        std::vector<std::pair<std::size_t, int>> seen;
        const auto note = [&](std::span<const std::size_t> indices, std::span<const RgbImage> images) {
            for (const auto& [index, image] : std::views::zip(indices, images)) {
                seen.emplace_back(index, image.pixels.front());
            }
        };
        readPatches(boxes.slide, areas, 8, {}, "", {}, note, order);
        return seen;
    };
    EXPECT_THAT(reds(PatchOrder::AsGiven), ::testing::ElementsAre(std::pair(0UZ, 20), std::pair(1UZ, 10)));
    EXPECT_THAT(reds(PatchOrder::Quickest), ::testing::ElementsAre(std::pair(1UZ, 10), std::pair(0UZ, 20)));
}

/// Gives each cell the green of its central pixel.
class GreenAtCenter final : public CellClassifier {
public:
    [[nodiscard]] std::vector<CellProbabilities> classify(std::span<const RgbImage> tiles) const override {
        std::vector<CellProbabilities> all;
        for (const RgbImage& tile : tiles) {
            pixels += tile.width * tile.height;
            CellProbabilities cells{.columns = tile.width / 32 - 2, .rows = tile.height / 32 - 2, .classCount = 1};
            for (std::ptrdiff_t y = 48; y < tile.height - 32; y += 32) {
                for (std::ptrdiff_t x = 48; x < tile.width - 32; x += 32) {
                    cells.values.push_back(tile.pixels.begin()[(y * tile.width + x) * 3 + 1]);
                }
            }
            all.push_back(std::move(cells));
        }
        ++calls;
        return all;
    }

    mutable std::atomic<int> calls = 0;
    mutable std::atomic<int> pixels = 0;
};

TEST(DensePass, SkipsTheGlassBesideASlantingEdgeAndBatchesLoneWindows) {
    std::vector<Box> steps;
    steps.reserve(22);
    for (int step = 0; step < 22; ++step) {
        steps.push_back({32 * step, 32 * step, 96, 32, {200, static_cast<std::uint8_t>(100 + step), 190}});
    }
    const Boxes boxes(768, 768, 1, steps);
    const auto run = [&](const GreenAtCenter& classifier, const char* architecture) {
        const DensePass pass{.classifier = classifier,
                             .architecture = architectureNamed(architecture),
                             .mpp = {1},
                             .lanes = 2,
                             .kind = LayerKind::Tumor,
                             .valueOf = [](std::span<const float> values) { return values[0]; },
                             .batchPixels = std::int64_t{96} * 96 * 10};
        return pass.run(boxes.specimen, "", {}).layer;
    };
    const GreenAtCenter dense;
    const Layer map = run(dense, "resnet18-3stage");
    for (const Box& step : steps) {
        EXPECT_EQ(std::ranges::count(map.values, step.color[1]), 3);
        EXPECT_EQ(map.valueAt({.x = step.x + 80.0, .y = step.y + 16.0}), step.color[1]);
    }
    EXPECT_LT(dense.pixels, 832 * 832 * 6 / 10);

    const GreenAtCenter alone;
    EXPECT_EQ(packLayer(run(alone, "vgg16-fc")), packLayer(map));
    EXPECT_EQ(alone.calls, (alone.pixels / (96 * 96) + 9) / 10);
}

TEST(DensePass, WsInfer135CellsLandWhereTheyWereReadAtAnyResolutionAndInAnyOrder) {
    const GreenAtCenter classifier;
    const DensePass pass{.classifier = classifier,
                         .architecture = architectureNamed("resnet18-3stage"),
                         .mpp = {1},
                         .lanes = 3,
                         .kind = LayerKind::Tumor,
                         .valueOf = [](std::span<const float> values) { return values[0]; }};
    for (const int zoom : {1, 2}) {
        // The mark is the first cell of the second tile.
        const Boxes boxes(1100 * zoom, 300 * zoom, 1.0 / zoom,
                          {{96 * zoom, 32 * zoom, 928 * zoom, 192 * zoom, eosin},
                           {768 * zoom, 64 * zoom, 32 * zoom, 32 * zoom, {150, 60, 160}}});
        const Layer map = pass.run(boxes.specimen, "", {}).layer;
        EXPECT_EQ(map.valueAt({.x = 770.0 * zoom, .y = 70.0 * zoom}), 60);
        EXPECT_EQ(map.values.size(), 35U * 10) << "TIAToolbox 988: one value for each cell, not each pixel";
        EXPECT_EQ(std::ranges::count(map.values, 140), 29 * 6 - 1);
        EXPECT_EQ(packLayer(map), packLayer(pass.run(boxes.specimen, "", {.focus = SlidePoint{.x = 9000}}).layer));
    }
}

}  // namespace
}  // namespace immunoslide::testing
