#include <algorithm>
#include <cmath>
#include <numbers>

#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTableWidget>
#include <gmock/gmock.h>

#include "tests/ui/annotate/drawing_desk.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/viewer/view_tool.h"

namespace immunoslide {
namespace {

using std::numbers::pi;
using testing::box;
using ::testing::ElementsAre;
using testing::eventually;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class Drawing : public ::testing::Test, public testing::DrawingDesk {
protected:
    void TearDown() override { EXPECT_THAT(failures, IsEmpty()); }

    Annotation only() {
        const std::vector<Annotation> shapes = saved();
        EXPECT_THAT(shapes, SizeIs(1));
        return shapes.at(0);
    }
    double onlyArea() { return areaOf(only().polygons); }

    QString classArea(int row) {
        const QTableWidget& table = part<QTableWidget>("classes");
        EXPECT_TRUE(eventually([&] { return table.item(row, 2)->text() != u"…"; }));
        return table.item(row, 2)->text();
    }
};

TEST_F(Drawing, APolygonIsClickedAndItsLastCornerCanBeTakenBack) {
    key(Qt::Key_P);
    for (const QPoint corner : {QPoint(100, 100), {300, 100}, {300, 200}, {500, 500}}) {
        click(corner);
    }
    key(Qt::Key_Backspace);
    EXPECT_THAT(saved(), IsEmpty());
    key(Qt::Key_Return);

    const Annotation shape = only();
    EXPECT_DOUBLE_EQ(areaOf(shape.polygons), 10'000);
    EXPECT_EQ(shape.author, "rater A");
    EXPECT_EQ(shape.className, "TC+");
}

TEST_F(Drawing, APolygonClosesOnItsFirstCornerOrADoubleClick) {
    key(Qt::Key_P);
    for (const QPoint corner : {QPoint(100, 100), {200, 100}, {200, 200}, {102, 101}, {300, 300}, {400, 300}}) {
        click(corner);
    }
    mouse(QTest::MouseDClick, {400, 400});
    const std::vector<Annotation> shapes = saved();
    ASSERT_THAT(shapes, SizeIs(2));
    EXPECT_DOUBLE_EQ(areaOf(shapes[0].polygons), 5000);
    EXPECT_DOUBLE_EQ(areaOf(shapes[1].polygons), 5000);
}

TEST_F(Drawing, EscapeDropsTheStrokeAndThenTheTool) {
    key(Qt::Key_P);
    for (const QPoint corner : {QPoint(100, 100), {200, 100}, {200, 200}}) {
        click(corner);
    }
    key(Qt::Key_Escape);
    key(Qt::Key_Return);
    EXPECT_THAT(saved(), IsEmpty());
    EXPECT_TRUE(action("Polygon").isChecked());
    key(Qt::Key_Escape);
    EXPECT_TRUE(action("Pan").isChecked());
    EXPECT_EQ(view->tool(), nullptr);
}

TEST_F(Drawing, AFreehandOutlineThatCrossesItselfKeepsBothLobes) {
    key(Qt::Key_D);
    drag({{100, 100}, {300, 300}, {300, 100}, {100, 300}});
    EXPECT_DOUBLE_EQ(onlyArea(), 20'000);
}

TEST_F(Drawing, RectanglesEllipsesAndPointsLandWhereTheyAreDrawn) {
    rectangle({300, 200}, {100, 100});
    key(Qt::Key_E);
    drag({{400, 300}, {500, 330}}, Qt::ShiftModifier);
    key(Qt::Key_T);
    click({50, 460});

    const std::vector<Annotation> shapes = saved();
    ASSERT_THAT(shapes, SizeIs(3));
    EXPECT_EQ(boundsOf(shapes[0]), (SlideRect{100, 100, 200, 100}));
    EXPECT_NEAR(areaOf(shapes[1].polygons), pi * 50 * 50, 8);
    EXPECT_THAT(shapes[2].points, ElementsAre(SlidePoint{50, 460}));
}

TEST_F(Drawing, AStrayClickDrawsNothingAndWhatIsOffTheSlideIsLeftOut) {
    for (const Qt::Key tool : {Qt::Key_R, Qt::Key_E, Qt::Key_D, Qt::Key_X}) {
        key(tool);
        click({200, 200});
    }
    EXPECT_FALSE(action("Undo").isEnabled());
    rectangle({100, 200}, {-100, 300});
    EXPECT_DOUBLE_EQ(onlyArea(), 10'000);
}

TEST_F(Drawing, UnderRotationAndZoomShapesFollowTheScreen) {
    view->setViewport({.size = view->size(), .center = {400, 300}, .scale = 2, .rotation = 30});
    rectangle({300, 250}, {500, 350});
    const Annotation shape = only();
    EXPECT_NEAR(areaOf(shape.polygons), 100 * 50, 1e-6);
    const QRectF drawn(300, 250, 200, 100);
    for (const SlidePoint corner : shape.polygons.at(0).outline) {
        const QPointF offset = view->viewport().toScreen(corner) - drawn.center();
        EXPECT_NEAR(std::abs(offset.x()), 100, 1e-6);
        EXPECT_NEAR(std::abs(offset.y()), 50, 1e-6);
    }

    key(Qt::Key_V);
    drag({{290, 240}, {490, 360}});
    EXPECT_THAT(editor->selection(), IsEmpty());
    drag({{290, 240}, {510, 360}});
    EXPECT_THAT(editor->selection(), SizeIs(1));
}

TEST_F(Drawing, TheBrushHasItsSizeOnScreenAndJoinsOnlyItsOwnClass) {
    view->setViewport({.size = view->size(), .center = {400, 300}, .scale = 2});
    editor->workspace().setBrushSize(40);
    key(Qt::Key_B);
    drag({{100, 100}, {300, 100}});
    EXPECT_NEAR(onlyArea(), 100 * 20 + pi * 10 * 10, 3);
    drag({{300, 100}, {500, 100}});
    EXPECT_NEAR(onlyArea(), 200 * 20 + pi * 10 * 10, 3);

    key(Qt::Key_2);
    key(Qt::Key_BracketRight);
    click({300, 100});
    const std::vector<Annotation> shapes = saved();
    ASSERT_THAT(shapes, SizeIs(2));
    EXPECT_EQ(shapes[1].className, "TC-");
    EXPECT_NEAR(areaOf(shapes[1].polygons), pi * 12 * 12, 3);
}

TEST_F(Drawing, TheEraserCutsAHoleThatCanBeFilledAndPartsThatCanBeSplit) {
    rectangle({100, 100}, {300, 300});
    editor->workspace().setBrushSize(20);
    key(Qt::Key_X);
    click({200, 200});
    EXPECT_THAT(only().polygons.at(0).holes, SizeIs(1));
    key(Qt::Key_A, Qt::ControlModifier);
    action("Fill holes").trigger();
    EXPECT_DOUBLE_EQ(onlyArea(), 40'000);

    drag({{200, 80}, {200, 350}});
    EXPECT_NEAR(onlyArea(), 36'000, 1e-6);
    action("Split").trigger();
    EXPECT_THAT(saved(), SizeIs(2));
}

TEST_F(Drawing, AnyOutlineCutsWithControlAndAddsWithShift) {
    rectangle({100, 100}, {300, 300});
    drag({{150, 150}, {200, 200}}, Qt::ControlModifier);
    EXPECT_DOUBLE_EQ(onlyArea(), 37'500);
    key(Qt::Key_D);
    drag({{250, 100}, {400, 100}, {400, 200}, {250, 200}}, Qt::ShiftModifier);
    EXPECT_DOUBLE_EQ(onlyArea(), 47'500);
}

TEST_F(Drawing, TheWandTakesTheAreaOfLikeColour) {
    key(Qt::Key_W);
    click({600, 200});
    ASSERT_TRUE(eventually([&] { return !document().shapes().empty(); }));
    EXPECT_NEAR(onlyArea(), pi * 80 * 80, 0.1 * pi * 80 * 80);
    EXPECT_NEAR(boundsOf(only()).center().x, 600, 2);
    EXPECT_NEAR(boundsOf(only()).center().y, 200, 2);
}

TEST_F(Drawing, OnlyASelectedShapeMoves) {
    rectangle({100, 100}, {300, 300});
    key(Qt::Key_V);
    drag({{200, 200}, {250, 230}});
    EXPECT_EQ(boundsOf(only()), (SlideRect{100, 100, 200, 200}));
    click({200, 200});
    drag({{200, 200}, {250, 230}});
    EXPECT_EQ(boundsOf(only()), (SlideRect{150, 130, 200, 200}));
    key(Qt::Key_Delete);
    EXPECT_THAT(saved(), IsEmpty());
}

TEST_F(Drawing, VerticesAreDraggedInsertedAndDeleted) {
    rectangle({100, 100}, {300, 300});
    key(Qt::Key_V);
    click({200, 200});
    drag({{302, 301}, {400, 300}});
    EXPECT_DOUBLE_EQ(onlyArea(), 50'000);
    drag({{100, 200}, {50, 200}});
    EXPECT_DOUBLE_EQ(onlyArea(), 55'000);
    click({51, 200}, {}, Qt::RightButton);
    EXPECT_DOUBLE_EQ(onlyArea(), 50'000);
    EXPECT_EQ(vertexCount(only()), 4);
    mouse(QTest::MouseDClick, {200, 100});
    EXPECT_EQ(vertexCount(only()), 5);
}

TEST_F(Drawing, ShapesAreMergedAndSubtractedInTheOrderSelected) {
    rectangle({100, 100}, {300, 300});
    key(Qt::Key_2);
    rectangle({200, 200}, {400, 400});
    key(Qt::Key_V);
    click({350, 350});
    click({150, 150}, Qt::ShiftModifier);

    key(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
    const std::vector<Annotation> shapes = saved();
    ASSERT_THAT(shapes, SizeIs(2));
    EXPECT_DOUBLE_EQ(areaOf(shapes[0].polygons), 40'000);
    EXPECT_DOUBLE_EQ(areaOf(shapes[1].polygons), 30'000);

    key(Qt::Key_M, Qt::ControlModifier);
    EXPECT_DOUBLE_EQ(onlyArea(), 70'000);
    EXPECT_EQ(only().className, "TC-");
    EXPECT_THAT(news, SizeIs(1));
}

TEST_F(Drawing, ANumberKeyReclassifiesTheSelectionButNotTheShapeJustDrawn) {
    rectangle({100, 100}, {300, 300});
    key(Qt::Key_7);
    EXPECT_EQ(only().className, "TC+");
    key(Qt::Key_V);
    click({200, 200});
    key(Qt::Key_9);
    EXPECT_EQ(only().className, "Tumor");
    key(Qt::Key_2, Qt::AltModifier);
    EXPECT_EQ(only().className, "Exclude");
}

TEST_F(Drawing, TheUsersOwnClassIsKeptInTheStudyAndGetsAKey) {
    panel->editActions().at(6)->menu<QMenu*>()->actions().back()->trigger();
    auto* dialog = panel->findChild<QInputDialog*>();
    ASSERT_NE(dialog, nullptr);
    dialog->setTextValue(QStringLiteral(" <b>Nerve & vessel "));
    dialog->accept();
    settle();
    EXPECT_THAT(Study::open(studyFile(), "rater B").annotations().classes(), ElementsAre("<b>Nerve & vessel"));

    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    key(Qt::Key_1);
    key(Qt::Key_3, Qt::AltModifier);
    rectangle({100, 100}, {300, 300});
    EXPECT_EQ(only().className, "<b>Nerve & vessel");
}

TEST_F(Drawing, TypingANoteFiresNoShortcut) {
    rectangle({100, 100}, {300, 300});
    key(Qt::Key_V);
    click({200, 200});
    part<QLineEdit>("note").setFocus();
    for (const Qt::Key letter : {Qt::Key_B, Qt::Key_X, Qt::Key_Backspace, Qt::Key_2, Qt::Key_Escape, Qt::Key_N}) {
        key(letter);
    }
    // Leaving the shape keeps what was typed.
    click({500, 400});
    EXPECT_EQ(only().note, "b2n");
    EXPECT_EQ(only().className, "TC+");
    EXPECT_EQ(editor->tool(), DrawingTool::Select);
    undo();
    EXPECT_EQ(only().note, "");
}

TEST_F(Drawing, AreasUseTheStudysPixelSizeAndCountOverlapsOnce) {
    rectangle({100, 100}, {300, 300});
    rectangle({200, 200}, {400, 400});
    give("rater B", {box("TC+", {500, 300, 100, 100})});
    const QAbstractItemModel& list = *part<QTableView>("shapes").model();
    EXPECT_EQ(list.index(0, 2).data().toString(), "40,000 px²");
    EXPECT_EQ(classArea(0), "70,000 px²");

    change([&](Study& study) { study.setPixelSize(slide, MicronsPerPixel{2}); });
    EXPECT_EQ(list.index(0, 2).data().toString(), "0.160 mm²");
    EXPECT_EQ(classArea(0), "0.280 mm²");
    undo();
    EXPECT_EQ(classArea(0), "0.160 mm²");
    editor->setRaterShown("rater A", false);
    EXPECT_EQ(classArea(0), "0.0400 mm²");
    EXPECT_EQ(part<QTableWidget>("classes").horizontalHeaderItem(2)->text(), "rater B");
}

TEST_F(Drawing, OthersShapesAreShownAndCannotBeChanged) {
    give("rater B", {box("TC+", {100, 100, 200, 200})});
    const std::vector<Annotation> before = saved("rater B");
    key(Qt::Key_V);
    click({200, 200});
    EXPECT_THAT(part<QLabel>("selection").text().toStdString(), ::testing::EndsWith("rater B"));
    key(Qt::Key_Delete);
    key(Qt::Key_3);
    drag({{300, 300}, {400, 400}});
    key(Qt::Key_X);
    click({200, 200});
    key(Qt::Key_1);
    key(Qt::Key_B);
    click({300, 300});
    EXPECT_EQ(saved("rater B"), before);
    EXPECT_THAT(saved(), SizeIs(1));

    EXPECT_EQ(editor->overlay().size(), 2);
    editor->setRaterShown("rater B", false);
    EXPECT_EQ(editor->overlay().size(), 1);
    EXPECT_EQ(part<QTableView>("shapes").model()->rowCount(), 1);
}

TEST_F(Drawing, TheListAndTheSlideShareOneSelection) {
    for (const int x : {100, 200, 300}) {
        rectangle({x, 100}, {x + 50, 150});
    }
    QTableView& list = part<QTableView>("shapes");
    key(Qt::Key_V);
    drag({{180, 80}, {400, 200}});
    EXPECT_THAT(list.selectionModel()->selectedRows(), SizeIs(2));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(0, 0)).center());
    key(Qt::Key_Delete);
    EXPECT_THAT(editor->selection(), IsEmpty());
    EXPECT_THAT(list.selectionModel()->selectedRows(), IsEmpty());
    EXPECT_EQ(boundsOf(saved().at(0)).x, 200);
}

TEST_F(Drawing, NoToolIsCheckedWhileTheViewHasAnotherAndEachHasAHint) {
    for (QAction* tool : panel->toolActions().mid(1)) {
        tool->trigger();
        EXPECT_FALSE(view->tool()->hint().isEmpty());
    }
    ViewTool ruler;
    view->setTool(&ruler);
    EXPECT_TRUE(std::ranges::none_of(panel->toolActions(), &QAction::isChecked));
    key(Qt::Key_B);
    key(Qt::Key_B);
    EXPECT_TRUE(action("Brush").isChecked());
}

TEST_F(Drawing, KeysChangeNothingWhileTheViewIsHidden) {
    rectangle({100, 100}, {300, 300});
    key(Qt::Key_A, Qt::ControlModifier);
    view->hide();
    key(Qt::Key_Delete);
    undo();
    EXPECT_THAT(saved(), SizeIs(1));
}

}  // namespace
}  // namespace immunoslide
