#include <cmath>

#include <gmock/gmock.h>

#include "core/analysis/analysis_json.h"
#include "core/analysis/table_files.h"
#include "core/analysis/text_tables.h"
#include "core/base/random.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using testing::refusal;

/// JSON would write NaN as null, so the values are looked at, and so is their wording.
template <typename Analysed>
void expectAllFinite(const Analysed& result) {
    for (const Json& value : toJson(result).flatten()) {
        ASSERT_TRUE(!value.is_number() || std::isfinite(value.template get<double>()));
    }
    for (const TextTable& table : textTables(result)) {
        for (const std::vector<std::string>& row : table.rows) {
            ASSERT_EQ(row.size(), table.header.size()) << table.title;
            for (const std::string& cell : row) {
                ASSERT_TRUE(!cell.contains("nan") && !cell.contains("inf")) << cell;
            }
        }
    }
}

std::vector<std::string> namesOf(const SurvivalResult& result) {
    std::vector<std::string> names;
    names.reserve(result.groups.size());
    for (const GroupResult& group : result.groups) {
        names.push_back(std::format("{}: {}", group.name, group.curve.patients()));
    }
    return names;
}

class TableAnalysis : public ::testing::Test {
protected:
    [[nodiscard]] SurvivalResult survival(std::string_view text, const SurvivalRequest& request = {}) const {
        SurvivalResult result =
            analyzeSurvival(readAnalysisTable(folder.write("t.csv", text), columns, request), request);
        expectAllFinite(result);
        return result;
    }
    [[nodiscard]] std::string survivalRefusal(std::string_view text, const SurvivalRequest& request = {}) const {
        return refusal([&] { static_cast<void>(survival(text, request)); });
    }
    [[nodiscard]] AgreementResult agreement(std::string_view text, const std::vector<std::string>& scorers,
                                            double cutoff = 25) const {
        AgreementResult result =
            analyzeAgreement(readRatingTable(folder.write("t.csv", text), {.scorers = scorers}), {.cutoff = cutoff});
        expectAllFinite(result);
        return result;
    }

    testing::ScratchFolder folder;
    SurvivalColumns columns{.time = "t", .status = "e", .value = "1"};
    SurvivalRequest byG{.groupBy = {{.name = "g"}}};
};

TEST_F(TableAnalysis, TheStatedValueDecidesAndIncompleteRowsAreListed) {
    columns.valueMeansCensored = true;
    const SurvivalResult result = survival("t,e,g\n1,1.0,-\n2,0,-\n3,0,+\nNA,0,+\n4,.,+\n5,1,\n", byG);
    EXPECT_THAT(namesOf(result), ElementsAre("+: 1", "-: 2"));
    EXPECT_THAT(result.groups[1].curve.censorTimes, ElementsAre(1));
    EXPECT_EQ(result.flow.excluded(), 3);
    EXPECT_THAT(result.flow.steps.at(0).ids, ElementsAre("line 5", "line 6"));
}

TEST_F(TableAnalysis, WhatCannotBeRightIsRefusedWithItsCause) {
    EXPECT_THAT(survivalRefusal("t,e\n1,0\n2,1\n3,2\n"), HasSubstr("has the values 0, 1, 2"));
    EXPECT_THAT(survivalRefusal("t,e\n1,LIVING\n2,DECEASED\n"), HasSubstr("is never \"1\""));
    EXPECT_THAT(survivalRefusal("t,e\n-1,1\n"), HasSubstr("negative"));
    EXPECT_THAT(survivalRefusal("t,e\n,1\n"), HasSubstr("no row"));
    byG.reference = "Placebo";
    EXPECT_THAT(survivalRefusal("t,e,g\n1,1,Chemo\n2,1,IO\n", byG), HasSubstr("Chemo, IO"));
    EXPECT_THAT(survivalRefusal("t,e,g\n1,1,Chemo\n,1,Placebo\n", byG), HasSubstr("has no patient"));
    EXPECT_THAT(
        survivalRefusal("t,e,x\n1,1,1\n1,1,2\n1,1,3\n1,1,4\n1,1,5\n1,1,6\n1,1,old\n", {.covariates = {{.name = "x"}}}),
        HasSubstr("\"old\""));
    EXPECT_THAT(survivalRefusal("t,e\n1,1\n", {.horizon = std::nan("")}), HasSubstr("horizon"));
    columns.id = "id";
    EXPECT_THAT(survivalRefusal("id,t,e\n007,1,1\n7,1,1\n007,2,1\n"), HasSubstr("007 is also on line 2"));
}

TEST_F(TableAnalysis, SpellingsOfOneValueAreOneGroup) {
    byG.reference = "io";
    const SurvivalResult words = survival("t,e,g\n1,1,IO\n2,1,Chemo\n3,1,io\n", byG);
    EXPECT_THAT(namesOf(words), ElementsAre("Chemo: 1", "IO: 2"));
    EXPECT_EQ(words.reference, 1);
    EXPECT_THAT(namesOf(survival("t,e,g\n1,1,10\n2,1,2\n3,1,2.0\n", {.groupBy = {{.name = "g"}}})),
                ElementsAre("2: 2", "10: 1"));
}

TEST_F(TableAnalysis, CategoriesOfPdl1CountOnlyWhereTheyDecideTheCutoffs) {
    columns.pdl1 = "p";
    const char* text = "t,e,p\n1,1,<1%\n2,1,0.6\n3,1,1-49\n4,1,24.7\n5,1,50\n6,1,≥ 50\n";
    EXPECT_THAT(namesOf(survival(text, {.groupBy = {{.name = variable::pdl1Category}}})),
                ElementsAre("PD-L1 <1%: 2", "PD-L1 1–49%: 2", "PD-L1 ≥50%: 2"));
    const SurvivalResult at25 =
        survival(text, {.groupBy = {{.name = variable::pdl1Category, .cutoffs = {25}}}, .reference = ">=25"});
    EXPECT_THAT(namesOf(at25), ElementsAre("PD-L1 <25%: 3", "PD-L1 ≥25%: 2"));
    EXPECT_EQ(at25.reference, 1);
    EXPECT_THAT(at25.flow.steps.at(0).reason, HasSubstr("spans a cut-off"));
}

TEST_F(TableAnalysis, EmptyGroupsNoEventsAndTiedTimesAreNotEstimable) {
    const SurvivalResult empty = survival("t,e,g\n1,1,1\n2,1,2\n", {.groupBy = {{.name = "g", .cutoffs = {5}}}});
    const SurvivalResult noEvents = survival("t,e,g\n1,0,a\n2,0,b\n3,0,a\n", byG);
    const SurvivalResult tied = survival("t,e,g\n2,1,a\n2,1,b\n2,0,a\n2,1,b\n", byG);
    for (const SurvivalResult* result : {&empty, &noEvents, &tied}) {
        const TextTable table = textTables(*result).front();
        EXPECT_EQ(table.rows.at(1).at(4), "not estimable");
        EXPECT_EQ(table.notes.at(0), "Log-rank test: not estimable");
        EXPECT_FALSE(result->cox.concordance);
    }
    EXPECT_EQ(textTables(empty).front().rows.at(1).at(3), "not estimable");
    EXPECT_EQ(textTables(noEvents).front().rows.at(1).at(3), "not reached");
}

TEST_F(TableAnalysis, TermsThatTheDataCannotTellLeaveTheOthersAsTheyWere) {
    const char* text =
        "t,e,g,x,twice,same,word\n1,1,a,3,6,1,w\n2,1,b,1,2,1,w\n3,1,a,2,4,1,w\n4,0,b,5,10,1,w\n5,1,b,4,8,1,w\n6,1,a,1,"
        "2,1,w\n";
    byG.covariates = {{.name = "x"}};
    const HazardRatio plain = survival(text, byG).cox.terms.at(1).ratio.value();
    byG.covariates = {{.name = "x"}, {.name = "twice"}, {.name = "same"}, {.name = "word"}};
    const CoxResult cox = survival(text, byG).cox;
    EXPECT_NEAR(cox.terms.at(1).ratio.value().upper, plain.upper, 1e-7);
    ASSERT_EQ(cox.terms.size(), 6);
    for (const CoxTerm& term : std::span(cox.terms).subspan(2)) {
        EXPECT_FALSE(term.ratio || term.reference) << term.variable;
    }
    EXPECT_EQ(cox.likelihoodRatio.value().degreesOfFreedom, 2);
}

TEST_F(TableAnalysis, NothingIsReadOffACurvePastItsEnd) {
    byG.survivalTimes = {5};
    const char* text = "t,e,g\n1,1,a\n4,0,a\n2,1,b\n3,1,b\n8,0,c\n";
    EXPECT_EQ(survival(text, byG).horizon, 4);
    byG.horizon = 5;
    const SurvivalResult result = survival(text, byG);
    EXPECT_FALSE(result.groups[0].restrictedMean || result.groups[0].survivalAt[0]);
    EXPECT_EQ(result.groups[1].restrictedMean.value().value, 2.5);
    EXPECT_EQ(result.groups[1].survivalAt[0].value().value, 0);
}

TEST_F(TableAnalysis, TheResponseRateCountsPatientsWithNoFollowUp) {
    columns.response = "r";
    const SurvivalResult result = survival("t,e,g,r\n1,1,a,PD\n,,a,PR\n,,a,CR\n2,0,b,SD\n", byG);
    EXPECT_EQ(result.groups.at(0).curve.patients(), 1);
    EXPECT_EQ(result.groups.at(0).response.count, 2);
    EXPECT_EQ(result.all.response.total, 4);
}

TEST_F(TableAnalysis, ResponsesOtherThanRecistsMustBeStated) {
    columns.response = "r";
    const char* text = "t,e,r\n1,1,Yes\n2,1,no\n3,1,\n";
    EXPECT_THAT(survivalRefusal(text), HasSubstr("line 2: r is \"Yes\""));
    columns.responders = {"yes"};
    EXPECT_EQ(formatProportion(survival(text).all.response), "1/2, 50.0% (1.3–98.7)");
}

TEST_F(TableAnalysis, NoSmallTableGivesNanOrACrash) {
    Random random(1);
    columns.response = "r";
    for (int trial = 0; trial < 300; ++trial) {
        std::string text = "t,e,g,m,x,s,r\n";
        for (std::size_t row = 0, rows = 1 + random.below(12); row < rows; ++row) {
            const auto number = [&](std::size_t limit) {
                return random.chance(0.1) ? "" : std::to_string(random.below(limit));
            };
            text += std::format("{},{},{},{},{},{},{}\n", random.below(5), random.below(2), number(3), number(2),
                                number(100), number(2), random.chance(0.3) ? "PR" : "PD");
        }
        SCOPED_TRACE(text);
        SurvivalRequest request{.groupBy = {{.name = "g"}}, .covariates = {{.name = "x"}}, .survivalTimes = {0, 3}};
        if (random.chance(0.5)) {
            request.strata = {{.name = "s"}};
        }
        if (random.chance(0.3)) {
            request.groupBy.push_back({.name = "x", .atMedian = true});
            request.landmark = 2;
        }
        if (random.chance(0.5)) {
            request.interaction =
                Interaction{.treatment = {.name = "g"}, .marker = {.name = "m", .categorical = random.chance(0.5)}};
        }
        const SurvivalResult result = survival(text, request);
        EXPECT_EQ(result.flow.analysed(), result.all.curve.patients());
        static_cast<void>(agreement(text, {"g", "m", "x"}, 1));
    }
}

TEST_F(TableAnalysis, CategoriesAgreeAtTheCutoffButAreNeverNumbers) {
    const AgreementResult result = agreement("a,b\n<1,0\n1-49,30\n>=50,10\npositive,90\n10,20\n30,NE\n", {"a", "b"});
    const AgreementMeasures& measures = result.pairs.at(0).measures;
    EXPECT_EQ(measures.numbers, 1);
    EXPECT_EQ(measures.mae, 10);
    EXPECT_EQ(formatProportion(measures.calls.opa()), "3/4, 75.0% (19.4–99.4)");
    EXPECT_THAT(result.flow.steps, Contains(Field(&FlowStep::ids, ElementsAre("line 3"))));
    EXPECT_EQ(result.flow.excluded(), 1);
    EXPECT_THAT(refusal([&] { static_cast<void>(agreement("a,b\n999,0\n", {"a", "b"})); }),
                HasSubstr("line 2: a is 999"));
    EXPECT_THAT(refusal([&] { static_cast<void>(agreement("a,b\n1,2+\n", {"a", "b"})); }), HasSubstr("b is \"2+\""));
}

TEST_F(TableAnalysis, VariabilityIsTheMeanOverPairsAndAZeroDenominatorIsUndefined) {
    EXPECT_NEAR(agreement("a,b,c\n10,20,60\n", {"a", "b", "c"}).variability.at(0).value(), 100.0 / 3, 1e-8);
    const AgreementResult same = agreement("a,b\n10.1,10.1\n10.1,10.1\n10.1,10.1\n", {"a", "b"});
    EXPECT_THAT(textTables(same).at(0).rows.at(0),
                ElementsAre("a", "b", "3", "undefined", "undefined", "0.00", "0.0 (no interval)"));
    EXPECT_EQ(textTables(same).at(1).rows.at(0).at(4), "undefined");
    EXPECT_FALSE(same.fleiss.kappa || same.pairs.at(0).kappa);
}

TEST(Wording, RoundingNeverHidesWhichSideAFigureIsOn) {
    EXPECT_EQ(formatP(0.0496), "0.0496");
    EXPECT_EQ(formatP(0.86), "0.86");
    EXPECT_EQ(formatPClause(1e-9), "p < 0.001");
    EXPECT_EQ(formatRatio(HazardRatio{.ratio = 0.8, .lower = 0.64, .upper = 0.997}), "0.800 (0.640–0.997)");
    EXPECT_EQ(formatEstimate(Estimate{.value = -0.001, .lower = -1, .upper = 1}, 1), "0.0 (-1.0 to 1.0)");
}

}  // namespace
}  // namespace immunoslide
