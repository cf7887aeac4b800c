#include "ui/cohort/cohort_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>
#include <gmock/gmock.h>

#include "core/slide/image_file.h"
#include "tests/support/test_files.h"
#include "tests/support/test_models.h"
#include "tests/ui/user_input.h"
#include "ui/cohort/study_dialog.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using testing::eventually;

class Patients : public ::testing::Test {
protected:
    void SetUp() override {
        QObject::connect(&page, &CohortPage::informed, [this](const QString& text) { told = text; });
        QObject::connect(&page, &CohortPage::slideChosen, [this](SlideId slide) { chosen = slide; });
        bool opened = false;
        session.open([this] { return Study::create(folder / "s.immunoslide", "rater A"); }, [&] { opened = true; });
        page.resize(1080, 600);
        page.show();
        ASSERT_TRUE(eventually([&] { return opened; }));
    }
    void TearDown() override { qDeleteAll(page.findChildren<StudyDialog*>()); }

    void change(const std::function<void(Study&)>& work) {
        bool done = false;
        session.change(work, [&] { done = true; });
        ASSERT_TRUE(eventually([&] { return done; }));
    }
    StudyDialog* dialog() {
        const QList<StudyDialog*> all = page.findChildren<StudyDialog*>();
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }
    /// By the names of its ancestors and itself, with slashes between, in the open dialog or else the page.
    template <typename Widget>
    Widget* find(const QString& path) {
        Widget* found = nullptr;
        EXPECT_TRUE(eventually([&] {
            QWidget* within = dialog() != nullptr ? static_cast<QWidget*>(dialog()) : &page;
            for (const QString& name : path.split(u'/')) {
                within = within != nullptr ? within->findChild<QWidget*>(name) : nullptr;
            }
            found = qobject_cast<Widget*>(within);
            return found != nullptr && found->isVisible() && found->isEnabled();
        })) << path;
        return found != nullptr ? found : throw std::runtime_error(path.toStdString());
    }
    void click(const QString& path) {
        auto* button = find<QAbstractButton>(path);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }
    void pick(const QString& path, const QString& text) {
        auto* box = find<QComboBox>(path);
        const int wanted = box->findText(text);
        ASSERT_GE(wanted, 0) << text;
        QTest::mouseClick(box, Qt::LeftButton);
        box->view()->setCurrentIndex(box->model()->index(wanted, 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }
    void goAhead() {
        click("go");
        ASSERT_TRUE(eventually([&] { return dialog() == nullptr; }));
    }
    bool says(const QString& path, const QString& text) {
        return eventually([&] { return find<QLabel>(path)->text().contains(text); });
    }
    bool lists(const char* table, int column, const QStringList& start) {
        const QAbstractItemModel* model = find<QTableView>(table)->model();
        return eventually([&] {
            QStringList shown;
            for (int row = 0; row < start.size(); ++row) {
                shown << model->index(row, column).data().toString();
            }
            return shown == start;
        });
    }
    void clickCell(int row, int column, bool twice = false) {
        auto* table = find<QTableView>("cohortTable");
        const QPoint at = table->visualRect(table->model()->index(row, column)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, at);
        if (twice) {
            QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, at);
        }
    }
    void clickHeading(const char* table, int column) {
        QHeaderView* header = find<QTableView>(table)->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 15, 10});
    }
    void importAsItIs(std::string_view text) {
        page.importTable(folder.write("t.csv", text));
        goAhead();
    }
    void writeSlides(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            writePng(folder / "slides" / name, RgbImage::white(++width, 8));
        }
    }
    /// For looking at, where IMMUNOSLIDE_PICTURES names a folder.
    void photograph(const QString& name) {
        if (const QString place = qEnvironmentVariable("IMMUNOSLIDE_PICTURES"); !place.isEmpty()) {
            QTest::qWait(300);
            (dialog() != nullptr ? dialog()->grab() : page.grab()).save(place + u'/' + name + ".png");
        }
    }

    int width = 8;
    testing::ScratchFolder folder;
    StudySession session;
    CohortPage page{session};
    QString told;
    SlideId chosen = 0;
};

TEST_F(Patients, ASheetIsMappedAndCountedBeforeAnythingIsStored) {
    REQUIRE_TEST_DATA();
    const Path workbook = testing::testData() / "cohorts/immunotherapy/POPLAR_OAK_41591_2018_134_MOESM3_ESM.xlsx";
    EXPECT_NE(find<QPushButton>("import_tableStarter"), nullptr);
    photograph("empty");
    page.importTable(workbook);
    pick("sheet", "OAK_Clinical_Data");
    EXPECT_TRUE(says("os/request", "unit"));
    photograph("import-start");
    for (const QString card : {"os", "pfs"}) {
        pick(card + "/unit", "Months");
        EXPECT_TRUE(says(card + "/request", "which value"));
        EXPECT_FALSE(dialog()->findChild<QPushButton*>("go")->isEnabled());
        pick(card + "/meaning 1", "Censored");
    }
    EXPECT_TRUE(says("os/conclusion", "Events: 569 · Censored: 281"));
    EXPECT_TRUE(session.contents().patients.empty());
    EXPECT_LE(dialog()->minimumSizeHint().width(), 1300);
    EXPECT_LE(dialog()->minimumSizeHint().height(), 680);
    photograph("import");
    goAhead();
    EXPECT_EQ(session.contents().patients.size(), 850);
    photograph("page");
}

TEST_F(Patients, ASecondTrialWithTheSameIdsIsHeldBackUntilItIsNamed) {
    importAsItIs("id,age\n1,60\n");
    page.importTable(folder.write("u.csv", "id,age\n1,45\n"));
    EXPECT_TRUE(says("warning", "If this is another trial"));
    pick("trial", "Type one for all…");
    QTest::keyClicks(find<QLineEdit>("trialName"), "B");
    photograph("import-collision");
    click("trialInIds");
    goAhead();
    EXPECT_THAT(session.contents().patients, ElementsAre(Patient{.id = "1"}, Patient{.id = "B-1", .trial = "B"}));
}

TEST_F(Patients, DatesThatCouldBeEitherAreAskedAboutAndBadRowsBlockTheImport) {
    page.importTable(
        folder.write("t.csv", "id;from;to;state;name\n007;01/02/2020;01/03/2020;dead;x\n8;01/02/2020;.;alive;y\n"));
    pick("os/time", "to");
    pick("os/unit", "It is an end date");
    pick("os/start", "from");
    pick("os/status", "state");
    pick("os/meaning dead", "An event");
    pick("dateOrder", "Day first: 31/12/2020");
    EXPECT_TRUE(says("os/conclusion", "Events: 1 · Censored: 0\nMissing: 1"));
    clickHeading("rows", 4);
    photograph("import-dates");
    goAhead();
    EXPECT_EQ(session.contents().patients.at(0).os, (FollowUp{.months = 29 / 30.4375, .event = true}));
    EXPECT_TRUE(session.contents().covariates.empty());

    page.importTable(folder.write("u.csv", "id,age\na,1\na,2\n"));
    EXPECT_TRUE(says("warning", "Line 3: patient a is a duplicate of line 2"));
    EXPECT_FALSE(dialog()->findChild<QPushButton*>("go")->isEnabled());
}

TEST_F(Patients, TheTableSortsNumbersAsNumbersAndFilters) {
    importAsItIs("id,arm,age\nP10,A,9\nP2,B,100\nP1,A,\nP3,A,61.5\n");
    ASSERT_TRUE(lists("cohortTable", 0, {"P10", "P2", "P1", "P3"}));
    clickHeading("cohortTable", 2);
    EXPECT_TRUE(lists("cohortTable", 2, {"9", "61.5", "100", ""}));
    clickHeading("cohortTable", 2);
    EXPECT_TRUE(lists("cohortTable", 2, {"100", "61.5", "9", ""}));
    clickHeading("cohortTable", 0);
    EXPECT_TRUE(lists("cohortTable", 0, {"P1", "P2", "P3", "P10"}));
    QTest::keyClicks(find<QLineEdit>("search"), "p age >= 10");
    EXPECT_TRUE(lists("cohortTable", 0, {"P2", "P3", ""}));
    pick("arm", "A");
    EXPECT_TRUE(lists("cohortTable", 0, {"P3", ""}));
}

TEST_F(Patients, AFolderIsMatchedCheckedScoredAndRelinked) {
    importAsItIs("id,role\nP1,test\nP2,train\nP3,test\n");
    writeSlides({"P1_IHC.png", "P1_he.png", "P2.png", "P10.png"});
    page.addFolder(folder / "slides");
    EXPECT_TRUE(lists("matches", 1, {"", "P1", "P1", "P2"}));
    EXPECT_TRUE(lists("missing", 0, {"P3", ""}));
    photograph("folder");
    goAhead();
    ASSERT_TRUE(lists("cohortTable", 2, {"H&E, IHC", "H&E", ""}));
    clickCell(0, 0, true);
    EXPECT_EQ(findSlide(session.contents(), chosen)->name, "P1_he.png");

    click("check_cohortButton");
    EXPECT_TRUE(lists("findings", 0, {"No pixel size"}));
    photograph("check");
    QTest::keyClick(dialog(), Qt::Key_Escape);

    auto* tabs = page.findChild<QTabBar*>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    ASSERT_TRUE(lists("cohortTable", 0, {"P10.png"}));
    clickCell(0, 0);
    QTest::keyClick(find<QTableView>("cohortTable"), Qt::Key_A, Qt::ControlModifier);
    photograph("slides");
    click("edit");
    QTest::keyClicks(find<QComboBox>("mpp"), "0,5");
    photograph("edit");
    goAhead();
    EXPECT_EQ(session.contents().slides.at(1).stain, "IHC");

    change([this](Study& study) { study.registerModel(testing::writeAipcoCard(folder / "model", 0.5, {}, false)); });
    AnalysisSpec asked;
    QObject::connect(&page, &CohortPage::scoringRequested, [&](const AnalysisSpec& spec) { asked = spec; });
    click("score_cohortButton");
    EXPECT_TRUE(says("plan", "Slides to score: 3"));
    pick("role", "Test");
    photograph("score");
    goAhead();
    ASSERT_EQ(asked.slides.size(), 1);
    EXPECT_EQ(asked.slides[0].path.filename(), "P1_he.png");
    EXPECT_EQ(asked.slides[0].mpp, MicronsPerPixel{0.5});

    fs::rename(folder / "slides", folder / "moved");
    page.relink(folder / "moved");
    EXPECT_TRUE(eventually([&] { return told.startsWith("Slides relinked: 4."); }));
}

TEST_F(Patients, RemovingAsksFirst) {
    importAsItIs("id,age\na,1\nb,2\n");
    ASSERT_TRUE(lists("cohortTable", 0, {"a", "b"}));
    clickCell(0, 0);
    click("remove");
    QTest::keyClick(dialog(), Qt::Key_Escape);
    EXPECT_EQ(session.contents().patients.size(), 2);
    click("remove");
    photograph("remove");
    goAhead();
    EXPECT_THAT(session.contents().patients, ElementsAre(Patient{.id = "b"}));
}

TEST_F(Patients, BlindingEmptiesThePageAndClosesItsDialogs) {
    writeSlides({"a.png"});
    importAsItIs("patient,slide,stain\nsecret,slides/a.png,IHC\n");
    ASSERT_TRUE(lists("cohortTable", 0, {"secret"}));
    const QAbstractItemModel* model = find<QTableView>("cohortTable")->model();
    click("check_cohortButton");
    change([](Study& study) {
        study.review().createRound({.raters = {"rater B"}, .slides = {1}, .seed = 1});
        study.setActor("rater B");
    });
    EXPECT_EQ(model->rowCount(), 0);
    EXPECT_EQ(dialog(), nullptr);
    page.importTable(folder / "t.csv");
    EXPECT_EQ(dialog(), nullptr);
}

}  // namespace
}  // namespace immunoslide
