#include <array>
#include <cmath>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/stats/ranking.h"
#include "core/stats/survival_comparison.h"
#include "core/table/survival_table.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using Json = nlohmann::json;

SurvivalGroup group(const std::string& name, const std::vector<double>& events,
                    const std::vector<double>& censored = {}) {
    SurvivalGroup made{.name = name};
    for (const double time : events) {
        made.observations.push_back({.time = time, .event = true});
    }
    for (const double time : censored) {
        made.observations.push_back({.time = time, .event = false});
    }
    return made;
}

TEST(KaplanMeier, APatientCensoredAtAnEventTimeIsAtRiskForIt) {
    const SurvivalCurve curve = kaplanMeier(group("", {2, 5}, {2, 1, 7}).observations);
    ASSERT_EQ(curve.steps.size(), 2);
    EXPECT_EQ(curve.steps[0].atRisk, 4);
    EXPECT_EQ(curve.atRisk(2), 4);
    EXPECT_EQ(curve.atRisk(2.1), 2);
    EXPECT_DOUBLE_EQ(curve.survivalAt(1.9), 1);
    EXPECT_DOUBLE_EQ(curve.survivalAt(2), 0.75);
    EXPECT_DOUBLE_EQ(curve.survivalAt(9), 0.375);
    EXPECT_THAT(curve.censorTimes, ::testing::ElementsAre(1, 2, 7));
}

TEST(KaplanMeier, TheMedianIsTheFirstTimeAtAHalfOrIsNotReached) {
    EXPECT_EQ(kaplanMeier(group("", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}).observations).median.time, 5);
    EXPECT_EQ(kaplanMeier(group("", {1}, {2, 3}).observations).median.time, std::nullopt);
    EXPECT_EQ(kaplanMeier({}).median.time, std::nullopt);
}

TEST(KaplanMeier, TheBandClosesWhereNobodySurvives) {
    const SurvivalStep last = kaplanMeier(group("", {0, 2}).observations).steps.back();
    EXPECT_EQ(last.lower, 0);
    EXPECT_EQ(last.upper, 0);
}

TEST(KaplanMeier, ImpossibleTimesAreRefused) {
    EXPECT_THROW(static_cast<void>(kaplanMeier(group("", {-1}).observations)), InputError);
    EXPECT_THROW(static_cast<void>(kaplanMeier(group("", {std::nan("")}).observations)), InputError);
}

TEST(LogRank, NeedsTwoGroupsAtRiskAtAnEvent) {
    EXPECT_FALSE(logRank(std::array{group("a", {1, 2})}));
    EXPECT_FALSE(logRank(std::array{group("a", {1, 2}), group("b", {})}));
    EXPECT_FALSE(logRank(std::array{group("a", {}, {1}), group("b", {}, {2})}));
    const auto test = logRank(std::array{group("a", {1}), group("b", {2}), group("gone early", {}, {0.5})});
    ASSERT_TRUE(test);
    EXPECT_EQ(test->degreesOfFreedom, 1);
    EXPECT_DOUBLE_EQ(test->chiSquared, 1);
}

TEST(Cox, SeparationIsNotEstimable) {
    EXPECT_FALSE(coxHazardRatios(std::array{group("a", {1, 2, 3}), group("b", {4, 5, 6})}, 0)[1]);
    EXPECT_FALSE(coxHazardRatios(std::array{group("a", {1, 2, 3}), group("b", {}, {4, 5})}, 0)[1]);
    EXPECT_FALSE(coxHazardRatios(std::array{group("a", {}), group("b", {4, 5})}, 0)[1]);
}

TEST(Cox, ASeparatedGroupLeavesTheOthersEstimable) {
    const auto ratios = coxHazardRatios(std::array{group("none", {}, {9, 9}), group("a", {1, 3}), group("b", {2})}, 1);
    EXPECT_FALSE(ratios[0]);
    EXPECT_FALSE(ratios[1]);
    ASSERT_TRUE(ratios[2]);
    // The likelihood is r / ((2 + r)(1 + r)), which peaks at the square root of 2.
    EXPECT_NEAR(ratios[2]->ratio, std::sqrt(2.0), 1e-8);
}

TEST(SurvivalComparison, AnUnknownReferenceIsRefusedWithTheGroupsListed) {
    const std::array groups{group("Chemo", {1}), group("IO", {2})};
    EXPECT_EQ(compareSurvival(groups, "io").reference, 1);
    EXPECT_THAT(testing::refusal([&] { static_cast<void>(compareSurvival(groups, "Placebo")); }),
                ::testing::HasSubstr("Chemo, IO"));
}

void expectClose(std::optional<double> actual, const Json& expected) {
    ASSERT_EQ(actual.has_value(), !expected.is_null());
    if (actual) {
        EXPECT_NEAR(*actual / expected.get<double>(), 1, 1e-5);
    }
}

SurvivalTable readCohort(const Json& cohort) {
    const std::string stated = cohort.at(cohort.contains("event") ? "event" : "censored");
    return readSurvivalTable(testing::testData() / "cohorts" / cohort.at("file").get<std::string>(),
                             {.time = cohort.at("time"),
                              .status = stated.substr(0, stated.find('=')),
                              .value = stated.substr(stated.find('=') + 1),
                              .valueMeansCensored = cohort.contains("censored"),
                              .group = cohort.at("group")});
}

TEST(SurvivalComparison, RealCohortsGiveTheReferenceFigures) {
    REQUIRE_TEST_DATA();
    const Json cohorts = Json::parse(readFile(testing::testData() / "cohorts/expected.json", megabyte));
    ASSERT_FALSE(cohorts.empty());
    for (const Json& cohort : cohorts) {
        SCOPED_TRACE(cohort.at("file").dump() + cohort.at("time").dump());
        const SurvivalTable table = readCohort(cohort);
        std::vector<SurvivalGroup> groups;
        for (const FollowUpGroup& read : table.groups) {
            groups.push_back({.name = read.name});
            for (const FollowUp& followUp : read.followUps) {
                groups.back().observations.push_back({.time = followUp.months, .event = followUp.event});
            }
        }
        const SurvivalComparison comparison = compareSurvival(groups, cohort.at("reference").get<std::string>());

        const Json& expected = cohort.at("expected");
        EXPECT_EQ(table.excluded, expected.at("excluded").get<std::size_t>());
        expectClose(comparison.logRank.value().p, expected.at("logrank_p"));
        ASSERT_EQ(groups.size(), expected.at("groups").size());
        std::size_t ratios = 0;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const auto& [name, curve, hazardRatio] = comparison.groups[index];
            const Json& wanted = expected.at("groups").at(index);
            EXPECT_EQ(name, wanted.at("name").get<std::string>());
            EXPECT_EQ(curve.patients(), wanted.at("n").get<std::size_t>());
            EXPECT_EQ(curve.events(), wanted.at("events").get<std::size_t>());
            expectClose(curve.median.time, wanted.at("median"));
            expectClose(curve.median.lower, wanted.at("median_ci").at(0));
            expectClose(curve.median.upper, wanted.at("median_ci").at(1));
            if (index != comparison.reference) {
                const Json& ratio = expected.at("hazard_ratios").at(ratios++);
                expectClose(hazardRatio.value().ratio, ratio.at("hr"));
                expectClose(hazardRatio.value().lower, ratio.at("ci").at(0));
                expectClose(hazardRatio.value().upper, ratio.at("ci").at(1));
            }
        }
    }
}

TEST(Ranking, TiesCountHalfAndOneClassHasNoArea) {
    const std::array scores{0.1, 0.4, 0.4, 0.8};
    EXPECT_EQ(areaUnderRoc(scores, {false, false, true, true}), 0.875);
    EXPECT_EQ(areaUnderRoc(scores, {true, true, true, true}), std::nullopt);
}

TEST(Ranking, PercentilesInterpolateLinearly) {
    EXPECT_DOUBLE_EQ(percentile({4, 1, 3, 2}, 0.75), 3.25);
    EXPECT_DOUBLE_EQ(percentile({4, 1, 3, 2}, 1), 4);
    EXPECT_DOUBLE_EQ(percentile({7}, 0.5), 7);
}

TEST(Ranking, NothingUndefinedIsReturned) {
    EXPECT_DOUBLE_EQ(mean(std::array{1.0, 2.0}), 1.5);
    EXPECT_THROW(static_cast<void>(mean({})), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(percentile({1, std::nan("")}, 0.5)), std::invalid_argument);
}

}  // namespace
}  // namespace immunoslide
