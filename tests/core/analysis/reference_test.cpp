#include <cmath>

#include <gmock/gmock.h>

#include "core/analysis/analysis_json.h"
#include "core/analysis/table_files.h"
#include "core/analysis/text_tables.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// `actual` has all that `expected` has, with numbers within 1e-5 of their size.
void expectFigures(const Json& actual, const Json& expected, const std::string& place = "") {
    if (expected.is_structured()) {
        ASSERT_TRUE(expected.is_object() || actual.size() == expected.size()) << place << actual;
        for (const auto& [key, part] : expected.items()) {
            expectFigures(expected.is_array() ? actual.at(std::stoul(key)) : actual.at(key), part,
                          std::format("{}/{}", place, key));
        }
    } else if (expected.is_number() && actual.is_number()) {
        EXPECT_NEAR(actual.get<double>(), expected.get<double>(), 1e-5 * std::abs(expected.get<double>())) << place;
    } else {
        EXPECT_EQ(actual, expected) << place;
    }
}

/// From lifelines, SciPy, statsmodels and R, by tests/reference/statistics_figures.py.
Json reference(const char* name) {
    return Json::parse(readFile(Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/reference/statistics_figures.json", megabyte))
        .at(name);
}

Path cohortFile(const std::string& name) {
    return testing::testData() / "cohorts" / name;
}

constexpr const char* msk = "immunotherapy/lung_msk_mind_2020_clinical_data.tsv";

SurvivalResult survivalOf(const std::string& file, const SurvivalColumns& columns, const SurvivalRequest& request) {
    return analyzeSurvival(readAnalysisTable(cohortFile(file), columns, request), request);
}

SurvivalResult oak(SurvivalRequest request) {
    request.groupBy.insert(request.groupBy.begin(), {.name = "TRT01P"});
    return survivalOf("immunotherapy/OAK_Clinical_Data.csv",
                      {.time = "OS", .status = "OS.CNSR", .value = "1", .valueMeansCensored = true, .response = "BCOR"},
                      request);
}

TEST(RealCohorts, GiveTheExpectedMediansTestsAndRatios) {
    REQUIRE_TEST_DATA();
    const Json cohorts = Json::parse(readFile(cohortFile("expected.json"), megabyte));
    ASSERT_FALSE(cohorts.empty());
    for (const Json& cohort : cohorts) {
        const std::string stated = cohort.at(cohort.contains("event") ? "event" : "censored");
        const SurvivalResult result =
            survivalOf(cohort.at("file"),
                       {.time = cohort.at("time"),
                        .status = stated.substr(0, stated.find('=')),
                        .value = stated.substr(stated.find('=') + 1),
                        .valueMeansCensored = cohort.contains("censored")},
                       {.groupBy = {{.name = cohort.at("group")}}, .reference = cohort.at("reference")});
        expectFigures(toJson(result), cohort.at("expected"), cohort.at("file"));
    }
}

TEST(RealCohorts, OakReadsAsPublished) {
    REQUIRE_TEST_DATA();
    const TextTable table = textTables(oak({})).front();
    EXPECT_THAT(table.rows.at(0), ElementsAre("Docetaxel", "425", "298", "9.6 (8.6–11.2)", "reference", ""));
    EXPECT_THAT(table.rows.at(1),
                ElementsAre("MPDL3280A", "425", "271", "13.8 (11.7–15.7)", "0.73 (0.62–0.86)", "<0.001"));
}

TEST(RealCohorts, AWorkbookGivesWhatItsSheetDoesAsText) {
    REQUIRE_TEST_DATA();
    const SurvivalResult result =
        survivalOf("immunotherapy/POPLAR_OAK_41591_2018_134_MOESM3_ESM.xlsx",
                   {.time = "OS",
                    .status = "OS.CNSR",
                    .value = "1",
                    .valueMeansCensored = true,
                    .response = "BCOR",
                    .sheet = "OAK_Clinical_Data"},
                   {.groupBy = {{.name = "TRT01P"}}, .horizon = 24, .survivalTimes = {12, 18}});
    expectFigures(toJson(result), reference("arms"));
}

TEST(RealCohorts, RestrictedMeansLandmarksAndResponseRates) {
    REQUIRE_TEST_DATA();
    expectFigures(toJson(oak({.horizon = 24, .survivalTimes = {12, 18}})), reference("arms"));
    expectFigures(toJson(oak({.horizon = 12, .survivalTimes = {6}, .landmark = 6})), reference("landmark"));
    expectFigures(toJson(oak({.groupBy = {{.name = "HIST"}}})), reference("crossed"));
    EXPECT_EQ(oak({}).all.response.total, 770);
    EXPECT_EQ(oak({.responseBase = ResponseBase::Evaluable}).all.response.total, 746);
    EXPECT_EQ(oak({.responseBase = ResponseBase::Everyone}).all.response.total, 850);
}

TEST(RealCohorts, CoxModelsWithCovariatesAndStrata) {
    REQUIRE_TEST_DATA();
    const SurvivalResult adjusted = oak({.covariates = {{.name = "BAGE"}, {.name = "SEX"}, {.name = "btmb"}},
                                         .strata = {{.name = "HIST"}, {.name = "ECOGGR"}}});
    expectFigures(toJson(adjusted), reference("adjusted"));
    EXPECT_EQ(adjusted.all.curve.patients(), 850) << "A missing covariate leaves the curves alone";
    expectFigures(toJson(survivalOf("classic/veteran.csv", {.time = "time", .status = "status", .value = "1"},
                                    {.groupBy = {{.name = "age", .atMedian = true}},
                                     .covariates = {{.name = "karno"}},
                                     .strata = {{.name = "celltype"}}})),
                  reference("tied"));
}

TEST(RealCohorts, TreatmentByMarkerInteractions) {
    REQUIRE_TEST_DATA();
    const Variable arm{.name = "TRT01P"};
    expectFigures(
        toJson(oak({.covariates = {{.name = "BAGE"}},
                    .interaction = Interaction{.treatment = arm, .marker = {.name = "btmb", .cutoffs = {10, 16}}}})),
        reference("interaction"));
    expectFigures(toJson(oak({.interaction = Interaction{.treatment = arm, .marker = {.name = "btmb"}}})),
                  reference("numeric_interaction"));
}

TEST(RealCohorts, ViolinsAndSpearmanAgainstPdl1) {
    REQUIRE_TEST_DATA();
    const SurvivalResult result = survivalOf(msk,
                                             {.time = "PFS Months",
                                              .status = "PFS Status",
                                              .value = "1:PROGRESS",
                                              .pdl1 = "Clinically reported PD-L1 score",
                                              .score = "Age"},
                                             {.score = "Age"});
    expectFigures(toJson(result), reference("association"));
    const std::vector<DensityPoint>& density = result.associations.at(0).violins.at(0).scores.density;
    Json sampled;
    for (std::size_t index = 0; index < density.size(); index += density.size() / 4) {
        sampled.push_back(density[index].density);
    }
    expectFigures(sampled, reference("density"));
}

TEST(RealReads, TwoPathologistsOfTheMskCohort) {
    REQUIRE_TEST_DATA();
    const Json output = toJson(analyzeAgreement(
        readRatingTable(cohortFile(msk), {.scorers = {"Clinically reported PD-L1 score", "JS PD-L1 score"}}), {}));
    expectFigures(output.at("pairs").at(0), {{"n", 201},
                                             {"lin", 0.944627},
                                             {"pearson", 0.948770},
                                             {"mae", 4.701493},
                                             {"both_negative", 125},
                                             {"only_other_positive", 6},
                                             {"only_reference_positive", 0},
                                             {"both_positive", 70}});
    expectFigures(output, reference("msk_readers"));
}

TEST(RealReads, ThirteenPathologistsCallsAtAnyCutoff) {
    REQUIRE_TEST_DATA();
    RatingColumns columns;
    for (int rater = 1; rater <= 13; ++rater) {
        columns.scorers.push_back(std::format("V{}", rater));
    }
    const RatingTable table = readRatingTable(cohortFile("raters/NCCN_22c3_t.csv"), columns);
    for (const double cutoff : {0.5, 1.0, 25.0}) {
        const AgreementResult result = analyzeAgreement(table, {.cutoff = cutoff});
        EXPECT_NEAR(result.fleiss.kappa.value(), 0.7773, 5e-5);
        EXPECT_EQ(result.fleiss.cases, 86);
    }
    const AgreementResult calls = analyzeAgreement(table, {});
    EXPECT_THAT(calls.cautions, ElementsAre(HasSubstr("0 or 1")));
    EXPECT_FALSE(calls.pairs.at(0).measures.mae);
}

TEST(Agreement, ThreeReadersAndAModelAgainstTheMedian) {
    RatingTable table{.ids = std::vector<std::string>(60)};
    for (int rater = 0; rater < 4; ++rater) {
        Scorer& scorer = table.scorers.emplace_back(Scorer{.name = std::to_string(rater), .isModel = rater == 3});
        for (int row = 0; row < 60; ++row) {
            scorer.ratings.emplace_back(
                Rating::exactly(std::min(100, row * 37 % 90 + row * (3 + 4 * rater) % (7 + 9 * rater))));
        }
    }
    const Json output = toJson(analyzeAgreement(table, {}));
    expectFigures(output, reference("panel"));
    const Json& curves = output.at("variability_curves");
    expectFigures(curves.at(8 - curves.front().at("limit").get<std::size_t>()), reference("panel_at_8"));
    EXPECT_EQ(curves.back().at("share"), 1);
}

TEST(Agreement, ThePapersCountsGiveItsTable2) {
    const auto shares = [](const CallCounts& calls) {
        return std::format("{:.2f} {:.2f} {:.2f}", *calls.opa().share(), *calls.npa().share(), *calls.ppa().share());
    };
    EXPECT_EQ(shares({15, 9, 0, 17}), "0.78 0.62 1.00");
    EXPECT_EQ(shares(CallCounts{15, 9, 0, 17}.swapped()), "0.78 1.00 0.65");
    EXPECT_EQ(shares({15, 0, 8, 18}), "0.80 1.00 0.69");
    EXPECT_EQ(shares({20, 3, 2, 16}), "0.88 0.87 0.89");
}

}  // namespace
}  // namespace immunoslide
