#include <atomic>
#include <cmath>
#include <latch>

#include <gmock/gmock.h>
#include <malloc.h>
#include <openslide/openslide.h>

#include "core/base/parallel.h"
#include "core/slide/decoded_tiles.h"
#include "core/slide/image_file.h"
#include "tests/bench/tissue_mosaic.h"
#include "tests/core/slide/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

RgbImage openSlidePixels(const Path& path, int level, std::int64_t x, std::int64_t y, int width, int height) {
    const std::unique_ptr<openslide_t, decltype(&openslide_close)> handle(openslide_open(path.c_str()),
                                                                          &openslide_close);
    const OwnedPixels pixels(width, height);
    openslide_read_region(handle.get(), pixels.buffer().pixels, x, y, level, width, height);
    EXPECT_EQ(openslide_get_error(handle.get()), nullptr);
    return painted(width, height, [&](const PixelBuffer& into) {
        for (int row = 0; row < height; ++row) {
            std::transform(pixels.buffer().row(row), pixels.buffer().row(row) + width, into.row(row), onWhite);
        }
    });
}

double meanDifference(const RgbImage& a, const RgbImage& b) {
    double sum = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        sum += std::abs(a.pixels[index] - b.pixels.at(index));
    }
    return sum / static_cast<double>(a.pixels.size());
}

class DirectReading : public ::testing::Test {
protected:
    void SetUp() override { REQUIRE_TEST_DATA(); }

    Path mosaic(MosaicStyle style, int side) {
        const Path path = scratch / (style == MosaicStyle::Aperio ? "mosaic.svs" : "mosaic.tif");
        writeTissueMosaic(path, realSlide("aperio/CMU-1-Small-Region.svs"), style, side);
        return path;
    }

    struct Sample {
        Path path;
        /// Of tissue.
        int x;
        int y;
    };
    std::vector<Sample> samples(int mosaicSide) {
        return {{realSlide("aperio/CMU-1-Small-Region.svs"), 904, 904},
                {realSlide("generic_tiff/CropBreastSlide.tiff"), 104, 104},
                {mosaic(MosaicStyle::Aperio, mosaicSide), 1000, 2000},
                {mosaic(MosaicStyle::Generic, mosaicSide), 1000, 2000},
                {realSlide("aperio/msk-ihc-1065626.svs"), 7000, 6800},
                {realSlide("aperio/tcga-cr-7395-01a-01-ts1.svs"), 2000, 1504}};
    }

    ScratchFolder scratch;
};

TEST_F(DirectReading, GivesOpenSlidesPixelsOnEveryLevelAndAtTheEdge) {
    for (const auto& [path, x, y] : samples(5000)) {
        SCOPED_TRACE(path);
        const Slide slide(path);
        const auto expectSame = [&](int level, std::int64_t left, std::int64_t top) {
            const RgbImage ours = painted(600, 530, [&](const PixelBuffer& into) {
                slide.drawLevel(static_cast<std::size_t>(level), left, top, into);
            });
            EXPECT_LE(worstDifference(ours, openSlidePixels(path, level, left, top, 600, 530)), 0) << level;
        };
        expectSame(0, x + 1, y + 3);
        expectSame(0, slide.info().width - 400, slide.info().height - 300);
        for (int level = 0; level < std::ssize(slide.info().levels); ++level) {
            expectSame(level, 0, 0);
            EXPECT_GE(slide.info().levels[static_cast<std::size_t>(level)].tileWidth, 240);
        }
        EXPECT_LE(worstDifference(slide.read({1.0 * x, 1.0 * y, 600, 530}, 600, 530),
                                  openSlidePixels(path, 0, x, y, 600, 530)),
                  0);
    }
}

TEST_F(DirectReading, ModelsGetOpenSlidesVeryPixelsOnAnOddLevel) {
    const Path path = realSlide("aperio/tcga-cr-7395-01a-01-ts1.svs");
    const Slide slide(path);
    const double downsample = slide.info().levels.at(1).downsample;
    EXPECT_LE(worstDifference(
                  slide.read({900 * downsample, 800 * downsample, 64 * downsample, 64 * downsample}, 64, 64),
                  openSlidePixels(path, 1, std::llround(900 * downsample), std::llround(800 * downsample), 64, 64)),
              0);
}

TEST_F(DirectReading, DrawingIsCloseToReadingAtEveryZoom) {
    for (const auto& [path, x, y] : samples(20'003)) {
        const Slide slide(path);
        const bool wavelets =
            path.filename().string().starts_with("msk") || path.filename().string().starts_with("tcga");
        for (const double downsample : {0.5, 1.0, 2.0, 2.7, 4.0, 8.0, 32.0}) {
            const SlideRect area{1.0 * x, 1.0 * y, 200 * downsample, 160 * downsample};
            const double difference = meanDifference(drawn(slide, area, 200, 160), slide.read(area, 200, 160));
            EXPECT_LE(difference, downsample <= 1 ? 0 : wavelets ? 9 : 3) << path << " at " << downsample;
        }
    }
}

TEST_F(DirectReading, WholeTilesOfAnOddLevelAreDrawnAtHalfSizeAsTheirMeans) {
    const Slide slide(mosaic(MosaicStyle::Aperio, 20'003));
    const double tile = 240 * slide.info().levels.at(1).downsample;
    const SlideRect area{12 * tile, 14 * tile, 2 * tile, 2 * tile};
    writePng(scratch / "whole.png",
             painted(480, 480, [&](const PixelBuffer& into) { slide.drawLevel(1, 2880, 3360, into); }));
    const RgbImage half = Slide(scratch / "whole.png").read({0, 0, 480, 480}, 240, 240);
    EXPECT_LE(meanDifference(drawn(slide, area, 240, 240), half), 0.5);
}

TEST_F(DirectReading, AHundredThousandPixelSlideReadsToItsLastTile) {
    const Path path = mosaic(MosaicStyle::Aperio, 100'000);
    const Slide slide(path);
    EXPECT_EQ(slide.info().vendor, "aperio");
    EXPECT_EQ(slide.info().levels.size(), 5U);
    EXPECT_TRUE(drawn(slide, {99'700, 99'700, 400, 400}, 400, 400) ==
                openSlidePixels(path, 0, 99'700, 99'700, 400, 400));
}

TEST_F(DirectReading, AllOpenSlidesShareOneBoundedCache) {
    const auto bytesInUse = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const Path direct = mosaic(MosaicStyle::Generic, 4096);
    const std::size_t before = bytesInUse();
    std::vector<std::unique_ptr<Slide>> slides;
    for (int copy = 0; copy < 3; ++copy) {
        for (const Path& path : {direct, realSlide("hamamatsu/test3-TRITC 2 (560).ndpi")}) {
            const Slide& slide = *slides.emplace_back(std::make_unique<Slide>(path));
            std::ignore = slide.read({0, 0, 3900, 2600}, 3900, 2600);
        }
    }
    // Each read 40 MB of tiles.
    EXPECT_LT(bytesInUse(), before + ownTileCacheBytes + openSlideCacheBytes + 15 * megabyte);
}

TEST_F(DirectReading, CorruptDataInsideATileIsAnErrorNotAPicture) {
    for (const char* name : {"aperio/CMU-1-Small-Region.svs", "aperio/tcga-cr-7395-01a-01-ts1.svs"}) {
        const Path path = scratch.write("damaged.svs", readFile(realSlide(name), 9 * megabyte));
        const bool jpeg = TiffFile(path).currentImage().isJpeg();
        damageTile(path, 4, jpeg ? 200 : 20, jpeg ? '\xD9' : '\xFF');
        damageTile(path, 4, 136, '\xFF');
        const Slide slide(path);
        const double side = slide.info().levels[0].tileWidth;
        const auto whole = static_cast<int>(side);
        EXPECT_THAT(refusal([&] { drawn(slide, {4 * side, 0, side, side}, whole, whole); }),
                    HasSubstr("damaged.svs: the tile at"));
        EXPECT_THROW(std::ignore = slide.read({4 * side, 0, 8, 8}, 8, 8), SlideReadError);
        EXPECT_NO_THROW(drawn(slide, {3 * side, 0, side, side}, whole, whole));
    }
}

TEST(DirectTiles, OneThatTheFileLeavesOutIsWhite) {
    const ScratchFolder scratch;
    StagedTiff file(scratch / "sparse.tif");
    TIFFSetField(file.get(), TIFFTAG_IMAGEWIDTH, 256);
    TIFFSetField(file.get(), TIFFTAG_IMAGELENGTH, 128);
    describeTiles(file.get(), 128, 3, COMPRESSION_JPEG, PHOTOMETRIC_RGB);
    TIFFWriteEncodedTile(file.get(), 1, plain(128, 128, {0, 0, 0}).pixels.data(), -1);
    file.commit();
    const Slide slide(scratch / "sparse.tif");
    for (const int side : {128, 64}) {
        const RgbImage expected =
            imageOf(2 * side, side, [&](int x, int) { return x < side ? Rgb{255, 255, 255} : Rgb{0, 0, 0}; });
        EXPECT_TRUE(drawn(slide, {0, 0, 256, 128}, 2 * side, side) == expected);
    }
}

TEST(DecodedTiles, ThreadsThatWantOneTileDecodeItOnce) {
    DecodedTiles tiles(megabyte);
    std::atomic<int> decodings = 0;
    std::latch othersAreWaiting(3);
    parallelFor(4, 4, [&](std::size_t) {
        const DecodedTiles::Pending tile = tiles.get({}, [&] {
            ++decodings;
            othersAreWaiting.wait();
            return OwnedPixels(5, 5);
        });
        if (tile.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            othersAreWaiting.count_down();
        }
        EXPECT_EQ(tile.get().buffer().width, 5);
    });
    EXPECT_EQ(decodings, 1);
}

TEST(DecodedTiles, TheLeastRecentlyUsedGoesAndAFailureIsNotKept) {
    DecodedTiles tiles(megabyte);
    std::vector<std::size_t> decoded;
    const auto failure = tiles.get({.index = 0}, []() -> OwnedPixels { throw SlideReadError("damaged"); });
    EXPECT_THROW(failure.get(), SlideReadError);
    for (const std::size_t index : {0U, 1U, 2U, 0U, 3U, 0U, 1U}) {
        std::ignore = tiles.get({.index = index}, [&] {
            decoded.push_back(index);
            return OwnedPixels(256, 256);
        });
    }
    EXPECT_THAT(decoded, ::testing::ElementsAre(0, 1, 2, 3, 1));
}

}  // namespace
}  // namespace immunoslide::testing
