#include "core/demo/synthetic_slide.h"
#include "core/slide/image_file.h"
#include "tests/e2e/cli.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

TEST(Cli, WrongUsageEndsWithStatus2) {
    EXPECT_EQ(runCli({}).status, 2);
    EXPECT_EQ(runCli({"tumor", "a.svs"}).status, 2);
    EXPECT_EQ(runCli({"tumor", "a.svs", "--out", "o", "--mpp", "0,5"}).status, 2);
    EXPECT_EQ(runCli({"survival", "t.csv", "--time", "t"}).status, 2);
    EXPECT_EQ(runCli({"train", "aipco", "--help"}).status, 0);
}

TEST(Cli, DescribesASlideAndSavesARegion) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const Json info = cli({"info", aperio("CMU-1-Small-Region.svs")});
    EXPECT_EQ(info["width"], 2220);
    EXPECT_EQ(info["mpp"], 0.499);
    EXPECT_TRUE(cli({"info", aperio("tcga-cr-7395-01a-01-ts1.svs")})["mpp"].is_null());
    cli({"region", aperio("CMU-1-Small-Region.svs"), "--rect", "900,900,400,200", "--downsample", "2", "-o",
         scratch / "r.png"});
    EXPECT_EQ(readImageFile(scratch / "r.png").width, 200);
}

TEST(Cli, Slideflow100OneBadSlideNeverStopsTheOthers) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const Path good = aperio("CMU-1-Small-Region.svs");
    const std::vector<std::string> bad{scratch / "absent.svs", scratch.write("notes.svs", "not a slide"),
                                       scratch.write("cut.svs", readFile(good, 9 * megabyte).substr(0, 600000)),
                                       aperio("tcga-cr-7395-01a-01-ts1.svs")};
    const Json slides = cli({"tumor", bad[0], bad[1], bad[2], bad[3], good, "--out", scratch / "out"}, 1)["slides"];
    for (std::size_t index = 0; index < bad.size(); ++index) {
        EXPECT_EQ(slides[index]["status"], "failed");
        EXPECT_THAT(slides[index]["reason"].get<std::string>(), HasSubstr(bad[index]));
        EXPECT_TRUE(slides[index]["tumor_mm2"].is_null());
    }
    EXPECT_THAT(slides[3]["reason"].get<std::string>(), HasSubstr("--mpp"));
    EXPECT_EQ(slides[4]["status"], "ok");
    EXPECT_NEAR(slides[4]["tissue_mm2"], 0.67, 0.1);
    EXPECT_LT(slides[4]["tumor_mm2"], slides[4]["tissue_mm2"]);
    const std::string cells = readFile(slides[4]["cells"].get<Path>(), megabyte);
    EXPECT_TRUE(cells.starts_with("minx,miny,width,height,prob_Tumor\n"));
    EXPECT_GT(std::ranges::count(cells, '\n'), 600);
}

TEST(Cli, OpenSlide689OneDamagedTileCostsOnlyItsSurroundings) {
    const ScratchFolder scratch;
    writeSyntheticSlide(scratch / "whole.tif", {.width = 4096, .height = 4096}, 2);
    std::string bytes = readFile(scratch / "whole.tif", 99 * megabyte);
    const std::size_t tile = bytes.find("\xFF\xD8\xFF", bytes.size() / 2);
    bytes.replace(tile, 600, 600, '\0');
    const Json slides =
        cli({"tumor", scratch / "whole.tif", scratch.write("damaged.tif", bytes), "--out", scratch / "out"})["slides"];
    EXPECT_EQ(slides[0]["unreadable_mm2"], 0);
    EXPECT_GT(slides[1]["unreadable_mm2"], 0.01);
    EXPECT_NEAR(slides[1]["tumor_mm2"], slides[0]["tumor_mm2"], slides[1]["unreadable_mm2"].get<double>() + 0.01);
}

TEST(Cli, QuPath221ASlideWithNoPixelSizeIsAnalysedOnceGivenOne) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const Json slide =
        cli({"tumor", aperio("tcga-cr-7395-01a-01-ts1.svs"), "--mpp", "0.5", "--out", scratch.path()})["slides"][0];
    EXPECT_EQ(slide["status"], "ok");
    EXPECT_EQ(slide["mpp"], 0.5);
}

TEST(Cli, ExportsAResultsMapInEachFormat) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const Path slide = scratch / "Müller.svs";
    std::filesystem::copy(aperio("CMU-1-Small-Region.svs"), slide);
    const Path folder = cli({"tumor", slide, "--out", scratch / "out"})["slides"][0]["folder"];
    for (const char* name : {"map.geojson", "map.csv", "map.tif"}) {
        EXPECT_EQ(cli({"export-map", folder, "--threshold", "0.05", "-o", scratch / name})["layer"], "tumor");
        const std::string bytes = readFile(scratch / name, megabyte);
        EXPECT_THAT(bytes, HasSubstr("Research use only"));
        EXPECT_THAT(bytes, ::testing::Not(HasSubstr("Müller")));
    }
    // A cell has 62 slide pixels, and gets at least 8 of the map's.
    EXPECT_NEAR(cli({"info", scratch / "map.tif"})["mpp"], 4 * 0.499, 1e-4);
    const auto error = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"export-map", folder, "-o"});
        return cli(arguments, 1)["error"].get<std::string>();
    };
    EXPECT_THAT(error({scratch / "a.csv", "--layer", "regions"}), HasSubstr("it has tissue, tumor"));
    EXPECT_THAT(error({folder / "result.json"}), HasSubstr("part of the result"));
    std::filesystem::rename(slide, scratch / "moved.svs");
    EXPECT_THAT(error({scratch / "a.csv"}), HasSubstr("--slide"));
    cli({"export-map", folder, "--slide", scratch / "moved.svs", "--layer", "tissue", "-o", scratch / "a.csv"});
}

TEST(Cli, TheShippedDetectorSeparatesUnseenPatches) {
    REQUIRE_TEST_DATA();
    const Json output = cli({"evaluate", "tumor", "--patches", testData() / "pcam/valid", "--mpp", "0.972"});
    EXPECT_GT(output["auc"], 0.93);
    EXPECT_EQ(output["scores"].size(), 1500);
}

TEST(Cli, ATrainedDetectorCanBeUsed) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const Path patches = testData() / "pcam/valid";
    cli({"train", "tumor", "--patches", patches, "--mpp", "0.972", "--encoder", "detector", "--steps", "4", "--out",
         scratch / "mine"});
    const Json slide = cli({"tumor", aperio("CMU-1-Small-Region.svs"), "--model", scratch / "mine", "--out",
                            scratch / "out"})["slides"][0];
    EXPECT_EQ(slide["status"], "ok");
    EXPECT_EQ(slide["model"]["name"], "mine");
}

TEST(Cli, ARegionNetworkTrainedOnRealStainMapsIt) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const Path outlines = Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/e2e/outlines";
    const Path msk = aperio("msk-ihc-1065626.svs");
    const auto core = [](int score) { return testData() / std::format("her2/score{}.jpg", score); };
    std::string table = std::format("patient;slide;role;annotations;mpp\nmsk;{};train;{};\n", msk.string(),
                                    (outlines / "msk.geojson").string());
    for (int score = 0; score < 4; ++score) {
        table += std::format("{0};{1};{2};{3}/score{0}.geojson;0,25\n", score, core(score).string(),
                             score == 1 ? "validation" : "train", outlines.string());
    }
    const Path model = scratch / "model";
    const Json trained = cli({"train", "tps", "--slides", scratch.write("t.csv", table), "--network", "vgg-small",
                              "--steps", "200", "--out", model});
    EXPECT_TRUE(trained["validation_accuracy"].is_number());
    EXPECT_EQ(trained["model"]["demo"], false);

    const Json cores =
        cli({"tps", core(0), core(3), "--mpp", "0.25", "--model", model, "--out", scratch / "out"})["slides"];
    EXPECT_LT(cores[0]["tps_percent"].get<double>(), 5);
    EXPECT_GT(cores[1]["tps_percent"].get<double>(), 80);

    // This cell block has too few tumour cells for a score, but its stained clusters must be on the map.
    const Json slide = cli({"tps", msk, "--model", model, "--out", scratch / "out"})["slides"][0];
    const Layer regions = readResultFolder(slide["folder"]).layers.at(1);
    EXPECT_EQ(regions.valueAt({.x = 7460, .y = 6895}), static_cast<float>(RegionClass::TumorPositive));
    EXPECT_EQ(regions.valueAt({.x = 4990, .y = 6350}), static_cast<float>(RegionClass::LymphocytesNegative));
    EXPECT_EQ(regions.valueAt({.x = 9000, .y = 2000}), std::nullopt);
}

TEST(Cli, SurvivalOfTheOakTrial) {
    REQUIRE_TEST_DATA();
    const Json output = cli({"survival", testData() / "cohorts/immunotherapy/OAK_Clinical_Data.csv", "--time", "OS",
                             "--censored", "OS.CNSR=1", "--group", "TRT01P", "--reference", "Docetaxel"});
    EXPECT_NEAR(output["groups"][1]["median"], 13.76591, 1e-4);
    EXPECT_NEAR(output["hazard_ratios"][0]["hr"], 0.728575, 1e-5);
    EXPECT_NEAR(output["logrank_p"], 1.594016e-4, 1e-8);
}

}  // namespace
}  // namespace immunoslide::testing
