#include <array>
#include <atomic>
#include <cmath>
#include <numbers>
#include <random>

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "tests/ui/annotate/drawing_desk.h"
#include "ui/annotate/concordance_review.h"

namespace immunoslide {
namespace {

using testing::box;
using testing::eventually;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class History : public ::testing::Test, public testing::DrawingDesk {
protected:
    void TearDown() override { EXPECT_THAT(failures, IsEmpty()); }

    std::vector<Annotation> onScreen() {
        std::vector<Annotation> annotations;
        for (const auto& [id, shape] : document().shapes()) {
            annotations.push_back(shape->annotation);
        }
        EXPECT_EQ(editor->overlay().size(), annotations.size());
        return annotations;
    }

    void runSql(const char* statement) {
        settle();
        SQLite::Database(studyFile(), SQLite::OPEN_READWRITE).exec(statement);
    }

    std::string takeFailure() {
        EXPECT_TRUE(eventually([&] { return !failures.empty(); }));
        return std::exchange(failures, {}).join(u'\n').toStdString();
    }
};

TEST_F(History, EveryStepOfRandomWorkIsUndoneAndRedoneOnScreenAndOnDisk) {
    std::mt19937 random(7);
    const auto place = [&] {
        return QPoint(100 + static_cast<int>(random() % 400), 100 + static_cast<int>(random() % 300));
    };
    const std::array tools{Qt::Key_R, Qt::Key_B, Qt::Key_X, Qt::Key_D, Qt::Key_V, Qt::Key_E, Qt::Key_T};
    std::vector<std::vector<Annotation>> states{{}};
    while (states.size() < 40) {
        key(tools.at(random() % tools.size()));
        drag({place(), place(), place()});
        if (document().history(ShapeLayer::Own).index() < std::ssize(states)) {
            key(Qt::Key_M, Qt::ControlModifier);
        }
        if (document().history(ShapeLayer::Own).index() == std::ssize(states)) {
            states.push_back(onScreen());
        }
    }
    EXPECT_EQ(saved(), states.back());
    for (std::size_t step = states.size() - 1; step-- > 0;) {
        undo();
        ASSERT_EQ(onScreen(), states[step]);
    }
    EXPECT_THAT(saved(), IsEmpty());
    for (std::size_t step = 1; step < states.size(); ++step) {
        redo();
        ASSERT_EQ(onScreen(), states[step]);
    }
    EXPECT_EQ(saved(), states.back());
}

TEST_F(History, ItSurvivesAVisitToAnotherSlide) {
    const SlideId first = slide;
    rectangle({100, 100}, {200, 200});
    rectangle({300, 100}, {400, 200});
    undo();
    open(addPaintedSlide());
    EXPECT_THAT(onScreen(), IsEmpty());
    EXPECT_FALSE(action("Undo").isEnabled());
    open(first);
    redo();
    EXPECT_THAT(saved(), SizeIs(2));
    undo();
    undo();
    EXPECT_THAT(saved(), IsEmpty());
}

TEST_F(History, NothingIsDrawnOnASlideThatIsNotTheOneOnScreen) {
    key(Qt::Key_R);
    editor->setSlide(addPaintedSlide());
    drag({{100, 100}, {200, 200}});
    EXPECT_EQ(editor->document(), nullptr);
    EXPECT_FALSE(action("Rectangle").isEnabled());
    EXPECT_THAT(saved(), IsEmpty());
}

TEST_F(History, EditsThatTheStudyRefusesLeaveTheScreenAndCanBeRedone) {
    rectangle({100, 100}, {200, 200});
    runSql("CREATE TRIGGER refusing BEFORE INSERT ON shape BEGIN SELECT RAISE(ABORT, 'no room'); END");
    // Held up, so that both edits are waiting when the first fails.
    std::atomic<bool> held = true;
    session.afterPending([&] { held.wait(true); }, [] {});
    rectangle({300, 100}, {400, 200});
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    held = false;
    held.notify_all();

    EXPECT_THAT(takeFailure(), HasSubstr("last 2 changes to the annotations were not saved"));
    EXPECT_THAT(onScreen(), SizeIs(1));
    EXPECT_EQ(saved(), onScreen());
    runSql("DROP TRIGGER refusing");
    redo();
    EXPECT_THAT(saved(), SizeIs(2));
}

TEST_F(History, UndoNeverOverwritesAChangeFromElsewhere) {
    rectangle({100, 100}, {200, 200});
    Annotation merged = saved().at(0);
    merged.note = "from a package";
    change([&](Study& study) { study.annotations().apply({.slide = slide, .put = {merged}}); });
    EXPECT_EQ(onScreen().at(0), merged);
    undo();
    EXPECT_THAT(takeFailure(), HasSubstr("changed elsewhere"));
    EXPECT_EQ(saved().at(0), merged);
}

TEST_F(History, UnderAnotherNameTheFormerShapesAreSomeoneElses) {
    rectangle({100, 100}, {200, 200});
    session.setActor(QStringLiteral("rater B"));
    settle();
    undo();
    key(Qt::Key_X);
    click({150, 150});
    rectangle({300, 100}, {400, 200});
    EXPECT_DOUBLE_EQ(areaOf(saved("rater A").at(0).polygons), 10'000);
    EXPECT_THAT(saved("rater B"), SizeIs(1));
}

TEST_F(History, BlindingHidesOthersShapesUntilItEnds) {
    give("rater B", {box("TC+", {100, 100, 200, 200})});
    RoundId round = 0;
    change([&](Study& study) { round = study.review().createRound({.raters = {"rater A"}, .slides = {slide}}); });
    rectangle({300, 100}, {400, 200});
    EXPECT_THAT(onScreen(), SizeIs(1));
    EXPECT_THAT(part<QLabel>("obstacle").text().toStdString(), HasSubstr("blinded"));
    change([&](Study& study) { study.review().unblind(round, "done"); });
    EXPECT_THAT(onScreen(), SizeIs(2));
}

TEST_F(History, TwoViewsOfOneSlideShareItsShapes) {
    SlideView second;
    AnnotationEditor other(session, second);
    second.setSlide(view->sharedSlide());
    other.setSlide(slide);
    rectangle({100, 100}, {200, 200});
    EXPECT_EQ(other.overlay().size(), 1);
    panel->setEditor(&other);
    EXPECT_EQ(other.tool(), DrawingTool::Rectangle);
    EXPECT_EQ(editor->tool(), DrawingTool::Pan);
}

TEST(ShapePatch, KeepsLittleOfAHugeOutlineAndRestoresItExactly) {
    Polyline ring(20'000);
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(ring.size());
        ring[index] = {5000 * std::cos(angle), 5000 * std::sin(angle)};
    }
    const ShapePtr whole = makeShape({.polygons = {{.outline = ring}}}, ShapeLayer::Own);
    const ShapePtr nicked = makeShape(
        {.polygons = subtract(whole->annotation.polygons, ellipseShape({-20, 4980, 40, 40}))}, ShapeLayer::Own);
    const ShapePtr twice = makeShape(
        {.polygons = subtract(nicked->annotation.polygons, ellipseShape({4980, -20, 40, 40}))}, ShapeLayer::Own);
    for (const auto& [from, to] : {std::pair(whole, nicked), {nicked, whole}, {nicked, twice}, {twice, nicked}}) {
        const ShapePatch patch(from, to);
        EXPECT_TRUE(patch.fits(from));
        EXPECT_FALSE(patch.fits(to));
        EXPECT_TRUE(patch.appliedTo(from)->annotation == to->annotation);
        EXPECT_LT(patch.keptVertices(), 400);
    }
}

/// The raters agree on 10,000 px² of TC+, conflict on 20,000 and on 2,500, and rater B alone saw 10,000.
class Comparing : public History {
protected:
    void SetUp() override {
        give("rater A", {box("TC+", {100, 100, 300, 100}), box("Stroma", {100, 300, 50, 50})});
        give("rater B",
             {box("TC+", {100, 100, 100, 100}), box("TC-", {200, 100, 300, 100}), box("Necrosis", {100, 300, 50, 50})});
    }

    const Concordance& result() {
        require(eventually([&] { return editor->concordance().result() != nullptr; }));
        return *editor->concordance().result();
    }

    std::string conflictTitle() {
        result();
        return part<QLabel>("conflict").text().toStdString();
    }
};

TEST_F(Comparing, TheFiguresAreShownAndNeverStale) {
    panel->findChild<QTabWidget*>()->setCurrentIndex(1);
    EXPECT_DOUBLE_EQ(result().agreed.area, 10'000);
    EXPECT_EQ(part<QLabel>("discarded").text(), "32,500 px²");
    const QTableWidget& dice = part<QTableWidget>("dice");
    EXPECT_EQ(dice.item(0, 0)->text(), "TC+");
    EXPECT_EQ(dice.item(0, 1)->text(), "0.50");
    EXPECT_THAT(editor->concordance().overlay().swatches(), SizeIs(3));
    EXPECT_EQ(editor->concordance().overlay().size(), 4);

    give("rater C", {box("TC+", {100, 100, 300, 100})});
    EXPECT_DOUBLE_EQ(result().agreed.area, 10'000);
    QTest::keyClick(&part<QComboBox>("rule"), Qt::Key_Down);
    EXPECT_EQ(part<QLabel>("discarded").text(), "…");
    EXPECT_EQ(dice.item(0, 1), nullptr);
    EXPECT_EQ(editor->concordance().overlay().size(), 0);
    EXPECT_DOUBLE_EQ(result().agreed.area, 30'000);
    editor->concordance().setCompared("rater C", false);
    EXPECT_DOUBLE_EQ(result().agreed.area, 10'000);
}

TEST_F(Comparing, SomeoneWithNoOpinionIsNoRaterButStillExcludes) {
    Annotation ruler = box("TC+", {0, 0, 1, 1});
    ruler.polygons.clear();
    ruler.lines = {{{100, 100}, {200, 200}}};
    give("rater C", {ruler, box("Control", {600, 400, 50, 50}), box("Exclude", {100, 100, 10, 100})});
    panel->findChild<QTabWidget*>()->setCurrentIndex(1);
    EXPECT_DOUBLE_EQ(result().agreed.area, 9'000);
    EXPECT_DOUBLE_EQ(result().excluded.area, 1'000);
    EXPECT_EQ(part<QTableWidget>("dice").item(0, 1)->text(), "0.50");
    EXPECT_TRUE(part<QTableWidget>("dice").findItems("Exclude", Qt::MatchExactly).empty());
    EXPECT_EQ(part<QAbstractButton>("compared").text(), "2 of 2 raters ▾");
}

TEST_F(Comparing, ConflictsAreSteppedThroughAndSettledWithoutTouchingTheOriginals) {
    const auto originals = onDisk().byAuthor;
    key(Qt::Key_N);
    EXPECT_EQ(conflictTitle(), "Conflict 1 of 2");
    key(Qt::Key_N);
    EXPECT_EQ(conflictTitle(), "Conflict 2 of 2");
    ASSERT_TRUE(eventually([&] { return std::abs(view->viewport().center.y - 325) < 1; }));
    key(Qt::Key_N, Qt::ShiftModifier);

    key(Qt::Key_2);
    EXPECT_EQ(conflictTitle(), "Conflict 1 of 1");
    EXPECT_DOUBLE_EQ(result().agreed.area, 30'000);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const QList<QPushButton*> choices = panel->findChildren<QPushButton*>();
    ASSERT_THAT(choices, SizeIs(2));
    EXPECT_EQ(choices[1]->text(), "Necrosis");
    EXPECT_EQ(choices[1]->parentWidget()->findChild<QLabel*>()->text(), "rater B");
    QTest::mouseClick(choices[1], Qt::LeftButton);
    EXPECT_EQ(conflictTitle(), "No conflicts");

    const SlideAnnotations after = onDisk();
    EXPECT_EQ(after.byAuthor, originals);
    ASSERT_THAT(after.adjudication, SizeIs(2));
    EXPECT_EQ(after.adjudication[0].className, "TC-");
    EXPECT_EQ(after.adjudication[0].author, "rater A");
}

TEST_F(Comparing, ToolsAndUndoStayInTheAdjudicationLayer) {
    rectangle({600, 400}, {650, 450});
    const auto originals = onDisk().byAuthor;
    panel->findChild<QTabWidget*>()->setCurrentIndex(1);
    rectangle({200, 100}, {300, 200});
    EXPECT_DOUBLE_EQ(result().agreed.area, 20'000);
    key(Qt::Key_X);
    drag({{120, 150}, {260, 150}});
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    for (int step = 0; step < 5; ++step) {
        undo();
    }
    EXPECT_DOUBLE_EQ(result().agreed.area, 10'000);
    EXPECT_THAT(onDisk().adjudication, IsEmpty());
    EXPECT_EQ(onDisk().byAuthor, originals);
}

class Exchange : public Comparing {
protected:
    template <typename Dialog>
    Dialog& dialog() {
        Dialog* open = nullptr;
        require(
            eventually([&] { return (open = qobject_cast<Dialog*>(QApplication::activeModalWidget())) != nullptr; }));
        return *open;
    }

    void finish(QDialog& open) {
        news.clear();
        open.accept();
        require(eventually([&] { return !news.empty() || !failures.empty(); }));
        window.activateWindow();
        require(QTest::qWaitForWindowActive(&window));
    }

    void importAs(const Path& path, const QString& rater) {
        panel->importFile(path);
        dialog<QDialog>().findChild<QComboBox*>()->setEditText(rater);
        finish(dialog<QDialog>());
    }

    void saveAs(const Path& path) {
        auto& chooser = dialog<QFileDialog>();
        chooser.setOption(QFileDialog::DontConfirmOverwrite);
        chooser.findChild<QLineEdit*>("fileNameEdit")->setText(pathText(path));
        finish(chooser);
    }

    const Path bowTie =
        folder.write("bow tie.geojson", R"({"type": "Feature", "properties": {"classification": "Tumor"},
        "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [100, 100], [100, 0], [0, 100], [0, 0]]]}})");
};

TEST_F(Exchange, AnImportShowsItsRepairsAndIsOneStepOfTheHistory) {
    panel->importFile(bowTie);
    EXPECT_THAT(dialog<QDialog>().findChild<QPlainTextEdit*>()->toPlainText().toStdString(), HasSubstr("Shape 1"));
    dialog<QDialog>().reject();
    EXPECT_THAT(onDisk().byAuthor, SizeIs(2));

    for (const std::string rater : {"rater C", "rater A"}) {
        const std::size_t before = saved(rater).size();
        importAs(bowTie, toQt(rater));
        EXPECT_DOUBLE_EQ(areaOf(saved(rater).at(before).polygons), 5000);
        undo();
        EXPECT_THAT(saved(rater), SizeIs(before));
        redo();
        EXPECT_THAT(saved(rater), SizeIs(before + 1));
    }
    EXPECT_THAT(onScreen(), SizeIs(7));
    importAs(bowTie, QStringLiteral("Rater c"));
    EXPECT_THAT(onScreen(), SizeIs(7));
}

TEST_F(Exchange, AFileThatCannotBeReadIsReportedByName) {
    panel->importFile(folder.write("cut short.geojson", R"({"type": "Feature", "geom)"));
    EXPECT_THAT(takeFailure(), HasSubstr("cut short.geojson"));
}

TEST_F(Exchange, EachFormatIsImported) {
    REQUIRE_TEST_DATA();
    for (const char* name :
         {"asap/CMU-1_detection.xml", "imagescope/TCGA-EJ-5518.xml", "qupath/ellipses_points.geojson"}) {
        const Path path = testing::testData() / "annotations" / name;
        importAs(path, QString::fromUtf8(name));
        EXPECT_THAT(saved(name), SizeIs(readAnnotations(path).annotations.size()));
    }

    open(addSlide(testing::testData() / "slides/hamamatsu/test3-TRITC 2 (560).ndpi"));
    const Path path = testing::testData() / "annotations/handwritten/annotations_mixed.ndpa";
    importAs(path, QStringLiteral("rater B"));
    const AnnotationFile placed = readAnnotations(path, {.slide = view->slide()->info()});
    EXPECT_TRUE(placed.inPixels);
    EXPECT_EQ(saved("rater B").at(0).polygons, placed.annotations.at(0).polygons);
}

TEST_F(Exchange, OneRatersShapesAndTheAgreedRegionsAreExported) {
    action("Export annotations").trigger();
    dialog<QDialog>().findChild<QComboBox*>()->setCurrentText(QStringLiteral("rater B"));
    dialog<QDialog>().accept();
    saveAs(folder / "b.xml");
    const AnnotationFile file = readAnnotations(folder / "b.xml");
    EXPECT_EQ(file.format, AnnotationFormat::Asap);
    EXPECT_THAT(file.annotations, SizeIs(3));

    action("Export agreed").trigger();
    saveAs(folder / "agreed");
    const std::vector<Annotation> agreed = readAnnotations(folder / "agreed.geojson").annotations;
    ASSERT_THAT(agreed, SizeIs(1));
    EXPECT_EQ(agreed[0].className, "TC+");
    EXPECT_DOUBLE_EQ(areaOf(agreed[0].polygons), 10'000);
}

TEST_F(Exchange, AnExportNeverReplacesAFileThatWasImported) {
    const std::string before = readFile(bowTie, megabyte);
    importAs(bowTie, QStringLiteral("rater B"));
    action("Export agreed").trigger();
    saveAs(bowTie);
    EXPECT_THAT(takeFailure(), HasSubstr("not replaced"));
    EXPECT_EQ(readFile(bowTie, megabyte), before);
}

}  // namespace
}  // namespace immunoslide
