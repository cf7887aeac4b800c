#include <atomic>

#include <gmock/gmock.h>

#include "core/annotation/geojson.h"
#include "core/annotation/region.h"
#include "core/base/parallel.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using ::testing::HasSubstr;

std::vector<SlidePoint> square(double x, double y, double side) {
    return {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}};
}

Region regionOf(const std::vector<Polygon>& polygons) {
    return Region::ofClass(std::vector<Annotation>{{.className = "Tumor", .polygons = polygons}}, "Tumor");
}

std::vector<Annotation> parsed(std::string_view text) {
    const testing::ScratchFolder folder;
    return readGeoJson(folder.write("a.geojson", text));
}

std::string refusalOf(std::string_view text) {
    return testing::refusal([&] { static_cast<void>(parsed(text)); });
}

TEST(GeoJson, EveryQuPathLayoutIsRead) {
    REQUIRE_TEST_DATA();
    const auto read = [](const char* name) { return readGeoJson(testing::testData() / "annotations/qupath" / name); };
    const auto area = [&](const char* name, const char* className) {
        return Region::ofClass(read(name), className).area();
    };
    // The areas are sums of the shoelace formula over each file's rings.
    EXPECT_NEAR(area("old_array_multipolygon_hole.json", "Invborder"), 1545939627.6, 1);
    EXPECT_NEAR(area("single_feature_holed.geojson", ""), 7827735.3, 1);
    EXPECT_NEAR(area("qupath05.geojson", "I") + area("qupath05.geojson", "UT"), 168998, 1);
    EXPECT_NEAR(area("ellipses_points.geojson", "Tumor"), 328610.7, 1);
    EXPECT_EQ(read("ellipses_points.geojson").at(0), Annotation{.className = "calib1"});
    EXPECT_EQ(read("cells_with_nuclei.geojson").at(1).className, "Other");
}

TEST(GeoJson, TheClassificationComesBeforeTheName) {
    const std::vector<Annotation> read = parsed(
        "\xEF\xBB\xBF"
        R"([{"geometry": null, "properties": {"name": "n", "classification": {"name": "a"}}},
            {"geometry": {"type": "LineString"}, "properties": {"name": "n", "classification": "b"}},
            {"geometry": {"type": "Point"}, "properties": {"name": "n", "classification": null}}])");
    EXPECT_EQ(read, (std::vector<Annotation>{{.className = "a"}, {.className = "b"}, {.className = "n"}}));
}

TEST(GeoJson, WhatIsWrittenReadsBackTheSame) {
    const testing::ScratchFolder folder;
    const std::vector<Annotation> written{
        {.className = "Nécrose \"1\"", .polygons = {{.outline = square(0.25, 0, 10), .holes = {square(2, 2, 1)}}}},
        {.polygons = {{.outline = square(0, 0, 1)}, {.outline = square(5, 5, 1)}}}};
    writeGeoJson(folder / "a.geojson", written);
    EXPECT_EQ(readGeoJson(folder / "a.geojson"), written);
}

TEST(GeoJson, ARefusalNamesTheFileAndTheFeature) {
    EXPECT_THAT(refusalOf(R"([{"type": "Point"}, {"type": "Polygon", "coordinates": [[[0, "x"]]]}])"),
                HasSubstr("a.geojson, feature 2: a position must be a pair of numbers"));
    EXPECT_THAT(refusalOf(R"({"type": "Polygon", "coordinates": [[[0, 1e300]]]})"), HasSubstr("on no slide"));
    EXPECT_THAT(refusalOf(R"({"type": "Polygon", "coordinates": [[[0, 1e999]]]})"), HasSubstr("too large"));
    EXPECT_THAT(refusalOf(R"({"features": [)"), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf(R"({"name": "settings"})"), HasSubstr("not a GeoJSON feature"));
    EXPECT_THAT(refusalOf(std::string(1000000, '[')), HasSubstr("levels deep"));
}

TEST(Region, ClassNamesMatchInAnyCaseAndOverlapsCountOnce) {
    const std::vector<Annotation> annotations{{.className = "tc\u2212", .polygons = {{.outline = square(0, 0, 10)}}},
                                              {.className = "TC-", .polygons = {{.outline = square(5, 0, 10)}}},
                                              {.className = "TC+", .polygons = {{.outline = square(50, 0, 10)}}}};
    EXPECT_DOUBLE_EQ(Region::ofClass(annotations, "TC-").area(), 150);
    EXPECT_TRUE(Region::ofClass(annotations, "Stroma").empty());
}

TEST(Region, InvalidRingsAreRepaired) {
    EXPECT_DOUBLE_EQ(regionOf({{.outline = {{0, 0}, {10, 10}, {10, 0}, {0, 10}}}}).area(), 50);
    EXPECT_TRUE(regionOf({{.outline = {{0, 0}, {5, 5}}}, {.outline = {{0, 0}, {1, 1}, {2, 2}}}, {}}).empty());
}

TEST(Region, CoversItsBoundaryButNotItsHoles) {
    const Region region = regionOf({{.outline = square(0, 0, 100), .holes = {square(40, 40, 10)}}});
    EXPECT_DOUBLE_EQ(region.area(), 9900);
    EXPECT_TRUE(region.covers(SlidePoint{.x = 0, .y = 5}));
    EXPECT_FALSE(region.covers(SlidePoint{.x = 45, .y = 45}));
    EXPECT_TRUE(region.covers(SlideRect{.x = 0, .y = 0, .width = 40, .height = 100}));
    EXPECT_FALSE(region.covers(SlideRect{.x = 0, .y = 0, .width = 60, .height = 60}));
    EXPECT_FALSE(Region().covers(SlidePoint{}));
}

TEST(Region, CombinesAsSetsDo) {
    const Region left = regionOf({{.outline = square(0, 0, 10)}});
    const Region overlapping = regionOf({{.outline = square(6, 0, 10)}});
    EXPECT_DOUBLE_EQ(left.united(overlapping).area(), 160);
    EXPECT_DOUBLE_EQ(left.intersected(overlapping).area(), 40);
    EXPECT_DOUBLE_EQ(left.subtracted(overlapping).area(), 60);
    EXPECT_DOUBLE_EQ(Region().united(left).intersected(left).subtracted({}).area(), 100);
    EXPECT_TRUE(left.subtracted(left).empty());
    EXPECT_TRUE(left.intersected(regionOf({{.outline = square(10, 0, 10)}})).empty());
    EXPECT_THAT(left.united(regionOf({{.outline = square(30, 5, 2)}})).partBounds(),
                ::testing::UnorderedElementsAre(SlideRect{0, 0, 10, 10}, SlideRect{30, 5, 2, 2}));
}

TEST(Region, ManyThreadsMayAskAtOnce) {
    const Region region = regionOf({{.outline = {{-0.5, -0.5}, {2001, -0.5}, {-0.5, 2001}}}});
    std::atomic<int> covered = 0;
    parallelFor(300, 4, [&](std::size_t row) {
        for (int column = 0; column < 300; ++column) {
            const SlideRect cell{.x = column * 10.0, .y = static_cast<double>(row) * 10, .width = 10, .height = 10};
            covered += region.covers(cell) ? 1 : 0;
        }
    });
    EXPECT_EQ(covered, 199 * 200 / 2);
}

}  // namespace
}  // namespace immunoslide
