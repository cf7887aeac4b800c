#include <atomic>
#include <latch>

#include <QPainter>
#include <gmock/gmock.h>

#include "tests/support/test_files.h"
#include "tests/ui/user_input.h"
#include "ui/common/qt_text.h"
#include "ui/viewer/layer_painter.h"
#include "ui/viewer/slide_view.h"
#include "ui/viewer/tile_painter.h"
#include "ui/viewer/view_furniture.h"

namespace immunoslide {
namespace {

using ::testing::ElementsAre;
using testing::eventually;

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

TEST(Tiles, DamageIsHatchedAndTheRestIsShown) {
    REQUIRE_TEST_DATA();
    std::string bytes = readFile(testing::testData() / "slides/aperio/CMU-1-Small-Region.svs", 8 * megabyte);
    std::fill_n(bytes.begin() + 500'000, 60'000, '\0');
    const testing::ScratchFolder folder;
    const Slide slide(folder.write("damaged.svs", bytes));

    int damaged = 0;
    const std::vector<TileKey> keys = tilesCovering(slide.info().bounds, slide.info().bounds, 1);
    for (const TileKey& key : keys) {
        damaged += readTile(slide, key).damaged ? 1 : 0;
    }
    EXPECT_GT(damaged, 0);
    EXPECT_LT(damaged, std::ssize(keys) / 2);
}

TEST(Tiles, ACoarserTileStandsInAndLeavesNoSeamAtAnyZoom) {
    const SlideRect bounds{.width = 5000, .height = 3000};
    TileCache cache(64 * megabyte, 1);
    cache.setReader([](TileKey /*key*/) {
        Tile tile{.image = QImage(tileSide + 2 * tileGutter, tileSide + 2 * tileGutter, QImage::Format_RGB32)};
        tile.image.fill(Qt::green);
        return tile;
    });
    load(cache, {{.level = topLevel(bounds)}});

    for (const double scale : {0.2, 0.3331, 1.0, 1.5, 7.77}) {
        QImage image(601, 400, QImage::Format_RGB32);
        image.fill(Qt::green);
        const QImage expected = image.copy();
        image.fill(Qt::black);
        QPainter painter(&image);
        paintTiles(painter, cache, {.size = image.size(), .center = {.x = 2560, .y = 1536.3}, .scale = scale}, bounds);
        EXPECT_TRUE(image == expected) << scale;
    }
}

TEST(ScaleBar, IsARoundLengthAndInPixelsIfTheirSizeIsUnknown) {
    EXPECT_EQ(scaleBarFor(0.5, MicronsPerPixel{0.5}).label, "100 µm");
    EXPECT_DOUBLE_EQ(scaleBarFor(0.5, MicronsPerPixel{0.5}).length, 100);
    EXPECT_EQ(scaleBarFor(0.03, MicronsPerPixel{0.5}).label, "2 mm");
    EXPECT_EQ(scaleBarFor(0.5, std::nullopt).label, "200 px");
    EXPECT_EQ(magnificationLabel(1, MicronsPerPixel{0.25}), "40×");
    EXPECT_EQ(magnificationLabel(0.5, std::nullopt), "50%");
}

TEST(Maps, ACellStartsOnItsOwnPixelEvenFarIntoALargeSlide) {
    Layer layer =
        Layer::empty(LayerKind::Aipco,
                     {.origin = {.x = 7, .y = 3}, .cellWidth = 1000.5, .cellHeight = 900, .columns = 99, .rows = 1});
    layer.values[90] = 1;
    const Viewport view{.size = {1000, 4}, .center = {.x = 7 + 90 * 1000.5 - 50, .y = 100}, .scale = 8};
    const QImage image = renderLayer(layer, MapStyle(layer), view);
    EXPECT_EQ(qAlpha(image.pixel(899, 2)), 0);
    EXPECT_EQ(qAlpha(image.pixel(900, 2)), 255);
}

TEST(Maps, LowTumourProbabilityIsClearAndGradCamIsSigned) {
    const MapStyle tumor(Layer{.kind = LayerKind::Tumor});
    EXPECT_EQ(qAlpha(tumor.colorOf(0.1F)), 0);
    EXPECT_EQ(qAlpha(tumor.colorOf(0.9F)), 255);
    EXPECT_EQ(tumor.describe(0.499F), "0.49");

    const MapStyle gradCam(Layer{.kind = LayerKind::GradCam, .scale = 4});
    EXPECT_GT(qRed(gradCam.colorOf(4)), qBlue(gradCam.colorOf(4)));
    EXPECT_LT(qRed(gradCam.colorOf(-4)), qBlue(gradCam.colorOf(-4)));
    EXPECT_LT(qAlpha(gradCam.colorOf(0)), 8);
}

/// Shows a white image with one black square.
class Viewer : public ::testing::Test {
protected:
    static constexpr QRect square{1200, 600, 200, 200};

    void SetUp() override {
        QImage image(2000, 1500, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).fillRect(square, Qt::black);
        ASSERT_TRUE(image.save(pathText(folder / "square.png")));
        view.resize(700, 500);
        view.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
        view.setSlide(std::make_shared<const Slide>(folder / "square.png"));
        settle();
    }
    void settle() {
        ASSERT_TRUE(eventually([&] { return view.settled(); }));
    }
    [[nodiscard]] QPoint onScreen(double x, double y) const {
        return view.viewport().toScreen(SlidePoint{.x = x, .y = y}).toPoint();
    }
    /// One cell of its grid is the square.
    static Layer layerOnSquare(LayerKind kind) {
        Layer layer = Layer::empty(kind, {.cellWidth = 200, .cellHeight = 200, .columns = 10, .rows = 8});
        layer.values[layer.grid.indexOf(6, 3)] = 0.75;
        return layer;
    }
    /// The box around the pixels that are not white, near the square.
    QRect inked() {
        const QImage image = view.grab().toImage();
        const QRect near = QRect(onScreen(1200, 600), onScreen(1400, 800)).adjusted(-6, -6, 6, 6);
        QRect box;
        for (int y = near.top(); y <= near.bottom(); ++y) {
            for (int x = near.left(); x <= near.right(); ++x) {
                if (qBlue(image.pixel(x, y)) < 128) {
                    box |= QRect(x, y, 1, 1);
                }
            }
        }
        return box;
    }

    testing::ScratchFolder folder;
    SlideView view;
};

TEST_F(Viewer, TheWheelZoomsAboutTheCursor) {
    const Viewport before = view.viewport();
    const QPointF cursor(520, 130);
    testing::scroll(view, cursor, 3);
    settle();
    EXPECT_GT(view.viewport().scale, 2 * before.scale);
    EXPECT_NEAR(view.viewport().toSlide(cursor).x, before.toSlide(cursor).x, 1e-6);
    EXPECT_NEAR(view.viewport().toSlide(cursor).y, before.toSlide(cursor).y, 1e-6);
}

TEST_F(Viewer, DraggingArrowKeysAndTheOverviewPan) {
    testing::scroll(view, {350, 250}, 4);
    settle();
    const SlidePoint held = view.viewport().toSlide({300, 300});
    testing::drag(view, {300, 300}, {360, 280});
    EXPECT_EQ(onScreen(held.x, held.y), QPoint(360, 280));

    QTest::keyClick(&view, Qt::Key_Right);
    settle();
    EXPECT_EQ(onScreen(held.x, held.y), QPoint(285, 280));

    const QRectF overview = view.overviewArea();
    QTest::mouseClick(&view, Qt::LeftButton, {},
                      (overview.topLeft() + QPointF(overview.width() / 4, overview.height() / 2)).toPoint());
    EXPECT_NEAR(view.viewport().center.x, 500, 1);
    EXPECT_NEAR(view.viewport().center.y, 750, 1);
}

TEST_F(Viewer, AMapCoversTheSamePixelsAsItsTissueAtEveryZoom) {
    view.maps().setStored(Method::Aipco, {layerOnSquare(LayerKind::Aipco)});
    view.maps().showOnly(Method::Aipco);
    view.maps().setOpacity(1);
    for (int zoom = 0; zoom < 4; ++zoom) {
        view.maps().setHidden(true);
        settle();
        const QRect tissue = inked();
        view.maps().setHidden(false);
        const QRect map = inked();
        ASSERT_FALSE(map.isEmpty());
        EXPECT_GT(qRed(view.grab().toImage().pixel(map.center())), 200);
        EXPECT_LE((map.topLeft() - tissue.topLeft()).manhattanLength(), 1) << zoom;
        EXPECT_LE((map.bottomRight() - tissue.bottomRight()).manhattanLength(), 1) << zoom;
        testing::scroll(view, onScreen(1300, 700), 1);
    }
}

TEST_F(Viewer, TheValueUnderTheCursorIsItsCells) {
    const Layer layer = layerOnSquare(LayerKind::Tumor);
    QTest::mouseClick(&view, Qt::LeftButton, {}, onScreen(1210, 610));
    EXPECT_EQ(view.readout(layer), "0.75");
    QTest::mouseClick(&view, Qt::LeftButton, {}, onScreen(1190, 610));
    EXPECT_EQ(view.readout(layer), "");
}

TEST_F(Viewer, GradCamReplacesThePatchScoresWhenZoomedIn) {
    view.maps().setStored(Method::Aipco, {layerOnSquare(LayerKind::Tissue), layerOnSquare(LayerKind::Aipco),
                                          layerOnSquare(LayerKind::GradCam)});
    view.maps().showOnly(Method::Aipco);
    ASSERT_EQ(view.paintedMaps().size(), 1);
    EXPECT_EQ(view.paintedMaps()[0].key.kind, LayerKind::Aipco);
    testing::scroll(view, onScreen(1300, 700), 4);
    settle();
    ASSERT_EQ(view.paintedMaps().size(), 1);
    EXPECT_EQ(view.paintedMaps()[0].key.kind, LayerKind::GradCam);
}

}  // namespace
}  // namespace immunoslide
