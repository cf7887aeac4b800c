#include "core/annotation/annotation_file.h"
#include "core/demo/synthetic_slide.h"
#include "core/table/table.h"
#include "tests/e2e/cli.h"
#include "tests/support/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

Annotation square(const std::string& className, double side) {
    return {.className = className, .polygons = {{.outline = {{0, 0}, {side, 0}, {side, side}, {0, side}}}}};
}

class CellCountCommand : public ::testing::Test {
protected:
    [[nodiscard]] Path outlines(const Path& name, const std::vector<Annotation>& shapes) const {
        writeAnnotations(scratch / name, shapes);
        return scratch / name;
    }
    [[nodiscard]] Json tps(std::vector<std::string> arguments, int status = 0) const {
        arguments.insert(arguments.begin(), {"tps", "--out", scratch / "out"});
        return cli(arguments, status);
    }

    ScratchFolder scratch;
};

TEST_F(CellCountCommand, CountsInsideEachSlidesOwnOutlines) {
    const SlideRecipe recipe{
        .seed = 7, .stain = SyntheticStain::Ihc, .width = 1792, .height = 1792, .tps = {40}, .distractors = true};
    const Path slide = scratch / "Case 1.tif";
    writeSyntheticSlide(slide, recipe);
    const SlideTruth truth = truthOf(recipe);
    std::filesystem::create_directory(scratch / "drawn");
    const Path tumor = outlines("drawn/case 1.geojson", {truth.tumorOutline});
    for (const char* name : {"tiny.tif", "forgotten.tif"}) {
        std::filesystem::copy(slide, scratch / name);
    }
    const Polygon corner{.outline = {{800, 800}, {1000, 800}, {1000, 1000}, {800, 1000}}};
    static_cast<void>(outlines("drawn/tiny.xml", {{.className = "tumor", .polygons = {corner}}}));

    const Json slides =
        tps({slide, scratch / "tiny.tif", scratch / "forgotten.tif", "--regions", scratch / "drawn"}, 1)["slides"];
    const Json& counted = slides[0];
    EXPECT_EQ(counted["status"], "ok");
    EXPECT_NEAR(counted["tps_percent"], truth.tps.value().value, 6);
    const int tumorCells = counted["cell_count"]["tumor"];
    const int setAside = counted["cell_count"]["set_aside"];
    EXPECT_GT(setAside, 0);
    EXPECT_EQ(Table::read(counted["cells"], {"x", "y", "class", "membrane_od"}).rowCount(), tumorCells + setAside);
    EXPECT_EQ(slides[1]["status"], "not_evaluable");
    EXPECT_THAT(slides[1]["reason"].get<std::string>(), HasSubstr("a score needs 100"));
    EXPECT_THAT(slides[2]["reason"].get<std::string>(), HasSubstr("forgotten.geojson"));
    for (const Json& result : slides) {
        EXPECT_EQ(result["method"], "cell_count");
    }

    const Json strict = tps({slide, "--regions", tumor, "--threshold", "2.5", "--assay", "22c3"})["slides"][0];
    EXPECT_EQ(strict["tps_percent"], 0);
    EXPECT_EQ(strict["cell_count"]["tumor"], tumorCells);
    EXPECT_EQ(strict["assay"]["name"], "22C3");
    EXPECT_NE(strict["folder"], counted["folder"]);

    cli({"export-map", counted["folder"], "-o", scratch / "cells.geojson"});
    const std::vector<Annotation> classes = readAnnotations(scratch / "cells.geojson").annotations;
    const auto positive = std::ranges::find(classes, "TC+", &Annotation::className);
    ASSERT_NE(positive, classes.end());
    EXPECT_EQ(positive->points.size(), counted["cell_count"]["positive"]);
}

TEST_F(CellCountCommand, AsksForAModelOrOutlinesAndGivesGlassNoScore) {
    const Path blank = writeBoxes(scratch / "blank.png", 600, 600, {});
    const CliRun neither = runCli({"tps", blank, "--mpp", "0.5", "--out", scratch / "out"});
    EXPECT_EQ(neither.status, 1);
    EXPECT_THAT(neither.errors, ::testing::AllOf(HasSubstr("--regions"), HasSubstr("--model")));
    const Path control = outlines("control.geojson", {square("Control", 99)});
    EXPECT_THAT(runCli({"tps", blank, "--regions", control, "--out", scratch / "out"}).errors,
                HasSubstr("control.geojson: it has no Tumor outline"));

    const Path all = outlines("all.geojson", {square("Tumor", 600)});
    const Json result = tps({blank, "--mpp", "0.5", "--regions", all})["slides"][0];
    EXPECT_EQ(result["status"], "not_evaluable");
    EXPECT_TRUE(result["tps_percent"].is_null());
    EXPECT_THAT(tps({blank, "--mpp", "1.2", "--regions", all}, 1)["slides"][0]["reason"].get<std::string>(),
                HasSubstr("too coarse to count cells"));
}

TEST_F(CellCountCommand, TellsRealMembraneStainFromNone) {
    REQUIRE_TEST_DATA();
    const Path all = outlines("all.geojson", {square("Tumor", 6000)});
    const auto core = [](int score) { return testData() / std::format("her2/score{}.jpg", score); };
    const Json cores = tps({core(0), core(1), core(3), "--mpp", "0.25", "--regions", all})["slides"];
    EXPECT_LT(cores[0]["tps_percent"], 1);
    EXPECT_GT(cores[0]["cell_count"]["tumor"], 2000);
    EXPECT_GT(cores[1]["tps_percent"], cores[0]["tps_percent"]);
    EXPECT_LT(cores[1]["tps_percent"], 10);
    EXPECT_GT(cores[2]["tps_percent"], 85);
}

}  // namespace
}  // namespace immunoslide::testing
