#include <atomic>
#include <numbers>

#include <gmock/gmock.h>

#include "core/annotation/classes.h"
#include "core/annotation/region.h"
#include "core/annotation/wand.h"
#include "core/base/parallel.h"
#include "tests/core/annotation/test_shapes.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using namespace testing;
using ::testing::HasSubstr;

Region regionOf(const Polygons& polygons) {
    return Region::of(polygons);
}

TEST(Classes, StandardNamesAreRespelledAndOwnNamesKept) {
    EXPECT_EQ(canonicalClassName(" tc\u2212 "), "TC-");
    EXPECT_EQ(canonicalClassName("TUMOUR"), "Tumor");
    EXPECT_EQ(canonicalClassName(" Gefäß"), "Gefäß");
    EXPECT_EQ(annotationColor("NÉCROSE"), annotationColor("nécrose"));
    std::set<std::uint32_t> colors{annotationColor("vessel"), annotationColor("")};
    std::ranges::transform(standardClasses(), std::inserter(colors, colors.end()), annotationColor);
    EXPECT_EQ(colors.size(), 14);
}

TEST(Packing, GeometryComesBackExactly) {
    Random random(1);
    for (int round = 0; round < 50; ++round) {
        const Annotation shape{.polygons = randomArea(random),
                               .lines = {{{-0.01, 3.25}, {123456.78, -9}}},
                               .points = Polyline(random.below(3), {random.uniform(), 1})};
        EXPECT_EQ(unpackGeometry(packGeometry(shape)), shape);
    }
    EXPECT_EQ(unpackGeometry(packGeometry({})), Annotation{});
}

TEST(Packing, TheStoredLayoutNeverChanges) {
    const std::string bytes = packGeometry({.points = {{1, -0.02}}});
    EXPECT_EQ(bytes.substr(0, 8), std::string("\x01\x00\x00\x01\x01\xC8\x01\x03", 8));
    EXPECT_EQ(bytes.size(), 12);
}

TEST(Packing, AnyDamageIsNoticed) {
    const std::string bytes =
        packGeometry({.polygons = {{.outline = square(0.001, 0, 9), .holes = {square(1, 1, 1)}}}});
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string changed = bytes;
        changed[at] = static_cast<char>(changed[at] + 1);
        EXPECT_THAT(refusal([&] { (void)unpackGeometry(changed); }), HasSubstr("damaged"));
        EXPECT_THAT(refusal([&] { (void)unpackGeometry(bytes.substr(0, at)); }), HasSubstr("damaged"));
    }
}

TEST(Editing, ObeysTheLawsOfSets) {
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        const Polygons a = randomArea(random);
        const Polygons b = randomArea(random);
        const double shared = areaOf(intersect(a, b));
        EXPECT_NEAR(areaOf(unite(a, b)), areaOf(a) + areaOf(b) - shared, 1e-4);
        EXPECT_NEAR(areaOf(subtract(a, b)), areaOf(a) - shared, 1e-4);
        EXPECT_NEAR(areaOf(unite(subtract(a, b), intersect(b, a))), areaOf(a), 1e-4);
        EXPECT_EQ(repaired(unite(a, b)), unite(a, b));
        EXPECT_EQ(subtract(a, a), Polygons());
        EXPECT_NEAR(areaOf(unite({}, a)), areaOf(subtract(a, {})), 1e-4);
    }
}

TEST(Editing, ShapesHaveTheirTextbookAreas) {
    using std::numbers::pi;
    const SlideRect box{.x = 10, .y = 20, .width = 200, .height = 100};
    EXPECT_NEAR(areaOf(ellipseShape(box, 30)), pi * 100 * 50, 10);
    EXPECT_NEAR(boundsOf(rectangleShape(box, 90)).height, 200, 1e-9);
    EXPECT_TRUE(rectangleShape({.width = 5}).empty());
    Polyline path;
    for (int step = 0; step <= 100; ++step) {
        path.push_back({step * 2.0, 0});
    }
    EXPECT_NEAR(areaOf(brushStroke(path, 10)), 200 * 20 + pi * 100, 2);
    EXPECT_NEAR(areaOf(brushStroke(Polyline{{5, 5}}, 10)), pi * 100, 2);
    EXPECT_EQ(simplified(brushStroke(path, 10), 0.1).size(), 1);
    EXPECT_LT(simplified(ellipseShape(box), 1).at(0).outline.size(), 40);
}

TEST(Editing, HitsMissHolesAndFindLinesAndPoints) {
    const Annotation shape{.polygons = {{.outline = square(0, 0, 100), .holes = {square(40, 40, 20)}}},
                           .lines = {{{200, 0}, {300, 0}, {300, 100}}},
                           .points = {{500, 500}}};
    for (const SlidePoint point : Polyline{{10, 10}, {-1, 50}, {41, 50}, {250, 1}, {501, 501}}) {
        EXPECT_TRUE(hitTest(shape, point, 2)) << point.x;
    }
    for (const SlidePoint point : Polyline{{50, 50}, {-3, 50}, {250, 50}}) {
        EXPECT_FALSE(hitTest(shape, point, 2)) << point.x;
    }
}

TEST(Editing, VerticesAreAddedMovedAndRemoved) {
    const Annotation shape{.polygons = {{.outline = square(0, 0, 100), .holes = {{{40, 40}, {50, 40}, {40, 50}}}}}};
    const Vertex added = nearestEdge(shape, {-1, 50}, 2).value();
    const Annotation wider = withVertexMoved(withVertexInserted(shape, added), added, {-10, 50});
    EXPECT_DOUBLE_EQ(areaOf(wider.polygons), 10000 + 500 - 50);
    EXPECT_EQ(withVertexRemoved(wider, added), shape);
    EXPECT_DOUBLE_EQ(areaOf(withVertexRemoved(shape, nearestVertex(shape, {41, 41}, 2).value()).polygons), 10000);
    EXPECT_THAT(refusal([&] { (void)withVertexRemoved(shape, {.path = 2}); }), HasSubstr("no longer"));
}

TEST(Editing, AMovedVertexNeverLeavesTheShapeInvalid) {
    Random random(3);
    for (int round = 0; round < 1500; ++round) {
        const Annotation shape{.polygons = randomArea(random, round % 2 == 0)};
        const SlidePoint near{random.uniform(0, 300), random.uniform(0, 300)};
        Vertex vertex = (round % 3 == 0 ? nearestEdge(shape, near, 1e4) : nearestVertex(shape, near, 1e4)).value();
        const SlidePoint to{10 * std::round(vertex.position.x / 10 + 3 * random.normal()),
                            10 * std::round(vertex.position.y / 10 + 3 * random.normal())};
        vertex.position = to;
        const Annotation moved =
            round % 3 == 0 ? withVertexInserted(shape, vertex) : withVertexMoved(shape, vertex, to);
        ASSERT_EQ(repaired(moved.polygons), moved.polygons) << round;
    }
}

TEST(Wand, FollowsOneColourAndKeepsOnlyLargeHoles) {
    RgbImage image = RgbImage::white(300, 200);
    const auto paint = [&](int left, int top, int side, std::array<std::uint8_t, 3> color) {
        for (int y = top; y < top + side; ++y) {
            for (int x = left; x < left + side; ++x) {
                std::ranges::copy(color, image.pixels.begin() + std::ptrdiff_t{3} * (y * image.width + x));
            }
        }
    };
    paint(20, 20, 150, {150, 90, 40});
    paint(200, 20, 50, {150, 90, 40});
    paint(100, 100, 40, {255, 255, 255});
    paint(50, 120, 5, {255, 255, 255});
    const SlideRect area{.x = 1000, .y = 2000, .width = 1200, .height = 800};
    const Polygons shape = wandShape(image, area, {1200, 2200}, 37);
    ASSERT_EQ(shape.size(), 1);
    EXPECT_EQ(shape[0].holes.size(), 1);
    EXPECT_NEAR(areaOf(shape) / 16, 150 * 150 - 40 * 40, 400);
    EXPECT_NEAR(boundsOf(shape).center().x, 1000 + 4 * 95, 1);
    EXPECT_DOUBLE_EQ(areaOf(wandShape(image, area, {1200, 2200}, 200)), 1200 * 800);
    EXPECT_TRUE(wandShape(image, area, {999, 2200}).empty());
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
