#include "core/annotation/concordance.h"

#include <algorithm>
#include <format>

#include <gmock/gmock.h>

#include "core/annotation/region.h"
#include "core/base/errors.h"
#include "tests/core/annotation/test_shapes.h"

namespace immunoslide {
namespace {

using namespace testing;
using enum AgreementRule;
using Shapes = std::vector<Annotation>;

/// One pixel high, so that its area is its length.
Annotation band(const std::string& name, double left, double right) {
    return {.className = name, .polygons = rectangleShape({.x = left, .width = right - left, .height = 1})};
}

Concordance compare(const std::vector<Shapes>& drawn, AgreementRule rule = Unanimous, const Shapes& adjudication = {}) {
    std::vector<RaterAnnotations> raters;
    raters.reserve(drawn.size());
    for (const Shapes& shapes : drawn) {
        raters.push_back({.rater = std::string(1, "ABCDE"[raters.size()]), .annotations = shapes});
    }
    return concordanceOf(raters, rule, adjudication);
}

ClassConcordance of(const Concordance& result, std::string_view name) {
    const auto found = std::ranges::find(result.classes, name, &ClassConcordance::className);
    return found == result.classes.end() ? ClassConcordance{} : *found;
}

/// Agreed, conflicting, seen by one, seen by some, excluded.
using Areas = std::array<double, 5>;
Areas areas(const Concordance& result) {
    return {result.agreed.area, result.conflicting.area, result.seenByOne.area, result.seenBySome.area,
            result.excluded.area};
}

std::string opinionsOn(const Conflict& conflict) {
    std::string text;
    for (const Opinion& opinion : conflict.opinions) {
        text += std::format("{}:{}:{} ", opinion.rater, opinion.className, opinion.area);
    }
    return text;
}

TEST(Concordance, UnannotatedIsNeitherAgreementNorConflict) {
    const Concordance result =
        compare({{band("TC+", 0, 100), band("TC+", 200, 250)}, {band("tc+", 20, 80), band("TC-", 80, 230)}});
    EXPECT_EQ(areas(result), (Areas{60, 50, 140, 0, 0}));
    EXPECT_EQ(result.discardedArea(), 190);
    EXPECT_EQ(of(result, "TC+").discardedArea, 90);
    EXPECT_DOUBLE_EQ(of(result, "TC+").dice.value(), 120.0 / 210);
    EXPECT_DOUBLE_EQ(of(result, "TC+").diceWhereBothDrew.value(), 120.0 / 170);
    ASSERT_EQ(result.conflicts.size(), 2);
    EXPECT_EQ(result.conflicts[0].bounds, (SlideRect{200, 0, 30, 1}));
    EXPECT_EQ(opinionsOn(result.conflicts[0]), "A:TC+:30 B:TC-:30 ");
}

TEST(Concordance, AMajorityIsMoreThanHalfOfAllRaters) {
    const std::vector<Shapes> drawn{
        {band("TC+", 0, 100)}, {band("TC+", 0, 60), band("TC-", 90, 100)}, {band("TC+", 0, 10), band("TC-", 10, 30)}};
    EXPECT_EQ(areas(compare(drawn)), (Areas{10, 30, 30, 30, 0}));
    EXPECT_EQ(areas(compare(drawn, Majority)), (Areas{60, 10, 30, 0, 0}));
    EXPECT_DOUBLE_EQ(of(compare(drawn), "TC+").dice.value(), (120.0 / 160 + 20.0 / 110 + 20.0 / 70) / 3);
    const Shapes positive{band("TC+", 0, 10)};
    EXPECT_EQ(areas(compare({positive, positive, {}, {}}, Majority)), (Areas{0, 0, 0, 10, 0}));
    EXPECT_EQ(of(compare({positive, {}, {}}), "TC+").pairs.at(2).dice, std::nullopt);
}

TEST(Concordance, ClassesThatGoTogetherDoNotConflict) {
    const Concordance result = compare({{band("Tumor", 0, 100), band("TC+", 0, 50), band("Control", 0, 200)},
                                        {band("Tumor", 0, 100), band("TC+", 0, 40), band("Stroma", 100, 110)}});
    EXPECT_EQ(areas(result), (Areas{90, 0, 110, 0, 0}));
    EXPECT_EQ(of(result, "Tumor").agreedArea, 100);
    EXPECT_EQ(of(result, "TC+").agreedArea, 40);
    EXPECT_EQ(compare({{band("Tumor", 0, 9)}, {band("TC-", 0, 9)}}).conflicting.area, 0);
}

TEST(Concordance, RivalClassesConflictUnlessOneRaterDrewBoth) {
    EXPECT_EQ(compare({{band("Tumor", 0, 9)}, {band("Stroma", 0, 9)}}).conflicting.area, 9);
    EXPECT_EQ(compare({{band("malignant", 0, 9)}, {band("benign", 0, 9)}}).conflicting.area, 9);
    const Concordance nested = compare({{band("Tumor", 0, 9), band("Stroma", 0, 4)}, {band("Tumor", 0, 9)}});
    EXPECT_EQ(nested.conflicting.area, 0);
    EXPECT_EQ(of(nested, "Tumor").agreedArea, 9);
}

TEST(Concordance, ARaterWhoContradictsThemselvesCastsNoVote) {
    const Shapes both{band("TC+", 0, 10), band("TC-", 6, 10)};
    EXPECT_EQ(areas(compare({both})), (Areas{6, 4, 0, 0, 0}));
    EXPECT_EQ(areas(compare({both, both, {band("TC+", 0, 10)}}, Majority)), (Areas{6, 4, 0, 0, 0}));
}

TEST(Concordance, AnyRaterCanExclude) {
    const Concordance result = compare({{band("TC+", 0, 10), band("Exclude", 7, 12)}, {band("TC+", 0, 10)}});
    EXPECT_EQ(areas(result), (Areas{7, 0, 0, 0, 5}));
    EXPECT_EQ(Region::ofClass(consensusAnnotations(result), "Exclude").area(), 5);
}

TEST(Concordance, AdjudicationDecidesWhereItIsDrawnAndLeavesDiceAlone) {
    const std::vector<Shapes> drawn{{band("Tumor", 0, 100), band("TC+", 0, 100), band("Exclude", 90, 100)},
                                    {band("Tumor", 0, 100), band("TC+", 0, 50), band("TC-", 50, 100)}};
    const Concordance result = compare(drawn, Unanimous, {band("TC-", 40, 70), band("TC+", 95, 110)});
    EXPECT_EQ(areas(result), (Areas{85, 20, 0, 0, 5}));
    EXPECT_EQ(result.adjudicatedArea, 45);
    EXPECT_EQ(of(result, "TC-").agreedArea, 30);
    EXPECT_EQ(of(result, "TC+").agreedArea, 55);
    EXPECT_EQ(of(result, "Tumor").agreedArea, 95);
    EXPECT_EQ(of(result, "TC+").dice, of(compare(drawn), "TC+").dice);
    const Concordance torn = compare(drawn, Unanimous, {band("TC-", 50, 90), band("TC+", 50, 52)});
    EXPECT_EQ(opinionsOn(torn.conflicts.at(0)), ":TC+:2 :TC-:2 ");
}

TEST(Concordance, NothingDrawnGivesNothingAndWorkCanBeCancelled) {
    EXPECT_EQ(areas(compare({{}, {{.points = {{1, 1}}}}})), Areas{});
    const Progress cancelled([](std::string_view, double) { throw Cancelled(); });
    EXPECT_THROW((void)concordanceOf({}, Unanimous, Shapes{band("TC+", 0, 1)}, cancelled), Cancelled);
}

TEST(Concordance, OutlinesThatAllButCoincideAgree) {
    Random random(7);
    for (int round = 0; round < 80; ++round) {
        const Annotation shape =
            movedBy({.className = "TC+", .polygons = randomArea(random, round % 2 == 0)}, 9e4, 2e5);
        const double shift = std::pow(10, -random.uniform(5, 12));
        const std::vector<Shapes> drawn{{shape}, {movedBy(shape, shift, -shift)}, {movedBy(shape, 0, 2 * shift)}};
        const Concordance result = compare(drawn);
        EXPECT_NEAR(areaOf(of(result, "TC+").agreed), areaOf(shape.polygons), 0.2) << round;
        EXPECT_NEAR(result.discardedArea(), 0, 0.2) << round;
        EXPECT_EQ(consensusAnnotations(result), consensusAnnotations(compare(drawn)));
    }
}

TEST(Concordance, MatchesPlainSetAlgebraOnRandomShapes) {
    Random random(4);
    for (int round = 0; round < 60; ++round) {
        std::vector<Shapes> drawn(3);
        std::array<Region, 3> positive;
        Region anyNegative;
        for (std::size_t rater = 0; rater < drawn.size(); ++rater) {
            for (const char* name : {"TC+", "TC+", "TC-"}) {
                drawn[rater].push_back({.className = name, .polygons = randomArea(random, round % 2 == 0)});
            }
            positive.at(rater) = Region::ofClass(drawn[rater], "TC+");
            anyNegative = anyNegative.united(Region::ofClass(drawn[rater], "TC-"));
        }
        const auto& [a, b, c] = positive;
        const Region anyPositive = a.united(b).united(c);
        const Concordance result = compare(drawn);
        const ClassConcordance summary = of(result, "TC+");
        EXPECT_NEAR(areaOf(summary.agreed), a.intersected(b).intersected(c).subtracted(anyNegative).area(), 1e-4);
        EXPECT_NEAR(result.conflicting.area, anyPositive.intersected(anyNegative).area(), 1e-4);
        EXPECT_NEAR(result.annotatedArea(), anyPositive.united(anyNegative).area(), 1e-4);
        EXPECT_NEAR(summary.pairs.at(0).dice.value(), 2 * a.intersected(b).area() / (a.area() + b.area()), 1e-9);
        EXPECT_TRUE(std::ranges::is_sorted(result.conflicts, std::greater(), &Conflict::area));
        EXPECT_GE(of(compare(drawn, Majority), "TC+").agreedArea, summary.agreedArea);
        for (const Polygons& layer : {summary.agreed, result.conflicting.polygons, result.seenByOne.polygons}) {
            EXPECT_EQ(repaired(layer), layer) << round;
        }
    }
}

}  // namespace
}  // namespace immunoslide
