#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "core/cells/cell_search.h"
#include "core/slide/image_file.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

using ::testing::Each;
using ::testing::Field;
using ::testing::Gt;
using ::testing::Lt;

constexpr float usualThreshold = 0.04F;

/// Optical densities of haematoxylin, DAB and carbon.
using Dyes = cv::Scalar;

/// A drawn piece of tissue, whose lengths are µm.
class Section {
public:
    /// Below it lies as much glass.
    explicit Section(cv::Size size) : dyes_(2 * size.height * fine, size.width * fine, cv::Vec3f()) {
        dyes_.rowRange(0, size.height * fine) = Dyes(0.06);
    }

    void fill(cv::Point center, cv::Size2f radii, const Dyes& dyes) {
        cv::ellipse(dyes_, center * fine, radii * static_cast<float>(fine), 30, 0, 360, dyes, cv::FILLED);
    }
    void ring(cv::Point center, int radius, const Dyes& dyes, double degrees = 360) {
        cv::ellipse(dyes_, center * fine, cv::Size(radius, radius) * fine, 0, 0, degrees, dyes, fine);
    }
    void nucleus(cv::Point center, double hematoxylin = 0.5) { fill(center, {4.8F, 4}, {hematoxylin}); }

    /// In the order of their x.
    [[nodiscard]] std::vector<CountedCell> cells(double mpp = 0.5, std::optional<SlidePoint> focus = {}) const {
        cv::Mat light;
        constexpr float ln10 = -2.3026F;
        cv::transform(dyes_, light, cv::Matx33f(0.65F, 0.27F, 1, 0.70F, 0.57F, 1, 0.29F, 0.78F, 1) * ln10);
        cv::exp(light, light);
        cv::resize(light, light, {}, 1 / (fine * mpp), 1 / (fine * mpp), cv::INTER_AREA);
        RgbImage image = RgbImage::white(light.cols, light.rows);
        cv::Mat pixels(light.size(), CV_8UC3, image.pixels.data());
        light.convertTo(pixels, CV_8U, 244);
        const ScratchFolder scratch;
        writePng(scratch / "section.png", image);
        const Slide slide(scratch / "section.png");
        const Specimen specimen(slide, PixelSize::square({mpp}), {});
        const Grid grid = specimen.grid(16);
        const CellSearch search{.grid = grid, .wanted = std::vector(grid.size(), true)};
        std::vector<CountedCell> cells = search.run(specimen, {.focus = focus}).layer.cells;
        std::ranges::stable_sort(cells, {}, &CountedCell::x);
        return cells;
    }

private:
    static constexpr int fine = 4;
    cv::Mat3f dyes_;
};

TEST(Cells, SizeAndShapeSetLymphocytesAndStromaAside) {
    Section section({140, 80});
    section.nucleus({30, 40});
    section.fill({60, 40}, {2.5F, 2.5F}, {0.9});
    section.ring({60, 40}, 3, {0, 0.7});
    section.fill({90, 40}, {7, 1.5F}, {0.6});
    const std::vector<CountedCell> cells = section.cells();
    ASSERT_EQ(cells.size(), 3);
    EXPECT_EQ(cells[0].kind, CellKind::Tumor);
    EXPECT_NEAR(cells[0].x, 60, 1);
    EXPECT_NEAR(cells[0].y, 80, 1);
    EXPECT_NEAR(cells[0].radius, 8.8, 1);
    EXPECT_EQ(cells[1].kind, CellKind::Lymphocyte);
    EXPECT_EQ(cells[2].kind, CellKind::Stroma);
}

TEST(Cells, TouchingAndPaleNucleiAreEachFound) {
    Section section({140, 80});
    section.nucleus({30, 40});
    section.nucleus({39, 40});
    section.fill({90, 40}, {9, 9}, {0.05, 0.4});
    section.nucleus({90, 40}, 0.12);
    section.nucleus({115, 40}, 0.14);
    const std::vector<CountedCell> cells = section.cells();
    EXPECT_EQ(cells.size(), 4);
    EXPECT_THAT(cells, Each(Field(&CountedCell::kind, CellKind::Tumor)));
}

TEST(Cells, AStrongWeakOrPartialMembraneIsPositive) {
    Section section({140, 80});
    for (const int x : {30, 65, 100}) {
        section.nucleus({x, 40});
    }
    section.ring({30, 40}, 7, {0, 0.9});
    section.ring({65, 40}, 7, {0.06, 0.15});
    section.ring({100, 40}, 10, {0, 0.5}, 150);
    const std::vector<CountedCell> cells = section.cells();
    ASSERT_EQ(cells.size(), 3);
    EXPECT_THAT(cells, Each(Field(&CountedCell::membrane, Gt(usualThreshold))));
    EXPECT_GT(cells[0].membrane, 3 * cells[1].membrane);
}

TEST(Cells, BrownCytoplasmPigmentAndCarbonAreNoMembrane) {
    Section section({140, 80});
    section.fill({30, 40}, {12, 12}, {0.06, 0.4});
    for (const cv::Point grain : {cv::Point(72, 40), {65, 47}, {58, 41}, {66, 33}}) {
        section.fill(grain, {0.7F, 0.7F}, {0, 1.2});
    }
    section.ring({100, 40}, 7, {0, 0, 0.6});
    for (const int x : {30, 65, 100}) {
        section.nucleus({x, 40});
    }
    const std::vector<CountedCell> cells = section.cells();
    ASSERT_EQ(cells.size(), 3);
    EXPECT_THAT(cells, Each(Field(&CountedCell::membrane, Lt(usualThreshold))));
}

TEST(Cells, ANeighboursMembraneIsNotItsOwn) {
    Section section({140, 80});
    for (const cv::Point center : {cv::Point(47, 40), {73, 40}}) {
        section.nucleus(center);
        section.ring(center, 7, {0, 0.9});
    }
    section.nucleus({60, 40});
    const std::vector<CountedCell> cells = section.cells();
    ASSERT_EQ(cells.size(), 3);
    EXPECT_GT(cells[0].membrane, usualThreshold);
    EXPECT_LT(cells[1].membrane, usualThreshold);
}

TEST(Cells, EachIsCountedOnceAcrossTilesInAnyOrderAndAtAnyPixelSize) {
    // Tiles meet at 512 µm. Each row is shifted, so that some nuclei lie on the seam and others to either side.
    Section section({600, 200});
    std::size_t drawn = 0;
    for (int row = 0; row < 10; ++row) {
        for (int x = 28 + row; x < 580; x += 16, ++drawn) {
            section.nucleus({x, 20 + 17 * row});
        }
    }
    const std::vector<CountedCell> cells = section.cells();
    EXPECT_EQ(cells.size(), drawn);
    EXPECT_EQ(section.cells(0.5, SlidePoint{.x = 1190, .y = 0}), cells);
    EXPECT_EQ(section.cells(0.25).size(), drawn);
}

}  // namespace
}  // namespace immunoslide::testing
