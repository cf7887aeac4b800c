#include <cmath>

#include "core/spec/json.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

const Grid grid{.origin = {.x = 10, .y = 20}, .cellWidth = 2.5, .cellHeight = 4, .columns = 3, .rows = 2};

TEST(Tps, AShownNumberNeverContradictsItsCategory) {
    for (const auto& [value, shown] : std::map<double, std::string>{{0, "0%"},
                                                                    {0.6, "<1%"},
                                                                    {1, "1%"},
                                                                    {24.7, "24%"},
                                                                    {25, "25%"},
                                                                    {35.6, "36%"},
                                                                    {49.99, "49%"},
                                                                    {100, "100%"}}) {
        EXPECT_EQ(formatTps({value}), shown);
    }
}

TEST(Aipco, AScoreJustBelowTheCutoffDoesNotLookEqualToIt) {
    EXPECT_EQ(formatScoreAndCutoff(0.49996, 0.5).first, "0.49996");
    EXPECT_EQ(headline({.status = Status::Ok, .score = 0.5, .cutoff = 0.5}), "0.500, AIPCO+");
}

TEST(Layer, ABlockKeepsItsPlaceAndItsGapsThroughJson) {
    const LayerBlock block{.grid = grid, .column = 1, .row = 1, .columns = 2, .values = {0.1F, Layer::noValue}};
    Layer layer = Layer::empty(LayerKind::Tumor, grid);
    layer.apply(Json::parse(dumped(block)).get<LayerBlock>());
    EXPECT_EQ(layer.valueAt({.x = 12.5, .y = 24}), 0.1F);
    EXPECT_EQ(layer.valueAt({.x = 15, .y = 24}), std::nullopt);
    EXPECT_EQ(layer.valueAt({.x = 9, .y = 24}), std::nullopt);
}

TEST(Layer, ATruncatedOneIsRefused) {
    const std::string bytes = packLayer(Layer::empty(LayerKind::Aipco, grid));
    EXPECT_THROW((void)unpackLayer(bytes.substr(0, bytes.size() - 5)), InputError);
    EXPECT_THROW((void)unpackLayer(bytes.substr(0, 9)), InputError);
}

TEST(Layer, CountedCellsComeBackFromAResultsFolder) {
    const ScratchFolder scratch;
    Layer layer = Layer::empty(LayerKind::Cells, grid, 0.2F);
    layer.values.back() = 1;
    layer.cells = {{.x = 100'000.5F, .y = 2, .radius = 9, .membrane = 0.31F},
                   {.x = 3, .y = 4, .radius = 5, .kind = CellKind::Stroma}};
    writeResultFiles(scratch.path(), {.layers = {layer}});
    const Layer read = readResultFolder(scratch.path()).layers.at(0);
    EXPECT_EQ(read.cells, layer.cells);
    EXPECT_EQ(read.values.back(), 1);

    layer.cells[0].membrane = Layer::noValue;
    EXPECT_THROW((void)unpackLayer(packLayer(layer)), InputError);
}

TEST(Result, ComesBackFromItsFolder) {
    const ScratchFolder scratch;
    const Result result{.method = Method::Tps,
                        .status = Status::NeedsReview,
                        .slide = "Größe.svs",
                        .fragments = {{.positive = {0.1}, .tps = Percent{1.0 / 3}}}};
    writeResultFiles(scratch.path(), {.result = result, .layers = {{LayerKind::GradCam, grid, 3, {1, 2, 3, 4, 5, 6}}}});
    const MappedResult read = readResultFolder(scratch.path());
    EXPECT_EQ(Json(read.result), Json(result));
    EXPECT_EQ(read.result.fragments.at(0).tps, Percent{1.0 / 3});
    EXPECT_EQ(read.result.tps, std::nullopt);
    EXPECT_EQ(read.layers.at(0).grid, grid);
    EXPECT_EQ(read.layers.at(0).scale, 3);
    EXPECT_EQ(read.layers.at(0).values.back(), 6);
}

TEST(JobSpec, ComesBackFromJson) {
    const JobSpec spec =
        TrainingSpec{.preset = Preset::Paper, .seed = ~0ULL, .endpoint = Endpoint::OverallSurvival, .splits = 3};
    const auto read = std::get<TrainingSpec>(jobSpecFromJson(Json::parse(dumped(toJson(spec)))));
    EXPECT_EQ(read.seed, ~0ULL);
    EXPECT_EQ(read.splits, 3);
    EXPECT_EQ(toJson(read), toJson(spec));
}

}  // namespace
}  // namespace immunoslide::testing
