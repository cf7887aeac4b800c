#include <atomic>
#include <cmath>

#include <gmock/gmock.h>

#include "core/base/parallel.h"
#include "core/slide/image_file.h"
#include "core/slide/pyramid_writer.h"
#include "core/slide/slide.h"
#include "tests/core/slide/test_images.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

constexpr Rgb white{255, 255, 255};
constexpr Rgb black{0, 0, 0};

/// The centre of all that is dark, in the image's pixels.
SlidePoint darkCenter(const RgbImage& image) {
    SlidePoint sum;
    double total = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const double darkness = 255 - colorAt(image, x, y)[1];
            sum = {sum.x + darkness * (x + 0.5), sum.y + darkness * (y + 0.5)};
            total += darkness;
        }
    }
    return {sum.x / total, sum.y / total};
}

class SlideReading : public ::testing::Test {
protected:
    Path png(const RgbImage& image) {
        writePng(scratch / "image.png", image);
        return scratch / "image.png";
    }
    Path tiled(const std::vector<RgbImage>& levels) {
        writeTiff(scratch / "slide.tif", levels, TiffPieces::Tiles);
        return scratch / "slide.tif";
    }

    ScratchFolder scratch;
};

TEST_F(SlideReading, FullResolutionGivesTheFilesOwnPixels) {
    const RgbImage image = imageOf(700, 600, speckle);
    const RgbImage expected = imageOf(600, 550, [](int x, int y) { return speckle(x + 33, y + 21); });
    for (const Path& path : {png(image), tiled({image})}) {
        EXPECT_TRUE(Slide(path).read({33, 21, 600, 550}, 600, 550) == expected) << path;
    }
}

TEST_F(SlideReading, AMarkStaysInPlaceAtAnyScaleAndOffset) {
    const auto marked = [](int step) {
        return imageOf(2048 / step, 1536 / step, [=](int x, int y) {
            return x * step >= 1600 && x * step < 1664 && y * step >= 1200 && y * step < 1264 ? black : white;
        });
    };
    for (const Path& path : {png(marked(1)), tiled({marked(1), marked(4), marked(16)})}) {
        const Slide slide(path);
        for (const double scale : {0.37, 1.0, 1.944, 2.0, 3.97, 4.0, 7.3, 16.003}) {
            const SlideRect area{1632.3 - 130 * scale, 1231.6 - 110 * scale * 1.2, 256 * scale, 256 * scale * 1.2};
            const SlidePoint found = darkCenter(slide.read(area, 256, 256));
            EXPECT_NEAR(found.x, (1632 - area.x) / scale, 0.1) << path << scale;
            EXPECT_NEAR(found.y, (1232 - area.y) / (scale * 1.2), 0.1) << path << scale;
        }
    }
}

TEST_F(SlideReading, ShrinkingAveragesEveryPixelEvenWithoutAPyramid) {
    const Slide slide(tiled({imageOf(3000, 1500, [](int x, int) { return x % 3 == 0 ? black : white; })}));
    EXPECT_EQ(slide.read({0, 0, 3000, 1500}, 1, 1), plain(1, 1, {170, 170, 170}));
    EXPECT_TRUE(slide.read({0, 0, 3000, 1500}, 1000, 500) == plain(1000, 500, {170, 170, 170}));
}

TEST_F(SlideReading, OutsideIsPureWhiteAndDoesNotBleedIn) {
    const Slide slide(png(plain(100, 100, black)));
    const RgbImage corner = slide.read({95, -5, 10, 10}, 40, 40);
    EXPECT_TRUE(corner == imageOf(40, 40, [](int x, int y) { return x < 20 && y >= 20 ? black : white; }));
    EXPECT_EQ(slide.read({1e12, -1e12, 50, 50}, 2, 2), RgbImage::white(2, 2));
}

TEST_F(SlideReading, OpenSlide256ALevelJustOverFourServesFourAndHasNoSeams) {
    constexpr Rgb levelColor{10, 120, 200};
    const Slide slide(tiled({plain(2051, 1027, black), plain(512, 256, levelColor)}));
    ASSERT_GT(slide.info().levels.at(1).downsample, 4);
    for (const double x : {0.0, 512.0, 1024.0, 1536.0}) {
        EXPECT_LE(worstDifference(slide.read({x, 512, 512, 512}, 128, 128), plain(128, 128, levelColor)), 2) << x;
    }
    EXPECT_EQ(colorAt(slide.read({0, 0, 390, 390}, 100, 100), 50, 50), black);
}

TEST_F(SlideReading, AnEmptyOrUndefinedAreaIsRefused) {
    const Slide slide(png(plain(10, 10, black)));
    EXPECT_THAT(refusal([&] { std::ignore = slide.read({0, 0, 0, 5}, 5, 5); }), HasSubstr("cannot read"));
    EXPECT_THAT(refusal([&] { std::ignore = slide.read({std::nan(""), 0, 5, 5}, 5, 5); }), HasSubstr("cannot read"));
}

TEST_F(SlideReading, OriginsOnAnOddLevelFollowItsRealDownsample) {
    const auto marked = [](int x, int y) { return x >= 1000 && x < 1004 && y >= 60 && y < 64 ? black : white; };
    const Slide slide(tiled({plain(4403, 403, white), imageOf(1100, 100, marked)}));
    const double downsample = slide.info().levels.at(1).downsample;
    ASSERT_GT(downsample, 4.015);
    const SlidePoint found =
        darkCenter(slide.read({990 * downsample, 50 * downsample, 32 * downsample, 32 * downsample}, 32, 32));
    EXPECT_NEAR(found.x, 12, 0.15);
    EXPECT_NEAR(found.y, 12, 0.15);
    std::uint32_t pixel = 0;
    EXPECT_THROW(slide.drawLevel(2, 0, 0, {&pixel, 1, 1, 1}), std::out_of_range)
        << "OpenSlide gives glass and no error";
}

TEST_F(SlideReading, OpenSlide689OneDamagedTileFailsNoOtherOnAnyThread) {
    // We decode the first, and OpenSlide the second.
    for (const int compression : {COMPRESSION_JPEG, COMPRESSION_ADOBE_DEFLATE}) {
        const Path path = scratch / "damaged.tif";
        writeTiff(path, {plain(512, 512, {90, 90, 90})}, TiffPieces::Tiles, 0,
                  [&](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_COMPRESSION, compression); });
        constexpr std::uint32_t damagedTile = 5;
        damageTile(path, damagedTile);

        const Slide slide(path);
        std::atomic<int> failures = 0;
        parallelFor(160, 4, [&](std::size_t index) {
            const std::div_t place = std::div(static_cast<int>(index % 16), 4);
            try {
                const RgbImage tile = slide.read({place.rem * 128.0, place.quot * 128.0, 128, 128}, 128, 128);
                EXPECT_NEAR(colorAt(tile, 64, 64)[0], 90, 2);
            } catch (const SlideReadError& error) {
                EXPECT_EQ(index % 16, damagedTile);
                EXPECT_THAT(error.what(), HasSubstr("damaged.tif"));
                ++failures;
            }
        });
        EXPECT_EQ(failures, 10);
    }
}

TEST_F(SlideReading, ASlideThatGoesOrIsReplacedIsNotTakenForADamagedOne) {
    const Slide slide(tiled({plain(512, 512, {90, 90, 90})}));
    const auto reading = [&] { return refusal([&] { std::ignore = slide.read({0, 0, 128, 128}, 8, 8); }); };
    std::filesystem::remove(slide.path());
    EXPECT_THAT(reading(), HasSubstr("slide.tif: the slide was removed"));
    tiled({plain(640, 512, {10, 10, 10})});
    EXPECT_THAT(reading(), HasSubstr("slide.tif: the slide was changed"));
}

TEST_F(SlideReading, ATiledMacroImageIsNotTakenForALevel) {
    for (const char* description : {"generic", R"(<OME><Pixels SizeC="3"/></OME>)"}) {
        writeTiff(scratch / "slide.tif",
                  {plain(512, 512, {90, 90, 90}), plain(255, 256, {90, 90, 90}), plain(150, 50, {0, 255, 0})},
                  TiffPieces::Tiles, 0, [&](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, description); });
        const Slide slide(scratch / "slide.tif");
        EXPECT_EQ(slide.info().levels.size(), 2U) << description;
        EXPECT_TRUE(slide.read({0, 0, 400, 400}, 8, 8) == plain(8, 8, {90, 90, 90})) << description;
    }
}

TEST_F(SlideReading, AWrittenPyramidKeepsItsPixelsPixelSizeAndMark) {
    const PyramidLayout layout{.width = 4352,
                               .height = 768,
                               .pixelSize = PixelSize{{0.25}, {0.5}},
                               .description = std::string(syntheticSlideMark)};
    const auto ramp = [](int left, int top, int width, int height) {
        return imageOf(width, height, [&](int x, int y) { return Rgb{(left + x) / 20, (top + y) / 4, 99}; });
    };
    writePyramidTiff(scratch / "ü.tif", layout, ramp, 2);
    const Slide slide(scratch / "ü.tif");
    EXPECT_TRUE(slide.info().synthetic);
    EXPECT_DOUBLE_EQ(slide.info().pixelSize.value().x.value, 0.25);
    EXPECT_DOUBLE_EQ(slide.info().pixelSize.value().y.value, 0.5);
    ASSERT_EQ(slide.info().levels.size(), 3U);
    for (const SlideLevel& level : slide.info().levels) {
        const Rgb color = colorAt(slide.read({4000, 600, level.downsample, level.downsample}, 1, 1), 0, 0);
        EXPECT_NEAR(color[0], 200, 4);
        EXPECT_NEAR(color[1], 150, 4);
    }
}

TEST(RealSlideReading, MiraxWithMissingFilesFailsOnlyTheLevelsThatNeedThem) {
    REQUIRE_TEST_DATA();
    const Slide slide(testData() / "slides/mirax_incomplete/Mirax2-Fluorescence-2.mrxs");
    const SlideRect bounds = slide.info().bounds;
    EXPECT_EQ(bounds, (SlideRect{9153, 102664, 10439, 7641}));
    const RgbImage overview = slide.read(bounds, 200, 150);
    EXPECT_FALSE(overview == RgbImage::white(200, 150));
    EXPECT_THROW(std::ignore = slide.read({bounds.center().x, bounds.center().y, 256, 256}, 256, 256), SlideReadError);
    EXPECT_TRUE(slide.read(bounds, 200, 150) == overview);
    EXPECT_EQ(slide.read({0, 0, 4096, 4096}, 2, 2), RgbImage::white(2, 2)) << "unscanned";
}

TEST(RealSlideReading, AMiraxLevelReadsOnceItsFileHasArrived) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const Path original = testData() / "slides/mirax_incomplete/Mirax2-Fluorescence-2";
    std::filesystem::create_directory(scratch / "a");
    std::filesystem::copy(Path(original) += ".mrxs", scratch / "a.mrxs");
    std::filesystem::copy(original, scratch / "a");
    std::filesystem::rename(scratch / "a/Data0007.dat", scratch / "late");
    const Slide slide(scratch / "a.mrxs");
    const SlidePoint middle = slide.info().bounds.center();
    const auto readLevel2 = [&] { std::ignore = slide.read({middle.x, middle.y, 256, 256}, 64, 64); };
    EXPECT_THAT(refusal(readLevel2), HasSubstr("Data0007.dat"));
    EXPECT_THAT(refusal(readLevel2), HasSubstr("Data0007.dat"));
    EXPECT_EQ(slide.read({0, 0, 256, 256}, 64, 64), RgbImage::white(64, 64)) << "unscanned";
    std::filesystem::rename(scratch / "late", scratch / "a/Data0007.dat");
    EXPECT_NO_THROW(readLevel2());
}

}  // namespace
}  // namespace immunoslide::testing
