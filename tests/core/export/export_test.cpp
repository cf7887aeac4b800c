#include <cmath>

#include <gmock/gmock.h>
#include <openslide/openslide.h>
#include <sys/resource.h>

#include "core/annotation/annotation_file.h"
#include "core/annotation/editing.h"
#include "core/base/random.h"
#include "core/export/cell_outlines.h"
#include "core/export/map_export.h"
#include "tests/bench/tissue_mosaic.h"
#include "tests/support/numbers.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr float none = Layer::noValue;

TEST(CellOutlines, RandomMapsGiveValidPolygonsThatCoverExactlyTheirCells) {
    Random random(3);
    for (int round = 0; round < 60; ++round) {
        Layer layer = Layer::empty(LayerKind::Tumor,
                                   {.origin = {5, 7}, .cellWidth = 10, .cellHeight = 4, .columns = 13, .rows = 11});
        const double density = random.uniform(0.3, 0.9);
        std::ranges::generate(layer.values, [&] { return random.chance(density) ? 1 : random.chance(0.5) ? 0 : none; });
        const Annotation shape{.polygons =
                                   outlineCells(layer, {0, 0, 999, 999}, [](float value) { return value > 0; })};
        EXPECT_TRUE(repaired(shape.polygons) == shape.polygons) << round;
        EXPECT_DOUBLE_EQ(areaOf(shape.polygons), 40.0 * static_cast<double>(std::ranges::count(layer.values, 1)));
        for (std::size_t cell = 0; cell < layer.values.size(); ++cell) {
            ASSERT_EQ(hitTest(shape, layer.grid.cell(cell).center(), 0), layer.values[cell] == 1) << round;
        }
    }
}

TEST(CellOutlines, CellsMergeKeepHolesAndStopAtTheSlidesEdge) {
    const Layer layer{.grid = {.cellWidth = 10, .cellHeight = 10, .columns = 4, .rows = 3},
                      .values = {1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1}};
    const Polygons polygons = outlineCells(layer, {0, 0, 25, 30}, [](float value) { return value > 0; });
    ASSERT_EQ(polygons.size(), 1U);
    EXPECT_EQ(polygons[0].outline.size(), 4U);
    EXPECT_EQ(polygons[0].holes.size(), 1U);
    EXPECT_EQ(areaOf(polygons), 25 * 30 - 100);
}

class MapExport : public ::testing::Test {
protected:
    void SetUp() override {
        REQUIRE_TEST_DATA();
        use(testData() / "slides/aperio/CMU-1-Small-Region.svs");
    }

    void use(const Path& path) {
        slide.emplace(path);
        result.slide = path;
        result.fingerprint = slide->info().fingerprint;
    }
    Path exported(const char* name, const MapExportOptions& options = {}) {
        exportMap(scratch / name, layer, result, *slide, options);
        return scratch / name;
    }
    std::vector<Annotation> outlines(const MapExportOptions& options = {}) {
        return readAnnotations(exported("map.geojson", options), {.slide = slide->info()}).annotations;
    }

    using Handle = std::unique_ptr<openslide_t, decltype(&openslide_close)>;
    static Handle opened(const Path& path) { return {openslide_open(path.c_str()), &openslide_close}; }
    static double pixelSizeOf(const Handle& map) {
        return testing::numberIn(openslide_get_property_value(map.get(), "openslide.mpp-x"));
    }
    static std::uint32_t pixelOf(const Handle& map, int level, double x, double y) {
        std::uint32_t pixel = 1;
        openslide_read_region(map.get(), &pixel, std::llround(x), std::llround(y), level, 1, 1);
        return pixel;
    }

    ScratchFolder scratch;
    std::optional<Slide> slide;
    Result result{.status = Status::Ok, .model = {.name = "detector"}};
    Layer layer{.kind = LayerKind::Tumor,
                .grid = {.origin = {1000, 2000}, .cellWidth = 64.4, .cellHeight = 64, .columns = 3, .rows = 1},
                .values = {0.25F, 0.75F, none}};
};

TEST_F(MapExport, GeoJsonOutlinesTheCellsFromTheThresholdUp) {
    const std::vector<Annotation> tumor = outlines();
    ASSERT_EQ(tumor.size(), 1U);
    EXPECT_EQ(tumor[0].className, "Tumor");
    EXPECT_NEAR(boundsOf(tumor[0]).x, 1064.4, 0.01);
    EXPECT_NEAR(areaOf(tumor[0].polygons), 64.4 * 64, 1);
    EXPECT_NEAR(areaOf(outlines({.threshold = 0.25F}).at(0).polygons), 2 * 64.4 * 64, 1);
    EXPECT_THAT(readFile(exported("map.geojson", {.threshold = 0.9F}), megabyte), Not(HasSubstr("Polygon")));
    EXPECT_THAT(refusal([&] { exported("map.geojson", {.threshold = 50}); }), HasSubstr("from 0 to 1"));
}

TEST_F(MapExport, GeoJsonHasOneShapeForEachClassOrSign) {
    const auto classes = [&] {
        std::vector<std::string> names;
        std::ranges::transform(outlines(), std::back_inserter(names), &Annotation::className);
        return names;
    };
    layer.kind = LayerKind::Regions;
    layer.values = {0, 6, 0};
    EXPECT_THAT(classes(), ::testing::ElementsAre("TC+", "Stroma"));
    layer.kind = LayerKind::GradCam;
    layer.values = {0.6F, 0.1F, -0.6F};
    EXPECT_THAT(classes(), ::testing::ElementsAre("For benefit", "Against benefit"));
}

TEST_F(MapExport, QuPath1278GeoJsonCountsFromTheScannedAreaOfAMirax) {
    use(testData() / "slides/mirax_incomplete/Mirax2-Fluorescence-2.mrxs");
    layer.grid.origin = {9153 + 100, 102'664 + 777};
    EXPECT_THAT(readFile(exported("map.geojson"), megabyte), AllOf(HasSubstr("777"), Not(HasSubstr("103441"))));
    EXPECT_EQ(boundsOf(outlines().at(0)).y, 103'441);
    EXPECT_THAT(readFile(exported("map.geojson", {.qupathOrigin = false}), megabyte), HasSubstr("103441"));
    EXPECT_EQ(boundsOf(outlines({.qupathOrigin = false}).at(0)).y, 103'441);
}

TEST_F(MapExport, CsvHasWsInfersColumns) {
    EXPECT_EQ(readFile(exported("map.CSV"), megabyte),
              "minx,miny,width,height,prob_Tumor,notice\n"
              "1000,2000,64,64,0.25,Research use only. Made by a model\n"
              "1064,2000,65,64,0.75,Research use only. Made by a model\n");
    layer.kind = LayerKind::Regions;
    layer.values = {1, none, none};
    EXPECT_THAT(readFile(exported("map.csv"), megabyte),
                AllOf(StartsWith("minx,miny,width,height,class,prob_TC+,prob_TC-,"),
                      HasSubstr(",64,64,TC-,0,1,0,0,0,0,0,0,Research")));
}

TEST_F(MapExport, TiffIsRegisteredLosslessAndHasThePixelSizeThatWasUsed) {
    const MapColors colors = [](float value) { return value < 0.5F ? 0xFF123456 : 0xFFABCDEF; };
    const Handle map = opened(exported("map.tif", {.colors = colors, .downsample = 1}));
    ASSERT_EQ(openslide_get_level_count(map.get()), 4);
    EXPECT_NEAR(pixelSizeOf(map), 0.499, 1e-6);
    EXPECT_EQ(pixelOf(map, 0, 999, 2000), 0U);
    EXPECT_EQ(pixelOf(map, 0, 1000, 1999), 0U);
    EXPECT_EQ(pixelOf(map, 0, 1000, 2000), 0xFF123456);
    EXPECT_EQ(pixelOf(map, 0, 1063, 2063), 0xFF123456);
    EXPECT_EQ(pixelOf(map, 0, 1064, 2063), 0xFFABCDEF);
    EXPECT_EQ(pixelOf(map, 0, 1129, 2063), 0U);
    for (int level = 1; level < 4; ++level) {
        EXPECT_EQ(pixelOf(map, level, 1080, 2016), 0xFFABCDEF) << level;
    }
    result.mpp = MicronsPerPixel{0.25};
    EXPECT_NEAR(pixelSizeOf(opened(exported("map.tif"))), 8 * 0.25, 1e-6);
}

TEST_F(MapExport, TiaToolbox988ALargeSlideNeedsNoSlideSizedCanvas) {
    writeTissueMosaic(scratch / "large.svs", slide->path(), MosaicStyle::Aperio);
    use(scratch / "large.svs");
    layer = Layer::empty(LayerKind::Tumor, {.cellWidth = 100, .cellHeight = 100, .columns = 1000, .rows = 1000});
    layer.values.back() = 1;
    const Handle map = opened(exported("map.tif"));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    EXPECT_LT(usage.ru_maxrss, 300'000) << "kB; the map's first level alone has 625 MB";
    EXPECT_EQ(pixelOf(map, 0, 12'499, 12'499), 0xFFFDE725);
    EXPECT_EQ(pixelOf(map, 0, 12'486, 12'499), 0U);
}

TEST_F(MapExport, AnonymizeSlide12EachFormatIsMarkedAndTellsNothingOfThePatient) {
    result.model.demo = true;
    for (const char* name : {"map.geojson", "map.csv", "map.tif"}) {
        const std::string bytes = readFile(exported(name), megabyte);
        EXPECT_THAT(bytes, AllOf(HasSubstr("Research use only"), HasSubstr("Demo model"))) << name;
        EXPECT_THAT(bytes, Not(::testing::ContainsRegex("CMU|Aperio|b414003d|12/29/09"))) << name;
    }
    EXPECT_TRUE(Slide(scratch / "map.tif").associatedImageNames().empty());
}

TEST_F(MapExport, ARefusedOrCancelledExportLeavesNothing) {
    EXPECT_THAT(refusal([&] { exported("map.png"); }), HasSubstr(".geojson, .csv or .tif"));
    const Progress cancel([](std::string_view, double) { throw Cancelled(); });
    EXPECT_THROW(exportMap(scratch / "map.tif", layer, result, *slide, {}, cancel), Cancelled);
    result.fingerprint = "another";
    EXPECT_THAT(refusal([&] { exported("map.csv"); }), HasSubstr("not the slide"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
    use(scratch.write("slide.tif", readFile(slide->path(), 9 * megabyte)));
    EXPECT_THAT(refusal([&] { exported("slide.tif"); }), HasSubstr("the slide itself"));
}

}  // namespace
}  // namespace immunoslide::testing
