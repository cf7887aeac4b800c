// Times the TPS scorer on 2.56 cm² of solid tumour: a million squares of a network's map, or a million counted cells.

#include <algorithm>
#include <cmath>
#include <ctime>
#include <format>
#include <functional>
#include <iostream>

#include "tests/support/tps_maps.h"

namespace immunoslide {
namespace {

void report(const char* what, const std::function<void()>& work) {
    std::vector<double> times(7);
    for (double& time : times) {
        const std::clock_t start = std::clock();
        work();
        time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::ranges::sort(times);
    std::cout << std::format("  {:40}{:7.1f} ms of CPU time\n", what, times[times.size() / 2]);
}

Corrections twentyEdits() {
    Corrections corrections;
    for (int edit = 0; edit < 20; ++edit) {
        Polygon circle;
        for (int vertex = 0; vertex < 500; ++vertex) {
            const double angle = 6.283 * vertex / 500;
            circle.outline.push_back(
                {.x = 1500.0 * edit + 2000 * std::cos(angle), .y = 1500.0 * edit + 2000 * std::sin(angle)});
        }
        corrections.edits.push_back({.area = {circle}});
    }
    return corrections;
}

void timeTheScorer(TpsMethod method) {
    constexpr int side = 1000;
    const Result raw{.mpp = MicronsPerPixel{0.5}, .tpsMethod = method};
    const std::vector<Layer> layers = testing::stripLayers(
        {{0, side / 2, RegionClass::TumorPositive}, {side / 2, side, RegionClass::TumorNegative}}, method, side, side);
    const Corrections corrections = twentyEdits();
    std::cout << nameOf(method) << '\n';
    report("Find the fragments, once", [&] { static_cast<void>(TpsScorer(raw, layers)); });
    const TpsScorer scorer(raw, layers);
    report("Score with 20 excluded regions", [&] { static_cast<void>(scorer.score(corrections)); });
    report("The same, with foci and the map", [&] { static_cast<void>(scorer.review(corrections)); });
}

}  // namespace
}  // namespace immunoslide

int main() {
    immunoslide::timeTheScorer(immunoslide::TpsMethod::RegionNetwork);
    immunoslide::timeTheScorer(immunoslide::TpsMethod::CellCount);
}
