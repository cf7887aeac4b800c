#include <QAction>
#include <QPointingDevice>
#include <QtTest/qtesttouch.h>

#include "tests/ui/viewer/shown_view.h"
#include "ui/common/theme.h"
#include "ui/viewer/ruler_tool.h"
#include "ui/viewer/view_furniture.h"
#include "ui/viewer/view_link.h"

namespace immunoslide {
namespace {

using ::testing::ElementsAre;
using testing::Viewer;

constexpr PixelSize oblong{.x = {0.25}, .y = {0.5}};

double apart(SlidePoint first, SlidePoint second) {
    return QLineF(toQt(first), toQt(second)).length();
}

void swipe(QWidget& widget, QPointF position, QPoint pixels, Qt::KeyboardModifiers modifiers = {}) {
    QWheelEvent event(position, widget.mapToGlobal(position), pixels, 2 * pixels, {}, modifiers, Qt::ScrollUpdate,
                      false);
    QCoreApplication::sendEvent(&widget, &event);
}

TEST(ScaleBar, IsARoundLengthAlongTheScreenAndInPixelsIfTheirSizeIsUnknown) {
    const PixelSize half = PixelSize::square({0.5});
    EXPECT_EQ(scaleBarFor({.scale = 0.5}, half).label, "100 µm");
    EXPECT_DOUBLE_EQ(scaleBarFor({.scale = 0.5, .rotation = 30}, half).length, 100);
    EXPECT_EQ(scaleBarFor({.scale = 0.03}, half).label, "2 mm");
    EXPECT_EQ(scaleBarFor({.scale = 0.5}, std::nullopt).label, "200 px");
    EXPECT_EQ(scaleBarFor({.scale = 0.5}, oblong).label, "50 µm");
    EXPECT_EQ(scaleBarFor({.scale = 0.5, .rotation = 90}, oblong).label, "100 µm");
    EXPECT_EQ(magnificationLabel(1, PixelSize::square({0.25})), "40×");
    EXPECT_EQ(magnificationLabel(0.5, std::nullopt), "50%");
}

TEST_F(Viewer, WheelTrackpadAndPinchZoomAboutTheCursor) {
    const QPointF cursor(420, 190);
    const std::vector<std::function<void()>> ways{
        [&] { testing::scroll(view, cursor, 3); }, [&] { swipe(view, cursor, {0, 180}); },
        [&] {
            QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, cursor,
                                      cursor, cursor, 1.5, {});
            QCoreApplication::sendEvent(&view, &pinch);
        }};
    for (const auto& zoom : ways) {
        look(0.5, 37);
        const Viewport before = view.viewport();
        zoom();
        settle();
        EXPECT_GT(view.viewport().scale, 2 * before.scale);
        EXPECT_LT(apart(view.viewport().toSlide(cursor), before.toSlide(cursor)), 1e-6);
    }
}

TEST_F(Viewer, TwoFingersOnAScreenZoomBetweenThem) {
    look(0.5);
    const QPoint between(300, 300);
    const SlidePoint held = view.viewport().toSlide(between);
    const std::unique_ptr<QPointingDevice> device(QTest::createTouchDevice());
    QPointingDevice* screen = device.get();
    QTest::touchEvent(&view, screen).press(0, between - QPoint(40, 0)).press(1, between + QPoint(40, 0));
    for (int spread = 42; spread <= 120; spread += 6) {
        QTest::touchEvent(&view, screen).move(0, between - QPoint(spread, 0)).move(1, between + QPoint(spread, 0));
    }
    QTest::touchEvent(&view, screen).release(0, between - QPoint(120, 0)).release(1, between + QPoint(120, 0));
    settle();
    EXPECT_NEAR(view.viewport().scale, 1.5, 1e-6);
    EXPECT_LT(apart(view.viewport().toSlide(between), held), 1);

    QTest::touchEvent(&view, screen).press(0, between);
    QTest::touchEvent(&view, screen).move(0, between + QPoint(30, 0));
    QTest::touchEvent(&view, screen).release(0, between + QPoint(30, 0));
    EXPECT_EQ(onScreen(held.x, held.y), between + QPoint(30, 0));
}

TEST_F(Viewer, ATrackpadPansIfAskedTo) {
    look(1);
    view.setTrackpadPans(true);
    const QPoint before = onScreen(1300, 700);
    swipe(view, {300, 300}, {12, -30});
    EXPECT_EQ(onScreen(1300, 700), before + QPoint(12, -30));
    swipe(view, {300, 300}, {0, 60}, Qt::ControlModifier);
    EXPECT_DOUBLE_EQ(view.viewport().scale, 1.4);
}

TEST_F(Viewer, DraggingAndArrowKeysFollowTheScreenAndTheOverviewTheSlide) {
    for (const double rotation : {0.0, 120.0}) {
        look(1.2, rotation);
        const SlidePoint held = view.viewport().toSlide(QPointF(300, 300));
        testing::drag(view, {300, 300}, {360, 280});
        EXPECT_EQ(onScreen(held.x, held.y), QPoint(360, 280));

        QTest::keyClick(&view, Qt::Key_Right);
        settle();
        EXPECT_EQ(onScreen(held.x, held.y), QPoint(285, 280));

        const QRectF overview = view.overviewArea();
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          (overview.topLeft() + QPointF(overview.width() / 4, overview.height() / 2)).toPoint());
        EXPECT_LT(apart(view.viewport().center, {.x = 500, .y = 750}), 1);
    }
}

TEST_F(Viewer, ShiftTurnsTheSlideAndTheCompassRightsIt) {
    QTest::mousePress(&view, Qt::LeftButton, Qt::ShiftModifier, {450, 250});
    QTest::mouseMove(&view, {350, 350});
    QTest::mouseRelease(&view, Qt::LeftButton, Qt::ShiftModifier, {350, 350});
    EXPECT_NEAR(view.viewport().rotation, 90, 1e-9);
    EXPECT_GT(onScreen(1900, 750).y(), 400) << "the slide's right is now down";
    swipe(view, {300, 300}, {0, -60}, Qt::ShiftModifier);
    EXPECT_NEAR(view.viewport().rotation, 95, 1e-9);

    view.fit();
    EXPECT_TRUE(QRectF(view.rect()).contains(view.viewport().toScreen(view.slide()->info().bounds)));
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.compassArea().center().toPoint());
    EXPECT_EQ(view.viewport().rotation, 0);
    EXPECT_TRUE(view.compassArea().isEmpty());
}

TEST_F(Viewer, MagnificationAndPositionNeedAPixelSize) {
    look(1);
    view.setMagnification(40);
    settle();
    EXPECT_EQ(view.magnification(), "100%");
    QTest::mouseClick(&view, Qt::LeftButton, {}, {350, 250});
    EXPECT_EQ(view.cursorText().remove(u','), "x 1300 px   y 699 px");
    view.setPixelSize(oblong);
    EXPECT_EQ(view.cursorText(), "x 325 µm   y 349 µm");

    view.setPixelSize(PixelSize::square({0.8}));
    for (const double power : {2, 4, 10, 20, 40}) {
        view.setMagnification(power);
        settle();
        EXPECT_NEAR(view.viewport().scale, power * 0.08, 1e-9);
    }

    view.setPixelSize(PixelSize::square({0.499}));
    view.setMagnification(20);
    settle();
    EXPECT_EQ(view.magnification(), "20×");
    EXPECT_EQ(colorAt(1199, 599), 0xffffff) << "the file's own pixels, not blended";
    EXPECT_EQ(colorAt(1200, 600), 0);
}

TEST_F(Viewer, TheRulerMeasuresOnTheSlideByADragOrTwoClicks) {
    look(0.5, 90);
    auto* ruler = new RulerTool(view);
    view.setTool(ruler);
    testing::drag(view, {200, 100}, {350, 300});
    EXPECT_EQ(ruler->measurement(), "500 px");
    view.setPixelSize(oblong);
    EXPECT_EQ(ruler->measurement(), "180 µm") << "400 px along x and 300 along y";

    view.setPixelSize(PixelSize::square({4}));
    QTest::mouseClick(&view, Qt::LeftButton, {}, {200, 200});
    QTest::mouseClick(&view, Qt::LeftButton, {}, {400, 200});
    EXPECT_EQ(ruler->measurement(), "1.60 mm");
    const QImage measured = view.snapshot();
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_EQ(ruler->measurement(), "");
    EXPECT_NE(view.snapshot(), measured);
}

class LoggingTool : public ViewTool {
public:
    void press(const ToolEvent& event) override { note("press", event); }
    void release(const ToolEvent& event) override { note("release", event); }
    void doubleClick(const ToolEvent& event) override { note("double", event); }
    void cancel() override { log.emplace_back("cancel"); }
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override { return event.key() == Qt::Key_Backspace; }
    void keyPress(const QKeyEvent& /*event*/) override { log.emplace_back("key"); }

    std::vector<std::string> log;
    ToolEvent last;

private:
    void note(const char* name, const ToolEvent& event) {
        log.emplace_back(name);
        last = event;
    }
};

TEST_F(Viewer, AToolGetsTheMouseButNotThePanning) {
    look(1, 45);
    auto tool = std::make_unique<LoggingTool>();
    view.setTool(tool.get());
    const Viewport before = view.viewport();
    testing::drag(view, {300, 300}, {320, 330});
    EXPECT_EQ(view.viewport(), before);
    EXPECT_EQ(tool->last.slide, before.toSlide(QPointF(320, 330)));

    const QPoint start = onScreen(1300, 700);
    QTest::keyPress(&view, Qt::Key_Space);
    testing::drag(view, {300, 300}, {310, 300});
    QTest::keyRelease(&view, Qt::Key_Space);
    QTest::mousePress(&view, Qt::MiddleButton, {}, {300, 300});
    QTest::mouseMove(&view, {300, 320});
    QTest::mouseRelease(&view, Qt::MiddleButton, {}, {300, 320});
    EXPECT_EQ(onScreen(1300, 700), start + QPoint(10, 20));
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.overviewArea().center().toPoint());

    view.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&view));
    view.addAction("", Qt::Key_Backspace, [&] { tool->log.emplace_back("shortcut"); });
    QTest::keyClick(&view, Qt::Key_Backspace);
    QTest::mouseDClick(view.windowHandle(), Qt::LeftButton, {}, {300, 300});
    view.setSlide(view.sharedSlide());
    EXPECT_THAT(tool->log, ElementsAre("press", "release", "key", "press", "release", "double", "release", "cancel"));
    tool.reset();
    EXPECT_EQ(view.tool(), nullptr);
}

TEST_F(Viewer, LinkedViewsKeepTheirOffsetAngleAndOneMagnification) {
    SlideView other;
    testing::showSlide(other, folder / "square.png");
    view.setPixelSize(PixelSize::square({0.5}));
    other.setPixelSize(PixelSize::square({1}));
    look(1);
    other.setViewport({.center = {.x = 800, .y = 900}, .scale = 0.7, .rotation = 90});
    const ViewLink link(view, other);
    EXPECT_EQ(other.magnification(), view.magnification());

    testing::drag(view, {300, 300}, {200, 300});
    EXPECT_LT(apart(other.viewport().center, {.x = 800, .y = 850}), 1e-6) << "50 µm to the right of the screen";

    const QPointF spot(200, 150);
    const SlidePoint own = view.viewport().toSlide(spot);
    const SlidePoint matching = other.viewport().toSlide(spot);
    other.rotateBy(30);
    testing::scroll(other, {260, 220}, 1);
    testing::settle(other);
    EXPECT_NEAR(view.viewport().rotation, 30, 1e-9);
    EXPECT_LT(QLineF(view.viewport().toScreen(own), other.viewport().toScreen(matching)).length(), 1e-6);

    QTest::mouseClick(&view, Qt::LeftButton, {}, {200, 150});
    EXPECT_NEAR(qRed(other.grab().toImage().pixel(208, 150)), themeColors(Theme::Light).accent.red(), 2);

    other.setSlide(nullptr);
    EXPECT_FALSE(link.active());
}

TEST_F(Viewer, ALinkSurvivesTheLossOfAView) {
    auto other = std::make_unique<SlideView>();
    testing::showSlide(*other, folder / "square.png");
    const ViewLink link(view, *other);
    other.reset();
    view.rotateBy(10);
    EXPECT_FALSE(link.active());
}

TEST_F(Viewer, TheBackdropFollowsTheTheme) {
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        applyTheme(theme);
        EXPECT_EQ(picture().pixelColor(2, 2), themeColors(theme).backdrop);
    }
}

}  // namespace
}  // namespace immunoslide
