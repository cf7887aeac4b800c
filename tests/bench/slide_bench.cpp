// Times a cold 1920 × 1080 field: one openslide_read_region against Slide::draw in tiles on every core.
// Usage: bench-slides [FOLDER_OF_TEST_DATA]

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <format>
#include <functional>
#include <iostream>
#include <vector>

#include <openslide/openslide.h>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/slide/slide.h"
#include "tests/bench/tissue_mosaic.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

constexpr int fieldWidth = 1920;
constexpr int fieldHeight = 1080;
constexpr int rounds = 15;

struct Times {
    std::vector<double> wall;
    std::vector<double> cpu;

    void add(const std::function<void()>& work) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t cpuStart = std::clock();
        work();
        cpu.push_back(1e3 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC);
        wall.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// In squares of the stored tiles' size that lie on those tiles, as the viewer asks for them.
void drawField(const Slide& slide, SlidePoint corner, const SlideLevel& level, int shrink,
               std::vector<std::uint32_t>& pixels) {
    const int side = level.tileWidth;
    const double step = side * level.downsample * shrink;
    const auto first = [&](double start) { return static_cast<int>(start / step); };
    const auto count = [&](double start, int length) { return first(start + length * step / side) + 1 - first(start); };
    const int columns = count(corner.x, fieldWidth);
    const int tiles = columns * count(corner.y, fieldHeight);
    const PixelBuffer all{.pixels = pixels.data(), .stride = side};
    parallelFor(static_cast<std::size_t>(tiles), coreCount(), [&](std::size_t index) {
        const std::div_t place = std::div(static_cast<int>(index), columns);
        slide.draw({(first(corner.x) + place.rem) * step, (first(corner.y) + place.quot) * step, step, step},
                   all.part(0, static_cast<int>(index) * side, side, side));
    });
}

/// OpenSlide reads the same area from the same level; the shrinking that its caller must then do is not timed.
void compare(std::string_view name, const Path& path, std::size_t levelIndex, int shrink) {
    std::vector<std::uint32_t> pixels(std::size_t{4} * fieldWidth * fieldHeight, 1);
    Random random(1);
    Times theirs;
    Times ours;
    double downsample = 1;
    for (int round = 0; round < rounds; ++round) {
        // Opened anew, so that no decoded tile is left.
        const Slide slide(path);
        const SlideLevel& level = slide.info().levels.at(levelIndex);
        downsample = level.downsample * shrink;
        const auto anywhere = [&](std::int64_t size, int field) {
            return std::round(random.uniform(0, std::max(0.0, static_cast<double>(size) - field * downsample)));
        };
        const SlidePoint corner{anywhere(slide.info().width, fieldWidth), anywhere(slide.info().height, fieldHeight)};
        openslide_t* handle = openslide_open(path.c_str());
        theirs.add([&] {
            openslide_read_region(handle, pixels.data(), std::llround(corner.x), std::llround(corner.y),
                                  static_cast<std::int32_t>(levelIndex), std::int64_t{fieldWidth} * shrink,
                                  std::int64_t{fieldHeight} * shrink);
        });
        openslide_close(handle);
        ours.add([&] { drawField(slide, corner, level, shrink, pixels); });
    }
    std::cout << std::format("| {} | {:.0f} | {:.1f} ({:.1f}) | {:.1f} ({:.1f}) | {:.1f}× |\n", name, downsample,
                             median(theirs.wall), median(theirs.cpu), median(ours.wall), median(ours.cpu),
                             median(theirs.wall) / median(ours.wall))
              << std::flush;
}

void run(const Path& data) {
    const ScratchFolder scratch;
    const Path aperio = data / "slides/aperio";
    const Path tissue = aperio / "CMU-1-Small-Region.svs";
    writeTissueMosaic(scratch / "mosaic.svs", tissue, MosaicStyle::Aperio);
    writeTissueMosaic(scratch / "mosaic.tif", tissue, MosaicStyle::Generic);
    std::cout << std::format("Medians of {} fields, in ms of wall (and processor) time, on {} cores\n\n", rounds,
                             coreCount())
              << "| Slide | Downsample | OpenSlide | ImmunoSlide | Sooner by |\n| --- | --- | --- | --- | --- |\n";
    for (const auto& [name, path] : {std::pair{"100,000 px Aperio JPEG", scratch / "mosaic.svs"},
                                     {"100,000 px generic JPEG", scratch / "mosaic.tif"},
                                     {"Aperio JPEG 2000, YCbCr", aperio / "msk-ihc-1065626.svs"}}) {
        compare(name, path, 0, 1);
        compare(name, path, 0, 2);
        compare(name, path, 1, 1);
    }
    compare("Aperio JPEG", tissue, 0, 1);
    compare("Aperio JPEG 2000, RGB", aperio / "tcga-cr-7395-01a-01-ts1.svs", 0, 1);
}

}  // namespace
}  // namespace immunoslide::testing

int main(int argc, char** argv) {
    immunoslide::testing::run(argc > 1 ? immunoslide::Path(argv[1]) : immunoslide::testing::testData());
}
