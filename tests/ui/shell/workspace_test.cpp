#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSlider>
#include <QToolButton>

#include "tests/ui/shell/window.h"
#include "ui/common/preferences.h"
#include "ui/models/model_manager.h"
#include "ui/review/read_panel.h"
#include "ui/shell/preferences_dialog.h"
#include "ui/viewer/ruler_tool.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/workspace/label_dialog.h"
#include "ui/workspace/layer_panel.h"
#include "ui/workspace/model_dialog.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Two patients, each with an H&E and an IHC slide.
class PairedStudy : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        int width = 400;
        for (const char* name : {"a-he.png", "b-he.png", "a-ihc.png", "b-ihc.png"}) {
            writeImage(name, width++);
        }
        Study study = Study::create(folder / "pairs.immunoslide", "test");
        study.importCohort(folder.write("cohort.csv",
                                        "patient,slide,stain,mpp\nA,a-he.png,H&E,0.5\nB,b-he.png,H&E,0.5\n"
                                        "A,a-ihc.png,IHC,0.25\nB,b-ihc.png,IHC,0.25\n"));
        start({.study = study.file()});
        ASSERT_TRUE(onScreen("a-he.png"));
    }
};

TEST_F(PairedStudy, SideBySideShowsOnePatientAndStepsToTheNext) {
    key(Qt::Key_D, Qt::ControlModifier);
    ASSERT_TRUE(onScreen("a-ihc.png", 1));
    key(Qt::Key_K);
    ASSERT_TRUE(panes().linked());
    const SlideView& right = panes().panes()[1]->view();
    const double left = view().viewport().center.x;
    const double before = right.viewport().center.x;
    drag(view(), {200, 200}, {160, 200});
    EXPECT_GT(view().viewport().center.x, left);
    // The same distance in µm is twice as many of the IHC slide's pixels.
    EXPECT_NEAR(right.viewport().center.x - before, 2 * (view().viewport().center.x - left), 1e-6);

    key(Qt::Key_PageDown);
    ASSERT_TRUE(onScreen("b-he.png") && onScreen("b-ihc.png", 1));
    EXPECT_FALSE(panes().linked());
    EXPECT_FALSE(buttonIn(window.get(), "Next case")->isEnabled());
    key(Qt::Key_PageUp);
    ASSERT_TRUE(onScreen("a-he.png") && onScreen("a-ihc.png", 1));

    QTest::mouseClick(&panes().panes()[1]->view(), Qt::LeftButton);
    EXPECT_THAT(window->windowTitle().toStdString(), HasSubstr("a-ihc.png"));
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(window->windowTitle().toStdString(), HasSubstr("a-he.png"));
}

TEST_F(PairedStudy, TheClickThatChangesPaneDrawsNothingAndHiddenShapesAreShownToBeEdited) {
    key(Qt::Key_D, Qt::ControlModifier);
    ASSERT_TRUE(onScreen("a-ihc.png", 1));
    SlideView& right = panes().panes()[1]->view();
    bool shapesLoaded = false;
    window->session().afterPending({}, [&] { shapesLoaded = true; });
    ASSERT_TRUE(eventually([&] { return shapesLoaded; }));
    key(Qt::Key_H);
    key(Qt::Key_T);
    QTest::mouseClick(&right, Qt::LeftButton);
    EXPECT_EQ(&view(), &right);
    EXPECT_EQ(right.overlays().back()->size(), 0);
    QTest::mouseClick(&right, Qt::LeftButton);
    EXPECT_TRUE(eventually([&] { return right.overlays().back()->size() == 1; }));
    EXPECT_FALSE(right.maps().hidden());
}

TEST_F(PairedStudy, AMissingSlideLeavesNoOtherPatientsInItsPlaceAndCanBePassed) {
    std::filesystem::remove(folder / "a-ihc.png");
    key(Qt::Key_PageDown);
    ASSERT_TRUE(shows(window.get(), "This slide did not open"));
    EXPECT_EQ(view().slide(), nullptr);
    key(Qt::Key_PageDown);
    EXPECT_TRUE(onScreen("b-he.png"));
}

TEST_F(PairedStudy, AReadMadeInFullViewIsNotStoredInARoundThatBeganElsewhere) {
    showDock("Read");
    QTest::keyClicks(the<ReadPanel>()->findChild<QLineEdit*>(), "40");
    press(the<ReadPanel>(), "Submit");
    ASSERT_TRUE(eventually([&] { return the<QMessageBox>() != nullptr; }));
    Study::open(contents().file, "rater B").review().createRound({.raters = {contents().rater}, .slides = {1, 2}});
    press(the<QMessageBox>(), "Submit");
    ASSERT_TRUE(eventually([&] { return contents().blinded; }));
    EXPECT_TRUE(contents().reads.empty());
}

TEST_F(PairedStudy, ANoticeDoesNotMoveTheSlide) {
    const QSize size = view().size();
    key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_TRUE(shows(the<Notices>(), "clipboard"));
    QCoreApplication::processEvents();
    EXPECT_EQ(view().size(), size);
}

TEST_F(PairedStudy, NothingNamesASlideUntilAReaderHasGivenTheirName) {
    window->session().change(
        [](Study& study) { study.review().createRound({.raters = {"rater A"}, .slides = {1, 2}}); });
    ASSERT_TRUE(eventually([&] { return !contents().rounds.empty(); }));
    start();
    ASSERT_TRUE(onScreen("a-he.png"));
    EXPECT_THAT(textIn(window.get()) + window->windowTitle().toStdString(), Not(HasSubstr(".png")));
    EXPECT_FALSE(window->menuBar()->isEnabled());
}

TEST_F(PairedStudy, KeysSetTheMagnificationRotateAndMeasure) {
    for (const auto& [which, power] : std::map<Qt::Key, double>{{Qt::Key_F4, 20}, {Qt::Key_F5, 40}}) {
        key(which);
        EXPECT_TRUE(eventually([&] { return std::abs(view().viewport().scale - power / 20) < 1e-9; }));
    }
    key(Qt::Key_Period);
    EXPECT_TRUE(eventually([&] { return view().viewport().rotation == 15; }));
    key(Qt::Key_M);
    drag(view(), {100, 200}, {300, 200});
    const auto* ruler = qobject_cast<RulerTool*>(view().tool());
    ASSERT_NE(ruler, nullptr);
    EXPECT_THAT(ruler->measurement().toStdString(), AllOf(::testing::StartsWith("50"), HasSubstr("µm")));
    EXPECT_THAT(the<QLabel>("position")->text().toStdString(), HasSubstr("µm"));
    key(Qt::Key_U);
    EXPECT_TRUE(eventually([&] { return view().viewport().rotation == 0; }));
}

TEST_F(PairedStudy, TheListHasThumbnailsAndSaysWhichFileHasGone) {
    const auto picture = [&] { return slideList().model()->index(0, 0).data(Qt::DecorationRole).value<QImage>(); };
    ASSERT_TRUE(eventually([&] { return !picture().isNull(); }));
    EXPECT_EQ(picture().pixelColor(picture().rect().center()), QColor(Qt::magenta));
    EXPECT_THAT(listed(0), HasSubstr("Not analysed"));

    std::filesystem::remove(folder / "b-ihc.png");
    start();
    EXPECT_TRUE(eventually([&] { return listed(3).contains("missing"); }));
}

TEST_F(PairedStudy, DocksKeepTheirPlacesUntilTheyAreReset) {
    const auto placeOf = [&](const char* name) {
        auto* dock = the<QDockWidget>(name);
        return qobject_cast<QMainWindow*>(dock->parent())->dockWidgetArea(dock);
    };
    auto* layers = the<QDockWidget>("layersDock");
    qobject_cast<QMainWindow*>(layers->parent())->addDockWidget(Qt::LeftDockWidgetArea, layers);
    QTest::mouseClick(the<QDockWidget>("slidesDock")->titleBarWidget()->findChild<QToolButton*>(), Qt::LeftButton);
    start();
    EXPECT_EQ(placeOf("layersDock"), Qt::LeftDockWidgetArea);
    EXPECT_FALSE(slideList().isVisible());
    chooseInMenu("Reset panels");
    EXPECT_EQ(placeOf("layersDock"), Qt::RightDockWidgetArea);
    EXPECT_TRUE(slideList().isVisible());
    QCoreApplication::processEvents();
    const int width = slideList().width();
    start();
    EXPECT_EQ(slideList().width(), width);
}

TEST_F(PairedStudy, EverythingFitsASmallScreenAndEachKeyIsUsedOnceAndInItsTooltip) {
    key(Qt::Key_D, Qt::ControlModifier);
    ASSERT_TRUE(onScreen("a-ihc.png", 1));
    EXPECT_LE(window->minimumSizeHint().width(), 1366);
    EXPECT_LE(window->minimumSizeHint().height(), 700);
    EXPECT_TRUE(buttonIn(window.get(), "Snapshot") != nullptr);

    std::map<QString, const QAction*> keys;
    for (const QMenu* menu : window->findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions()) {
            if (const QString text = action->shortcut().toString(QKeySequence::NativeText); !text.isEmpty()) {
                EXPECT_EQ(keys.try_emplace(text, action).first->second, action) << text;
                EXPECT_THAT(action->toolTip().toStdString(), HasSubstr(text.toStdString()));
            }
        }
    }
    EXPECT_GT(keys.size(), 40);
}

TEST_F(PairedStudy, PreferencesTakeEffectAtOnceAndStay) {
    writeAipcoCard(folder / "models" / "one", 0.5, {}, false);
    chooseInMenu("Preferences…");
    auto* dialog = the<PreferencesDialog>();
    ASSERT_NE(dialog, nullptr);
    QTest::keyClicks(the<QLineEdit>("raterName"), "rater A");
    QTest::keyClick(the<QComboBox>("theme"), Qt::Key_Down);
    QTest::keyClick(the<QComboBox>("device"), Qt::Key_Down);
    the<QLineEdit>("modelFolder")->setText(pathText(folder / "models"));
    press(dialog, "OK");

    EXPECT_TRUE(eventually([&] { return contents().rater == "rater A"; }));
    EXPECT_LT(window->grab().toImage().pixelColor(3, window->height() - 3).lightness(), 80);
    EXPECT_EQ(Preferences::load().theme, Theme::Dark);
    const qint64 worker = window->runner().queue().workerProcessId(Lane::Interactive);
    QFile commandLine(QStringLiteral("/proc/%1/cmdline").arg(worker));
    if (commandLine.open(QIODevice::ReadOnly)) {
        EXPECT_TRUE(commandLine.readAll().split('\0').contains("cpu"));
    }

    press(window.get(), "Score AIPCO");
    auto* models = the<ModelDialog>()->findChild<QListWidget*>();
    ASSERT_TRUE(eventually([&] { return models->count() == 1; }));
    QTest::mouseClick(models->viewport(), Qt::LeftButton, {}, {10, 10});
    press(the<ModelDialog>(), "Score");
    EXPECT_TRUE(eventually([&] { return contents().models.size() == 1; }));
    applyTheme();
}

TEST_F(PairedStudy, TheModelManagerExportsImportsAndRefusesADamagedModel) {
    Preferences{.modelFolder = folder / "library"}.save();
    chooseInMenu("Models…");
    auto* manager = the<ModelManager>();
    ASSERT_TRUE(shows(manager, "Finds tumour, on H&E"));
    std::filesystem::create_directory(folder / "sent");
    press(manager, "Export");
    chooseFile(folder / "sent");
    ASSERT_TRUE(shows(manager, "checked and copied")) << textIn(manager);
    press(manager, "Import");
    chooseFile(folder / "sent" / "tumor");
    ASSERT_TRUE(shows(manager, (folder / "library" / "tumor").string())) << textIn(manager);

    std::filesystem::resize_file(folder / "library/tumor/model.safetensors", 100);
    press(manager, "Verify");
    EXPECT_TRUE(shows(manager, "these weights are damaged"));
    EXPECT_EQ(notices(), "");
}

TEST_F(PairedStudy, ARecentSlideOpensFromTheStartPage) {
    drop(writeImage("recent.png", 77));
    ASSERT_TRUE(onScreen("recent.png"));
    chooseInMenu("Open My slides");
    press(window.get(), "recent.png");
    EXPECT_TRUE(onScreen("recent.png"));
    EXPECT_EQ(contents().file, defaultStudyFile());
}

TEST_F(Window, TheLabelIsReadOnlyWhenAskedFor) {
    REQUIRE_TEST_DATA();
    start({.slides = {realSlide("CMU-1-Small-Region.svs")}});
    ASSERT_TRUE(eventually([&] { return view().slide() != nullptr; }));
    EXPECT_EQ(the<QLabel>("label"), nullptr);
    chooseInMenu("Label and macro image…");
    ASSERT_TRUE(shows(the<LabelDialog>(), "can identify the patient"));
    EXPECT_FALSE(the<QLabel>("label")->pixmap().isNull());
    EXPECT_FALSE(the<QLabel>("macro")->pixmap().isNull());
}

TEST_F(Window, TheLayerListStylesAndExportsAMapWithoutChangingItsResult) {
    REQUIRE_TEST_DATA();
    start({.slides = {realSlide("CMU-1-Small-Region.svs")}});
    press(window.get(), "Detect tumour");
    ASSERT_TRUE(shows(the<ResultCard>("tumor"), "mm² tumour") && jobsEnd()) << notices();
    const std::string result = card("tumor");
    showDock("Layers");
    auto* row = the<QFrame>("tumor tumor");
    ASSERT_TRUE(eventually([&] { return row->isVisible() && view().settled(); }));
    const QImage before = view().snapshot();
    QTest::keyClick(row->findChild<QSlider*>("threshold"), Qt::Key_End);
    EXPECT_NE(view().snapshot(), before);
    QTest::keyClick(row->findChild<QSlider*>("threshold"), Qt::Key_Home);
    EXPECT_EQ(view().snapshot(), before);
    key(Qt::Key_O);
    EXPECT_TRUE(buttonIn(row, "Outline only")->isChecked());
    EXPECT_NE(view().snapshot(), before);

    for (const char* name : {"map.geojson", "map.csv", "map.tif"}) {
        ASSERT_TRUE(eventually([&] { return row->findChild<QToolButton*>()->isEnabled(); }));
        QTest::mouseClick(row->findChild<QToolButton*>(), Qt::LeftButton);
        chooseFile(folder / name);
        ASSERT_TRUE(shows(the<Notices>(), name)) << notices();
    }
    EXPECT_THAT(readFile(folder / "map.csv", megabyte), ::testing::StartsWith("minx,miny,width,height,prob_Tumor"));
    EXPECT_THAT(readFile(folder / "map.geojson", megabyte), HasSubstr("Research use only"));
    EXPECT_TRUE(Slide(folder / "map.tif").info().pixelSize.has_value());

    press(window.get(), "Snapshot");
    ASSERT_TRUE(eventually([&] { return the<QFileDialog>() != nullptr; }));
    chooseFile(folder / "picture");
    ASSERT_TRUE(shows(the<Notices>(), "picture.png"));
    EXPECT_EQ(QImage(pathText(folder / "picture.png")).width(), view().width());
    showDock("Results");
    EXPECT_EQ(card("tumor"), result);
}

TEST_F(ScoredStudy, ABlindedReaderSeesNoNameResultOrOtherPage) {
    Preferences{.raterName = "rater A"}.save();
    open(false);
    EXPECT_THAT(textIn(window.get()), AllOf(HasSubstr("0.png"), HasSubstr("AIPCO+")));
    window->session().change([](Study& study) {
        study.review().createRound({.name = "Round", .raters = {StudySession::actor()}, .slides = {1, 2, 3}});
    });
    ASSERT_TRUE(shows(window.get(), "Blinded round."));
    ASSERT_TRUE(eventually([&] { return view().slide() != nullptr; }));
    key(Qt::Key_3, Qt::ControlModifier);
    EXPECT_TRUE(view().isVisible());
    EXPECT_FALSE(buttonIn(window.get(), "Detect tumour")->isEnabled());

    std::filesystem::remove(contents().slides.at(1).path);
    key(Qt::Key_PageDown);
    ASSERT_TRUE(shows(the<Notices>(), "did not open"));
    showDock("Results");
    const std::string seen = textIn(window.get()) + window->windowTitle().toStdString() + listed(0) +
                             slideList().model()->index(0, 0).data(Qt::ToolTipRole).toString().toStdString();
    EXPECT_THAT(seen, AllOf(HasSubstr("Case"), Not(HasSubstr(".png")), Not(HasSubstr("P0")), Not(HasSubstr("AIPCO"))));
}

}  // namespace
}  // namespace immunoslide::testing
