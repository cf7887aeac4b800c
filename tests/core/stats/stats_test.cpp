#include <array>
#include <cmath>

#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/stats/concordance.h"
#include "core/stats/correlation.h"
#include "core/stats/cox.h"
#include "core/stats/kaplan_meier.h"
#include "core/stats/log_rank.h"
#include "core/stats/proportion.h"
#include "core/stats/ranking.h"

namespace immunoslide {
namespace {

std::vector<Observation> group(const std::vector<double>& events, const std::vector<double>& censored = {}) {
    std::vector<Observation> made;
    for (const bool event : {true, false}) {
        for (const double time : event ? events : censored) {
            made.push_back({.time = time, .event = event});
        }
    }
    return made;
}

struct Pooled {
    explicit Pooled(const std::vector<std::vector<Observation>>& members) {
        for (const std::vector<Observation>& own : members) {
            observations.insert(observations.end(), own.begin(), own.end());
            groups.resize(observations.size(), static_cast<int>(count++));
        }
    }
    [[nodiscard]] std::optional<ChiSquaredTest> test() const { return logRank(observations, groups); }
    [[nodiscard]] CoxModel model(std::size_t reference) const {
        return {observations, indicatorTerms(groups, count, reference)};
    }

    std::vector<Observation> observations;
    std::vector<int> groups;
    std::size_t count = 0;
};

TEST(KaplanMeier, APatientCensoredAtAnEventTimeIsAtRiskForIt) {
    const SurvivalCurve curve = kaplanMeier(group({2, 5}, {2, 1, 7}));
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
    EXPECT_EQ(kaplanMeier(group({1, 2, 3, 4, 5, 6, 7, 8, 9, 10})).median.time, 5);
    EXPECT_EQ(kaplanMeier(group({1}, {2, 3})).median.time, std::nullopt);
    EXPECT_EQ(kaplanMeier({}).median.time, std::nullopt);
}

TEST(KaplanMeier, TheBandClosesWhereNobodySurvives) {
    const SurvivalStep last = kaplanMeier(group({0, 2})).steps.back();
    EXPECT_EQ(last.lower, 0);
    EXPECT_EQ(last.upper, 0);
}

TEST(KaplanMeier, ImpossibleTimesAreRefused) {
    EXPECT_THROW(static_cast<void>(kaplanMeier(group({-1}))), InputError);
    EXPECT_THROW(static_cast<void>(kaplanMeier(group({std::nan("")}))), InputError);
}

TEST(LogRank, NeedsTwoGroupsAtRiskAtAnEvent) {
    EXPECT_FALSE(Pooled(std::vector(1, group({1, 2}))).test());
    EXPECT_FALSE(Pooled({group({1, 2}), group({})}).test());
    EXPECT_FALSE(Pooled({group({}, {1}), group({}, {2})}).test());
    const auto test = Pooled({group({1}), group({2}), group({}, {0.5})}).test();
    ASSERT_TRUE(test);
    EXPECT_EQ(test->degreesOfFreedom, 1);
    EXPECT_DOUBLE_EQ(test->chiSquared, 1);
}

TEST(Cox, SeparationIsNotEstimable) {
    EXPECT_FALSE(Pooled({group({1, 2, 3}), group({4, 5, 6})}).model(0).ratio(0));
    EXPECT_FALSE(Pooled({group({1, 2, 3}), group({}, {4, 5})}).model(0).ratio(0));
    EXPECT_FALSE(Pooled({group({}), group({4, 5})}).model(0).ratio(0));
}

TEST(Cox, ASeparatedGroupLeavesTheOthersEstimable) {
    const CoxModel model = Pooled({group({}, {9, 9}), group({1, 3}), group({2})}).model(1);
    EXPECT_FALSE(model.ratio(0));
    ASSERT_TRUE(model.ratio(1));
    // The likelihood is r / ((2 + r)(1 + r)), which peaks at the square root of 2.
    EXPECT_NEAR(model.ratio(1)->ratio, std::sqrt(2.0), 1e-8);
}

/// A group's hazard is bounded from below by that of each group at risk at its events. Its ratio to the first has a
/// finite estimate exactly where such bounds lead both ways.
std::vector<bool> estimableOnPaper(const Pooled& pooled) {
    const std::size_t count = pooled.count;
    std::vector bounded(count, std::vector<bool>(count));
    for (std::size_t first = 0; first < pooled.groups.size(); ++first) {
        for (std::size_t second = 0; second < pooled.groups.size(); ++second) {
            if (pooled.observations[first].event &&
                pooled.observations[second].time >= pooled.observations[first].time) {
                bounded[static_cast<std::size_t>(pooled.groups[first])]
                       [static_cast<std::size_t>(pooled.groups[second])] = true;
            }
        }
    }
    for (std::size_t via = 0; via < count; ++via) {
        for (std::size_t cell = 0; cell < count * count; ++cell) {
            if (bounded[cell / count][via] && bounded[via][cell % count]) {
                bounded[cell / count][cell % count] = true;
            }
        }
    }
    std::vector<bool> estimable;
    for (std::size_t other = 1; other < count; ++other) {
        estimable.push_back(bounded[0][other] && bounded[other][0]);
    }
    return estimable;
}

TEST(Cox, FindsSeparationExactlyWhereThereIsNoFiniteEstimate) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        std::vector<std::vector<Observation>> groups(2 + random.below(5));
        for (std::vector<Observation>& members : groups) {
            const std::size_t start = random.below(6);
            const double eventRate = random.uniform();
            for (std::size_t left = random.below(random.chance(0.05) ? 100 : 5); left > 0; --left) {
                members.push_back(
                    {.time = static_cast<double>(1 + start + random.below(5)), .event = random.chance(eventRate)});
            }
        }
        groups[0].push_back({.time = 0});
        const Pooled pooled(groups);
        const CoxModel model = pooled.model(0);
        const std::vector<bool> estimable = estimableOnPaper(pooled);
        for (std::size_t term = 0; term < estimable.size(); ++term) {
            ASSERT_EQ(model.ratio(term).has_value(), estimable[term]) << "trial " << trial << ", term " << term;
        }
    }
}

TEST(Cox, ANumbersUnitAndAnOutlierChangeNothingButOneThatOrdersAllEventsIsNotEstimable) {
    Random random(2);
    std::vector<Observation> observations{{.time = 0}};
    std::vector<double> values{1e7};
    std::vector<double> times{0};
    for (int patient = 0; patient < 500; ++patient) {
        values.push_back(random.normal());
        times.push_back(-std::log(1 - random.uniform()) / std::exp(values.back()));
        observations.push_back({.time = times.back(), .event = random.chance(0.8)});
    }
    const HazardRatio plain = CoxModel(observations, {values}).ratio(0).value();
    EXPECT_NEAR(plain.ratio, std::exp(1), 0.4);
    std::ranges::transform(values, values.begin(), [](double value) { return 1e9 + 1e4 * value; });
    EXPECT_NEAR(std::pow(CoxModel(observations, {values}).ratio(0).value().upper, 1e4), plain.upper, 1e-6);
    EXPECT_FALSE(CoxModel(observations, {times}).ratio(0));
}

TEST(Concordance, IsTheShareOfOrderedPairsThatTheRiskOrdersRightly) {
    Random random(3);
    std::vector<Observation> observations;
    std::vector<double> risks;
    std::vector<int> strata;
    for (int patient = 0; patient < 200; ++patient) {
        observations.push_back({.time = static_cast<double>(random.below(20)), .event = random.chance(0.7)});
        risks.push_back(static_cast<double>(random.below(8)));
        strata.push_back(static_cast<int>(random.below(3)));
    }
    double pairs = 0;
    double right = 0;
    for (std::size_t early = 0; early < risks.size(); ++early) {
        for (std::size_t late = 0; late < risks.size(); ++late) {
            if (observations[early].event && strata[early] == strata[late] &&
                observations[late].time + (observations[late].event ? 0 : 0.5) > observations[early].time) {
                ++pairs;
                right += risks[early] == risks[late] ? 0.5 : static_cast<double>(risks[early] > risks[late]);
            }
        }
    }
    EXPECT_DOUBLE_EQ(concordanceIndex(observations, risks, strata).value().value, right / pairs);
}

TEST(Fisher, IsExactForTwoGroupsOfAnySizeAndSaysWhenItIsNot) {
    EXPECT_NEAR(fisherTest(std::vector<Proportion>{{3, 4}, {1, 4}}).value().p, 34.0 / 70, 1e-12);
    EXPECT_EQ(fisherTest(std::vector<Proportion>{{0, 4}, {0, 9}}).value().p, 1);
    EXPECT_FALSE(fisherTest(std::vector<Proportion>{{3, 4}, {0, 0}}));
    EXPECT_TRUE(fisherTest(std::vector<Proportion>{{20'000, 50'000}, {20'300, 50'000}}).value().exact);
    std::vector<Proportion> many(8, {2000, 5000});
    many[0].count = 2100;
    const ProportionTest approximate = fisherTest(many).value();
    EXPECT_FALSE(approximate.exact);
    EXPECT_NEAR(approximate.p, 0.4006501, 1e-6);
}

TEST(Spearman, IsExactForAFewPairs) {
    const Spearman three = spearman(std::array{1.0, 2.0, 3.0}, std::array{9.0, 5.0, 1.0}).value();
    EXPECT_DOUBLE_EQ(three.rho, -1);
    EXPECT_DOUBLE_EQ(three.p, 2.0 / 6);
    EXPECT_DOUBLE_EQ(spearman(std::array{1.0, 2.0, 3.0, 4.0}, std::array{0.0, 0.0, 1.0, 1.0}).value().p, 2.0 / 6);
    EXPECT_FALSE(spearman(std::array{1.0, 2.0, 3.0}, std::array{1.0, 1.0, 1.0}));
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
