// Times the study's shape store on a slide with 10,000 shapes, and with one of 100,000 vertices. Edits include the
// wait for the disk.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <iostream>

#include "tests/support/test_review.h"

namespace immunoslide {
namespace {

Annotation circle(const std::string& id, double x, int vertices) {
    Annotation shape{.id = id, .className = "TC+", .polygons = {{}}};
    for (int vertex = 0; vertex < vertices; ++vertex) {
        const double angle = 6.283 * vertex / vertices;
        shape.polygons[0].outline.push_back({.x = x + 50 * std::cos(angle), .y = 50 * std::sin(angle)});
    }
    return shape;
}

void report(const char* what, int runs, const std::function<void(int)>& work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work(run);
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    std::cout << std::format("{:44}{:8.1f} ms (median of {})\n", what, times[times.size() / 2], runs);
}

void timeTheStore() {
    const testing::ReviewStudy review(1);
    AnnotationStore store = review.study.annotations();
    const auto editOne = [&](int run) { store.apply({.slide = 1, .put = {circle("edited", run, 40)}}); };
    report("Edit a shape on an empty slide", 51, editOne);
    std::vector<Annotation> shapes(10'000);
    std::ranges::generate(shapes, [x = 0.0]() mutable { return circle("", x += 100, 40); });
    report("Import 10,000 shapes of 40 vertices", 1, [&](int) { store.import(1, "", shapes, "benchmark"); });
    report("Edit one of them", 51, editOne);
    report("Load them", 5, [&](int) { static_cast<void>(store.of(1)); });
    report("Ask whether they changed", 11, [&](int) { static_cast<void>(store.revision(1)); });
    ShapeEdit large{.slide = 1, .put = {circle("large", 0, 100'000)}};
    report("Edit a shape of 100,000 vertices", 11, [&](int) {
        ++large.put[0].polygons[0].outline[0].x;
        store.apply(large);
    });
}

}  // namespace
}  // namespace immunoslide

int main() {
    immunoslide::timeTheStore();
}
