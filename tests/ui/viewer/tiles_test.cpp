#include <atomic>
#include <cmath>
#include <latch>
#include <thread>

#include <QColorSpace>
#include <lcms2.h>

#include "tests/bench/tissue_mosaic.h"
#include "tests/ui/viewer/shown_view.h"
#include "ui/viewer/scene.h"
#include "ui/viewer/thumbnail.h"
#include "ui/viewer/tile_painter.h"
#include "ui/viewer/tile_reading.h"

namespace immunoslide {
namespace {

using testing::difference;
using ::testing::ElementsAre;
using testing::eventually;
using testing::testData;

constexpr std::size_t smallTileBytes = 400;

Tile smallTile(TileKey /*key*/) {
    return {.image = QImage(10, 10, QImage::Format_RGB32)};
}

TileKey column(int index) {
    return {.column = index};
}

void load(TileCache& cache, const std::vector<TileKey>& keys) {
    cache.request(keys);
    ASSERT_TRUE(eventually([&] { return cache.idle(); }));
}

TEST(TileCache, KeepsTheMostRecentlyUsedWithinItsBudget) {
    TileCache cache(3 * smallTileBytes, 1);
    cache.setReader(smallTile);
    load(cache, {column(0), column(1), column(2)});
    ASSERT_NE(cache.find(column(0)), nullptr);
    load(cache, {column(3)});

    EXPECT_EQ(cache.bytes(), 3 * smallTileBytes);
    EXPECT_EQ(cache.find(column(1)), nullptr);
    EXPECT_NE(cache.find(column(0)), nullptr);
    EXPECT_NE(cache.find(column(3)), nullptr);
}

TEST(TileCache, DropsStaleRequestsAndMergesDuplicates) {
    std::latch started(1);
    std::atomic<bool> held = true;
    std::vector<int> read;
    TileCache cache(megabyte, 1);
    cache.setReader([&](TileKey key) {
        read.push_back(key.column);
        if (read.size() == 1) {
            started.count_down();
            held.wait(true);
        }
        return smallTile(key);
    });
    cache.request({column(0), column(1), column(2)});
    started.wait();
    cache.request({column(5), column(0), column(4), column(5)});
    held = false;
    held.notify_all();
    ASSERT_TRUE(eventually([&] { return cache.idle(); }));
    load(cache, {column(4)});
    EXPECT_THAT(read, ElementsAre(0, 5, 4));
}

TEST(TileCache, ALateTileOfThePreviousSlideIsNotKept) {
    std::latch started(1);
    TileCache cache(megabyte, 1);
    cache.setReader([&](TileKey key) {
        started.count_down();
        return smallTile(key);
    });
    cache.request({column(0)});
    started.wait();
    cache.setReader(smallTile);
    load(cache, {column(1)});
    EXPECT_EQ(cache.find(column(0)), nullptr);
}

TEST(TileCache, WhatIsInSightOutlastsATinyBudget) {
    TileCache cache(smallTileBytes, 1);
    cache.setReader(smallTile);
    load(cache, {column(0), column(1), column(2)});
    EXPECT_EQ(cache.bytes(), 3 * smallTileBytes);
    load(cache, {column(3)});
    EXPECT_EQ(cache.bytes(), smallTileBytes);
}

TEST(TileCache, AHangingShareHoldsUpNeitherTheNextSlideNorClosing) {
    std::latch started(1);
    std::latch answered(1);
    std::atomic<std::thread::id> closedOn;
    {
        TileCache cache(megabyte, 1);
        cache.setReader([&, slide = std::shared_ptr<void>(
                                nullptr, [&](void*) { closedOn = std::this_thread::get_id(); })](TileKey key) {
            started.count_down();
            answered.wait();
            return smallTile(key);
        });
        cache.request({column(0)});
        started.wait();
        cache.setReader(smallTile);
        load(cache, {column(1)});
        EXPECT_TRUE(cache.has(column(1)));
    }
    answered.count_down();
    ASSERT_TRUE(eventually([&] { return closedOn.load() != std::thread::id(); }));
    EXPECT_NE(closedOn.load(), std::this_thread::get_id());
}

/// A slide of 100,000 px whose levels are no whole multiples of each other, showing one smooth pattern.
class OddPyramid : public ::testing::Test {
protected:
    static double pattern(SlidePoint point, double downsample) {
        return 128 + 100 * std::sin((point.x + 0.6 * point.y) / (8 * downsample));
    }
    void fill(double patternDownsample) {
        cache.setReader([own = pyramid, patternDownsample](TileKey key) {
            const TileLevel& level = own.level(key.level);
            const SlideRect area = own.area(key);
            Tile tile{.image = QImage(level.tileSize, QImage::Format_RGB32)};
            for (int y = 0; y < tile.image.height(); ++y) {
                for (int x = 0; x < tile.image.width(); ++x) {
                    const SlidePoint center{.x = area.x + (x + 0.5) * level.downsample,
                                            .y = area.y + (y + 0.5) * level.downsample};
                    tile.image.setPixel(x, y, qRgb(qRound(pattern(center, patternDownsample)), 255, key.level));
                }
            }
            return tile;
        });
    }
    QImage paint(const Viewport& view) {
        QImage image(view.size.toSize(), QImage::Format_RGB32);
        TilePainter(cache, pyramid, view, image.rect()).paint(Canvas::of(image, image.rect()), 0);
        return image;
    }

    Pyramid pyramid{{.levels = {{.tileWidth = 240, .tileHeight = 240},
                                {.downsample = 4.0001, .tileWidth = 240, .tileHeight = 240},
                                {.downsample = 16.003, .tileWidth = 256, .tileHeight = 128}},
                     .bounds = {.width = 100'000, .height = 100'000}}};
    TileCache cache{64 * megabyte, 1};
};

TEST_F(OddPyramid, ShowsNoSeamAndNoDriftAtAnyZoomOrRotation) {
    for (const double scale : {7.77, 1.0, 0.3331, 0.25, 1 / 16.003, 0.05}) {
        const int level = pyramid.levelFor(scale);
        const double downsample = pyramid.level(level).downsample;
        fill(downsample);
        for (const double rotation : {0.0, 33.3, 90.0, 180.0, 225.0}) {
            const Viewport view{
                .size = {400, 300}, .center = {.x = 92'160, .y = 88'320.3}, .scale = scale, .rotation = rotation};
            load(cache, pyramid.tilesIn(view, level, 8));
            const QImage image = paint(view);
            const QTransform toSlide = view.inverse();
            double worst = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    const SlidePoint point = toSlidePoint(toSlide.map(QPointF(x + 0.5, y + 0.5)));
                    worst = std::max(worst, std::abs(qRed(image.pixel(x, y)) - pattern(point, downsample)));
                }
            }
            // The pattern changes by up to 12 with each pixel of the level, so this allows a sixth of one.
            EXPECT_LT(worst, 2) << scale << " " << rotation;
        }
    }
}

TEST_F(OddPyramid, TheBestLevelAtHandStandsInForEachMissingTile) {
    fill(1);
    const Viewport view{.size = {600, 400}, .center = {.x = 50'000, .y = 50'000}, .scale = 0.5, .rotation = 20};
    ASSERT_EQ(pyramid.levelFor(view.scale), 1);
    load(cache, pyramid.tilesIn(view, pyramid.top()));
    load(cache, {pyramid.tilesIn(view, 1).back(), pyramid.tilesIn(view, 0).front()});
    const QImage image = paint(view);
    std::set<int> levels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            ASSERT_EQ(qGreen(image.pixel(x, y)), 255);
            levels.insert(qBlue(image.pixel(x, y)));
        }
    }
    EXPECT_THAT(levels, ElementsAre(0, 1, pyramid.top()));
}

TEST(Scene, AJumpIsNeverBlankAndItsNeighboursAreReadAhead) {
    REQUIRE_TEST_DATA();
    const testing::ScratchFolder folder;
    testing::writeTissueMosaic(folder / "mosaic.svs", testData() / "slides/aperio/CMU-1-Small-Region.svs",
                               testing::MosaicStyle::Aperio, 20'000);
    const auto slide = std::make_shared<const Slide>(folder / "mosaic.svs");
    Scene scene;
    scene.setSlide(slide);
    scene.setCacheBudget(0);
    const auto settle = [&] { return eventually([&] { return !scene.render({}).isNull() && scene.idle(); }); };
    scene.aim(Viewport::fitting(slide->info().bounds, {640, 480}), 1);
    const QRgb unread = scene.render({}).pixel(320, 240);
    ASSERT_TRUE(settle());

    for (int jump = 0; jump < 8; ++jump) {
        Viewport view{.size = {640, 480},
                      .center = {.x = 3000.0 + 2000 * jump, .y = 17'000.0 - 1900 * jump},
                      .scale = 1 / (1 + 0.5 * jump),
                      .rotation = 50.0 * jump};
        scene.aim(view, 1);
        ASSERT_FALSE(scene.sharp());
        const QImage first = scene.render({}).copy();
        const std::span pixels(reinterpret_cast<const QRgb*>(first.constBits()), std::size_t{640} * 480);
        EXPECT_EQ(std::ranges::count(pixels, 0), 0) << "backdrop";
        EXPECT_LT(std::ranges::count(pixels, unread), 100);

        ASSERT_TRUE(settle());
        view.pan({250, -250});
        scene.aim(view, 1);
        EXPECT_TRUE(scene.sharp());
    }
}

TEST(Scene, OnAHighDensityScreenItShowsTheFilesOwnPixels) {
    REQUIRE_TEST_DATA();
    const auto slide = std::make_shared<const Slide>(testData() / "slides/aperio/CMU-1-Small-Region.svs");
    Scene scene;
    scene.setSlide(slide);
    scene.aim({.size = {300, 200}, .center = {.x = 1200, .y = 1100}, .scale = 0.5}, 2);
    ASSERT_TRUE(eventually([&] { return scene.sharp(); }));
    const RgbImage read = slide->read({.x = 900, .y = 900, .width = 600, .height = 400}, 600, 400);
    const QImage expected(read.pixels.data(), 600, 400, QImage::Format_RGB888);
    EXPECT_EQ(difference(scene.render({}), expected.convertedTo(QImage::Format_RGB32)), 0);
    EXPECT_EQ(scene.render({}).devicePixelRatio(), 2);
}

TEST(Tiles, DamageIsHatchedAndTheRestIsShown) {
    REQUIRE_TEST_DATA();
    std::string bytes = readFile(testData() / "slides/aperio/CMU-1-Small-Region.svs", 8 * megabyte);
    std::fill_n(bytes.begin() + 500'000, 60'000, '\0');
    const testing::ScratchFolder folder;
    const Slide slide(folder.write("damaged.svs", bytes));

    int damaged = 0;
    const Pyramid pyramid(slide.info());
    const std::vector<TileKey> keys = pyramid.tilesIn(Viewport::fitting(pyramid.bounds(), {1, 1}), 1);
    for (const TileKey& key : keys) {
        damaged += readTile(slide, pyramid.area(key), pyramid.level(1).tileSize, DisplayColors()).damaged ? 1 : 0;
    }
    EXPECT_GT(damaged, 0);
    EXPECT_LT(damaged, std::ssize(keys) / 2);
}

TEST(Tiles, TheIncompleteMiraxShowsTheLevelsThatItHasAndMarksTheRest) {
    REQUIRE_TEST_DATA();
    const auto slide = std::make_shared<const Slide>(testData() / "slides/mirax_incomplete/Mirax2-Fluorescence-2.mrxs");
    Scene scene;
    scene.setSlide(slide);
    for (const double scale : {0.1, 0.25, 0.5, 1.0}) {
        scene.aim({.size = {400, 300}, .center = slide->info().bounds.center(), .scale = scale}, 1);
        ASSERT_TRUE(eventually([&] { return scene.sharp(); }));
        const QImage& image = scene.render({});
        EXPECT_EQ(scene.showsDamage(), scale > 0.25) << scale;
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), std::size_t{400} * 300);
        EXPECT_GT(std::set(pixels.begin(), pixels.end()).size(), 1000) << "tissue, even under the hatching";
    }
}

TEST(DisplayColors, FollowARealScannersProfile) {
    REQUIRE_TEST_DATA();
    const Slide slide(testData() / "slides/aperio/msk-ihc-1065626.svs");
    const std::string profile = slide.iccProfile();
    const SlideRect tissue{.x = 7400, .y = 7000, .width = 400, .height = 400};
    const QImage plain = readTile(slide, tissue, {400, 400}, DisplayColors()).image;
    const QImage managed = readTile(slide, tissue, {400, 400}, DisplayColors(profile)).image;
    EXPECT_GT(difference(managed, plain), 20);

    QImage exact = plain.copy();
    cmsHPROFILE scanner = cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size()));
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(scanner, TYPE_BGRA_8, screen, TYPE_BGRA_8, INTENT_PERCEPTUAL, cmsFLAGS_NOOPTIMIZE);
    cmsDoTransform(transform, exact.constBits(), exact.bits(), 400 * 400);
    cmsDeleteTransform(transform);
    cmsCloseProfile(screen);
    cmsCloseProfile(scanner);
    int wrong = 0;
    for (qsizetype i = 0; i < exact.sizeInBytes(); ++i) {
        wrong += std::abs(exact.constBits()[i] - managed.constBits()[i]) > 2 ? 1 : 0;
    }
    // Interpolation errs where colours beyond sRGB are clipped.
    EXPECT_LT(wrong, exact.sizeInBytes() / 1000);
    EXPECT_GT(qGray(thumbnailOf(slide, {50, 50}).pixel(40, 5)), 240) << "glass stays white";
}

TEST(DisplayColors, AnSrgbOrBrokenProfileChangesNextToNothingAndAMatrixIsApplied) {
    REQUIRE_TEST_DATA();
    const Slide slide(testData() / "slides/aperio/tcga-cr-7395-01a-01-ts1.svs");
    ASSERT_FALSE(slide.iccProfile().empty());
    const QImage thumbnail = thumbnailOf(slide, {100, 100});
    EXPECT_EQ(thumbnail.size(), QSize(100, 80));
    const auto through = [&](const std::string& profile) {
        return readTile(slide, slide.info().bounds, thumbnail.size(), DisplayColors(profile)).image;
    };
    EXPECT_LE(difference(thumbnail, through({})), 2);
    EXPECT_EQ(difference(through("not a profile"), through({})), 0);
    EXPECT_GT(difference(through(QColorSpace(QColorSpace::AdobeRgb).iccProfile().toStdString()), through({})), 10);
}

TEST(DisplayColors, SwitchInTheViewWithoutABlankFrame) {
    REQUIRE_TEST_DATA();
    Scene scene;
    scene.setSlide(std::make_shared<const Slide>(testData() / "slides/aperio/msk-ihc-1065626.svs"));
    scene.aim({.size = {200, 200}, .center = {.x = 7600, .y = 7200}}, 1);
    ASSERT_TRUE(eventually([&] { return scene.sharp(); }));
    const QImage managed = scene.render({}).copy();
    scene.setColorManaged(false);
    scene.invalidate();
    EXPECT_EQ(difference(scene.render({}), managed), 0);
    ASSERT_TRUE(eventually([&] { return scene.sharp(); }));
    EXPECT_GT(difference(scene.render({}), managed), 20);
}

}  // namespace
}  // namespace immunoslide
