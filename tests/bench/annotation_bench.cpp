// Times editing, storing, comparing and exchanging annotations at the sizes that the application must handle.

#include <cmath>
#include <ctime>
#include <format>
#include <functional>
#include <iostream>
#include <numbers>

#include "core/annotation/annotation_file.h"
#include "core/annotation/concordance.h"
#include "core/annotation/editing.h"
#include "core/annotation/wand.h"
#include "core/base/random.h"

namespace immunoslide {
namespace {

void measure(std::string_view name, int repeats, const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    for (int repeat = 0; repeat < repeats; ++repeat) {
        work();
    }
    const double milliseconds = 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / repeats;
    std::cout << std::format("{:<52}{:10.2f} ms of CPU\n", name, milliseconds) << std::flush;
}

Polygon blob(Random& random, SlidePoint center, double radius, int vertices) {
    Polygon polygon;
    for (int vertex = 0; vertex < vertices; ++vertex) {
        const double angle = 2 * std::numbers::pi * vertex / vertices;
        const double reach = radius + random.uniform(-4, 4);
        polygon.outline.push_back({center.x + reach * std::cos(angle), center.y + reach * std::sin(angle)});
    }
    return polygon;
}

void timeEditing() {
    Random random(1);
    const Annotation shape{.polygons = {blob(random, {50000, 50000}, 40000, 100000)}};
    const Vertex vertex{.index = 500, .position = shape.polygons[0].outline[500]};
    const SlidePoint at = vertex.position;
    const Polygons dab = brushStroke({&at, 1}, 60);
    const std::string packed = packGeometry(shape);
    measure("100,000 vertices: brush dab", 5, [&] { (void)unite(shape.polygons, dab); });
    measure("100,000 vertices: eraser dab", 5, [&] { (void)subtract(shape.polygons, dab); });
    measure("100,000 vertices: vertex move", 20, [&] { (void)withVertexMoved(shape, vertex, {at.x + 50, at.y}); });
    measure("100,000 vertices: vertex move across an edge", 3,
            [&] { (void)withVertexMoved(shape, vertex, {at.x + 9, at.y + 50}); });
    measure("100,000 vertices: hit test", 20, [&] { (void)hitTest(shape, {0, 0}, 3); });
    measure("100,000 vertices: pack", 20, [&] { (void)packGeometry(shape); });
    measure("100,000 vertices: unpack", 20, [&] { (void)unpackGeometry(packed); });
    const RgbImage image = RgbImage::white(512, 512);
    measure("wand on 512 by 512 pixels", 10, [&] { (void)wandShape(image, {0, 0, 512, 512}, {9, 9}); });
}

/// 10,000 shapes of 40 vertices inside one Tumor outline. A tenth have the other class.
RaterAnnotations rater(int number) {
    Random random(2, static_cast<std::uint64_t>(number));
    RaterAnnotations drawn{.rater = std::to_string(number)};
    drawn.annotations.push_back({.className = "Tumor", .polygons = {blob(random, {15000, 15000}, 22000, 5000)}});
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 100; ++column) {
            const SlidePoint center{column * 300 + random.uniform(0, 40), row * 300 + random.uniform(0, 40)};
            drawn.annotations.push_back(
                {.className = random.chance(0.1) ? "TC-" : "TC+", .polygons = {blob(random, center, 100, 40)}});
        }
    }
    return drawn;
}

void timeManyShapes() {
    const std::vector raters{rater(1), rater(2), rater(3)};
    measure("10,000 shapes each: concordance of 2 raters", 1, [&] { (void)concordanceOf({raters.data(), 2}); });
    measure("10,000 shapes each: concordance of 3 raters", 1, [&] { (void)concordanceOf(raters); });
    const StagedFolder scratch(std::filesystem::temp_directory_path() / "immunoslide-bench");
    for (const char* name : {"a.geojson", "a.xml"}) {
        const Path file = scratch.path() / name;
        const std::string_view format = nameOf(exportFormatOf(file));
        measure(std::format("10,000 shapes: write {}", format), 1,
                [&] { writeAnnotations(file, raters[0].annotations); });
        measure(std::format("10,000 shapes: read {}", format), 1, [&] { (void)readAnnotations(file); });
    }
}

}  // namespace
}  // namespace immunoslide

int main() {
    immunoslide::timeEditing();
    immunoslide::timeManyShapes();
}
