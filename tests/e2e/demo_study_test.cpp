#include <cmath>

#include "core/annotation/annotation_file.h"
#include "core/stats/ranking.h"
#include "core/table/table.h"
#include "tests/e2e/cli.h"

namespace immunoslide::testing {
namespace {

/// The whole demo, made once.
class DemoStudy : public ::testing::Test {
protected:
    static const Path& folder() {
        static const ScratchFolder scratch;
        [[maybe_unused]] static const Json made = cli({"demo", scratch.path()});
        return scratch.path();
    }
    static Path study() { return folder() / "demo.immunoslide"; }
    static Path model(const char* task) { return folder() / "models" / task; }

    static std::vector<Json> stored(const std::string& task) {
        std::vector<Json> results = cli({"study", "results", study()})["results"];
        std::erase_if(results, [&](const Json& result) { return result["task"] != task; });
        return results;
    }

    ScratchFolder out;
};

TEST_F(DemoStudy, ThePlantedLinkToSurvivalIsFoundInUnseenPatients) {
    const Json report = cli({"study", "report", study()});
    EXPECT_EQ(report["groups"][2]["n"], 36);
    EXPECT_EQ(report["seen_in_training"], 0);
    EXPECT_EQ(report["model"]["demo"], true);
    EXPECT_LT(report["hazard_ratios"][0]["hr"].get<double>(), 0.6);
    EXPECT_EQ(cli({"study", "report", study(), "--role", "train"})["seen_in_training"], 24);
    EXPECT_EQ(cli({"study", "check", study()})["ok"], true);
}

TEST_F(DemoStudy, ItsExportedTableGivesTheSameFiguresAsTheStudy) {
    cli({"study", "export", study(), "--role", "test", "-o", out / "test.csv"});
    const Json fromStudy = cli({"study", "survival", study(), "--endpoint", "pfs"});
    const Json fromTable = cli({"survival", out / "test.csv", "--time", "pfs_months", "--event", "pfs_event=1",
                                "--group", "aipco", "--reference", "AIPCO-", "--response", "response"});
    for (const char* key : {"groups", "all", "hazard_ratios", "logrank_p", "response_p"}) {
        EXPECT_EQ(fromTable.at(key), fromStudy.at(key)) << key;
    }
}

TEST_F(DemoStudy, ATrainingPrintsItsTablesWhetherOrNotAModelIsKept) {
    const CliRun run = runCli({"train", "aipco", "--slides", folder() / "cohort.csv", "--indication", "hnscc",
                               "--encoder", "detector", "--all-tissue", "--patches-per-slide", "2", "--patch-pixels",
                               "96", "--splits", "2", "--out", out / "model"});
    EXPECT_EQ(run.status, std::filesystem::exists(out / "model") ? 0 : 1) << run.errors;
    EXPECT_THAT(run.out, ::testing::HasSubstr("24 training, 12 cut-off, 36 test"));
    EXPECT_THAT(run.out, ::testing::HasSubstr("Median overall survival after each stage"));
}

TEST_F(DemoStudy, TheCutoffIsThe75thPercentileOfItsCohortAsScored) {
    cli({"study", "export", study(), "--role", "cutoff", "-o", out / "patients.csv"});
    const Table table = Table::read(out / "patients.csv", {"score"});
    std::vector<double> scores(table.rowCount());
    for (std::size_t row = 0; row < scores.size(); ++row) {
        scores[row] = table.number(row, "score").value();
    }
    ASSERT_EQ(scores.size(), 12);
    EXPECT_NEAR(percentile(scores, 0.75), cli({"study", "report", study()})["cutoff"], 1e-3);
}

TEST_F(DemoStudy, TpsIsCloseToTheKnownOneAndToFp32) {
    const Table truth = Table::read(folder() / "truth.csv", {"slide", "tps_percent"});
    const std::vector<Json> results = stored("tps");
    ASSERT_EQ(results.size(), 8);
    for (const Json& result : results) {
        std::size_t row = 0;
        while (truth.file(row, "slide") != result["slide"].get<Path>()) {
            ++row;
        }
        EXPECT_NEAR(result["tps_percent"], truth.number(row, "tps_percent").value(), 5);
        EXPECT_EQ(result["method"], "region_network");
        EXPECT_GE(result["cell_count"]["tumor"], 100);
        const Json exact = cli({"tps", result["slide"], "--model", model("tps"), "--fp32", "--out", out.path()});
        EXPECT_NEAR(result["tps_percent"], exact["slides"][0]["tps_percent"], 0.5);
    }
}

TEST_F(DemoStudy, AipcoScoresAreCloseToFp32) {
    const std::vector<Json> results = stored("aipco");
    std::vector<std::string> arguments{"aipco", "--model", model("aipco"), "--fp32", "--out", out.path()};
    std::vector<double> scores;
    for (const Json& result : std::span(results).first(12)) {
        arguments.push_back(result["slide"]);
        scores.push_back(result["score"]);
    }
    EXPECT_GT(std::ranges::max(scores) - std::ranges::min(scores), 0.3);
    const Json exact = cli(arguments)["slides"];
    for (std::size_t index = 0; index < scores.size(); ++index) {
        EXPECT_NEAR(scores[index], exact[index]["score"], 0.005);
    }
}

TEST_F(DemoStudy, ControlTissueIsNotScored) {
    const Json whole = stored("tps").front();
    const Polygon left{.outline = {{0, 0}, {1000, 0}, {1000, 9000}, {0, 9000}}};
    writeAnnotations(out / "control.geojson", std::vector<Annotation>{{.className = "control", .polygons = {left}}});
    const Json slide = cli({"tps", whole["slide"], "--model", model("tps"), "--regions", out / "control.geojson",
                            "--out", out.path()})["slides"][0];
    EXPECT_GT(slide["fragments"][0]["bounds"]["minx"], 980);
    EXPECT_LT(slide["tumor_mm2"], whole["tumor_mm2"]);
}

TEST_F(DemoStudy, ARealSlideGetsAScoreAHeatmapAndGradCamMarkedAsDemo) {
    REQUIRE_TEST_DATA();
    const Json slide = cli({"aipco", aperio("CMU-1-Small-Region.svs"), "--model", model("aipco"), "--grad-cam", "--out",
                            out.path()})["slides"][0];
    EXPECT_EQ(slide["status"], "ok");
    EXPECT_EQ(slide["positive"], slide["score"] >= slide["cutoff"]);
    EXPECT_EQ(slide["model"]["demo"], true);
    const auto rows = [&](const char* key) { return Table::read(slide[key], {"minx"}).rowCount(); };
    EXPECT_GT(rows("heatmap"), 0);
    EXPECT_EQ(rows("grad_cam"), rows("heatmap") * 14 * 14);
}

TEST_F(DemoStudy, ASlideWithTheWrongStainGetsNoScore) {
    REQUIRE_TEST_DATA();
    for (const auto& [task, slide] : {std::pair{"tps", "CMU-1-Small-Region.svs"}, {"aipco", "msk-ihc-1065626.svs"}}) {
        const Json result = cli({task, aperio(slide), "--model", model(task), "--out", out.path()})["slides"][0];
        EXPECT_EQ(result["status"], "not_evaluable");
        EXPECT_THAT(result["reason"].get<std::string>(), ::testing::HasSubstr("H&E"));
    }
}

TEST_F(DemoStudy, ItsTableMakesANewStudyThatNeverRedoesASlide) {
    const Path mine = out / "mine.immunoslide";
    cli({"study", "create", mine});
    EXPECT_EQ(cli({"study", "import", mine, folder() / "cohort.csv"})["new_patients"], 72);
    EXPECT_EQ(cli({"study", "score", mine, "--model", model("tps")})["slides"].size(), 8);
    EXPECT_EQ(cli({"study", "score", mine, "--model", model("tps")})["slides"].size(), 0);
}

}  // namespace
}  // namespace immunoslide::testing
