#include <csignal>
#include <set>

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QUrl>
#include <gmock/gmock.h>

#include "core/model/model_card.h"
#include "tests/support/test_files.h"
#include "tests/support/test_models.h"
#include "tests/ui/user_input.h"
#include "ui/common/qt_text.h"
#include "ui/shell/demo_banner.h"
#include "ui/shell/jobs_panel.h"
#include "ui/shell/main_window.h"
#include "ui/shell/model_dialog.h"
#include "ui/shell/notices.h"
#include "ui/shell/pixel_size_dialog.h"
#include "ui/shell/result_card.h"
#include "ui/study/study_panel.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using testing::eventually;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// What the user can read in `widget`, with a bar after each label.
std::string textIn(const QWidget* widget) {
    QString text;
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            text += label->text() + u'|';
        }
    }
    return text.toStdString();
}

QAbstractButton* buttonIn(const QWidget* widget, const QString& text) {
    for (QAbstractButton* button : widget->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().startsWith(text)) {
            return button;
        }
    }
    return nullptr;
}

void press(const QWidget* widget, const QString& text) {
    const auto pressable = [&] { return buttonIn(widget, text) != nullptr && buttonIn(widget, text)->isEnabled(); };
    ASSERT_TRUE(eventually(pressable)) << text;
    QAbstractButton* button = buttonIn(widget, text);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

Path realSlide(const char* name) {
    return testing::testData() / "slides" / "aperio" / name;
}

class Window : public ::testing::Test {
protected:
    void SetUp() override {
        QSettings().clear();
        std::filesystem::remove(defaultStudyFile());
    }

    /// Ends the application if it is running, and starts it.
    void start(const Launch& launch = {}) {
        window.reset();
        window = std::make_unique<MainWindow>(QCoreApplication::applicationDirPath() + "/immunoslide-cli");
        window->resize(1366, 700);
        window->show();
        window->open(launch);
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        ASSERT_TRUE(eventually([&] { return !contents().file.empty(); }));
    }
    void drop(const Path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathText(file))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.get(), &enter);
        ASSERT_TRUE(enter.isAccepted());
        QDropEvent release({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.get(), &release);
    }
    Path writeImage(const Path& name, int width) {
        QImage image(width, 40, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        EXPECT_TRUE(image.save(pathText(folder / name)));
        return folder / name;
    }
    void chooseInMenu(const QString& text) {
        const auto actions = window->findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(action, actions.end()) << text;
        (*action)->trigger();
    }
    void chooseFile(const Path& file) {
        ASSERT_NE(the<QFileDialog>(), nullptr);
        auto* name = the<QLineEdit>("fileNameEdit");
        name->setText(pathText(file));
        QTest::keyClick(name, Qt::Key_Return);
        ASSERT_TRUE(eventually([&] { return the<QFileDialog>() == nullptr; }));
    }
    void enterPixelSize(const char* text) {
        ASSERT_TRUE(
            eventually([&] { return the<PixelSizeDialog>() != nullptr && the<PixelSizeDialog>()->isVisible(); }));
        auto* entry = the<PixelSizeDialog>()->findChild<QLineEdit*>();
        entry->selectAll();
        QTest::keyClicks(entry, text);
        QTest::keyClick(entry, Qt::Key_Return);
        ASSERT_TRUE(eventually([&] { return the<PixelSizeDialog>() == nullptr; }));
    }
    /// Large pixels make a small slide a long job.
    void startLongDetection() {
        start({.slides = {realSlide("CMU-1-Small-Region.svs")}});
        press(window.get(), "0.499 µm/px");
        enterPixelSize("2");
        ASSERT_TRUE(eventually([&] { return contents().slides.at(0).userMpp.has_value(); }));
        press(window.get(), "Detect tumour");
        ASSERT_TRUE(eventually([&] { return mappedCells() > 0; })) << notices();
    }

    template <typename Widget>
    Widget* the(const QString& name = {}) {
        return window->findChild<Widget*>(name);
    }
    const StudyContents& contents() { return window->session().contents(); }
    SlideView& view() { return *the<SlideView>(); }
    std::string notices() { return textIn(the<Notices>()); }
    std::string card(const char* method) { return textIn(the<ResultCard>(method)); }
    [[nodiscard]] bool shows(const QWidget* widget, const std::string& text) {
        return eventually([&] { return textIn(widget).find(text) != std::string::npos; });
    }
    [[nodiscard]] bool jobsEnd() {
        return eventually([&] { return window->runner().idle(); });
    }
    /// The cells on screen that have a value.
    std::ptrdiff_t mappedCells() {
        const auto maps = view().paintedMaps();
        return maps.empty() ? 0 : std::ranges::count_if(maps[0].layer->values, [](float v) { return !std::isnan(v); });
    }

    testing::ScratchFolder folder;
    std::unique_ptr<MainWindow> window;
};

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
    EXPECT_EQ(the<QDialog>(), nullptr);
    EXPECT_EQ(view().slide()->path().filename(), "good.png");
    EXPECT_EQ(contents().slides.size(), 1);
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
    EXPECT_THAT(the<QListWidget>("slides")->item(0)->text().toStdString(), Not(HasSubstr("mm²")));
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

/// Seven test patients, of whom the last has no score, and one from training.
class ScoredStudy : public Window {
protected:
    void open(bool demoModel) {
        const std::vector<std::pair<const char*, double>> patients{
            {"test,10,1,1,1", 0.9}, {"test,20,0,1,1", 0.8}, {"test,30,1,1,1", 0.5}, {"test,2,1,1,1", 0.1},
            {"test,4,1,1,1", 0.2},  {"test,12,1,,", 0.4},   {"test,50,1,1,1", -1},  {"train,7,1,1,1", 0.9}};
        std::string table = "patient,slide,mpp,role,os_months,os_event,pfs_months,pfs_event\n";
        for (std::size_t index = 0; index < patients.size(); ++index) {
            writeImage(std::format("{}.png", index), 40 + static_cast<int>(index));
            table += std::format("P{0},{0}.png,0.5,{1}\n", index, patients[index].first);
        }
        Study study = Study::create(folder / "trial.immunoslide", "test");
        study.importCohort(folder.write("cohort.csv", table));
        const std::vector<StudySlide> slides = study.contents().slides;
        testing::writeAipcoCard(folder / "model", 0.5, {slides.back().fingerprint}, demoModel);
        const StudyModel model = study.registerModel(folder / "model");
        for (std::size_t index = 0; index < patients.size(); ++index) {
            if (patients[index].second >= 0) {
                store(study, slides[index],
                      {.method = Method::Aipco,
                       .status = Status::Ok,
                       .model = model.identity,
                       .score = patients[index].second,
                       .cutoff = model.cutoff});
            }
        }
        store(study, slides[0],
              {.method = Method::Tps,
               .status = Status::NeedsReview,
               .reason = "Is one a control?",
               .fragments = {{.tps = Percent{0.6}}, {.tps = Percent{24.7}}}});
        start({.study = study.file()});
        ASSERT_TRUE(eventually([&] { return view().slide() != nullptr; }));
    }
    void store(Study& study, const StudySlide& slide, Result result) {
        result.id = std::format("{}-{}", nameOf(result.method), slide.id);
        result.created = "2027-01-01T10:00:00Z";
        result.slide = slide.path;
        result.fingerprint = slide.fingerprint;
        result.mpp = slide.mpp;
        std::filesystem::create_directory(folder / result.id);
        writeResultFiles(folder / result.id, {.result = result});
        study.ingest(folder / result.id);
    }
};

TEST_F(ScoredStudy, TheCardsShowTheScoreAndEachFragmentThatNeedsReview) {
    open(false);
    EXPECT_THAT(card("aipco"), AllOf(HasSubstr("0.900, AIPCO+"), HasSubstr("Cut-off: 0.500"), HasSubstr("Benefit")));
    EXPECT_THAT(card("tps"), AllOf(HasSubstr("Needs review"), HasSubstr("Is one a control?"), Not(HasSubstr("%"))));
    EXPECT_NE(buttonIn(window.get(), "Fragment 1: TPS <1%"), nullptr);
    EXPECT_NE(buttonIn(window.get(), "Fragment 2: TPS 24%"), nullptr);

    auto* list = the<QListWidget>("slides");
    EXPECT_EQ(list->item(3)->text(), "3.png\nP3 · H&E\n0.100, AIPCO-");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(3)).center());
    EXPECT_TRUE(shows(the<ResultCard>("aipco"), "0.100, AIPCO-"));
    EXPECT_THAT(card("tps"), HasSubstr("Not run"));
}

TEST_F(ScoredStudy, ADemoModelIsMarkedAndNeverPreselectedForARealSlide) {
    open(true);
    EXPECT_THAT(card("aipco"), HasSubstr("demo model"));
    EXPECT_TRUE(view().maps().isDemo(Method::Aipco));
    EXPECT_THAT(the<QListWidget>("slides")->item(0)->text().toStdString(), HasSubstr("demo model"));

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

}  // namespace
}  // namespace immunoslide
