#include "tests/ui/shell/window.h"

#include <csignal>
#include <set>

#include <QListWidget>

#include "ui/jobs/jobs_panel.h"
#include "ui/shell/banners.h"
#include "ui/workspace/model_dialog.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST_F(Window, ADroppedSlideOpensAndJoinsTheDefaultStudy) {
    start();
    EXPECT_THAT(textIn(window.get()), AllOf(HasSubstr("Open a slide to begin"), HasSubstr("Research use only")));
    drop(writeImage("<b>Gewebe ü.png", 60));
    ASSERT_TRUE(eventually([&] { return contents().slides.size() == 1 && view().settled(); }));

    EXPECT_EQ(contents().file.filename(), "My slides.immunoslide");
    EXPECT_EQ(view().grab().toImage().pixelColor(view().rect().center()), QColor(Qt::magenta));
    EXPECT_THAT(textIn(window.get()), HasSubstr("<b>Gewebe ü.png"));
    for (const QLabel* label : window->findChildren<QLabel*>()) {
        EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text();
    }

    const double fitted = view().viewport().scale;
    QTest::keyClick(&view(), Qt::Key_Plus);
    EXPECT_TRUE(eventually([&] { return view().viewport().scale > 1.9 * fitted; }));
    QTest::keyClick(&view(), Qt::Key_F);
    EXPECT_DOUBLE_EQ(view().viewport().scale, fitted);
}

TEST_F(Window, ABadFileGivesAnErrorAndLeavesTheSlideOnScreen) {
    start({.slides = {folder / "missing.svs", writeImage("good.png", 60)}});
    ASSERT_TRUE(eventually([&] { return contents().slides.size() == 1; }));
    drop(folder.write("notes.svs", "not a slide"));
    ASSERT_TRUE(shows(the<Notices>(), "notes.svs"));
    drop(folder.write("notes.immunoslide", "not a study"));
    ASSERT_TRUE(shows(the<Notices>(), "notes.immunoslide"));

    EXPECT_THAT(notices(), HasSubstr("missing.svs"));
    EXPECT_FALSE(the<QDialog>()->isVisible());
    EXPECT_EQ(view().slide()->path().filename(), "good.png");
    EXPECT_EQ(contents().slides.size(), 1);
}

TEST_F(Window, ALongErrorIsShownToItsEnd) {
    start();
    the<Notices>()->showError(QStringLiteral("The cause comes last. ").repeated(12));
    const auto* text = the<Notices>()->findChild<QLabel*>();
    EXPECT_TRUE(eventually([&] { return text->isVisible() && text->height() >= text->heightForWidth(text->width()); }));
}

TEST_F(Window, ACohortWhoseResultsCannotBeStoredSaysSoAtOnce) {
    start();
    std::filesystem::remove(contents().file);
    const SlideInput slide{.path = writeImage("a.png", 60), .mpp = MicronsPerPixel{1}};
    window->runner().submit(AnalysisSpec{.slides = std::vector(5000, slide)}, Lane::Batch);
    ASSERT_TRUE(shows(the<Notices>(), "The result was not stored"));
    EXPECT_FALSE(window->runner().idle());
}

TEST_F(Window, TheTumourMapFillsInWhilePanningAndIsThereAfterARestart) {
    REQUIRE_TEST_DATA();
    start({.slides = {realSlide("CMU-1-Small-Region.svs")}});
    std::set<std::ptrdiff_t> cellsWhileFilling;
    QObject::connect(&window->runner(), &JobRunner::blockReady, [&] {
        const double before = view().viewport().center.x;
        testing::drag(view(), {300, 300}, {301, 300});
        EXPECT_LT(view().viewport().center.x, before);
        cellsWhileFilling.insert(mappedCells());
    });
    press(window.get(), "Detect tumour");
    ASSERT_TRUE(shows(the<ResultCard>("tumor"), "mm² tumour")) << notices();
    EXPECT_GT(cellsWhileFilling.size(), 2);
    EXPECT_THAT(card("tumor"), HasSubstr(headline(contents().results.at(0).result)));
    EXPECT_THAT(textIn(window.get()), HasSubstr(window->runner().queue().device().toStdString()));
    const std::string shown = card("tumor");

    start();
    ASSERT_TRUE(eventually([&] { return mappedCells() > 0; }));
    EXPECT_EQ(mappedCells(), *cellsWhileFilling.rbegin());
    EXPECT_EQ(card("tumor"), shown);
    QTest::keyClick(&view(), Qt::Key_H);
    EXPECT_EQ(mappedCells(), 0);
    QTest::keyClick(&view(), Qt::Key_H);

    press(window.get(), "0.499 µm/px");
    enterPixelSize("0,25");
    ASSERT_TRUE(shows(the<ResultCard>("tumor"), "Out of date"));
    EXPECT_THAT(card("tumor"), Not(HasSubstr("mm²")));
    EXPECT_THAT(listed(0), Not(HasSubstr("mm²")));
    EXPECT_EQ(mappedCells(), 0);
}

TEST_F(Window, CancellingRemovesThePartialMapAndStoresNothing) {
    REQUIRE_TEST_DATA();
    startLongDetection();
    press(the<JobsPanel>(), "Cancel");
    ASSERT_TRUE(jobsEnd());
    EXPECT_TRUE(eventually([&] { return view().maps().all().empty(); }));
    EXPECT_THAT(contents().results, IsEmpty());
    EXPECT_THAT(card("tumor"), HasSubstr("Not run"));
    EXPECT_EQ(notices(), "");
}

TEST_F(Window, ChangingStudyMidJobAsksFirstAndCarriesNoResultOver) {
    REQUIRE_TEST_DATA();
    startLongDetection();
    drop(Study::create(folder / "other.immunoslide", "test").file());
    press(window.get(), "Change study");
    ASSERT_TRUE(eventually([&] { return contents().title == "other" && window->runner().queue().jobs().empty(); }));
    window.reset();
    EXPECT_THAT(Study::open(folder / "other.immunoslide", "test").contents().slides, IsEmpty());
}

TEST_F(Window, AKilledWorkerCostsOnlyItsJob) {
    REQUIRE_TEST_DATA();
    startLongDetection();
    const qint64 worker = window->runner().queue().workerProcessId(Lane::Interactive);
    ASSERT_GT(worker, 0);
    ASSERT_EQ(::kill(static_cast<pid_t>(worker), SIGKILL), 0);
    ASSERT_TRUE(shows(the<Notices>(), "failed"));
    EXPECT_TRUE(eventually([&] { return view().maps().all().empty(); }));
    EXPECT_THAT(contents().results, IsEmpty());

    press(window.get(), "2 µm/px");
    press(window.get(), "Use the file’s");
    ASSERT_TRUE(eventually([&] { return !contents().slides.at(0).userMpp; }));
    press(window.get(), "Detect tumour");
    EXPECT_TRUE(shows(the<ResultCard>("tumor"), "mm² tumour"));
    window.reset();
    EXPECT_THAT(Study::open(defaultStudyFile(), "test").check(), IsEmpty());
}

TEST_F(Window, ASlideWithNoPixelSizeViewsAndAnalysisAsksForOne) {
    REQUIRE_TEST_DATA();
    start({.slides = {realSlide("tcga-cr-7395-01a-01-ts1.svs")}});
    press(window.get(), "Detect tumour");
    EXPECT_TRUE(view().magnification().endsWith('%'));
    ASSERT_NE(the<PixelSizeDialog>(), nullptr);
    auto* entry = the<PixelSizeDialog>()->findChild<QLineEdit*>();
    EXPECT_EQ(entry->text(), "");
    QTest::keyClicks(entry, "40");
    EXPECT_FALSE(buttonIn(the<PixelSizeDialog>(), "Set pixel size")->isEnabled());
    EXPECT_TRUE(window->runner().idle());

    enterPixelSize("0.25");
    ASSERT_TRUE(eventually([&] { return !contents().results.empty(); })) << notices();
    EXPECT_EQ(contents().slides.at(0).userMpp, MicronsPerPixel{0.25});
    EXPECT_EQ(contents().results.at(0).result.mpp, MicronsPerPixel{0.25});
    EXPECT_TRUE(view().magnification().endsWith(u'×'));
}

TEST_F(Window, TheDemoShowsItsFirstSlideAndResumesAfterACancel) {
    start({.demoFolder = folder / "demo"});
    ASSERT_TRUE(eventually([&] { return view().slide() != nullptr; })) << notices();
    EXPECT_THAT(textIn(window.get()), AllOf(HasSubstr("Synthetic demo study."), HasSubstr("synthetic slide|")));
    ASSERT_TRUE(shows(the<ResultCard>("tumor"), "mm² tumour")) << notices();
    ASSERT_TRUE(eventually([&] {
        const auto jobs = window->runner().queue().jobs();
        return !jobs.empty() && std::holds_alternative<SynthesisSpec>(jobs[0].spec);
    }));

    press(the<JobsPanel>(), "Cancel");
    ASSERT_TRUE(shows(the<DemoBanner>(), "unfinished"));
    EXPECT_TRUE(window->runner().idle());
    press(the<DemoBanner>(), "Resume");
    EXPECT_TRUE(eventually([&] { return !window->runner().idle(); }));
}

TEST_F(ScoredStudy, TheCardsShowTheScoreAndEachFragmentThatNeedsReview) {
    open(false);
    EXPECT_THAT(card("aipco"), AllOf(HasSubstr("0.900, AIPCO+"), HasSubstr("Cut-off: 0.500"), HasSubstr("Benefit")));
    EXPECT_THAT(card("tps"), AllOf(HasSubstr("Needs review"), HasSubstr("Is one a control?"), Not(HasSubstr("%"))));
    EXPECT_NE(buttonIn(window.get(), "Fragment 1: TPS <1%"), nullptr);
    EXPECT_NE(buttonIn(window.get(), "Fragment 2: TPS 24%"), nullptr);

    EXPECT_EQ(listed(3), "3.png\nP3 · H&E\n0.100, AIPCO-");
    chooseInList(3);
    EXPECT_TRUE(shows(the<ResultCard>("aipco"), "0.100, AIPCO-"));
    EXPECT_THAT(card("tps"), HasSubstr("Not run"));
}

TEST_F(ScoredStudy, ADemoModelIsMarkedAndNeverPreselectedForARealSlide) {
    open(true);
    EXPECT_THAT(card("aipco"), HasSubstr("demo model"));
    EXPECT_TRUE(view().maps().isDemo(Method::Aipco));
    EXPECT_THAT(listed(0), HasSubstr("demo model"));

    press(window.get(), "Score AIPCO");
    auto* dialog = the<ModelDialog>();
    ASSERT_NE(dialog, nullptr);
    auto* models = dialog->findChild<QListWidget*>();
    EXPECT_EQ(models->item(0)->text(), "Benefit · demo model");
    EXPECT_TRUE(models->selectedItems().isEmpty());
    QTest::mouseClick(models->viewport(), Qt::LeftButton, {}, {10, 10});
    EXPECT_THAT(textIn(dialog), HasSubstr("means nothing"));
    EXPECT_TRUE(dialog->spec().gradCam);
    EXPECT_FALSE(dialog->spec().allTissue);
    press(dialog, "Score all tissue");
    EXPECT_TRUE(dialog->spec().allTissue);
    press(dialog, "Cancel");
}

TEST_F(ScoredStudy, ANewStudyIsRememberedAndRefusesAModelForAnotherTask) {
    open(false);
    chooseInMenu("New study…");
    chooseFile(folder / "second");
    ASSERT_TRUE(eventually([&] { return contents().file.filename() == "second.immunoslide"; }));
    EXPECT_EQ(view().slide(), nullptr);

    start();
    EXPECT_EQ(contents().file.filename(), "second.immunoslide");
    drop(folder / "0.png");
    press(window.get(), "No pixel size");
    enterPixelSize("0.5");
    ASSERT_TRUE(eventually([&] { return contents().slides.at(0).mpp.has_value(); }));
    press(window.get(), "Map PD-L1");
    press(the<ModelDialog>(), "Add model folder");
    chooseFile(folder / "model");
    EXPECT_TRUE(shows(the<ModelDialog>(), "not for tps"));
}

}  // namespace
}  // namespace immunoslide::testing
