#pragma once

#include <memory>

#include <QPainter>
#include <gmock/gmock.h>

#include "tests/support/test_files.h"
#include "tests/ui/user_input.h"
#include "ui/common/qt_text.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide::testing {

inline void settle(const SlideView& view) {
    ASSERT_TRUE(eventually([&] { return view.settled(); }));
}

inline void showSlide(SlideView& view, const Path& path) {
    view.resize(700, 500);
    view.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
    view.setSlide(std::make_shared<const Slide>(path));
    settle(view);
}

inline std::vector<SlidePoint> ringOf(const QRectF& box) {
    return {toSlidePoint(box.topLeft()), toSlidePoint(box.topRight()), toSlidePoint(box.bottomRight()),
            toSlidePoint(box.bottomLeft())};
}

/// The largest difference in any channel of any pixel.
inline int difference(const QImage& first, const QImage& second) {
    EXPECT_EQ(first.size(), second.size());
    int largest = 0;
    for (qsizetype i = 0; i < std::min(first.sizeInBytes(), second.sizeInBytes()); ++i) {
        largest = std::max(largest, std::abs(first.constBits()[i] - second.constBits()[i]));
    }
    return largest;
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
        showSlide(view, folder / "square.png");
    }
    void settle() { testing::settle(view); }
    void look(double scale, double rotation = 0) {
        view.setViewport({.center = {.x = 1300.3, .y = 699.6}, .scale = scale, .rotation = rotation});
        settle();
    }
    [[nodiscard]] QPoint onScreen(double x, double y) const {
        return view.viewport().toScreen(SlidePoint{.x = x, .y = y}).toPoint();
    }
    QImage picture() { return view.grab().toImage(); }
    QRgb colorAt(double x, double y) { return picture().pixel(onScreen(x, y)) & 0xffffff; }
    /// One cell of its grid is the square.
    static Layer layerOnSquare(LayerKind kind, float value = 0.75) {
        Layer layer = Layer::empty(kind, {.cellWidth = 200, .cellHeight = 200, .columns = 10, .rows = 8});
        layer.values[layer.grid.indexOf(6, 3)] = value;
        return layer;
    }
    void showMap(const Layer& layer, const MapSettings& settings) {
        view.maps().setStored(Method::Aipco, {layer});
        view.maps().setVisible({.method = Method::Aipco, .kind = layer.kind}, true);
        view.maps().setSettings(layer.kind, settings);
    }

    ScratchFolder folder;
    SlideView view;
};

}  // namespace immunoslide::testing
