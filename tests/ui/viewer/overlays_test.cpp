#include <cmath>
#include <numbers>
#include <set>

#include "tests/ui/viewer/shown_view.h"
#include "ui/viewer/layer_painter.h"
#include "ui/viewer/view_furniture.h"

namespace immunoslide {
namespace {

using testing::difference;
using ::testing::ElementsAre;
using testing::ringOf;
using testing::Viewer;

constexpr QRgb white = 0xffffff;
constexpr QRgb red = 0xff0000;

OverlayShape shapeOf(const QRectF& box, const QString& label = {}) {
    return {.polygons = {{.outline = ringOf(box)}}, .style = {.color = red}, .label = label};
}

/// The mean position of the pixels that are not white, around the middle of the view.
QPointF inkCenter(const QImage& image) {
    QPointF sum;
    double weight = 0;
    for (int y = 90; y < 410; ++y) {
        for (int x = 235; x < 515; ++x) {
            const int ink = 255 - qBlue(image.pixel(x, y));
            sum += ink * QPointF(x + 0.5, y + 0.5);
            weight += ink;
        }
    }
    return sum / weight;
}

TEST(Maps, ACellStartsOnItsOwnPixelEvenFarIntoALargeSlide) {
    Layer layer =
        Layer::empty(LayerKind::Aipco,
                     {.origin = {.x = 7, .y = 3}, .cellWidth = 1000.5, .cellHeight = 900, .columns = 99, .rows = 1});
    layer.values[90] = 1;
    const Viewport view{.size = {1000, 4}, .center = {.x = 7 + 90 * 1000.5 - 50, .y = 100}, .scale = 8};
    QImage image(1000, 4, QImage::Format_RGB32);
    image.fill(Qt::black);
    paintLayer(Canvas::of(image, image.rect()), {.layer = &layer, .style = MapStyle(layer)}, view,
               {.width = 1e5, .height = 1e5}, 1);
    EXPECT_EQ(qRed(image.pixel(899, 2)), 0);
    EXPECT_GT(qRed(image.pixel(900, 2)), 100);
}

TEST(Maps, LowTumourProbabilityIsClearAndGradCamIsSigned) {
    const MapStyle tumor(Layer{.kind = LayerKind::Tumor});
    EXPECT_EQ(qAlpha(tumor.colorOf(0.1F)), 0);
    EXPECT_EQ(qAlpha(tumor.colorOf(0.9F)), 255);
    EXPECT_EQ(MapStyle::describe(LayerKind::Tumor, 0.499F), "0.49");

    const Layer layer{.kind = LayerKind::GradCam, .scale = 4};
    const MapStyle gradCam(layer);
    EXPECT_GT(qRed(gradCam.colorOf(4)), qBlue(gradCam.colorOf(4)));
    EXPECT_LT(qRed(gradCam.colorOf(-4)), qBlue(gradCam.colorOf(-4)));
    EXPECT_LT(qAlpha(gradCam.colorOf(0)), 8);

    const MapStyle strong(layer, {.threshold = 0.5});
    EXPECT_EQ(strong.colorOf(-1.9F), 0);
    EXPECT_NE(strong.colorOf(-2), 0);
}

TEST_F(Viewer, MapsAndShapesLieOnTheirTissueAtEveryZoomAndRotation) {
    ShapeOverlay overlay("Shapes");
    overlay.put(1, shapeOf(square));
    overlay.setOpacity(1);
    view.addOverlay(&overlay);
    const MapKey key{.method = Method::Aipco, .kind = LayerKind::Aipco};
    showMap(layerOnSquare(LayerKind::Aipco, 1), {.opacity = 1});
    for (const double scale : {0.34, 0.43, 0.51, 0.77}) {
        for (const double rotation : {0.0, 17.0, 90.0, 233.0}) {
            look(scale, rotation);
            const QPointF expected = view.viewport().toScreen(SlidePoint{.x = 1300, .y = 700});
            for (const auto& [map, shape] : {std::pair(false, false), {true, false}, {false, true}}) {
                view.maps().setVisible(key, map);
                overlay.setVisible(shape);
                const QImage image = picture();
                EXPECT_EQ(qRed(image.pixel(expected.toPoint())) > 200, map || shape);
                const QPointF error = inkCenter(image) - expected;
                // A map's edges fall on whole pixels; the tissue and the shapes are smoothed.
                EXPECT_LT(std::max(std::abs(error.x()), std::abs(error.y())), map ? 0.51 : 0.2)
                    << scale << " " << rotation;
            }
        }
    }
}

TEST_F(Viewer, AThresholdHidesOnlyColourAndTheLegendSaysSo) {
    const Layer layer = layerOnSquare(LayerKind::Tumor);
    showMap(layer, {.threshold = 0.75});
    EXPECT_NE(colorAt(1300, 700), 0);
    showMap(layer, {.threshold = 0.76});
    EXPECT_EQ(colorAt(1300, 700), 0);

    QTest::mouseClick(&view, Qt::LeftButton, {}, onScreen(1210, 610));
    EXPECT_EQ(*view.legends().at(0).readout, "0.75");
    EXPECT_EQ(view.legends().at(0).caveat, "Hidden below 0.76 (display only)");
    QTest::mouseClick(&view, Qt::LeftButton, {}, onScreen(1190, 610));
    EXPECT_EQ(view.readout(layer), "");

    view.setSlide(view.sharedSlide());
    view.maps().setStored(Method::Aipco, {layer});
    EXPECT_EQ(view.legends().at(0).caveat, "Hidden below 0.76 (display only)");
}

TEST_F(Viewer, OutlineModeLeavesTheStainAloneAndThePapersColoursAreOnOffer) {
    look(1, 30);
    showMap(layerOnSquare(LayerKind::Regions, static_cast<float>(RegionClass::TumorPositive)), {.outlined = true});
    view.maps().setPalette(MapPalette::Papers);
    EXPECT_EQ(colorAt(1206, 700), 0);
    EXPECT_EQ(colorAt(1196, 700), white);
    const QImage image = picture();
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), std::size_t{700} * 380);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(pixels, qRgb(255, 0, 0))), 4 * 200 * 1.75, 150);
    EXPECT_EQ(view.legends().at(0).swatches.at(0).color & white, red);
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

TEST_F(Viewer, GradCamIsBlendedBetweenTheCentresOfItsCells) {
    Layer layer = layerOnSquare(LayerKind::GradCam, 1);
    layer.values[layer.grid.indexOf(7, 3)] = -1;
    layer.values[layer.grid.indexOf(6, 2)] = 0;
    const MapSettings settings{.opacity = 1, .threshold = 0.01};
    showMap(layer, settings);
    look(1, 200);
    const MapStyle style(layer, settings);
    for (const auto& [x, y, value] :
         {std::tuple(1250, 750, 1.0F), {1350, 750, 0.5F}, {1450, 750, -0.5F}, {1250, 620, 0.6F}}) {
        EXPECT_NEAR(qGreen(colorAt(x, y)), qGreen(style.colorOf(value)), 4) << x << " " << y;
    }
}

TEST_F(Viewer, CellsAreRingsByTheirCallAndThoseSetAsideAreShownToo) {
    Layer layer = layerOnSquare(LayerKind::Cells, 1);
    layer.scale = 0.2F;
    layer.cells = {{.x = 1250, .y = 750, .radius = 10, .membrane = 0.2F},
                   {.x = 1300, .y = 700, .radius = 10, .membrane = 0.1F},
                   {.x = 1350, .y = 650, .radius = 6, .membrane = 0.9F, .kind = CellKind::Lymphocyte}};
    showMap(layer, {});
    look(2);
    const MapStyle style(layer);
    std::set<QRgb> colors;
    for (const CountedCell& cell : layer.cells) {
        const bool ring = cell.kind == CellKind::Tumor;
        EXPECT_EQ(colorAt(cell.x + (ring ? cell.radius : 0), cell.y), style.colorOf(cell) & 0xffffff);
        EXPECT_EQ(colorAt(cell.x + (ring ? 0 : cell.radius), cell.y), 0);
        colors.insert(style.colorOf(cell));
    }
    EXPECT_EQ(colors.size(), 3);
}

TEST(Shapes, AreFoundByAreaAndByClick) {
    ShapeOverlay overlay("Shapes");
    OverlayShape ring = shapeOf({0, 0, 100, 100});
    ring.polygons[0].holes = {ringOf({40, 40, 20, 20})};
    overlay.put(7, ring);
    overlay.put(3, shapeOf({10, 10, 10, 10}));
    overlay.put(4, {.lines = {{{.x = 200, .y = 0}, {.x = 200, .y = 50}}}});
    overlay.put(5, {.points = {{.x = 300, .y = 300}}});
    EXPECT_THAT(overlay.query({.x = 15, .y = 15, .width = 190, .height = 1}), ElementsAre(3, 4, 7));
    EXPECT_EQ(overlay.shapeAt({.x = 15, .y = 15}, 2), 3);
    EXPECT_EQ(overlay.shapeAt({.x = 80, .y = 50}, 2), 7);
    EXPECT_EQ(overlay.shapeAt({.x = 50, .y = 50}, 2), std::nullopt);
    EXPECT_EQ(overlay.shapeAt({.x = 201, .y = 30}, 2), 4);
    EXPECT_EQ(overlay.shapeAt({.x = 301, .y = 301}, 2), 5);

    overlay.put(3, shapeOf({500, 500, 10, 10}));
    overlay.remove(7);
    EXPECT_EQ(overlay.shapeAt({.x = 15, .y = 15}, 2), std::nullopt);
    EXPECT_EQ(overlay.size(), 3);
}

TEST_F(Viewer, ShapesKeepTheirHolesAndHideWithTheMaps) {
    auto overlay = std::make_unique<ShapeOverlay>("Annotations");
    overlay->setSwatches({{.label = "Tumor", .color = red}});
    view.addOverlay(overlay.get());
    OverlayShape ring = shapeOf({500, 200, 600, 600}, "Tumor");
    ring.polygons[0].holes = {ringOf({700, 400, 200, 200})};
    overlay->put(1, ring);
    EXPECT_EQ(colorAt(600, 300), 0xffbfbf);
    EXPECT_EQ(colorAt(800, 500), white);
    QTest::mouseClick(&view, Qt::LeftButton, {}, onScreen(600, 300));
    EXPECT_EQ(*view.legends().at(0).readout, "Tumor");

    view.maps().setHidden(true);
    EXPECT_EQ(colorAt(600, 300), white);
    view.maps().setHidden(false);
    overlay->setOutlined(true);
    EXPECT_EQ(colorAt(600, 300), white);
    EXPECT_NE(colorAt(500, 300), white);
    overlay.reset();
    EXPECT_EQ(colorAt(500, 300), white);
}

TEST_F(Viewer, WhatPansAndEditsPatchUpEqualsAFreshPicture) {
    ShapeOverlay overlay("Shapes");
    view.addOverlay(&overlay);
    for (int i = 0; i < 10'000; ++i) {
        const int row = i / 100;
        overlay.put(i, shapeOf({20.0 * (i % 100), 15.0 * row, 1.0 + i % 13, 1.0 + i % 11}));
    }
    Polygon star;
    for (int i = 0; i < 100'000; ++i) {
        const double angle = 2 * std::numbers::pi * i / 100'000;
        const double radius = 260 + 40 * std::sin(60 * angle);
        star.outline.push_back({.x = 1300 + radius * std::cos(angle), .y = 700 + radius * std::sin(angle)});
    }
    overlay.put(-1, {.polygons = {star}, .style = {.color = 0x0000ff, .selected = true}});
    const Layer layer = layerOnSquare(LayerKind::Tumor);
    view.maps().showOnly(Method::Tumor);
    view.maps().setSettings(LayerKind::Tumor, {.outlined = true});
    view.maps().fill(Method::Tumor, {.kind = layer.kind, .grid = layer.grid, .columns = 1, .values = {1}});

    for (const int rotation : {0, 71}) {
        look(0.9, rotation);
        for (int i = 0; i < 6; ++i) {
            overlay.remove(4665 + i + rotation);
            testing::drag(view, {300, 300}, {300 + 17 * (i - 2), 300 - 11 * (i - 3)});
            overlay.put(20'000, {.points = {{.x = 1250.0 + 9 * i, .y = 650}}, .style = {.selected = true}});
            view.maps().fill(Method::Tumor, {.kind = layer.kind,
                                             .grid = layer.grid,
                                             .column = 3 + i,
                                             .row = 3 + rotation % 2,
                                             .columns = 1,
                                             .values = {1}});
            settle();
        }
        const QImage patched = picture();
        view.maps().setHidden(false);
        EXPECT_LE(difference(picture(), patched), 2) << rotation;
    }
}

TEST_F(Viewer, ASnapshotIsMarkedAndLeavesOutWhatOnlyHelpsTheMouse) {
    showMap(layerOnSquare(LayerKind::Aipco), {});
    view.maps().setDemo(Method::Aipco, true);
    view.setViewport({.center = {.x = 1300, .y = 700}, .scale = 1.5});
    QImage snapshot;
    view.whenSharp([&] { snapshot = view.snapshot(); });
    ASSERT_TRUE(testing::eventually([&] { return !snapshot.isNull(); }));
    EXPECT_EQ(snapshot.text("Disclaimer"), "Research use only · Demo model");
    EXPECT_EQ(snapshot.pixel(350, 250), picture().pixel(350, 250));
    EXPECT_EQ(snapshot.pixel(view.overviewArea().bottomLeft().toPoint() + QPoint(0, 3)), qRgb(255, 255, 255));
    for (const QRect corner : {QRect(560, 10, 120, 25), QRect(10, 465, 120, 25), QRect(10, 410, 120, 40)}) {
        QImage blank(corner.size(), snapshot.format());
        blank.fill(Qt::white);
        EXPECT_GT(difference(snapshot.copy(corner), blank), 100) << "the mark, the scale bar and the legend";
    }
}

}  // namespace
}  // namespace immunoslide
