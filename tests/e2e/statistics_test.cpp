#include "tests/e2e/cli.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

std::vector<std::string> oak(std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"survival", "--group", "TRT01P", testData() / "cohorts/immunotherapy/OAK_Clinical_Data.csv",
                    "--time", "OS", "--censored", "OS.CNSR=1"});
    return options;
}

TEST(Statistics, TheOptionsOfSurvivalReachTheAnalysis) {
    REQUIRE_TEST_DATA();
    const Json output = cli(oak({"--reference", "MPDL3280A", "--interaction", "btmb@10,16", "--covariate",
                                 "ECOGGR@levels@ref=1", "--strata", "HIST", "--filter", "SEX=M", "--at", "6,12",
                                 "--horizon", "18", "--landmark", "1", "--response", "BCOR"}));
    EXPECT_EQ(output["selection"], "SEX: M; at risk at 1");
    EXPECT_EQ(output["rmst_horizon"], 18);
    EXPECT_EQ(output["all"]["survival_at"][1]["time"], 12);
    EXPECT_EQ(output["cox"]["strata"][0], "HIST");
    EXPECT_EQ(output["cox"]["terms"][6]["reference"], true);
    EXPECT_EQ(output["cox"]["interaction"]["treatment_effects"][2]["variable"], "Docetaxel vs MPDL3280A");
    EXPECT_EQ(output["cox"]["interaction"]["treatment_effects"][2]["level"], "btmb ≥16");
    EXPECT_EQ(cli(oak({"--draw-by", "SEX", "--draw", "F=30", "--draw", "M=10", "--seed", "3"}))["all"]["n"], 40);
    EXPECT_THAT(runCli(oak({})).out, HasSubstr("0.73 (0.62–0.86)"));
    EXPECT_EQ(runCli(oak({"--filter", "SEX"})).status, 2);
    EXPECT_THAT(cli(oak({"--filter", "SEX=X"}), 1)["error"].get<std::string>(), HasSubstr("F, M"));
}

TEST(Statistics, AgreementHasTheDocumentedKeys) {
    const ScratchFolder scratch;
    const Path table = scratch.write("t.csv", "a;b;c\n10;20;60\n30;20,5;40\n0;0;<1\n");
    const Json output = cli({"agreement", table, "--raters", "a,b,c", "--cutoff", "15"});
    ASSERT_EQ(output["pairs"].size(), 3);
    const Json& pair = output["pairs"][0];
    EXPECT_EQ(pair["reference"], "a");
    EXPECT_EQ(pair["other"], "b");
    EXPECT_EQ(pair["n"], 3);
    EXPECT_EQ(pair["mae"], 6.5);
    EXPECT_EQ(pair["npa"], 0.5);
    EXPECT_EQ(pair["ppa"], 1);
    EXPECT_NEAR(output["fleiss_kappa"], 0.55, 1e-12);
    EXPECT_EQ(runCli({"agreement", table}).status, 2);
    EXPECT_EQ(runCli({"agreement", table, "--raters", "a"}).status, 1);
}

}  // namespace
}  // namespace immunoslide::testing
