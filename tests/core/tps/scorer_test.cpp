#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "core/annotation/region.h"
#include "core/spec/tps_text.h"
#include "tests/support/numbers.h"
#include "tests/support/test_files.h"
#include "tests/support/tps_maps.h"

namespace immunoslide::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using enum RegionClass;

constexpr double columnArea = stripRows * 0.016 * 0.016;

TpsScorer scorerOf(const std::vector<Band>& bands, TpsMethod method = TpsMethod::RegionNetwork) {
    const MappedResult mapped = scoredStrip(bands, method);
    return {mapped.result, mapped.layers};
}

std::optional<Percent> tpsWith(const TpsScorer& scorer, std::vector<RegionEdit> edits) {
    return scorer.score({.edits = std::move(edits)}).result.tps;
}

TEST(Scorer, CountsOnlyTumorAndPoolsNearbyPieces) {
    const TpsScore score = scorerOf({{0, 10, TumorPositive}, {10, 50, Macrophages}, {100, 130, TumorNegative}}).score();
    EXPECT_EQ(score.result.status, Status::Ok);
    EXPECT_EQ(score.result.tps, Percent{25});
    EXPECT_EQ(score.result.nearCutoff, true);
    EXPECT_EQ(score.pieces.size(), 2);
    EXPECT_EQ(score.result.fragments.size(), 1);
    EXPECT_NEAR(score.classAreas[static_cast<std::size_t>(Macrophages)].value, 40 * columnArea, 1e-9);
}

TEST(Scorer, TooLittleTumorIsNotEvaluableRatherThanZero) {
    for (const TpsMethod method : {TpsMethod::RegionNetwork, TpsMethod::CellCount}) {
        for (const std::vector<Band>& bands : {std::vector<Band>{{0, 50, Stroma}, {50, 51, TumorNegative}}, {}}) {
            const Result result = scoredStrip(bands, method).result;
            EXPECT_EQ(result.status, Status::NotEvaluable);
            EXPECT_EQ(result.tps, std::nullopt);
        }
    }
}

TEST(Scorer, TissueThatMayBeAControlNeedsReviewUntilItIsMarked) {
    const MappedResult raw = scoredStrip(patientAndControl());
    EXPECT_EQ(raw.result.status, Status::NeedsReview);
    EXPECT_EQ(raw.result.tps, std::nullopt);
    EXPECT_THAT(raw.result.fragments,
                ElementsAre(Field(&Fragment::tps, Percent{25}), Field(&Fragment::tps, Percent{100})));
    EXPECT_EQ(TpsScorer(raw.result, raw.layers, /*outlinedTumor=*/true).score().result.tps, Percent{50});

    const TpsScorer scorer(raw.result, raw.layers);
    Corrections corrections;
    scorer.mark(corrections, 0, PieceRole::Patient);
    EXPECT_THAT(scorer.score(corrections).pieces,
                ElementsAre(Field(&TissuePiece::unconfirmed, false), Field(&TissuePiece::unconfirmed, true)));
    for (const auto& [role, tps] : {std::pair(PieceRole::Patient, std::optional(Percent{50})),
                                    {PieceRole::Control, Percent{25}},
                                    {PieceRole::Ignore, Percent{25}},
                                    {PieceRole::Unmarked, std::nullopt}}) {
        scorer.mark(corrections, 1, role);
        const TpsScore score = scorer.score(corrections);
        EXPECT_EQ(score.result.tps, tps);
        EXPECT_EQ(score.pieces.at(1).figures.tps, Percent{100});
    }
    scorer.mark(corrections, 0, PieceRole::Ignore);
    scorer.mark(corrections, 1, PieceRole::Control);
    EXPECT_EQ(scorer.score(corrections).result.reason, "No tissue is left to score.");
}

TEST(Scorer, MarkingOnePieceOfAControlDoesNotConfirmTheRest) {
    std::vector<Band> bands = patientAndControl();
    bands.push_back({340, 350, TumorPositive});
    EXPECT_EQ(scorerOf(bands).score(controlMarked()).result.status, Status::NeedsReview);
}

TEST(Scorer, ArtefactsDoNotTieAControlToThePatientsTissue) {
    EXPECT_EQ(scoredStrip({{0, 30, TumorNegative}, {30, 300, NonTissue}, {300, 330, TumorPositive}}).result.status,
              Status::NeedsReview);
    EXPECT_EQ(scoredStrip({{0, 30, TumorNegative}, {110, 112, Stroma}, {210, 212, Stroma}, {300, 330, TumorPositive}})
                  .result.status,
              Status::NeedsReview);
}

TEST(Scorer, ALaterEditOverridesAnEarlierOneAndGlassStaysGlass) {
    for (const TpsMethod method : {TpsMethod::RegionNetwork, TpsMethod::CellCount}) {
        const TpsScorer scorer = scorerOf({{0, 10, TumorPositive}, {10, 40, TumorNegative}, {40, 50, Stroma}}, method);
        const RegionEdit exclude{.area = columnsOf(10, 30)};
        const RegionEdit positive{.area = columnsOf(20, 200), .kind = EditKind::Reclassify, .becomes = TumorPositive};
        EXPECT_EQ(tpsWith(scorer, {exclude}), Percent{50});
        EXPECT_EQ(tpsWith(scorer, {positive}), Percent{80});
        EXPECT_EQ(tpsWith(scorer, {exclude, positive}), Percent{100});
        EXPECT_EQ(tpsWith(scorer, {{.area = columnsOf(0, 10), .kind = EditKind::Reclassify, .becomes = Macrophages}}),
                  Percent{0});
        EXPECT_EQ(tpsWith(scorer, {{.area = columnsOf(-1e9, 1e9)}}), std::nullopt);
    }
}

TEST(Scorer, AnEditTakesExactlyWhatHasItsCentreInside) {
    const Polygons star{
        {.outline = {{10.3, 5.1}, {900.7, 400.2}, {1500.2, 30.9}, {1100.4, 1250.3}, {700.6, 600.8}, {90.1, 1100.5}},
         .holes = {{{950.5, 500.5}, {1150.2, 520.1}, {1080.3, 900.7}}}}};
    const Region region = Region::of(star);
    const std::vector<Band> bands{{0, 50, TumorNegative}};
    const auto inside =
        std::ranges::count_if(stripLayers(bands, TpsMethod::CellCount)[1].cells,
                              [&](const CountedCell& cell) { return region.covers(SlidePoint{cell.x, cell.y}); });
    ASSERT_GT(inside, 500);
    for (const TpsMethod method : {TpsMethod::RegionNetwork, TpsMethod::CellCount}) {
        EXPECT_EQ(
            tpsWith(scorerOf(bands, method), {{.area = star, .kind = EditKind::Reclassify, .becomes = TumorPositive}}),
            Percent{static_cast<double>(inside) / 20});
    }
}

TEST(Scorer, TheThresholdCallsCountedCellsAnew) {
    const TpsScorer scorer =
        scorerOf({{0, 10, TumorPositive}, {10, 40, TumorNegative}, {40, 60, Macrophages}}, TpsMethod::CellCount);
    EXPECT_EQ(scorer.score().result.cells.value().setAside, 20 * stripRows);
    EXPECT_EQ(scorer.score({.threshold = 0.1}).result.tps, Percent{100});
    const TpsScore strict = scorer.review({.threshold = 0.6});
    EXPECT_EQ(strict.result.tps, Percent{0});
    EXPECT_EQ(strict.result.assay.value().threshold, 0.6);
    EXPECT_EQ(strict.layers.at(0).scale, 0.6F);
    const RegionEdit negative{.area = columnsOf(0, 60), .kind = EditKind::Reclassify, .becomes = TumorNegative};
    const std::vector<CountedCell> cells = scorer.review({.edits = {negative}}).layers.at(0).cells;
    EXPECT_THAT(cells, ::testing::Each(Field(&CountedCell::membrane, ::testing::AnyOf(0.1F, -HUGE_VALF))));
    EXPECT_EQ(tpsWith(scorer, {{.area = columnsOf(30, 60), .kind = EditKind::CountAsTumor}}), Percent{50});
    EXPECT_THAT(refusal([&] { (void)scorer.score({.threshold = std::nan("")}); }), HasSubstr("optical density"));
    EXPECT_THAT(refusal([&] { (void)scorerOf(patientAndControl()).score({.threshold = 0.3}); }),
                HasSubstr("no counted cells"));
}

TEST(Scorer, CountedCellsTellWhetherANetworksTumorIsEnough) {
    const std::vector<Band> bands{{0, 10, TumorPositive}, {10, 40, TumorNegative}};
    MappedResult mapped = scoredStrip(bands);
    std::vector<CountedCell>& cells = mapped.layers.emplace_back(stripLayers(bands, TpsMethod::CellCount)[1]).cells;
    cells.resize(100);
    EXPECT_EQ(TpsScorer(mapped.result, mapped.layers).score().result.tps, Percent{25});
    cells.pop_back();
    EXPECT_EQ(TpsScorer(mapped.result, mapped.layers).score().result.reason,
              "99 tumour cells were counted, and a score needs 100.");
}

TEST(Scorer, FociAreThePatientsPositiveTumorLargestFirst) {
    for (const TpsMethod method : {TpsMethod::RegionNetwork, TpsMethod::CellCount}) {
        std::vector<Band> bands = patientAndControl();
        bands.push_back({40, 55, TumorPositive});
        const TpsScore score = scorerOf(bands, method).review(controlMarked());
        EXPECT_THAT(score.foci,
                    ElementsAre(Field(&PositiveFocus::bounds, SlideRect{32 * 40, 0, 32 * 15, 32 * stripRows}),
                                Field(&PositiveFocus::bounds, SlideRect{0, 0, 32 * 10, 32 * stripRows})));
        EXPECT_TRUE(score.layers.at(0).valueAt({100, 100}));
        EXPECT_FALSE(score.layers.at(0).valueAt(controlMarked().marks[0].at));
    }
}

TEST(Corrections, SurviveBeingStoredAndComeFromAnnotationFiles) {
    const ScratchFolder scratch;
    const SlideInfo slide{.width = 12800, .height = 1280, .bounds = {0, 0, 12800, 1280}};
    std::vector<Annotation> shapes{{.className = "control", .polygons = columnsOf(0, 5)},
                                   {.className = "tc-", .polygons = columnsOf(0, 9.25)}};
    writeAnnotations(scratch / "r.geojson", shapes);
    Corrections corrections = controlMarked();
    corrections.edits = readRegionEdits(scratch / "r.geojson", slide);
    corrections.assay = loadAssay("22c3");
    corrections.threshold = 0.25;
    const Corrections read = correctionsFromJsonText(toJsonText(corrections));
    EXPECT_EQ(read.marks, corrections.marks);
    EXPECT_EQ(read.edits, corrections.edits);
    EXPECT_THAT(read.edits,
                ElementsAre(Field(&RegionEdit::becomes, TumorNegative), Field(&RegionEdit::kind, EditKind::Exclude)));
    EXPECT_EQ(describe(read),
              "1 fragment marked control, 1 region excluded, 1 region reclassified, read as 22C3, threshold 0.25");
    EXPECT_THAT(refusal([] { (void)correctionsFromJsonText("{}"); }), HasSubstr("damaged"));

    shapes[1].className = "Vessel";
    writeAnnotations(scratch / "r.geojson", shapes);
    EXPECT_THAT(refusal([&] { (void)readRegionEdits(scratch / "r.geojson", slide); }),
                HasSubstr("feature 2: the class \"Vessel\""));
}

TEST(Assay, ProfilesAreFilesAndABadOneNamesItsFault) {
    EXPECT_EQ(shippedAssays().at(0).name, "SP263");
    EXPECT_THAT(loadAssay("").cutoffs, ElementsAre(1, 25, 50));
    const ScratchFolder scratch;
    const auto load = [&](const std::string& cutoffs) {
        return loadAssay(scratch.write(
            "own.json", R"({"name": "Own", "least_tumor_cells": 50, "threshold": 0.3, "cutoffs": )" + cutoffs + "}"));
    };
    EXPECT_THAT(load("[10, 2.5]").cutoffs, ElementsAre(2.5, 10));
    for (const auto& [cutoffs, fault] : {std::pair("[0.01, 0.5]", "write 50, not 0.5"),
                                         {"[1, 1]", "none twice"},
                                         {"\"1, 50\"", "own.json: \"cutoffs\" must be a list"},
                                         {"[1], \"cut\": 5", "\"cut\" is not a field"},
                                         {"[1", "not an assay profile"}}) {
        EXPECT_THAT(refusal([&] { load(cutoffs); }), HasSubstr(fault));
    }
    EXPECT_THAT(refusal([] { (void)loadAssay("SP999"); }), HasSubstr("SP263, 22C3"));
}

TEST(Assay, AShownScoreNeverContradictsItsCategory) {
    std::mt19937 engine(1);
    for (const std::vector<double>& cutoffs : {std::vector<double>{1, 25, 50}, {0.5, 2.5, 10.2, 100}}) {
        for (int trial = 0; trial < 5000; ++trial) {
            const double offset = std::uniform_real_distribution(-1.0, 1.0)(engine) * std::pow(10, -(trial % 6));
            const Percent tps{std::clamp(cutoffs[engine() % cutoffs.size()] + offset, 0.0, 100.0)};
            const std::string shown = formatTps(tps, cutoffs);
            ASSERT_EQ(shown == "<1%" ? shown : tpsCategory({testing::numberIn(shown)}, cutoffs),
                      tpsCategory(tps, cutoffs))
                << tps.value << " is shown as " << shown;
        }
    }
    const auto near = [](double tps, double cutoff) { return cutoffCalls({tps}, std::vector{cutoff}).at(0).near; };
    EXPECT_TRUE(near(20, 25) && near(30, 25) && near(0.5, 1) && near(2, 1));
    EXPECT_FALSE(near(19.9, 25) || near(30.1, 25) || near(0, 1) || near(3, 1));
}

}  // namespace
}  // namespace immunoslide::testing
