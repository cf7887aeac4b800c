#include "core/demo/synthesis.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>

#include "core/annotation/region.h"
#include "core/demo/demo_cohort.h"
#include "core/demo/tissue_painter.h"
#include "core/slide/slide.h"
#include "core/spec/layer.h"
#include "core/table/table.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

namespace fs = std::filesystem;

using PixelTest = std::function<bool(int red, int green, int blue)>;

/// The share of the region's pixels that pass, on a sparse grid.
double shareOf(const Slide& slide, const Region& region, const PixelTest& passes) {
    const auto width = static_cast<int>(slide.info().width);
    const auto height = static_cast<int>(slide.info().height);
    const RgbImage image = slide.read(slide.info().bounds, width, height);
    double inside = 0;
    double passing = 0;
    for (int pixel = 0; pixel < width * height; pixel += 211) {
        const std::div_t place = std::div(pixel, width);
        if (region.covers(SlidePoint{place.rem + 0.5, place.quot + 0.5})) {
            const std::uint8_t* rgb = &image.pixels[static_cast<std::size_t>(pixel) * 3];
            ++inside;
            passing += passes(rgb[0], rgb[1], rgb[2]) ? 1 : 0;
        }
    }
    return passing / inside;
}

TEST(SyntheticSlide, TheSameRecipeGivesTheSameFileOnAnyNumberOfThreads) {
    const ScratchFolder scratch;
    const auto bytesOf = [&](std::uint64_t seed, int threads) {
        writeSyntheticSlide(scratch / "slide.tif", {.seed = seed, .width = 1024, .height = 768}, threads);
        return readFile(scratch / "slide.tif", 10 * megabyte);
    };
    EXPECT_TRUE(bytesOf(1, 1) == bytesOf(1, 3));
    EXPECT_FALSE(bytesOf(1, 1) == bytesOf(2, 1));
    const Slide slide(scratch / "slide.tif");
    EXPECT_TRUE(slide.info().synthetic);
    EXPECT_EQ(slide.info().pixelSize.value().mean(), syntheticPixel);
}

TEST(SyntheticSlide, BlocksJoinWithoutSeams) {
    const SlideRecipe recipe{.seed = 5, .width = 3072, .height = 2048, .tumorShare = 0.5};
    const TissueMap map(recipe);
    RgbImage whole = paintTissue(recipe, map, {0, 512, 3072, 1024});
    const cv::Mat expected(whole.height, whole.width, CV_8UC3, whole.pixels.data());
    for (int x = 0; x < recipe.width; x += 256) {
        RgbImage block = paintTissue(recipe, map, {x, 768, 256, 512});
        const cv::Mat found(block.height, block.width, CV_8UC3, block.pixels.data());
        EXPECT_LE(cv::norm(found, expected(cv::Rect(x, 256, 256, 512)), cv::NORM_INF), 2) << x;
    }
}

TEST(SyntheticSlide, DabLiesWhereTheKnownRegionsSay) {
    const ScratchFolder scratch;
    const SlideRecipe recipe{.seed = 3, .stain = SyntheticStain::Ihc, .tps = {40}};
    writeSyntheticSlide(scratch / "ihc.tif", recipe, 2);
    const Slide slide(scratch / "ihc.tif");
    const SlideTruth truth = truthOf(recipe);
    const Region positive = Region::ofClass(truth.regions, "TC+");
    const Region negative = Region::ofClass(truth.regions, "TC-");
    const auto brown = [](int red, int, int blue) { return red > blue + 15; };
    EXPECT_GT(shareOf(slide, positive, brown), 0.15);
    EXPECT_LT(shareOf(slide, negative, brown), 0.01);
    const auto glass = [](int red, int green, int blue) { return std::min({red, green, blue}) > 232; };
    EXPECT_GT(shareOf(slide, Region::ofClass(truth.regions, "Non-tissue"), glass), 0.99);
    EXPECT_NEAR(truth.tps.value().value, 40, 0.1);
    EXPECT_NEAR(100 * positive.area() / (positive.area() + negative.area()), 40, 1.5);
}

TEST(SyntheticSlide, InfiltrationPutsDarkNucleiInsideTheTumour) {
    const ScratchFolder scratch;
    const auto darkShare = [&](double infiltration) {
        const SlideRecipe recipe{.seed = 4, .width = 1536, .height = 1536, .infiltration = infiltration};
        writeSyntheticSlide(scratch / "he.tif", recipe, 2);
        return shareOf(Slide(scratch / "he.tif"), Region::ofClass(truthOf(recipe).regions, "Tumor"),
                       [](int red, int, int) { return red < 75; });
    };
    EXPECT_GT(darkShare(1), darkShare(0) + 0.02);
}

TEST(DemoCohort, EveryRegionClassCanBeLearnedFromTheTrainingSlides) {
    std::vector<Annotation> regions;
    for (const DemoPatient& patient : demoCohort(0)) {
        if (patient.slides.back().tpsRole == "train") {
            std::ranges::copy(truthOf(patient.slides.back().recipe).regions, std::back_inserter(regions));
        }
    }
    constexpr double cellPixels = 32 * 32;
    for (int index = 0; index < regionClassCount; ++index) {
        const std::string_view name = nameOf(static_cast<RegionClass>(index));
        EXPECT_GT(Region::ofClass(regions, name).area(), 100 * cellPixels) << name;
    }
}

/// The mean log survival of the more infiltrated half minus that of the rest, over several cohorts.
double survivalGain(Role role) {
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const DemoPatient& patient : demoCohort(seed)) {
            if (patient.role == role) {
                sums[patient.infiltration > 0.5 ? 1 : 0] += std::log(patient.os.months);
                ++counts[patient.infiltration > 0.5 ? 1 : 0];
            }
        }
    }
    return sums[1] / counts[1] - sums[0] / counts[0];
}

TEST(DemoCohort, TheSignalPredictsSurvivalOnlyOnImmunotherapy) {
    EXPECT_GT(survivalGain(Role::Test), 0.6);
    EXPECT_NEAR(survivalGain(Role::Cutoff), 0, 0.25);
}

TEST(DemoCohort, AboutHalfOfTheTrainingPatientsRespondAndSomeAreCensored) {
    const std::vector<DemoPatient> patients = demoCohort(0);
    const auto count = [&](auto matches) { return static_cast<double>(std::ranges::count_if(patients, matches)); };
    EXPECT_EQ(std::ssize(patients), demoPatientCount);
    EXPECT_NEAR(count([](const auto& each) { return each.role == Role::Train && each.response.ends_with('R'); }), 12,
                2);
    EXPECT_GT(count([](const auto& each) { return !each.os.event; }), 3);
    EXPECT_EQ(count([](const auto& each) { return each.pfs.months > each.os.months; }), 0);
}

TEST(Synthesis, CancellingLeavesNoFileAndResumingKeepsWhatIsThere) {
    const ScratchFolder scratch;
    std::atomic<int> reports = 0;
    const Progress cancelling([&](std::string_view, double) {
        if (++reports > 3) {
            throw Cancelled();
        }
    });
    EXPECT_THROW(synthesizeDemo({.folder = scratch.path(), .patients = 1}, cancelling), Cancelled);
    EXPECT_TRUE(fs::is_empty(scratch / "slides"));

    const Path kept = scratch.write("slides/synthetic-01-he.tif", "already there");
    synthesizeDemo({.folder = scratch.path(), .patients = 2}, {});
    EXPECT_EQ(readFile(kept, megabyte), "already there");
    const std::vector<CohortPatient> cohort = readCohortTable(scratch / demoCohortTable);
    ASSERT_EQ(cohort.size(), 2U);
    EXPECT_EQ(cohort[1].slides.at(1).stain, "IHC");
    EXPECT_TRUE(Slide(cohort[1].slides.at(1).path).info().synthetic);
    const Table training = Table::read(scratch / demoTpsTable, {"annotations"});
    ASSERT_EQ(training.rowCount(), 1U);
    EXPECT_TRUE(fs::exists(scratch / training.text(0, "annotations")));
    EXPECT_EQ(Table::read(scratch / demoTruthTable, {"tps_percent"}).number(1, "tps_percent"), 60);
}

}  // namespace
}  // namespace immunoslide::testing
